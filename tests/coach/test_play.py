"""Whole games: how strong the coach is, and its openers."""

from itertools import product
from unittest.mock import patch

import pytest

from tests.coach.helpers import RHYMES, coach_of, english, play_all, position, random_words, scorer
from wordle_web.coach import Coach, Position
from wordle_web.game import ClueRule, Level, Rules
from wordle_web.languages import BUNDLED_CODES, LONGEST, SHORTEST, Lexicon, bundled


def under(rule, length=5):
    return Position(length, Rules(clue_rule=rule))


@pytest.mark.parametrize(
    ("rule", "total"),
    [
        (ClueRule.FREE, 6869),
        pytest.param(ClueRule.REUSE, 7050, marks=pytest.mark.slow),
        pytest.param(ClueRule.STRICT, 7055, marks=pytest.mark.slow),
    ],
)
def test_the_strongest_five_letter_totals(coach, lexicon, rule, total):
    assert play_all(coach, under(rule), lexicon.answers[5]) == (total, [])


@pytest.mark.slow
@pytest.mark.parametrize("rule", ClueRule)
def test_suggestions_lose_no_game_and_cost_under_one_percent(coach, lexicon, rule):
    strongest, _ = play_all(coach, under(rule), lexicon.answers[5])
    total, lost = play_all(coach, under(rule), lexicon.answers[5], familiar=True)
    assert lost == []
    assert total < 1.01 * strongest


@pytest.mark.slow
@pytest.mark.parametrize("length", [4, 6, 7, 8])
def test_no_game_of_another_length_is_lost(coach, lexicon, length):
    assert play_all(coach, Position(length), lexicon.answers[length])[1] == []


@pytest.mark.parametrize("rule", ClueRule)
@pytest.mark.parametrize("level", Level)
def test_every_move_is_a_new_word_that_the_rule_allows(coach, lexicon, level, rule):
    for answer in lexicon.answers[5][::500]:
        rows = coach.play(Position(5, Rules(level, rule)), scorer(answer), opener="fuzzy")
        assert len(set(rows)) == len(rows) <= level.guesses
        assert rows[-1].guess == answer or len(rows) == level.guesses
        for turn, row in enumerate(rows):
            assert lexicon.is_listed(row.guess)
            assert rule.objection(row.guess, rows[:turn]) is None


def test_each_move_is_the_hint(coach):
    start = position("watch", "qqqqq", any_letters=True)
    rows = coach.play(start, scorer("watch"))
    assert rows[0] == start.rows[0]
    for turn in range(1, len(rows)):
        assert rows[turn].guess == coach.hint(Position(5, start.rules, rows[:turn])).guess


@pytest.mark.parametrize("familiar", [False, True])
def test_avoids_a_trap_that_the_clue_rule_would_close(rhymer, familiar):
    start = Position(5, Rules(Level.HARD, ClueRule.REUSE))
    assert play_all(rhymer, start, RHYMES, familiar=familiar)[1] == []


def test_stops_when_nothing_fits(rhymer):
    assert len(rhymer.play(Position(5), scorer("jiffy"), opener="fuzzy")) == 1


@pytest.mark.parametrize("length", range(SHORTEST, LONGEST + 1))
@pytest.mark.parametrize("count", [1, 2, 300])
def test_any_list_with_no_dictionary(length, count):
    words = random_words(count, length)
    coach = coach_of(words)
    for familiar in (False, True):
        assert play_all(coach, Position(length), words[-1:], familiar=familiar)[1] == []


@pytest.mark.parametrize(
    "code",
    [
        code if code == "en" else pytest.param(code, marks=pytest.mark.slow)
        for code in BUNDLED_CODES
    ],
)
def test_the_bundled_lists_need_no_search_for_an_opener(code):
    lexicon = Lexicon.of(bundled(code))
    coach = Coach(lexicon)
    with patch("wordle_web.coach.solver.Solver._choose", return_value=None) as search:
        for length, rule in product(lexicon.lengths, ClueRule):
            coach.hint(under(rule, length))
            suggestion = coach.suggest(under(rule, length)).guess
            assert not search.called, "run scripts/build_openers.py"
            assert lexicon.is_answer(suggestion)
            challenge = Position(length, Rules(clue_rule=rule), whole_dictionary=True)
            assert coach.suggest(challenge).guess == suggestion


def test_a_host_may_block_the_stored_openers(coach):
    stored = coach.hint(Position(5)).guess, coach.suggest(Position(5)).guess
    careful = Coach(english(*stored))
    assert careful.hint(Position(5)).guess not in (*stored, None)
    assert careful.suggest(Position(5)).guess not in (*stored, None)


@pytest.mark.slow
@pytest.mark.parametrize("familiar", [False, True])
def test_a_computed_opener_steers_clear_of_traps_under_a_clue_rule(familiar):
    lexicon = english("fuzzy")
    coach, start, answers = Coach(lexicon), under(ClueRule.REUSE), lexicon.answers[5]
    careless = (coach.suggest if familiar else coach.hint)(Position(5)).guess
    assert play_all(coach, start, answers, opener=careless, familiar=familiar)[1] != []
    assert play_all(coach, start, answers, familiar=familiar)[1] == []
