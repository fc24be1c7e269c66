"""From bytes to text, whichever way an editor saved it."""

import re
from typing import NamedTuple

from wordle_web.languages import Language
from wordle_web.wordlists.facts import SourceError, SourceFault

_SIGNATURES = {
    b"\xd0\xcf\x11\xe0": SourceFault.DOCUMENT,
    b"%PDF": SourceFault.DOCUMENT,
    b"{\\rtf": SourceFault.DOCUMENT,
    b"\x1f\x8b": SourceFault.BINARY,
    b"SQLite format 3": SourceFault.DATABASE,
}
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_MARKUP = re.compile(r"\A\s*<[!?a-z]|^ *<(?:!doctype|html|body)\b", re.IGNORECASE | re.MULTILINE)
#: Joined files keep their byte-order marks, and DOS tools end a file with Ctrl-Z.
_REPLACEMENTS = {"\ufeff": "", "\x1a": ""} | dict.fromkeys(
    ["\r\r\n", "\r\n", *"\r\v\f\x85\u2028\u2029"], "\n"
)
#: A spelling checker's dictionary starts with its size, and has flags after a slash.
_HUNSPELL = re.compile(r"\d++[ \t]*+\n(?:.*+\n){,20000}?\w++/\w")
#: The size, the flags, comments after a first tab, and fields such as "po:noun".
_HUNSPELL_MARKS = re.compile(r"\A\d++|/\S*+|^\t.*|\t(?:\w\w:.*|\d++$)", re.MULTILINE)
_SAMPLE = 4096


class Decoded(NamedTuple):
    text: str
    #: Whether the language's code page was assumed. Nearly any bytes are some text in it.
    is_assumed: bool = False


def decode(data: bytes, language: Language, charset: str | None = None) -> Decoded:
    """Read Unicode, or else the `charset` that a server declared, or the language's code page."""
    # Only a site that reads a list pays for the import.
    from charset_normalizer import from_bytes

    for signature, fault in _SIGNATURES.items():
        if data.startswith(signature):
            raise SourceError(fault)
    match = from_bytes(
        data,
        cp_isolation=["utf_8", "utf_16", "utf_32", charset or language.code_page],
        # Most UTF-16 would pass for UTF-8 with control characters in it.
        cp_exclusion=["utf_8"] if charset in {"utf-16-le", "utf-16-be"} else None,
        # Its measures suit prose, and can prefer a code page for a list in valid UTF-8. With no
        # sample to measure, it goes by a byte-order mark, and then by what decodes, UTF-8 first.
        steps=1,
        chunk_size=0,
        preemptive_behaviour=False,
    ).best()
    if match is None:
        raise SourceError(SourceFault.BINARY if b"\0" in data else SourceFault.ENCODING)
    return Decoded(str(match), is_assumed=not charset and match.encoding == language.code_page)


def tidy(text: str) -> str:
    """The text with plain newlines and no Hunspell flags. Refuses what is plainly not a list."""
    if _CONTROL_CHARACTER.search(text):
        raise SourceError(SourceFault.BINARY)
    for old, new in _REPLACEMENTS.items():
        text = text.replace(old, new)
    if _MARKUP.search(text[:_SAMPLE]):
        raise SourceError(SourceFault.MARKUP)
    return _HUNSPELL_MARKS.sub("", text) if _HUNSPELL.match(text) else text
