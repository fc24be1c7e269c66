"""`wordle-web words`: check a list, or take a snapshot of a remote one."""

import click

from wordle_web.cli.common import find_edition, language_option, report
from wordle_web.messages import wordlists as wording
from wordle_web.wordlists import SourceError, read_source, safe_name


@click.command(short_help="Check a word list and print its cleaned words.")
@click.argument("source")
@language_option
def words(source: str, language: str | None) -> None:
    """Print the cleaned words of SOURCE, one a line, and report the rest on stderr.

    SOURCE is a file, an http(s) URL, or an SQLAlchemy URL with ?table=NAME.
    """
    edition = find_edition(language)
    try:
        found = read_source(source, edition.language, edition.blocked)
    except SourceError as error:
        raise click.ClickException(f"{safe_name(source)}: {wording.cause(error)}") from None
    if not found.words:
        raise click.ClickException(f"{safe_name(source)}: {wording.why_empty(found)}")
    click.echo(found.snapshot())
    report("\n".join(wording.report(found)))
