"""From bytes to text, whichever way an editor saved it."""

import codecs
import re

from wordle_web.words.sources.entries import SourceError

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_SIGNATURES = {
    b"PK\x03\x04": "an Excel, Word or zip file",
    b"\xd0\xcf\x11\xe0": "an Excel or Word file",
    b"%PDF": "a PDF",
    b"{\\rtf": "a rich text document",
    b"\x1f\x8b": "a gzip archive",
    b"SQLite format 3": "an SQLite database: use sqlite:///PATH?table=NAME",
}
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_MARKUP = re.compile(r"\A\s*<[!?a-z]|<(?:!doctype|html|body)\b", re.IGNORECASE)
_SAMPLE = 4096


def decode(data: bytes) -> str:
    """The text, with plain newlines and spaces. Refuses what is plainly not a list."""
    for signature, kind in _SIGNATURES.items():
        if data.startswith(signature):
            raise SourceError(f"it is a binary file ({kind}), not plain text or CSV")
    text = _as_text(data)
    if _CONTROL_CHARACTER.search(text):
        raise SourceError("it is a binary file, not plain text or CSV")
    if _MARKUP.search(text[:_SAMPLE]):
        raise SourceError("it is an HTML or XML page, not a word list; use the raw text or CSV")
    # Joined files keep their byte-order marks, and DOS tools end a file with Ctrl-Z.
    text = text.replace("\ufeff", "").replace("\x1a", "")
    text = re.sub(r"\r\r?\n|[\r\v\f\x85\u2028\u2029]", "\n", text)
    return re.sub(r"[^\S \n\t]", " ", text)


def _as_text(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    # With no mark, Latin letters in UTF-16 still show as a zero in every other byte.
    even, odd = data[:_SAMPLE:2], data[1:_SAMPLE:2]
    for high, low, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if high.count(0) > len(high) / 2 and low.count(0) <= len(low) / 20:
            return data.decode(encoding, errors="replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")
