"""From bytes to text, whichever way an editor saved it."""

import codecs
import re
from contextlib import suppress

from wordle_web.languages import Language
from wordle_web.wordlists.facts import SourceError, SourceFault

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_SIGNATURES = {
    b"\xd0\xcf\x11\xe0": SourceFault.DOCUMENT,
    b"%PDF": SourceFault.DOCUMENT,
    b"{\\rtf": SourceFault.DOCUMENT,
    b"\x1f\x8b": SourceFault.BINARY,
    b"SQLite format 3": SourceFault.DATABASE,
}
#: What Windows saves "plain text" in, from country to country.
_CODE_PAGES = ("cp1252", "cp1250", "cp1254", "cp1257", "cp1251", "cp1253", "cp1255", "cp1256")
#: Servers declare these by default, whatever the file holds.
_DEFAULT_CHARSETS = {"ascii", "iso8859-1", "utf-8"}
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_MARKUP = re.compile(r"\A\s*<[!?a-z]|^ *<(?:!doctype|html|body)\b", re.IGNORECASE | re.MULTILINE)
_LETTERS = re.compile(r"(?:[^\W\d_]|\ufffd){3,}")
#: Joined files keep their byte-order marks, and DOS tools end a file with Ctrl-Z.
_REPLACEMENTS = {"\ufeff": "", "\x1a": ""} | dict.fromkeys(
    ["\r\r\n", "\r\n", *"\r\v\f\x85\u2028\u2029"], "\n"
)
#: A spelling checker's dictionary starts with its size, and has flags after a slash.
_HUNSPELL = re.compile(r"\d++[ \t]*+\n(?:.*+\n){,20000}?\w++/\w")
#: The size, the flags, comments after a first tab, and fields such as "po:noun".
_HUNSPELL_MARKS = re.compile(r"\A\d++|/\S*+|^\t.*|\t(?:\w\w:.*|\d++$)", re.MULTILINE)
_SAMPLE = 4096
_PLAUSIBILITY_SAMPLE = 200_000


def decode(data: bytes, language: Language, charset: str | None = None) -> str:
    for signature, fault in _SIGNATURES.items():
        if data.startswith(signature):
            raise SourceError(fault)
    if encoding := _unicode_encoding(data):
        return data.decode(encoding, errors="replace")
    with suppress(UnicodeDecodeError):
        return data.decode()
    with suppress(LookupError, ValueError):
        if charset and codecs.lookup(charset).name not in _DEFAULT_CHARSETS:
            return data.decode(charset, errors="replace")
    return _decode_unmarked(data, language)


def tidy(text: str) -> str:
    """The text with plain newlines and no Hunspell flags. Refuses what is plainly not a list."""
    if _CONTROL_CHARACTER.search(text):
        raise SourceError(SourceFault.BINARY)
    for old, new in _REPLACEMENTS.items():
        text = text.replace(old, new)
    if _MARKUP.search(text[:_SAMPLE]):
        raise SourceError(SourceFault.MARKUP)
    return _HUNSPELL_MARKS.sub("", text) if _HUNSPELL.match(text) else text


def _unicode_encoding(data: bytes) -> str | None:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return encoding
    # With no mark, an alphabet in UTF-16 still shows as a tiny number in every other byte.
    even, odd = data[:_SAMPLE:2], data[1:_SAMPLE:2]
    for high, low, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if sum(byte < 8 for byte in high) > len(high) / 2 and low.count(0) <= len(low) / 20:
            return encoding
    return None


def _decode_unmarked(data: bytes, language: Language) -> str:
    """UTF-8 with a damaged byte, or else the code page that has the language's letters."""
    sample = data[:_PLAUSIBILITY_SAMPLE].decode(errors="replace")
    if len(re.findall(r"[^\x00-\x7f]", sample)) > 2 * sample.count("\ufffd"):
        return data.decode(errors="replace")
    code_page = max(_CODE_PAGES, key=lambda page: len(language.letters.encode(page, "ignore")))
    text = data.decode(code_page, errors="replace")
    words = [word for word in _LETTERS.findall(text[:_PLAUSIBILITY_SAMPLE]) if not word.isascii()]
    is_latin = any(map(str.isascii, language.letters))
    if sum(_is_garbled(word, is_latin) for word in words) > len(words) / 3:
        raise SourceError(
            SourceFault.BINARY if _CONTROL_CHARACTER.search(text) else SourceFault.ENCODING
        )
    return text


def _is_garbled(word: str, is_latin: bool) -> bool:
    """In the wrong code page, "кіт" is "ê³ò" and "café" is "cafй".

    >>> _is_garbled("ìàê", True), _is_garbled("été", True), _is_garbled("cafŽ", True)
    (True, False, True)
    """
    has_odd_capital = any(map(str.isupper, word[1:])) and not word.replace("ß", "").isupper()
    return "\ufffd" in word or has_odd_capital or any(map(str.isascii, word)) != is_latin
