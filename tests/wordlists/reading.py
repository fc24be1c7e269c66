"""Languages to read in, and short ways to see what was read."""

import tempfile
from functools import cache
from pathlib import Path

import pytest

from wordle_web.connections import safe_name
from wordle_web.languages import Language, Lexicon, bundled
from wordle_web.messages.sources import cause
from wordle_web.wordlists.facts import HOST_LIMITS, SET_LIMITS, SourceError
from wordle_web.wordlists.reader import Reader
from wordle_web.wordlists.sources import read_words
from wordle_web.wordlists.text_rows import text_table

LATIN = "abcdefghijklmnopqrstuvwxyz"
ENGLISH = bundled("en").language
SPANISH = Language("es", "Español", LATIN + "ñ", ())
FRENCH = Language("fr", "Français", LATIN, (), folds={"œ": "oe"})
UKRAINIAN = Language("uk", "Українська", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя", ())
GREEK = Language("el", "Ελληνικά", "αβγδεζηθικλμνξοπρστυφχψω", (), folds={"ς": "\u03c3"})
HEBREW = Language("he", "עברית", "אבגדהוזחטיכךלמםנןסעפףצץקרשת", (), "rtl")
TURKISH = Language(
    "tr", "Türkçe", "abcçdefgğh\u0131ijklmnoöprsştuüvyz", (), capitals={"i": "İ", "\u0131": "I"}
)


@cache
def lexicon(code):
    return Lexicon.of(bundled(code))


def reader(language=ENGLISH, limits=HOST_LIMITS):
    return Reader(language, lambda: lexicon(language.code), (), limits)


def hosted(content, language=ENGLISH, limits=HOST_LIMITS):
    """Read a host's file of these bytes, or of this text in UTF-8."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "words")
        path.write_bytes(
            content if isinstance(content, bytes) else content.encode(errors="replace")
        )
        return read_words(str(path), reader(language, limits))


def pasted(text, code="en"):
    """Read a teacher's list."""
    return reader(bundled(code).language, SET_LIMITS).read(text_table(text))


def words(content, language=ENGLISH):
    return hosted(content, language).words


def riddles(reading):
    return {entry.word: entry.riddle for entry in reading.entries}


def doubts(reading):
    return [(doubt.place, doubt.reason.name) for doubt in reading.doubts]


def refused(content, language=ENGLISH, **options):
    with pytest.raises(SourceError) as caught:
        hosted(content, language, **options)
    return caught.value


def fetched(source, language=ENGLISH):
    return read_words(source, reader(language)).words


def failure(source):
    """What start-up would print: one line, with no password."""
    with pytest.raises(SourceError) as caught:
        fetched(source)
    message = f"{safe_name(source)}: {cause(caught.value, ENGLISH)}"
    assert "\n" not in message
    assert "s3cr" not in message
    return message
