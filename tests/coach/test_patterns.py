"""The coach's array arithmetic, checked against the plain scorer and the game's own rules."""

from collections import Counter
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.coach.helpers import WIDEST
from wordle_web.coach.solver.demands import demands_of, meeting
from wordle_web.coach.solver.letters import among, encode, pack
from wordle_web.coach.solver.patterns import clues_of, patterns, winning_pattern
from wordle_web.coach.solver.ranking import rank
from wordle_web.game import ClueRule, Row, score
from wordle_web.languages import LONGEST, SHORTEST

quick = settings(derandomize=True, deadline=None, database=None, max_examples=30)


@st.composite
def word_lists(draw):
    """Two lists of one length. Small alphabets make repeated letters, the hard case, common."""
    length = draw(st.integers(SHORTEST, LONGEST))
    alphabet = draw(st.sampled_from([WIDEST.letters[::step] for step in (63, 31, 12, 1)]))
    words = st.lists(st.text(alphabet, min_size=length, max_size=length), min_size=1, max_size=12)
    return draw(words), draw(words)


def as_array(words):
    return encode(words, len(words[0]), WIDEST)


def meets(words, rows, rule):
    demands = [
        demand for guess, clues in rows for demand in demands_of(WIDEST.indices(guess), clues, rule)
    ]
    return meeting(as_array(words), demands).tolist()


@pytest.mark.parametrize("few", [0, 1000], ids=["shared terms", "small table"])
@quick
@given(word_lists())
def test_patterns_agree_with_the_plain_scorer(few, lists):
    guesses, answers = lists
    with patch("wordle_web.coach.solver.patterns.FEW_PATTERNS", few):
        table = patterns(as_array(guesses), as_array(answers)).tolist()
    clues = [[clues_of(pattern, len(answers[0])) for pattern in row] for row in table]
    assert clues == [[score(guess, answer) for guess in guesses] for answer in answers]


@pytest.mark.parametrize("rule", ClueRule)
@quick
@given(word_lists())
def test_demands_agree_with_the_clue_rule(rule, lists):
    guesses, words = lists
    rows = [Row(guess, score(guess, words[0])) for guess in guesses[:3]]
    assert meets(words, rows, rule) == [rule.objection(word, rows) is None for word in words]


@quick
@given(word_lists())
def test_strict_demands_leave_just_the_words_that_would_give_the_same_clues(lists):
    (guess, *_), words = lists
    row = Row(guess, score(guess, words[0]))
    fits = [score(guess, word) == row.clues for word in words]
    assert meets(words, [row], ClueRule.STRICT) == fits


@quick
@given(word_lists())
def test_guesses_rank_by_groups_and_a_chance_to_win_then_by_even_groups(lists):
    guesses, answers = lists[0] + lists[1], lists[1]

    def demerit(column):
        sizes = Counter(score(guesses[column], answer) for answer in answers).values()
        return -len(sizes) - (guesses[column] in answers), sum(size**2 for size in sizes)

    table = patterns(as_array(guesses), as_array(answers))
    ranking = rank(table, winning_pattern(len(answers[0])), count=5)
    assert ranking.columns.tolist() == sorted(range(len(guesses)), key=demerit)[:5]


@quick
@given(word_lists())
def test_packed_words_are_found_as_in_a_set(lists):
    words, wanted = list(dict.fromkeys(lists[0] + lists[1][::2])), lists[1]
    packed = (pack(each, len(words[0]), WIDEST) for each in (words, wanted))
    assert among(*packed).tolist() == [word in wanted for word in words]


def test_a_demand_for_a_place_is_not_mistaken_for_one_for_copies():
    # "Letter 1 is at place 1" and "there is just 1 of letter 1" are made of the same numbers.
    a, b, c = WIDEST.letters[:3]
    row = Row(b + b + a + c, score(b + b + a + c, a + b + c + a))
    words = [a + b + c + a, a + b + c + b, a + c + b + a]
    assert meets(words, [row], ClueRule.STRICT) == [True, False, False]
