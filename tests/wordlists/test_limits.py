"""Reading stops at a limit, takes little memory, and touches nothing outside."""

import subprocess
import sys
import tracemalloc
from itertools import islice, product
from string import ascii_lowercase

import pytest

from tests.processes import ROOT
from tests.wordlists.reading import hosted, pasted, refused, words
from wordle_web.wordlists.facts import HOST_LIMITS, SourceFault

SMALL = HOST_LIMITS._replace(most_entries=100)


@pytest.mark.parametrize(
    "content",
    ["cat\n" * 101, "cat, " * 101, "word\tclue\n" + "cat\tpet\n" * 101, str(["cat"] * 101)],
    ids=["lines", "one line", "rows", "array"],
)
def test_one_entry_too_many(content):
    error = refused(content, limits=SMALL)
    assert (error.fault, error.number) == (SourceFault.TOO_MANY_ENTRIES, 100)
    assert hosted(content, limits=SMALL._replace(most_entries=101)).words == ["cat"]


@pytest.mark.parametrize("row", [",,", ",,FALSE", ",,7", "# a comment"])
def test_a_row_with_no_word_is_free(row):
    reading = pasted("word,clue,done\ncat,pet,FALSE\n" + f"{row}\n" * 1000 + "hen,bird,TRUE")
    assert (reading.words, reading.doubts) == (["cat", "hen"], [])


@pytest.mark.slow
@pytest.mark.parametrize("between", ["\n", ", ", " ", "\t", " - a clue\n", '\ta "clue";'])
def test_memory_is_linear_on_many_lines_and_on_one(between):
    def peak(count):
        made_up = map("".join, islice(product("q", *[ascii_lowercase] * 4), count))
        content = "".join(word + between for word in made_up)
        tracemalloc.start()
        assert len(words(content)) == count
        _now, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    peak(10)  # The dictionary is not what is being measured.
    assert peak(20_000) < 15 * peak(2_000)


def test_a_pasted_path_is_only_text(tmp_path):
    (tmp_path / "words.txt").write_text("apple")
    assert "apple" not in pasted(str(tmp_path / "words.txt")).words


@pytest.mark.slow
def test_heavy_libraries_are_imported_on_use():
    check = "import sys, wordle_web; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", check], cwd=ROOT, text=True).split()
    assert {"charset_normalizer", "openpyxl", "requests", "sqlalchemy"}.isdisjoint(modules)
