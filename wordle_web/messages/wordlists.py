"""Why a list could not be read, for a teacher on a page and for a host in a terminal."""

from wordle_web.messages.i18n import _, ngettext, number
from wordle_web.wordlists import SourceError, SourceFault

_LONGEST_EXCERPT = 40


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
            text=quoted(error.text),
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


def quoted(text: str) -> str:
    return _("“{text}”", text=excerpt(text)[1:-1])


def excerpt(text: str) -> str:
    """Quote a piece of a source on one short line, with no control characters."""
    return repr(text if len(text) <= _LONGEST_EXCERPT else text[:_LONGEST_EXCERPT] + "...")


def _size(count: int) -> str:
    if count >= 10**6:
        return _(
            "{size} MB", size=number(count // 10**5 / 10, decimals=int(count % 10**6 >= 10**5))
        )
    return _("{size} KB", size=number(count // 1000))
