"""What was found in a host's source. Like all of start-up's output, it is in English."""

from collections import Counter
from collections.abc import Iterator

from wordle_web.languages import LONGEST, SHORTEST, Language
from wordle_web.messages.game import alphabet
from wordle_web.messages.i18n import all_of
from wordle_web.messages.wordlists import excerpt, quoted, refusal
from wordle_web.wordlists import (
    Decision,
    Reason,
    Skipped,
    SourceError,
    SourceFault,
    Topic,
    WordList,
)

NAMED_IN_SUMMARY = 5
#: For each reason. The rest are only counted.
NAMED_IN_REPORT = 10

#: What the reader decided, and where it helps, how to get the other reading.
_DECISIONS = {
    Topic.FOLDED: "Some letters are played as others: {letters}.",
    Topic.TITLE: "Took line {line}, {text}, for a title or header.",
    Topic.KEPT_TITLE: "Kept line {line}, {text}, as a word. If it is a title, end it with a colon.",
    Topic.COLUMNS: "Read the words from column {columns}.",
    Topic.RIDDLE_COLUMNS: "Read the clues from column {columns}.",
    Topic.PHRASE_COLUMNS: (
        "Column {columns} has two words a row. If it holds your words, leave out their articles."
    ),
    Topic.UNUSED_COLUMNS: "Did not use column {columns}.",
    Topic.RIDDLES: "Took what follows a word for its clue, as on line {line}, {text}.",
    Topic.LABELS: (
        "Took what is before a colon for a label, as on line {line}, {text}. "
        "To give a clue, use a dash."
    ),
    Topic.SEVERAL_A_LINE: (
        "Read several words from a line, as on line {line}, {text}. "
        "To give a clue, put a dash before it."
    ),
    Topic.UNCLEAR: (
        "It is not clear which are the words on line {line}, so check the words that were read. "
        "To leave no doubt, put each word on a line of its own."
    ),
    Topic.DATES: (
        "Warning: its dates are ignored. To play these words on those dates, "
        "set WORDLE_CALENDAR to it."
    ),
    Topic.PART: "Read only the part named {text}.",
    Topic.GARBLED: "The text {text} looks garbled. If it is, save the file as UTF-8.",
}
_DOUBTFUL_COLUMNS = (
    "Read the words from column {columns}, although other columns hold single words too. "
    "To choose, put the heading “word” above each column of words."
)


def cause(error: SourceError) -> str:
    """One line, to follow the name of the source."""
    if error.fault is SourceFault.DATABASE:
        return "This is an SQLite database: use sqlite:///PATH?table=NAME"
    return refusal(error)


def report(wordlist: WordList) -> Iterator[str]:
    """Every decision, the skipped entries, and the counts by length."""
    yield from (f"Note: {text}" for text in _decisions(wordlist))
    skips, reasons = _without_comments(wordlist), _reasons(wordlist.language)
    counts: Counter[Reason] = Counter()
    for skipped in skips:
        counts[skipped.reason] += 1
        if counts[skipped.reason] <= NAMED_IN_REPORT:
            where = f"{wordlist.unit} {skipped.place}"
            yield f"Skipped {where}, {excerpt(skipped.text)}: {reasons[skipped.reason]}."
    for why, count in counts.items():
        if count > NAMED_IN_REPORT:
            yield f"Skipped {count - NAMED_IN_REPORT:,} more: {reasons[why]}."
    for length, count in sorted(Counter(map(len, wordlist.words)).items()):
        yield f"{length} letters: {count:,}"
    yield f"Words kept: {len(wordlist.entries):,}. Entries skipped: {len(skips):,}."


def summary(wordlist: WordList) -> str:
    """The gist of `report`, in one line."""
    count = len(wordlist.entries)
    parts = ["1 word" if count == 1 else f"{count:,} words"]
    if skips := _without_comments(wordlist):
        reasons = _reasons(wordlist.language)
        named = [f"{excerpt(s.text)} ({reasons[s.reason]})" for s in skips[:NAMED_IN_SUMMARY]]
        examples = ", ".join(named + ["..."] * (len(skips) > len(named)))
        parts.append(f"skipped {len(skips):,}: {examples}")
    return "; ".join(filter(None, [*parts, " ".join(_decisions(wordlist))]))


def why_empty(wordlist: WordList) -> str:
    if not _without_comments(wordlist) and not wordlist.decisions:
        return "it is empty: no words were found"
    return f"it has no usable words: {summary(wordlist)}"


def _decisions(wordlist: WordList) -> Iterator[str]:
    for each in wordlist.decisions:
        text = decision(each, wordlist.language)
        yield f"ambiguous: {text}" if each.is_doubtful else text


def decision(decision: Decision, language: Language) -> str:
    is_doubtful_columns = decision.topic is Topic.COLUMNS and decision.is_doubtful
    return (_DOUBTFUL_COLUMNS if is_doubtful_columns else _DECISIONS[decision.topic]).format(
        line=f"{decision.place:,}",
        text=quoted(decision.text),
        columns=all_of([name if name.isdigit() else quoted(name) for name in decision.names]),
        letters=", ".join(f"{name} → {language.normalise(name)}" for name in decision.names),
    )


def _without_comments(wordlist: WordList) -> list[Skipped]:
    """A host who writes a comment means it to be skipped."""
    return [skipped for skipped in wordlist.skipped if skipped.reason is not Reason.COMMENT]


def _reasons(language: Language) -> dict[Reason, str]:
    return {
        Reason.OTHER_CHARACTERS: f"not only the letters {alphabet(language)}",
        Reason.TOO_SHORT: f"shorter than {SHORTEST} letters",
        Reason.TOO_LONG: f"longer than {LONGEST} letters",
        Reason.PHRASE: "more than one word",
        Reason.NO_WORD: "no word in its column",
        Reason.DUPLICATE: "a duplicate",
        Reason.BLOCKED: "on the blocklist",
        Reason.HEADING: "a heading",
    }
