"""`wordle-web words`, and the wording of what the reader found."""

import codecs
import itertools
import string

import pytest
from click.testing import CliRunner

from tests.wordlists.reading import ENGLISH, hosted
from wordle_web.cli import main
from wordle_web.messages import sources as wording
from wordle_web.wordlists.facts import SourceError, SourceFault


@pytest.fixture
def read(tmp_path):
    def run(content, **environment):
        path = tmp_path / "words.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return CliRunner().invoke(
            main, ["words", str(path)], env=environment, catch_exceptions=False
        )

    return run


def test_the_report_gives_lines_reasons_and_counts(read):
    assert read("apple\nox\ndon't\n\nbitch\nApple\ninternationally\ncat").stderr.splitlines() == [
        "Skipped line 2, 'ox': shorter than 3 letters.",
        'Skipped line 3, "don\'t": not only the letters A to Z.',
        "Skipped line 5, 'bitch': on the blocklist.",
        "Skipped line 6, 'Apple': a duplicate.",
        "Skipped line 7, 'internationally': longer than 12 letters.",
        "3 letters: 1",
        "5 letters: 1",
        "Words kept: 2. Entries skipped: 5.",
    ]


def test_the_blocklist_can_be_extended_or_turned_off(read, tmp_path):
    (tmp_path / "more.txt").write_text("Horse")
    more = {"WORDLE_BLOCKLIST": str(tmp_path / "more.txt")}
    assert read("apple bitch horse", **more).stdout == "apple\n"
    assert (
        read("apple bitch horse", **more, WORDLE_ALLOW_OFFENSIVE="true").stdout == "apple\nbitch\n"
    )


def test_repetitive_skips_are_summarised(read):
    lines = read("apple\n" * 2001 + "ox").stderr.splitlines()
    assert lines[9:12] == [
        "Skipped line 11, 'apple': a duplicate.",
        "And 1,990 more: a duplicate.",
        "Skipped line 2002, 'ox': shorter than 3 letters.",
    ]


def test_the_summary_is_one_line_with_what_was_skipped_cut_and_folded():
    assert wording.summary(hosted("# mine\nbrake/break\nto climb\nox\npiñata")) == (
        "3 words; skipped 1: 'ox' (shorter than 3 letters); doubted 1: 'brake/break' (only part "
        "of it is a word); Left out articles, as in 'to climb'. Some letters are played as others: "
        "ñ → n. If they look wrong, save it as UTF-8."
    )


@pytest.mark.parametrize(("limit", "size"), [(200_000, "200 KB"), (1_500_000, "1.5 MB")])
def test_a_limit_is_stated(limit, size):
    assert size in wording.cause(SourceError(SourceFault.TOO_MANY_BYTES, limit), ENGLISH)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (codecs.BOM_UTF8 + b"# nothing yet\n", "empty"),
        (b"word,definition\n", "no usable words"),
        (b"12345\n67890", "no usable words"),
        (b"\n<!DOCTYPE html><p>apple", "HTML"),
        ("<html>apple".encode("utf-16"), "HTML"),
        (b"PK\x03\x04apple", "Excel"),
        (b"%PDF-1.7 apple", "PDF"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "binary"),
        (b'["apple",\n"horse', "JSON is broken on line 2"),
        (b"[" * 100_000, "nested"),
        (b"apple\n" * 6_000_000, "32 MB"),
        pytest.param(b"apple " * 1_000_001, "1,000,000 entries", marks=pytest.mark.slow),
        (b"SQLite format 3\x00", "sqlite:///"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_list_is_refused_by_name(read, content, cause):
    result = read(content)
    assert (result.exit_code, result.stdout, len(result.stderr.splitlines())) == (1, "", 1)
    assert cause in result.stderr


@pytest.mark.slow
def test_half_a_million_words_fit(read):
    words = ("".join(w) for w in itertools.product("q", *[string.ascii_lowercase] * 5))
    content = "\n".join(itertools.islice(words, 500_000)) + "\n"
    assert read(content, WORDLE_ALLOW_OFFENSIVE="true").stdout == content
