"""`wordle-web editor`: the private link to the coming words."""

import click

from wordle_web.app import create_app
from wordle_web.site import EXTENSION, Site
from wordle_web.state import formats


@click.command(short_help="Print the editor's private link.")
@click.argument("address", default="http://127.0.0.1:8000")
def editor(address: str) -> None:
    """Print the link to the page of coming words, on the site at ADDRESS.

    Run it as the site's user, with the site's WORDLE_* variables.
    """
    site: Site = create_app().extensions[EXTENSION]
    if not site.calendar:
        raise click.ClickException("This site has no calendar: set WORDLE_CALENDAR.")
    address = address if "://" in address else f"https://{address}"
    click.echo(
        f"{address.rstrip('/')}/e/{formats.EDITORS_LINK.dumps(site.calendar.id, site.sealer)}"
    )
