"""What must hold for every verdict, over games by simulated people."""

import random
from collections import defaultdict
from functools import cache

import pytest

from tests.coach.helpers import english, position, scorer
from wordle_web.coach import Listing, Position, Verdict
from wordle_web.coach.verdicts import MISTAKES, PRAISE
from wordle_web.game import ClueRule, Level, Row, Rules, score
from wordle_web.messages.coach import narrowing, summary, verdict


def simulate(lexicon, chance):
    """Someone who mostly guesses an answer that fits, and sometimes a rare word or a probe."""
    length, is_challenge = chance.choice([4, 5, 5, 5, 5, 6]), chance.random() < 0.25
    answer = chance.choice(lexicon.answers[length])
    if is_challenge and chance.random() < 0.5:
        answer = chance.choice([chance.choice(lexicon.guesses[length]), answer[::-1]])
    rules = Rules(chance.choice(list(Level)), chance.choice([*ClueRule, ClueRule.FREE]))
    now = Position(length, rules, whole_dictionary=is_challenge)
    fitting = [*lexicon.answers[length], *lexicon.guesses[length][::10], answer]
    while not now.is_over:
        guess = chance.choice(lexicon.answers[length] if chance.random() < 0.2 else fitting)
        if rules.clue_rule.objection(guess, now.rows) is None and guess not in dict(now.rows):
            now = now.after(Row(guess, score(guess, answer)))
            fitting = [word for word in fitting if score(guess, word) == now.rows[-1].clues]
    return answer, now


@pytest.fixture(scope="module", params=[16, pytest.param(300, marks=pytest.mark.slow)])
def games(request, coach, lexicon):
    chance = random.Random(request.param)
    played = [simulate(lexicon, chance) for _ in range(request.param)]
    return [(answer, now, coach.review(now, scorer(answer))) for answer, now in played]


@pytest.fixture(scope="module")
def rows(games):
    """Each row, with the position that it was played in and the words said about it."""
    return [
        (now.rewound(turn), row, verdict(row, english()))
        for _, now, result in games
        for turn, row in enumerate(result.rows)
    ]


def test_the_real_word_is_among_those_counted(games, lexicon):
    for answer, now, result in games:
        is_known = lexicon.is_listed(answer) and answer not in lexicon.blocked
        assert (result.listing is not Listing.UNLISTED) == is_known
        assert (result.listing is Listing.ANSWER_LIST) == (not now.whole_dictionary)
        assert ("does not know this word" in summary(result, english())) == (not is_known)
        for row in result.rows:
            assert row.is_counted == bool(narrowing(row)) == is_known
            assert not row.candidates or answer in row.candidates
            assert not is_known or row.before >= row.after >= 1


def test_a_win_is_never_marked_down(rows):
    for _, row, words in rows:
        if row.is_win:
            assert "Solved" in words
            assert not any(word in words for word in ("weak", "fair", "risky", "would have tried"))


def test_a_word_that_fitted_is_never_told_that_it_did_not(rows):
    denials = ("this was not", "did not fit", "could not be", "anything new")
    for now, row, words in rows:
        if now.rows and now.fits(row.row.guess):
            assert not any(denial in words for denial in denials)


def test_off_the_list_means_just_that(rows, lexicon):
    for now, row, words in rows:
        is_off_list = now.fits(row.row.guess) and not lexicon.is_answer(row.row.guess)
        if now.rows and not now.whole_dictionary and row.before <= 10:
            assert ("a shorter list" in words) == is_off_list


def test_skill_is_never_at_odds_with_the_verdict_beside_it(rows):
    for _, row, _ in rows:
        if row.is_counted:
            assert {row.skill, row.luck} <= set(range(100))
            assert row.verdict not in PRAISE or row.skill >= 79
            assert row.verdict not in MISTAKES or row.skill < 80


def test_the_word_compared_with_was_familiar_and_allowed(rows, lexicon):
    for now, row, _ in rows:
        if row.coach_alternative:
            assert lexicon.is_answer(row.coach_alternative)
            assert now.rules.clue_rule.objection(row.coach_alternative, now.rows) is None


def test_nothing_is_certain_in_a_challenge(rows):
    for now, _, words in rows:
        if now.whole_dictionary:
            assert not any(word in words.lower() for word in ("only", "chance", "anything new"))


def test_a_candidate_that_tells_the_others_apart_is_praised(rows, lexicon):
    for now, row, _ in rows:
        could_win = now.fits(row.row.guess) and lexicon.is_answer(row.row.guess)
        if could_win and row.expected == 1 and row.is_counted:
            assert row.verdict in PRAISE


def test_the_verdict_on_the_choice_does_not_depend_on_the_answer(coach, lexicon):
    opening = position("dolly", "crate", "slump")
    answers = [word for word in lexicon.answers[5] if opening.fits(word)]
    for guess in ("jolly", "fuzzy", "dingo"):
        played = {word: position(word, "crate", "slump", guess) for word in answers}
        reviews = [coach.review(now, scorer(word)) for word, now in played.items()]
        assert len({result.rows[-1].verdict for result in reviews}) == 1


@cache
def least_cost(words):
    """The guesses needed to find each word, added up, by trying every order of guessing them."""
    return min(cost_after(guess, words) for guess in words)


def cost_after(guess, words):
    groups = defaultdict(list)
    for word in words:
        if word != guess:
            groups[score(guess, word)].append(word)
    return len(words) + sum(least_cost(tuple(group)) for group in groups.values())


def test_late_verdicts_agree_with_exhaustive_counting(games):
    """Among three words no later probe can help, so trying every order gives the true cost."""
    for _, now, result in games:
        for turn, (earlier, row) in enumerate(zip(result.rows, result.rows[1:], strict=False), 1):
            has_time = now.rewound(turn).guesses_left > 3
            if not now.whole_dictionary and has_time and 2 <= row.before <= 3:
                words = earlier.candidates
                extra = cost_after(row.row.guess, words) - cost_after(row.coach_guess, words)
                if extra <= 0:
                    assert row.verdict in {Verdict.OWN_PICK, Verdict.EXCELLENT}
                elif not row.is_off_list:
                    assert row.verdict in {Verdict.FAIR, Verdict.CAUTIOUS, *MISTAKES}
