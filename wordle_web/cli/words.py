"""`wordle-web words`: check a list, or take a snapshot of a remote one."""

import click

from wordle_web.cli.common import report
from wordle_web.config import read_settings
from wordle_web.loading import load_blocklist
from wordle_web.words.sources import SourceError, read_source, safe_name


@click.command(short_help="Check a word list and print its cleaned words.")
@click.argument("source")
def words(source: str) -> None:
    """Print the cleaned words of SOURCE, one a line, and report the rest on stderr.

    SOURCE is a file, an http(s) URL, or an SQLAlchemy URL with ?table=NAME.
    """
    blocked = load_blocklist(read_settings(), report)
    try:
        found = read_source(source, blocked)
    except SourceError as error:
        raise click.ClickException(f"{safe_name(source)}: {error}") from None
    if not found.words:
        raise click.ClickException(f"{safe_name(source)}: {found.why_empty()}")
    click.echo(found.snapshot())
    report("\n".join(found.report()))
