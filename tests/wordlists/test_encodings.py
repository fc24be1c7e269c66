"""Text in the encodings that editors use, and letters that the site's language does not have."""

import pytest

from tests.wordlists import reading
from tests.wordlists.reading import ENGLISH, SPANISH, UKRAINIAN, refused, riddles, words
from wordle_web.wordlists import Decision, SourceFault, Topic, parse


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings(encoding):
    assert words("apple\ncafé\n".encode(encoding)) == ["apple", "cafe"]


@pytest.mark.parametrize(
    ("language", "encoding", "text"),
    [
        (UKRAINIAN, "cp1251", "кіт\nґанок"),  # noqa: RUF001
        (UKRAINIAN, "utf-16-le", "кіт\nґанок"),  # noqa: RUF001
        (reading.GREEK, "cp1253", "γάτα\nσκύλος"),  # noqa: RUF001
        (reading.TURKISH, "cp1254", "ışık\nağaç"),  # noqa: RUF001
        (reading.HEBREW, "cp1255", "שלום\nכלב"),
        (reading.FRENCH, "cp1252", "été\ncœur"),
    ],
)
def test_a_code_page_that_suits_the_language(language, encoding, text):
    assert list(riddles(text.encode(encoding), language)) == text.split()


@pytest.mark.parametrize(
    ("language", "encoding", "text"),
    [
        (ENGLISH, "cp1251", "кіт ліс мак"),
        (ENGLISH, "cp1251", "cat - кіт"),
        (ENGLISH, "mac-roman", "apple café"),
        (SPANISH, "cp1253", "γάτα σκύλος"),
        (UKRAINIAN, "cp1252", "café niño"),
        (UKRAINIAN, "cp1253", "γάτα μήλο"),
    ],
)
def test_another_scripts_code_page_is_refused(language, encoding, text):
    assert refused(text.encode(encoding), language).fault is SourceFault.ENCODING


def test_one_damaged_byte_spoils_one_word():
    assert words("café\nniño\nb".encode() + b"\xffd") == ["cafe", "nino"]


def test_a_letter_that_is_played_as_another_is_noted():
    assert parse("Ñandú\ncafé", ENGLISH).decisions[-1] == Decision(Topic.FOLDED, names=("ñ",))
    assert parse("ñandú\ncafé", SPANISH).decisions == []
