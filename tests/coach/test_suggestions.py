"""The familiar words that the pages suggest."""

import random

import pytest

from tests.coach.helpers import RHYMES, coach_of, position, scorer
from wordle_web.coach import Position, Rarity
from wordle_web.game import ClueRule, Level, Rules
from wordle_web.messages.coach import count, reason

#: On no list of answers. It tells BATCH, LATCH, MATCH and PATCH apart.
RARE_PROBE = "blymp"
FOUR_RHYMES = ["batch", "latch", "match", "patch"]


def test_a_familiar_word_is_preferred_to_a_stronger_rare_one():
    coach = coach_of(FOUR_RHYMES, [RARE_PROBE])
    assert coach.hint(position("match")).guess == RARE_PROBE
    hint = coach.suggest(position("match"))
    assert (hint.guess, hint.rarity) == ("batch", None)


def test_the_languages_answers_are_familiar_on_a_site_with_its_own():
    assert coach_of(FOUR_RHYMES, [RARE_PROBE, "blimp"]).suggest(position("match")).guess == "blimp"


def test_a_rare_word_is_used_to_avoid_a_loss_and_says_so():
    hint = coach_of(FOUR_RHYMES, [RARE_PROBE]).suggest(
        position("match", "fuzzy", "jiffy", level=Level.HARD)
    )
    assert (hint.guess, hint.rarity) == (RARE_PROBE, Rarity.AVOIDS_LOSS)
    assert hint.possible_answer == "batch"
    assert reason(hint).endswith(
        "It is a rare word, but it makes you less likely to run out of guesses."
    )


def test_a_rare_word_waits_while_a_familiar_one_is_as_safe():
    coach = coach_of(FOUR_RHYMES, [RARE_PROBE])
    rows = coach.play(position("patch", "fuzzy", level=Level.HARD), scorer("patch"), familiar=True)
    assert [row.guess for row in rows] == ["fuzzy", "batch", RARE_PROBE, "patch"]


def test_a_word_that_could_win_is_preferred_when_it_is_nearly_as_good(coach, lexicon):
    def chances(ask):
        positions = {position(answer, "crate") for answer in lexicon.answers[5][::40]}
        return sum(ask(now).could_win for now in positions)

    assert chances(coach.suggest) > chances(coach.hint)


@pytest.mark.parametrize(
    ("dictionary", "words"),
    [
        ([], "It could be the answer, and on average it cuts the 7 possible answers to 5."),
        (["blimp"], "It cannot be the answer, but on average it cuts the 7 possible answers to 2."),
    ],
)
def test_averages_are_whole_numbers(dictionary, words):
    assert reason(coach_of(RHYMES, dictionary).suggest(position("watch"))) == words


def test_an_average_near_one_is_no_promise():
    hint = coach_of([*FOUR_RHYMES, "catch", "watch"], ["blimp"]).suggest(position("watch"))
    assert hint.expected == pytest.approx(8 / 6)
    assert "probably" in reason(hint)


def test_a_challenge_aims_at_familiar_words_while_any_fits():
    coach = coach_of(["crane"], ["aatch", "natch", "watch", "zatch"])
    hint = coach.suggest(position("natch", "batch", whole_dictionary=True))
    assert (hint.remaining, hint.guess, hint.rarity) == (4, "watch", None)


def test_rare_candidates_are_told_apart_by_a_familiar_probe_and_not_named():
    coach = coach_of(["crane"], ["gatch", "natch", "ratch", "grain"])
    hint = coach.suggest(position("natch", "batch", whole_dictionary=True))
    assert (hint.guess, hint.possible_answer, hint.rarity) == ("crane", None, None)


def test_a_name_is_not_mistaken_for_the_one_word_that_fits(coach):
    hint = coach.suggest(position("emily", "tares", "doily", whole_dictionary=True))
    assert (hint.guess, hint.rarity) == ("veily", Rarity.NO_FAMILIAR_WORD_FITS)
    assert f"{count(hint)} {reason(hint)}" == (
        "The coach knows 1 word that fits, but the answer may be one it does not know. "
        "It fits all you know, so it could be the answer. "
        "No everyday word fits, so this one may be rare."
    )


@pytest.mark.parametrize("games", [15, pytest.param(250, marks=pytest.mark.slow)])
def test_every_suggestion_is_allowed_honest_and_familiar_or_says_why_not(coach, lexicon, games):
    chance = random.Random(games)
    for _ in range(games):
        is_challenge, length = chance.random() < 0.3, chance.choice([4, 5, 5, 5, 6])
        answer = chance.choice((lexicon.guesses if is_challenge else lexicon.answers)[length])
        rules = Rules(chance.choice(list(Level)), chance.choice(list(ClueRule)))
        start = Position(length, rules, whole_dictionary=is_challenge)
        opener = chance.choice(lexicon.answers[length])
        played = Position(
            length, rules, coach.play(start, scorer(answer), opener, familiar=True), is_challenge
        )
        for turn, row in enumerate(played.rows[1:], 1):
            now = played.rewound(turn)
            hint = coach.suggest(now)
            words = f"{count(hint)} {reason(hint)}"
            assert hint.guess == row.guess
            assert hint.guess not in lexicon.blocked
            assert rules.clue_rule.objection(hint.guess, now.rows) is None
            assert lexicon.is_answer(hint.guess) == ("rare" not in words)
            assert hint.possible_answer is None or lexicon.is_answer(hint.possible_answer)
            assert not ("cannot be the answer" in words and now.fits(hint.guess))
            assert not (is_challenge and ("only" in words or "possible" in words))
