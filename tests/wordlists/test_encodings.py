"""Text in the encodings that editors use, and letters that the site's language does not have."""

import pytest

from tests.wordlists import reading
from tests.wordlists.reading import ENGLISH, SPANISH, UKRAINIAN, parse, refused, riddles
from wordle_web.messages.sources import summary
from wordle_web.messages.wordlists import refusal
from wordle_web.wordlists import Decision, SourceFault, Topic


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
    found = parse(text.encode(encoding), ENGLISH)
    assert found.words == kept.split()
    assert Topic.GARBLED not in [decision.topic for decision in found.decisions]


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_with_no_mark_is_refused_with_advice(encoding):
    assert "UTF-8" in refusal(refused("apple\ncafé\n".encode(encoding)))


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
    error = refused(text.encode(encoding), language)
    assert error.fault is SourceFault.ALPHABET
    assert all(part in refusal(error) for part in (error.text, "alphabet", "UTF-8"))


def test_a_few_garbled_words_are_warned_of():
    content = "café\nnaïve\nfiancé\n".encode("cp1252") + "мак".encode("cp1251")
    assert "ambiguous: The text “ìàê” looks garbled" in summary(parse(content, ENGLISH))


def test_unicode_may_mix_alphabets():
    assert riddles("cat - кіт\nліс - forest".encode()) == {"cat": "кіт"}  # noqa: RUF001


@pytest.mark.parametrize(
    ("language", "text"),
    [
        (ENGLISH, "café\nniño"),
        (ENGLISH, "\ufeffapple\nhorse"),
        (ENGLISH, "apple \u2013 a fruit"),
        (ENGLISH, "“apple”"),
        (reading.FRENCH, "être"),
        (reading.FRENCH, "GRÊLE"),
        (UKRAINIAN, "кіт\nмак"),  # noqa: RUF001
    ],
)
def test_damaged_utf_8_is_refused_and_not_misread(language, text):
    assert "UTF-8" in refusal(refused(text.encode() + b"\n\xff", language))


def test_a_letter_that_is_played_as_another_is_noted():
    assert parse("Ñandú\ncafé", ENGLISH).decisions[-1] == Decision(Topic.FOLDED, names=("ñ",))
    assert parse("ñandú\ncafé", SPANISH).decisions == []
