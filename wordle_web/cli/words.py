"""`wordle-web words`: check a list, or take a snapshot of a remote one."""

import click

from wordle_web.cli.common import find_edition, language_option, report
from wordle_web.config import Settings
from wordle_web.connections import safe_name
from wordle_web.edition import Edition
from wordle_web.messages import sources as wording
from wordle_web.wordlists.facts import SourceError
from wordle_web.wordlists.sources import has_dates, read_calendar, read_words, snapshot


@click.command(short_help="Check a word list or a calendar, and print what was read.")
@click.argument("source", required=False)
@language_option
def words(source: str | None, language: str | None) -> None:
    """Print the cleaned words of SOURCE, one a line, and report the rest on stderr.

    SOURCE is a file, an http(s) URL, or an SQLAlchemy URL with ?table=NAME. If it has dates, the
    report shows it as a calendar too. With no SOURCE, print the calendar in WORDLE_CALENDAR.
    """
    edition, calendar = find_edition(language), Settings.read().calendar
    source = source or calendar
    if not source:
        raise click.UsageError("Give a SOURCE, or set WORDLE_CALENDAR.")
    try:
        if source == calendar:
            click.echo(_calendar(source, edition))
        else:
            _show_list(source, edition)
    except SourceError as error:
        cause = wording.cause(error, edition.language)
        raise click.ClickException(f"{safe_name(source)}: {cause}") from None


def _show_list(source: str, edition: Edition) -> None:
    found = read_words(source, edition.reader(edition.blocked))
    if not found.entries:
        raise click.ClickException(f"{safe_name(source)}: {wording.why_empty(found)}")
    click.echo(snapshot(found))
    report("\n".join(wording.account(found)))
    if has_dates(found):
        try:
            report(f"As a calendar, it would give:\n{_calendar(source, edition)}")
        except SourceError as error:
            report(f"As a calendar, it would be refused: {wording.cause(error, edition.language)}")


def _calendar(source: str, edition: Edition) -> str:
    days = read_calendar(source, edition.reader(edition.blocked)).items()
    return "\n".join(f"{day}\t{entry.spelling}\t{entry.riddle}".rstrip() for day, entry in days)
