"""Skill and luck."""

from statistics import mean

import pytest

from tests.coach.helpers import RHYMES, position, review, scorer
from wordle_web.game import ClueRule


@pytest.fixture(scope="module", params=[40, pytest.param(3, marks=pytest.mark.slow)])
def answers(request, lexicon):
    return lexicon.answers[5][:: request.param]


@pytest.mark.parametrize(("familiar", "rule"), [(True, ClueRule.FREE), (False, ClueRule.REUSE)])
def test_the_coachs_own_play_has_top_skill_and_usual_luck(coach, answers, familiar, rule):
    reviews = []
    for answer in answers:
        rows = coach.play(position(answer, clue_rule=rule), scorer(answer), familiar=familiar)
        guesses = [row.guess for row in rows]
        reviews.append(review(coach, answer, *guesses, familiar=familiar, clue_rule=rule))
    assert {each.skill for each in reviews} == {99}
    assert {row.skill for each in reviews for row in each.rows} == {99}
    assert mean(each.luck for each in reviews) == pytest.approx(
        50, abs=2 + 30 / len(answers) ** 0.5
    )


@pytest.mark.parametrize("guess", ["batch", "blimp", "crane", "fuzzy"])
def test_any_guess_has_usual_luck_on_average(rhymer, guess):
    lucks = [review(rhymer, answer, guess).rows[0].luck for answer in RHYMES]
    assert mean(lucks) == pytest.approx(49.5, abs=0.5)


def test_luck_ranks_what_was_left(rhymer):
    def luck(answer, guess):
        return review(rhymer, answer, guess).rows[0].luck

    assert luck("catch", "crane") == 92, "one word left, where six of seven answers leave six"
    assert luck("watch", "crane") == 42
    assert luck("watch", "fuzzy") == 50, "nothing else could have happened"
    assert luck("batch", "batch") == 92


def test_a_lucky_guess_can_show_little_skill(rhymer):
    [row] = review(rhymer, "catch", "crane").rows
    assert row.skill < 55 < row.luck


def test_the_opener_is_left_out_of_a_games_skill(rhymer):
    result = review(rhymer, "catch", "crane", "catch")
    assert result.rows[0].skill < result.skill == 99
    assert review(rhymer, "catch", "blimp", gave_up=True).skill is None


def test_skill_is_what_was_not_given_away(rhymer):
    result = review(rhymer, "catch", "crane", "fuzzy", "catch")
    assert [row.skill for row in result.rows[1:]] == [0, 99]
    assert result.skill == 50
