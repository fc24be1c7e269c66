"""Clues and clue rules: the known hard cases, then properties over a tiny alphabet."""

import csv

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.player import Player
from tests.processes import FIXTURES
from wordle_web.game import Clue, ClueRule, Game, score


def cases(name):
    lines = (FIXTURES / name).read_text().splitlines()
    return list(csv.DictReader((line for line in lines if line[0] != "#"), delimiter="\t"))


# Three letters make repeats, where the mistakes are, the usual case.
words = st.text("abc", min_size=5, max_size=5)


@pytest.mark.parametrize("case", cases("clues.tsv"), ids=lambda case: case["guess"])
def test_clues_on_the_board(player, case):
    link = player.challenge(case["answer"], any_letters="y")
    assert player.open(link).guess(case["guess"]).rows == [f"{case['guess']} {case['clues']}"]


@pytest.mark.parametrize("rule", ["free", "reuse", "strict"])
@pytest.mark.parametrize("case", cases("clue-rules.tsv"), ids=lambda case: case["next"])
def test_clue_rules_on_the_board(app, case, rule):
    player = Player(app)
    link = player.challenge(case["answer"], clue_rule=rule)
    page = player.open(link).guess(case["earlier"], case["next"])
    is_accepted = case.get(rule, "yes") == "yes"
    assert len(page.rows) == 1 + is_accepted
    assert (page.alert is None) == is_accepted


@pytest.mark.parametrize(
    ("answer", "earlier", "guess", "reason"),
    [
        ("cynic", "cecum", "candy", "use the two Cs that you found"),
        ("cynic", "cecum", "panic", "keep C as the 1st letter"),
        ("float", "crane", "moist", "use the A that you found"),
        ("float", "crane", "shaft", "you know that A is not the 3rd letter"),
        ("float", "crane", "bacon", "you know that the answer has no C"),
        ("float", "balsa", "alarm", "you know that the answer has only one A"),
    ],
)
def test_a_broken_rule_says_why(player, answer, earlier, guess, reason):
    page = player.open(player.challenge(answer, clue_rule="strict")).guess(earlier, guess)
    assert page.alert == f"You cannot play “{guess.upper()}”: {reason}."


@given(words, words)
def test_correct_means_the_same_letter(guess, answer):
    is_correct = [clue is Clue.CORRECT for clue in score(guess, answer)]
    assert is_correct == [a == b for a, b in zip(guess, answer, strict=True)]


@given(words, words)
def test_each_letter_of_the_answer_lights_one_tile_from_the_left(guess, answer):
    for letter in set(guess):
        clues = [c for g, c in zip(guess, score(guess, answer), strict=True) if g == letter]
        assert sum(map(bool, clues)) == min(guess.count(letter), answer.count(letter))
        misplaced = [clue for clue in clues if clue is not Clue.CORRECT]
        assert misplaced == sorted(misplaced, reverse=True)


@given(words, st.lists(words, max_size=3), words)
def test_strict_means_that_the_guess_could_be_the_answer(answer, earlier, guess):
    game = Game(answer, guesses=tuple(earlier))
    could_be = all(score(row.guess, guess) == row.clues for row in game.rows)
    assert (ClueRule.STRICT.objection(guess, game.rows) is None) == could_be


@given(words, st.lists(words, max_size=4))
def test_no_rule_forbids_the_answer(answer, earlier):
    rows = Game(answer, guesses=tuple(earlier)).rows
    assert [rule.objection(answer, rows) for rule in ClueRule] == [None] * 3
