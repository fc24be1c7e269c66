"""Text in the encodings that editors use, and letters that the site's language does not have."""

import pytest

from tests.wordlists import reading
from tests.wordlists.reading import ENGLISH, SPANISH, UKRAINIAN, hosted, refused, riddles
from wordle_web.messages.sources import summary
from wordle_web.messages.wordlists import why_unreadable


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("apple\ncafé\n", "apple cafe"),
        ("été", "ete"),
        ("«café»", "cafe"),
        ("MARIÉ;1;;\r\nREÇU;2;;\r\nMÉTIS;3;;", "marie recu metis"),
        ("# coding: cp1252\ncafé", "cafe"),
        ("", ""),
    ],
)
def test_encodings(encoding, text, kept):
    assert hosted(text.encode(encoding)).words == kept.split()


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_with_no_mark_is_refused_with_advice(encoding):
    assert "UTF-8" in why_unreadable(refused("apple\ncafé\n".encode(encoding)))


@pytest.mark.parametrize(
    ("language", "encoding", "text"),
    [
        (UKRAINIAN, "cp1251", "кіт\nґанок"),  # noqa: RUF001
        (UKRAINIAN, "cp1251", "дії\nліс"),  # noqa: RUF001
        (reading.GREEK, "cp1253", "γάτα\nσκύλος"),  # noqa: RUF001
        (reading.TURKISH, "cp1254", "ışık\nağaç"),  # noqa: RUF001
        (reading.HEBREW, "cp1255", "שלום\nכלב"),
        (reading.FRENCH, "cp1252", "été\ncœur"),
    ],
)
def test_a_code_page_that_suits_the_language(language, encoding, text):
    assert [
        each.spelling for each in hosted(text.encode(encoding), language).entries
    ] == text.split()


@pytest.mark.parametrize(
    ("language", "encoding", "text"),
    [
        (ENGLISH, "cp1251", "кіт\nліс\nмак"),  # noqa: RUF001
        (SPANISH, "cp1253", "γάτα\nσκύλος"),  # noqa: RUF001
        (UKRAINIAN, "cp1252", "café\nniño"),
    ],
)
def test_another_scripts_code_page_invents_no_words(language, encoding, text):
    found = hosted(text.encode(encoding), language)
    assert (found.words, len(found.doubts)) == ([], len(text.split()))


def test_unicode_may_mix_alphabets():
    assert riddles(hosted("cat - кіт\nhen - курка\nліс - forest")) == {"cat": "кіт", "hen": "курка"}  # noqa: RUF001


@pytest.mark.parametrize(
    ("text", "said"), [("café\nniño", "skipped 3: 'cafÃ©'"), ("PÊCHE\nGRÊLE", "save it as UTF-8")]
)
def test_damaged_utf_8_is_not_misread_in_silence(text, said):
    assert said in summary(hosted(text.encode() + b"\n\xff"))


def test_a_letter_that_is_played_as_another_is_noted():
    assert hosted("ñandú\ncafé").lost_letters == "ñ"
    assert hosted("ñandú\ncafé", SPANISH).lost_letters == ""
