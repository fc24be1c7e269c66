"""A host's lists. Nobody looks at a page of doubts, so one about the layout refuses the list."""

from collections.abc import Mapping
from datetime import date

from wordle_web.wordlists.calendar import CalendarReading, calendar_of
from wordle_web.wordlists.calendar_layout import first_with_dates
from wordle_web.wordlists.dates import DATE
from wordle_web.wordlists.facts import Reason, SourceError, SourceFault
from wordle_web.wordlists.fetching import fetch
from wordle_web.wordlists.files import Look, Sheet
from wordle_web.wordlists.names import role
from wordle_web.wordlists.reader import Reader, Reading

LAYOUT_DOUBTS = {Reason.MAYBE_HEADING, Reason.MAYBE_LABEL, Reason.MAYBE_SEVERAL}


def read_words(source: str, reader: Reader) -> Reading:
    reading = reader.read(fetch(source, reader, Look(), _first_list))
    if doubts := [doubt for doubt in reading.doubts if doubt.reason in LAYOUT_DOUBTS]:
        raise SourceError(SourceFault.IN_DOUBT, doubts=doubts)
    return reading


def read_calendar(source: str, reader: Reader, planned: Mapping[date, str]) -> CalendarReading:
    table = fetch(source, reader, Look(shows_errors=True), first_with_dates)
    try:
        return calendar_of(table, reader, planned)
    except SourceError as error:
        error.sheet = table.sheet
        raise


def has_dates(reading: Reading) -> bool:
    """Whether a list was probably meant as a calendar."""
    columns = reading.columns
    return any(len(list(filter(DATE.match, columns.cells(n)))) > 1 for n in columns.filled)


def snapshot(reading: Reading) -> str:
    """The words, one a line, so that reading them back gives the same words."""
    words = reading.words
    if len(words) > 1 and role(words[0]):
        # On the first line, it could be taken for a header.
        words.sort(key=lambda word: bool(role(word)))
        words = ["word", *words] if role(words[0]) else words
    return "\n".join(words)


def _first_list(sheets: list[Sheet]) -> Sheet:
    """Pass over a cover sheet, which has a line or two."""
    lists = (sheet for sheet in sheets if sum(map(bool, sheet.text.split("\n"))) > 2)
    return next(lists, sheets[0])
