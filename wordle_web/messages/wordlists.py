"""Why a list could not be read, for a teacher on a page and for a host in a terminal."""

from wordle_web.messages.i18n import _, ngettext, number
from wordle_web.wordlists.facts import SourceError, SourceFault


def why_unreadable(error: SourceError) -> str:
    """Why nothing could be read, and what to do about it."""
    size = _size(error.number)
    return {
        SourceFault.TOO_MANY_BYTES: _("The list is too large: the limit is {size}.", size=size),
        SourceFault.TOO_MANY_ENTRIES: ngettext(
            "The list is too long: the limit is {count} entry.",
            "The list is too long: the limit is {count} entries.",
            error.number,
        ),
        SourceFault.WORKBOOK_TOO_SLOW: _(
            "The workbook took too long to open: the limit is {seconds} seconds. "
            "Save it as CSV, or copy and paste what you need.",
            seconds=error.number,
        ),
        SourceFault.WORKBOOK_TOO_LARGE: _(
            "The workbook is too large to open: the limit is {size} of memory. "
            "Save it as CSV, or copy and paste what you need.",
            size=size,
        ),
        SourceFault.WORKBOOK_NOT_OPENED: _(
            "The site could not open the workbook. Save it as CSV, or copy and paste what you need."
        ),
        SourceFault.BUSY: _(
            "The site is busy with other workbooks. Choose the file again in a moment."
        ),
        SourceFault.DOCUMENT: _(
            "Word, PDF, zip and old or locked Excel files cannot be read. "
            "Open the file, then copy and paste the words."
        ),
        SourceFault.WORKBOOK_DAMAGED: _(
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
        SourceFault.BROKEN_JSON: _("The JSON is broken on line {line}.", line=number(error.number)),
        SourceFault.JSON_SHAPE: _(
            "The JSON has no single array of words, or is nested too deeply. Use one array."
        ),
    }[SourceFault.BINARY if error.fault is SourceFault.DATABASE else error.fault]


def _size(count: int) -> str:
    if count >= 10**6:
        return _(
            "{size} MB", size=number(count // 10**5 / 10, decimals=int(count % 10**6 >= 10**5))
        )
    return _("{size} KB", size=number(count // 1000))
