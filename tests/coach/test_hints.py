"""Counts, the strongest word, and what is said about them."""

import subprocess
import sys
from pathlib import Path

import pytest

import wordle_web
from tests.coach.helpers import PROBES, RHYMES, coach_of, position
from wordle_web.coach import Count
from wordle_web.game import ClueRule, Level, score
from wordle_web.messages.coach import count, reason


def test_counts_the_answers_that_fit(coach, lexicon):
    clues = score("speed", "abide")
    fitting = [word for word in lexicon.answers[5] if score("speed", word) == clues]
    now = position("abide", "speed")
    assert coach.count(now) == Count(len(fitting), is_certain=True)
    assert coach.remaining(now) == coach.hint(now).remaining == len(fitting)


@pytest.mark.parametrize(
    ("now", "words"),
    [
        (position("watch"), "7 answers are still possible."),
        (position("latch", "clamp"), "1 answer is still possible."),
        (position("watch", whole_dictionary=True), "The coach knows 13 words that fit, but"),
        (position("fuzzy", "catch", "blimp"), "The coach knows 1 word that fits, but"),
        (position("chocolate"), "No word that the coach knows fits"),
    ],
)
def test_a_count_is_certain_only_on_the_answer_list(rhymer, now, words):
    assert count(rhymer.count(now)).startswith(words)


def test_a_probe_comes_with_a_word_that_could_win(rhymer):
    hint = rhymer.hint(position("watch"))
    assert (hint.guess, hint.could_win, hint.possible_answer) == ("blimp", False, "batch")
    assert reason(hint) == (
        "It cannot be the answer, but on average it cuts the 7 possible answers to 1.9."
    )


def test_the_only_answer_left_is_named(rhymer):
    hint = rhymer.hint(position("latch", "clamp"))
    assert (hint.remaining, hint.guess, hint.possible_answer) == (1, "latch", None)
    assert reason(hint) == "It is the only answer left."


def test_the_last_guess_is_a_candidate(rhymer):
    hint = rhymer.hint(position("watch", "fuzzy", "jiffy", "dizzy", level=Level.HARD))
    assert hint.guess in RHYMES
    assert reason(hint) == "This is your last guess, so try a word that could be the answer."


@pytest.mark.parametrize("guesses", [["watch"], RHYMES[:6]], ids=["won", "lost"])
def test_a_finished_game_gets_no_guess(rhymer, guesses):
    hint = rhymer.hint(position("watch", *guesses))
    assert hint.guess is None
    assert reason(hint).startswith("This game is over")


def test_a_word_that_the_strict_rule_allows_is_not_called_impossible(rhymer):
    hint = rhymer.hint(position("watch", clue_rule=ClueRule.STRICT))
    assert hint.guess in PROBES
    assert reason(hint).startswith("It fits the colours, but the game never picks it.")


def test_a_blocked_word_is_never_picked(rhymer):
    favourite = rhymer.hint(position("watch")).guess
    careful = coach_of(RHYMES, PROBES, blocked=[favourite])
    assert careful.hint(position("watch")).guess != favourite
    assert careful.suggest(position("watch")).guess != favourite


def test_a_challenge_draws_on_the_whole_dictionary_less_blocked_words():
    coach = coach_of(RHYMES, PROBES, blocked=["chomp", "zzzzz"])
    assert coach.remaining(position("whelp", whole_dictionary=True)) == 12


def test_falls_back_on_the_dictionary_without_being_sure(rhymer):
    hint = rhymer.hint(position("fuzzy", "catch", "blimp"))
    assert (hint.guess, hint.is_certain) == ("fuzzy", False)
    assert reason(hint) == "It fits all you know, so it could be the answer."


@pytest.mark.parametrize("now", [position("jiffy", "fuzzy"), position("cat")])
def test_says_so_when_nothing_fits(rhymer, now):
    for hint in (rhymer.hint(now), rhymer.suggest(now)):
        assert (hint.remaining, hint.guess, hint.possible_answer) == (0, None, None)
        assert reason(hint).startswith("No word")


@pytest.mark.slow
def test_numpy_is_loaded_by_the_first_question():
    script = """
import sys
import wordle_web.messages.coach
from wordle_web.coach import Coach, Position
from wordle_web.languages import Lexicon, bundled
coach = Coach(Lexicon(bundled("en"), ["float"], []))
print("numpy" in sys.modules)
coach.count(Position(5))
print("numpy" in sys.modules)
"""
    root = Path(wordle_web.__file__).parents[1]
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, cwd=root)
    assert done.stdout.split() == ["False", "True"], done.stderr
