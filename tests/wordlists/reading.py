"""Languages to read in, and short ways to see what was read."""

import pytest

from wordle_web.languages import Language, bundled
from wordle_web.messages.sources import cause
from wordle_web.wordlists import SourceError, parsing, read_source, safe_name

LATIN = "abcdefghijklmnopqrstuvwxyz"
ENGLISH = bundled("en").language
SPANISH = Language("es", "Español", LATIN + "ñ", ())
FRENCH = Language("fr", "Français", LATIN, (), folds={"œ": "oe"})
GERMAN = Language("de", "Deutsch", LATIN + "äöüß", ())
PORTUGUESE = Language("pt", "Português", LATIN, ())
UKRAINIAN = Language("uk", "Українська", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя", ())
GREEK = Language("el", "Ελληνικά", "αβγδεζηθικλμνξοπρστυφχψω", (), folds={"ς": "\u03c3"})
HEBREW = Language("he", "עברית", "אבגדהוזחטיכךלמםנןסעפףצץקרשת", (), "rtl")
TURKISH = Language(
    "tr", "Türkçe", "abcçdefgğh\u0131ijklmnoöprsştuüvyz", (), capitals={"i": "İ", "\u0131": "I"}
)


def parse(content, language, **options):
    """Read bytes, or text as if it were saved in UTF-8."""
    saved = content if isinstance(content, bytes) else content.encode(errors="replace")
    return parsing.parse(saved, language, **options)


def words(content, language=ENGLISH):
    return parse(content, language).words


def riddles(content, language=ENGLISH):
    return {entry.spelling: entry.riddle for entry in parse(content, language).entries}


def refused(content, language=ENGLISH, **options):
    with pytest.raises(SourceError) as caught:
        parse(content, language, **options)
    return caught.value


def fetched(source, language=ENGLISH):
    return read_source(source, language).words


def failure(source):
    """What start-up would print: one line, with no password."""
    with pytest.raises(SourceError) as caught:
        fetched(source)
    message = f"{safe_name(source)}: {cause(caught.value)}"
    assert "\n" not in message
    assert "s3cr" not in message
    return message
