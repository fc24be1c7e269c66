"""`wordle-web words`: check a list, or take a snapshot of a remote one."""

import click

from wordle_web.cli.common import find_edition, language_option, report
from wordle_web.config import Settings
from wordle_web.connections import safe_name
from wordle_web.edition import Edition
from wordle_web.messages import sources as wording
from wordle_web.wordlists.facts import CALENDAR_LIMITS, HOST_LIMITS, SourceError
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
            days, faults = _calendar(source, edition)
            click.echo(days)
            if faults:
                raise click.ClickException(f"{safe_name(source)}: {' '.join(faults)}")
        else:
            _show_list(source, edition)
    except SourceError as error:
        limits = CALENDAR_LIMITS if source == calendar else HOST_LIMITS
        cause = wording.cause(error, edition.language, limits)
        raise click.ClickException(f"{safe_name(source)}: {cause}") from None


def _show_list(source: str, edition: Edition) -> None:
    found = read_words(source, edition.reader(edition.blocked))
    if not found.entries:
        raise click.ClickException(f"{safe_name(source)}: {wording.why_empty(found)}")
    click.echo(snapshot(found))
    report("\n".join(wording.account(found)))
    if has_dates(found):
        try:
            days, faults = _calendar(source, edition)
            report("\n".join(["As a calendar, it would give:", days, *faults]))
        except SourceError as error:
            cause = wording.cause(error, edition.language, CALENDAR_LIMITS)
            report(f"As a calendar, it would be refused: {cause}")


def _calendar(source: str, edition: Edition) -> tuple[str, list[str]]:
    """Give the good rows as a table, and what is wrong with the others."""
    reading = read_calendar(source, edition.reader(edition.blocked, CALENDAR_LIMITS), planned={})
    first_day, days = edition.settings.first_day, reading.entries.items()
    for remark in wording.calendar_remarks(reading, first_day):
        report(remark)
    rows = ([str(day), e.article + e.spelling, e.riddle, e.note] for day, e in days)
    table = "\n".join("\t".join(row).rstrip() for row in rows)
    return table, wording.row_faults(reading.faults(first_day), edition.language)
