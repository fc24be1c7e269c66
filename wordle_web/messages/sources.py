"""What was found in a host's source. Like all of start-up's output, it is in English."""

from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import date

from wordle_web.languages import Language
from wordle_web.messages.game import alphabet
from wordle_web.messages.wordlists import why_unreadable
from wordle_web.wordlists.calendar import BadRow, CalendarReading
from wordle_web.wordlists.facts import (
    CALENDAR_LIMITS,
    HOST_LIMITS,
    Doubt,
    Limits,
    Reason,
    SourceError,
    SourceFault,
)
from wordle_web.wordlists.reader import Reading
from wordle_web.wordlists.sources import has_dates

NAMED_IN_SUMMARY = 5
#: For each reason. The rest are only counted.
NAMED_IN_REPORT = 10
LONGEST_EXCERPT = 40

_REASONS = {
    Reason.HEADING: "a heading",
    Reason.NO_WORD: "no word in its column",
    Reason.OTHER_CHARACTERS: "not only the letters {letters}",
    Reason.TOO_SHORT: "shorter than {shortest} letters",
    Reason.TOO_LONG: "longer than {longest} letters",
    Reason.PHRASE: "more than one word",
    Reason.DUPLICATE: "a duplicate",
    Reason.BLOCKED: "on the blocklist",
    Reason.CUT: "only part of it is a word",
    Reason.UNUSED_COLUMN: "in a column that is not used",
    Reason.MAYBE_HEADING: "it may be a heading",
    Reason.MAYBE_LABEL: "it may start with a label, and not with a word",
    Reason.MAYBE_REVERSED: "the words may be in the other column",
    Reason.MAYBE_SEVERAL: "it may be several words, or one entry",
    Reason.FAILED_FORMULA: "a formula that has failed or not finished",
    Reason.NOT_A_DATE: "not a whole date",
    Reason.OTHER_DATE_ORDER: "day and month are in another order than in the other rows",
    Reason.AMBIGUOUS_DATE: "an ambiguous date",
    Reason.ZONED_TIME: "a time with a zone, whose day depends on the place",
    Reason.WRONG_WEEKDAY: "the weekday does not fit the date",
    Reason.EARLIER_YEAR: "this word was planned for the same day of a later year",
    Reason.LOOSE_COMMA: "a comma may be part of a cell's text",
    Reason.REPEATED_DATE: "another row has this date too",
    Reason.WHICH_COLUMN: "more than one column could have the dates or the words",
}
_AS_ISO = "Write year-month-day, as in 2026-12-25."
_OWN_ADDRESS = (
    "A page that shares a file is not the file. In Google Sheets, choose File, Share, Publish to "
    "web, and CSV. On GitHub, use the Raw link. On Dropbox, end the link with dl=1."
)
_MENDS = {
    Reason.BLOCKED: "Choose another word, or set WORDLE_ALLOW_OFFENSIVE=true.",
    Reason.MAYBE_HEADING: "Put # before it, or if it is a word, add the top line: word",
    Reason.MAYBE_LABEL: "Put each word on its own line, with a dash before any clue, or head the "
    "columns word and clue.",
    Reason.MAYBE_SEVERAL: "Put each word on its own line, with a dash before any clue, or head the "
    "columns word and clue.",
    Reason.FAILED_FORMULA: "Wait a moment, or mend the formula.",
    Reason.NOT_A_DATE: _AS_ISO,
    Reason.OTHER_DATE_ORDER: _AS_ISO,
    Reason.AMBIGUOUS_DATE: _AS_ISO,
    Reason.ZONED_TIME: "Leave out the time.",
    Reason.WRONG_WEEKDAY: "Mend one of them.",
    Reason.EARLIER_YEAR: "Mend the year, or delete the row.",
    Reason.LOOSE_COMMA: 'Put such text in double quotes, as in "Boats, ships".',
    Reason.REPEATED_DATE: "Keep one of them.",
    Reason.WHICH_COLUMN: "Head one column date, and one word.",
}


def cause(error: SourceError, language: Language, limits: Limits = HOST_LIMITS) -> str:
    """Say why a source was refused, in one line that follows its name."""
    return " ".join(causes(error, language, limits))


def causes(error: SourceError, language: Language, limits: Limits) -> list[str]:
    sheet = [_sheet_read(error.sheet)] if error.sheet else []
    return [*sheet, *_causes(error, language, limits)]


def _causes(error: SourceError, language: Language, limits: Limits) -> list[str]:
    match error.fault:
        case SourceFault.NOT_FETCHED:
            return [error.text]
        case SourceFault.DATABASE:
            return ["This is an SQLite database: use sqlite:///PATH?table=NAME"]
        case SourceFault.MARKUP:
            return [f"{why_unreadable(error)} {_OWN_ADDRESS}"]
        case SourceFault.NO_DATES:
            return ["it has no dates with words; use the columns date, word and clue"]
        case SourceFault.IN_DOUBT:
            return list(_faults(error.doubts, language, limits))
    return [why_unreadable(error)]


def row_faults(rows: Iterable[BadRow], language: Language) -> list[str]:
    """Say what is wrong with some rows of a calendar, in a line for each reason."""
    return list(_faults([row.doubt for row in rows], language, CALENDAR_LIMITS))


def calendar_remarks(reading: CalendarReading, first_day: date) -> Iterator[str]:
    """Say what an editor may not expect of her calendar, but harms nothing."""
    if reading.sheet:
        yield _sheet_read(reading.sheet)
    if reading.unused:
        columns = _first_few([*map(_excerpt, reading.unused)])
        yield f"Columns not used: {columns}. Players see only those headed clue and note."
    if reading.headings:
        lines = [f"line {each.place} ({_excerpt(each.text)})" for each in reading.headings]
        yield f"Skipped as headings: {_first_few(lines)}."
    early = {entry.place: day for day, entry in reading.entries.items() if day < first_day}
    bad = {
        r.doubt.place: _excerpt(r.doubt.text) for r in reading.bad_rows if r.is_before(first_day)
    }
    if lines := [f"line {place} ({what})" for place, what in (early | bad).items()]:
        yield f"{_first_few(lines)}: before the first day, {first_day}, and so never played."


def _sheet_read(name: str) -> str:
    return f"Read the sheet {_excerpt(name)}. The calendar must be the first sheet with dates."


def _faults(doubts: list[Doubt], language: Language, limits: Limits) -> Iterator[str]:
    for reason, group in _by_reason(doubts).items():
        lines = _first_few([f"line {each.place} {_excerpt(each.text)}" for each in group])
        why = _why(reason, language, limits)
        yield f"{lines}: {why}. {_MENDS.get(reason, 'Write one word there.')}"


def _first_few(items: list[str]) -> str:
    more = len(items) - NAMED_IN_SUMMARY
    return ", ".join(items[:NAMED_IN_SUMMARY]) + (f" and {more:,} more" if more > 0 else "")


def account(reading: Reading) -> Iterator[str]:
    """How the list was read, each doubt, and the counts by length."""
    yield from (f"Note: {note}" for note in _notes(reading))
    for reason, group in _by_reason(reading.doubts).items():
        why = _why(reason, reading.language)
        for each in group[:NAMED_IN_REPORT]:
            outcome = f"Read {each.played} from" if each.played else "Skipped"
            yield f"{outcome} line {each.place}, {_excerpt(each.text)}: {why}."
        if len(group) > NAMED_IN_REPORT:
            yield f"And {len(group) - NAMED_IN_REPORT:,} more: {why}."
    for length, count in sorted(Counter(map(len, reading.words)).items()):
        yield f"{length} letters: {count:,}"
    skipped = sum(not each.played for each in reading.doubts)
    yield f"Words kept: {len(reading.entries):,}. Entries skipped: {skipped:,}."


def summary(reading: Reading) -> str:
    """The gist of `account`, in one line."""
    count = len(reading.entries)
    parts = ["1 word" if count == 1 else f"{count:,} words"]
    for label, is_played in (("skipped", False), ("doubted", True)):
        if doubts := [each for each in reading.doubts if bool(each.played) == is_played]:
            named = [
                f"{_excerpt(each.text)} ({_why(each.reason, reading.language)})"
                for each in doubts[:NAMED_IN_SUMMARY]
            ]
            examples = ", ".join(named + ["..."] * (len(doubts) > len(named)))
            parts.append(f"{label} {len(doubts):,}: {examples}")
    return "; ".join(filter(None, [*parts, " ".join(_notes(reading))]))


def why_empty(reading: Reading) -> str:
    if not (reading.doubts or reading.columns.header.cells):
        return "it is empty: no words were found"
    return f"it has no usable words: {summary(reading)}"


def _notes(reading: Reading) -> Iterator[str]:
    header, (_has_header, words, riddles) = reading.columns.header, reading.choices
    if reading.sheet:
        yield f"Read only the sheet {_excerpt(reading.sheet)}."
    if header.place:
        yield f"Took line {header.place}, {_excerpt(header.text)}, for a header."
    if words and len(reading.columns.filled) > 1:
        clues = f"the clues from column {riddles}" if riddles else "no clues"
        yield f"Read the words from column {words} of {len(reading.columns.filled)}, and {clues}."
    if entry := next((each for each in reading.entries if each.article), None):
        yield f"Left out articles, as in {_excerpt(entry.article + entry.spelling)}."
    if lost := reading.lost_letters:
        folds = ", ".join(f"{letter} → {reading.language.normalise(letter)}" for letter in lost)
        yield f"Some letters are played as others: {folds}. If they look wrong, save it as UTF-8."
    if has_dates(reading):
        yield "Its dates are ignored. To play its words on them, set WORDLE_CALENDAR to it."


def _by_reason(doubts: list[Doubt]) -> dict[Reason, list[Doubt]]:
    groups: dict[Reason, list[Doubt]] = {}
    for doubt in doubts:
        groups.setdefault(doubt.reason, []).append(doubt)
    return groups


def _why(reason: Reason, language: Language, limits: Limits = HOST_LIMITS) -> str:
    shortest, longest = limits.letters[0], limits.letters[-1]
    return _REASONS[reason].format(letters=alphabet(language), shortest=shortest, longest=longest)


def _excerpt(text: str) -> str:
    """Quote a piece of a source on one short line, with no control characters."""
    return repr(text if len(text) <= LONGEST_EXCERPT else text[:LONGEST_EXCERPT] + "...")
