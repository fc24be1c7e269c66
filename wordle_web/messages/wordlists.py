"""What the reader of word lists found, for a teacher on a page and for a host in a terminal."""

from collections import Counter
from collections.abc import Iterator

from wordle_web.languages import LONGEST, SHORTEST, Language
from wordle_web.messages.game import alphabet
from wordle_web.messages.i18n import _, all_of, ngettext, number
from wordle_web.wordlists import (
    Decision,
    Reason,
    Skipped,
    SourceError,
    SourceFault,
    Topic,
    Unit,
    WordList,
)

NAMED_IN_SUMMARY = 5
#: For each reason. The rest are only counted.
NAMED_IN_REPORT = 10
_LONGEST_EXCERPT = 40


def decision(decision: Decision, language: Language) -> str:
    """A decision that the reader took, and where it helps, how to get the other reading."""
    line = {"line": number(decision.place), "text": _quoted(decision.text)}
    if decision.topic is Topic.FOLDED:
        pairs = [f"{char} → {language.normalise(char)}" for char in decision.names]
        return _("Some letters are played as others: {letters}.", letters=", ".join(pairs))
    columns = (
        all_of([name if name.isdigit() else _quoted(name) for name in decision.names])
        if decision.names
        else ""
    )
    if decision.topic is Topic.COLUMNS and decision.is_doubtful:
        return _(
            "Read the words from column {columns}, although other columns hold single words too. "
            "To choose, put the heading “word” above each column of words.",
            columns=columns,
        )
    return {
        Topic.TITLE: _("Took line {line}, {text}, for a title or header.", **line),
        Topic.KEPT_TITLE: _(
            "Kept line {line}, {text}, as a word. If it is a title, end it with a colon.", **line
        ),
        Topic.COLUMNS: _("Read the words from column {columns}.", columns=columns),
        Topic.RIDDLE_COLUMNS: _("Read the clues from column {columns}.", columns=columns),
        Topic.PHRASE_COLUMNS: _(
            "Column {columns} has two words a row. "
            "If it holds your words, leave out their articles.",
            columns=columns,
        ),
        Topic.UNUSED_COLUMNS: _("Did not use column {columns}.", columns=columns),
        Topic.RIDDLES: _(
            "Took what follows a word for its clue, as on line {line}, {text}.", **line
        ),
        Topic.LABELS: _(
            "Took what is before a colon for a label, as on line {line}, {text}. "
            "To give a clue, use a dash.",
            **line,
        ),
        Topic.SEVERAL_A_LINE: _(
            "Read several words from a line, as on line {line}, {text}. "
            "To give a clue, put a dash before it.",
            **line,
        ),
        Topic.UNCLEAR: _(
            "It is not clear which are the words on line {line}, so check the words that were "
            "read. To leave no doubt, put each word on a line of its own.",
            **line,
        ),
        Topic.DATES: _(
            "Warning: its dates are ignored. To play these words on those dates, "
            "set WORDLE_CALENDAR to it."
        ),
        Topic.PART: _("Read only the part named {text}.", **line),
        Topic.GARBLED: _(
            "The text {text} looks garbled. If it is, save the file as UTF-8.", **line
        ),
    }[decision.topic]


def refusal(error: SourceError) -> str:
    """Why nothing could be read, and what to do about it."""
    if error.fault in {SourceFault.NOT_FETCHED, SourceFault.CALENDAR}:
        return error.text
    count, size = number(error.number), _size(error.number)
    return {
        SourceFault.TOO_MANY_BYTES: _("The list is too large: the limit is {size}.", size=size),
        SourceFault.TOO_MUCH_UNPACKED: _(
            "The workbook is too large: the limit is {size} once unpacked. "
            "Copy and paste just the words.",
            size=size,
        ),
        SourceFault.TOO_MANY_ENTRIES: ngettext(
            "The list is too long: the limit is {count} entry.",
            "The list is too long: the limit is {count} entries.",
            error.number,
        ),
        SourceFault.TOO_MANY_CELLS: _(
            "The table is too large: the limit is 100 columns and {most} cells. "
            "Copy and paste just the columns that you need.",
            most=count,
        ),
        SourceFault.DOCUMENT: _(
            "Word, PDF, zip and old or locked Excel files cannot be read. "
            "Open the file, then copy and paste the words."
        ),
        SourceFault.WORKBOOK: _(
            "This Excel or zip file is damaged. Save it again, or copy and paste the words."
        ),
        SourceFault.BINARY: _(
            "This is a binary file, not a list of words. Use plain text in UTF-8, CSV or .xlsx."
        ),
        SourceFault.MARKUP: _(
            "This is an HTML or XML page, not a list of words. Use plain text, CSV or .xlsx."
        ),
        SourceFault.ENCODING: _(
            "The file is damaged, or is in the encoding of another alphabet. "
            "Save it as UTF-8, or copy and paste the words."
        ),
        SourceFault.ALPHABET: _(
            "Text such as {text} is not in this language’s alphabet, so the file is damaged "
            "or in another encoding. Save it as UTF-8, or copy and paste the words.",
            text=_quoted(error.text),
        ),
        SourceFault.BROKEN_JSON: _("The JSON is broken on line {line}.", line=count),
        SourceFault.JSON_SHAPE: _(
            "The JSON has no single array of words, or is nested too deeply. Use one array."
        ),
        SourceFault.UNCLEAR: _(
            "It is not clear which are the words on line {line}. "
            "Put each word on a line of its own, with a space and a dash before any clue.",
            line=count,
        ),
    }[SourceFault.BINARY if error.fault is SourceFault.DATABASE else error.fault]


def cause(error: SourceError) -> str:
    """For a host, in one line, after the name of the source."""
    if error.fault is SourceFault.DATABASE:
        return _("This is an SQLite database: use {url}", url="sqlite:///PATH?table=NAME")
    return refusal(error)


def report(wordlist: WordList) -> Iterator[str]:
    """Every decision, the skipped entries, and the counts by length."""
    yield from (_("Note: {note}", note=text) for text in _decisions(wordlist))
    skips, reasons = _without_comments(wordlist), _short_reasons(wordlist.language)
    counts: Counter[Reason] = Counter()
    for skipped in skips:
        counts[skipped.reason] += 1
        if counts[skipped.reason] <= NAMED_IN_REPORT:
            yield _skip(skipped, wordlist.unit, reasons[skipped.reason])
    for why, count in counts.items():
        if count > NAMED_IN_REPORT:
            more = number(count - NAMED_IN_REPORT)
            yield _("Skipped {more} more: {reason}.", more=more, reason=reasons[why])
    for length, count in sorted(Counter(map(len, wordlist.words)).items()):
        yield _("{length} letters: {words}", length=length, words=number(count))
    kept = number(len(wordlist.entries))
    yield _(
        "Words kept: {kept}. Entries skipped: {skipped}.", kept=kept, skipped=number(len(skips))
    )


def summary(wordlist: WordList) -> str:
    """The gist of `report`, in one line."""
    parts = [ngettext("{count} word", "{count} words", len(wordlist.entries))]
    if skips := _without_comments(wordlist):
        reasons = _short_reasons(wordlist.language)
        named = [f"{_excerpt(s.text)} ({reasons[s.reason]})" for s in skips[:NAMED_IN_SUMMARY]]
        examples = ", ".join(named + ["..."] * (len(skips) > len(named)))
        parts.append(
            _("skipped {skipped}: {examples}", skipped=number(len(skips)), examples=examples)
        )
    return "; ".join(filter(None, [*parts, " ".join(_decisions(wordlist))]))


def why_empty(wordlist: WordList) -> str:
    if not _without_comments(wordlist) and not wordlist.decisions:
        return _("it is empty: no words were found")
    return _("it has no usable words: {summary}", summary=summary(wordlist))


def _decisions(wordlist: WordList) -> Iterator[str]:
    for each in wordlist.decisions:
        text = decision(each, wordlist.language)
        yield _("ambiguous: {note}", note=text) if each.is_doubtful else text


def _without_comments(wordlist: WordList) -> list[Skipped]:
    """A host who writes a comment means it to be skipped."""
    return [skipped for skipped in wordlist.skipped if skipped.reason is not Reason.COMMENT]


def _skip(skipped: Skipped, unit: Unit, why: str) -> str:
    values = {"place": skipped.place, "text": _excerpt(skipped.text), "reason": why}
    if unit is Unit.ROW:
        return _("Skipped row {place}, {text}: {reason}.", **values)
    if unit is Unit.ITEM:
        return _("Skipped item {place}, {text}: {reason}.", **values)
    return _("Skipped line {place}, {text}: {reason}.", **values)


def _short_reasons(language: Language) -> dict[Reason, str]:
    return {
        Reason.OTHER_CHARACTERS: _("not only the letters {letters}", letters=alphabet(language)),
        Reason.TOO_SHORT: _("shorter than {least} letters", least=SHORTEST),
        Reason.TOO_LONG: _("longer than {most} letters", most=LONGEST),
        Reason.PHRASE: _("more than one word"),
        Reason.NO_WORD: _("no word in its column"),
        Reason.DUPLICATE: _("a duplicate"),
        Reason.BLOCKED: _("on the blocklist"),
        Reason.HEADING: _("a heading"),
    }


def _size(count: int) -> str:
    if count >= 10**6:
        return _(
            "{size} MB", size=number(count // 10**5 / 10, decimals=int(count % 10**6 >= 10**5))
        )
    return _("{size} KB", size=number(count // 1000))


def _quoted(text: str) -> str:
    """An excerpt for a teacher, in her language's quotation marks."""
    return _("“{text}”", text=_excerpt(text)[1:-1])


def _excerpt(text: str) -> str:
    """Quote a piece of a source on one short line, with no control characters."""
    return repr(text if len(text) <= _LONGEST_EXCERPT else text[:_LONGEST_EXCERPT] + "...")
