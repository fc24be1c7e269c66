"""Whatever the bytes, the reader gives playable words or a refusal that can be worded."""

import json
from contextlib import suppress

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.wordlists.reading import ENGLISH, hosted, pasted, words
from wordle_web.messages import sources as wording
from wordle_web.wordlists.facts import SourceError
from wordle_web.wordlists.sources import snapshot

PIECES = [
    *("apple", "Word", "definition", "Total", "1.", "7", "é", "\u2003", "Week 2", "an", " - "),
    *("2026-01-02", "/", "---", "Pear", "ice cream", "'", "="),
    *'\n\n\n\r,,;\t|:"#- ([]{',
]
odd_text = st.text(max_size=10) | st.sampled_from(["", "word", "apple", "\x00", "\ud800"])
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | odd_text,
    lambda inner: st.lists(inner, max_size=8) | st.dictionaries(odd_text, inner, max_size=3),
    max_leaves=12,
)


@pytest.mark.slow
@settings(max_examples=600)
@given(
    st.binary(max_size=60)
    | st.lists(st.sampled_from(PIECES), max_size=25).map("".join)
    | json_values.map(json.dumps)
)
@example('[["WORT"], "AAA"]')
def test_any_word_file(content):
    try:
        found = hosted(content)
    except SourceError as error:
        lines = [wording.cause(error, ENGLISH)]
    else:
        assert all(
            word.isascii() and word.isalpha() and 3 <= len(word) <= 12 for word in found.words
        )
        assert sorted(words(snapshot(found))) == sorted(found.words)
        lines = [*wording.account(found), wording.why_empty(found)]
    assert all(len(line.encode().splitlines()) == 1 for line in lines)


@pytest.mark.slow
@settings(max_examples=1500)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_pasted_text_is_read_or_refused_with_a_cause(text):
    with suppress(SourceError):
        assert all(word.isalpha() and 2 <= len(word) <= 15 for word in pasted(text).words)
