"""Reading stops at a limit, takes little memory, and touches nothing outside."""

import json
import subprocess
import sys
import tracemalloc
from contextlib import suppress

import pytest

from tests.processes import ROOT
from tests.wordlists.reading import ENGLISH, parse, refused, words
from wordle_web.wordlists import Limits, SourceError, SourceFault

SMALL = Limits(most_bytes=4_000_000, most_unpacked=4_000_000, most_entries=100)


@pytest.mark.parametrize(
    "content",
    ["cat\n" * 101, "cat, " * 101, "cat\tpet\n" * 101, "#\n" * 101, str(["cat"] * 101)],
    ids=["lines", "one line", "rows", "comments", "array"],
)
def test_one_entry_too_many(content):
    error = refused(content, limits=SMALL)
    assert (error.fault, error.number) == (SourceFault.TOO_MANY_ENTRIES, 100)
    assert parse(content, ENGLISH, limits=SMALL._replace(most_entries=101)).skipped


def test_an_objects_fields_are_not_entries_but_a_dictionarys_words_are():
    row = dict.fromkeys("abcdef", 0) | {"word": "cat"}
    assert parse(json.dumps([row] * 40, indent=1), ENGLISH, limits=SMALL).words == ["cat"]
    dictionary = json.dumps({"cat" * n: 0 for n in range(101)}, indent=1)
    assert refused(dictionary, limits=SMALL).fault is SourceFault.TOO_MANY_ENTRIES


def test_pasted_text_is_measured_in_bytes():
    assert refused("é" * 6, limits=Limits(10, 10, 10)).fault is SourceFault.TOO_MANY_BYTES


def test_blank_rows_are_not_entries():
    assert parse("word,clue\ncat,pet\n" + ",\n" * 1000, ENGLISH, limits=SMALL).words == ["cat"]


@pytest.mark.parametrize(
    ("start", "repeated"),
    [(b"word,clue\ncat,pet\n", b",\r\n"), (b"[", b"[],"), (b'{"a":0', b',"a":0'), (b"", b"cat ")],
)
def test_memory_stays_near_the_size_of_the_text(start, repeated):
    content = start + repeated * 300_000
    words(b"cat")  # Imports are not what is being measured.
    tracemalloc.start()
    with suppress(SourceError):
        parse(content, ENGLISH, limits=SMALL)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 8 * len(content)


def test_a_pasted_path_is_only_text(tmp_path):
    (tmp_path / "words.txt").write_text("apple")
    assert words(str(tmp_path / "words.txt")) == []


@pytest.mark.slow
def test_heavy_libraries_are_imported_on_use():
    check = "import sys, wordle_web.wordlists; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", check], cwd=ROOT, text=True).split()
    assert {"charset_normalizer", "openpyxl", "requests", "sqlalchemy"}.isdisjoint(modules)
