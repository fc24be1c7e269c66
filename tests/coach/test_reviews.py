"""Reviews of games whose right verdicts can be worked out by hand."""

from statistics import mean

import pytest

from tests.coach.helpers import RHYMES, coach_of, english, position, random_words, review, scorer
from wordle_web.coach import Listing, Position, Verdict
from wordle_web.game import Level, score
from wordle_web.messages.coach import narrowing, summary, verdict


def last_verdict(*arguments, **options):
    return verdict(review(*arguments, **options).rows[-1], english())


class TestFigures:
    def test_match_plain_counting(self, coach, lexicon):
        possible = lexicon.answers[5]
        for seen in review(coach, "abide", "fuzzy", "speed", "abide", familiar=False).rows:
            clues = [score(seen.row.guess, word) for word in possible]
            assert seen.before == len(possible)
            assert seen.expected == pytest.approx(mean(map(clues.count, clues)))
            possible = [word for word in possible if score(seen.row.guess, word) == seen.row.clues]
            assert seen.after == len(possible)
            assert seen.candidates == (tuple(possible) if len(possible) <= 10 else ())

    @pytest.mark.parametrize("familiar", [False, True])
    def test_the_coach_picks_what_it_would_have_hinted(self, coach, familiar):
        result = review(coach, "abide", "fuzzy", "speed", "abide", familiar=familiar)
        ask = coach.suggest if familiar else coach.hint
        assert result.rows[1].coach_guess == ask(position("abide", "fuzzy")).guess
        assert result.coach_rows == coach.play(Position(5), scorer("abide"), familiar=familiar)

    def test_each_row_leads_with_the_words_left(self, rhymer):
        rows = review(rhymer, "watch", "blimp", "whelp", "watch").rows
        assert list(map(narrowing, rows)) == [
            "7 → 3 words left",
            "3 → 1 word left",
            "1 word left → solved",
        ]
        assert [row.candidates for row in rows] == [("catch", "hatch", "watch"), ("watch",), ()]

    def test_counts_never_rise_when_the_answer_has_left_the_list(self, rhymer):
        result = review(rhymer, "whelp", "fuzzy", "crane", "whelp")
        assert [(row.before, row.after) for row in result.rows] == [(13, 12), (12, 1), (1, 1)]
        assert result.listing is Listing.DICTIONARY

    def test_a_huge_list_is_counted_exactly_and_forecast_closely(self):
        words = random_words(30_000, 12)
        useless, _ = review(coach_of(words, words), words[0], "q" * 12, words[0]).rows
        assert useless.before == len(set(words))
        without_q = sum("q" not in word for word in words)
        assert useless.expected == pytest.approx(without_q**2 / len(words), rel=0.05)


class TestVerdicts:
    @pytest.mark.parametrize(
        ("guesses", "expected"),
        [
            (["blimp"], Verdict.OWN_PICK),
            (["fuzzy"], Verdict.WASTED),
            (["batch"], Verdict.FAIR),
            (["whelp", "batch"], Verdict.MISSED),
            (["crane"], Verdict.WEAK),
            (["blimp", "catch", "watch"], Verdict.EXCELLENT),
            (["blimp", "catch", "whelp"], Verdict.CAUTIOUS),
            (["batch", "catch", "hatch", "latch", "match"], Verdict.RISKY),
            ([*RHYMES[:5], "watch"], Verdict.LAST_GUESS_FITTED),
            ([*RHYMES[:5], "whelp"], Verdict.LAST_GUESS_DID_NOT_FIT),
        ],
    )
    def test_among_rhymes(self, rhymer, guesses, expected):
        assert review(rhymer, "watch", *guesses).rows[-1].verdict is expected

    def test_the_chance_of_winning_counts(self, coach):
        rows = review(coach, "holly", "crate", "jolly", "folly").rows
        assert (rows[-1].before, rows[-1].verdict) == (3, Verdict.EXCELLENT)
        assert last_verdict(coach, "dolly", "crate", "jolly", "dolly").endswith(
            "Solved, on a 1 in 3 chance."
        )

    def test_a_win_is_never_marked_down(self, rhymer):
        assert last_verdict(rhymer, "watch", "watch") == "Solved, on a lucky 1 in 7 chance."

    @pytest.mark.parametrize("level", [Level.NORMAL, Level.EASY], ids=["last guess", "earlier"])
    def test_a_word_that_fits_but_is_no_answer(self, coach, level):
        guesses = ["about", "crane", "diver", "liver", "river", "giver"]
        assert last_verdict(coach, "fiver", *guesses, level=level) == (
            "GIVER fits the colours, but the game picks its answers from a shorter list of words, "
            "and the coach counts only those. The coach would have tried FIVER."
        )

    def test_a_player_is_not_measured_against_a_rare_word(self):
        coach = coach_of(["batch", "latch", "match", "patch"], ["blymp"])
        guesses = ["fuzzy", "jiffy"]
        missed = review(coach, "match", *guesses, "latch", level=Level.HARD).rows[-1]
        assert (missed.coach_guess, missed.verdict) == ("batch", Verdict.EXCELLENT)
        followed = review(coach, "match", *guesses, "blymp", level=Level.HARD).rows[-1]
        assert followed.verdict is Verdict.OWN_PICK

    def test_in_a_challenge_it_is_good_to_doubt_that_the_word_is_rare(self):
        coach = coach_of(["crane"], ["batch", "watch", "gatch", "natch", "ratch", "zatch", "grown"])
        row = review(coach, "batch", "catch", "watch", whole_dictionary=True).rows[-1]
        assert row.verdict in {Verdict.EXCELLENT, Verdict.GOOD}


class TestWordsOffTheLists:
    def test_a_name_gets_no_counts_and_is_judged_by_the_clues(self, coach):
        result = review(coach, "emily", "tares", "doily", "veily", "emily", whole_dictionary=True)
        assert {(row.is_counted, row.candidates, narrowing(row)) for row in result.rows} == {
            (False, (), "")
        }
        assert [verdict(row, english()) for row in result.rows[1:]] == [
            "It could not be the answer, but it tried new letters.",
            "It fitted all you knew, so it was worth a try.",
            "Solved, with a word that the coach did not expect.",
        ]
        assert summary(result, english()) == (
            "You solved it in 4 guesses. The coach does not know this word, so it gives no scores."
        )
        assert (result.skill, result.luck) == (None, None)

    def test_a_name_is_recognised_while_listed_words_still_fit(self, rhymer):
        result = review(rhymer, "natch", "fuzzy", gave_up=True)
        assert (result.listing, result.rows[0].is_counted) == (Listing.UNLISTED, False)

    def test_a_row_has_no_forecast_once_nothing_fits(self, rhymer):
        first, last = review(rhymer, "jiffy", "fuzzy", "jiffy").rows
        assert (first.after, last.before, last.expected, last.coach_guess) == (0, 0, None, None)

    def test_a_challenge_is_not_said_to_have_had_only_one_answer(self, rhymer):
        result = review(rhymer, "latch", "clamp", "fuzzy", "latch", whole_dictionary=True)
        assert [verdict(row, english()) for row in result.rows[1:]] == [
            "It did not fit what you knew, so it could not win. The coach would have tried LATCH.",
            "Solved.",
        ]


@pytest.mark.parametrize(
    ("guesses", "gave_up", "line"),
    [
        ([], True, "You gave up before your first guess. The coach took 2 guesses."),
        (["blimp"], True, "You gave up after 1 guess. The coach took 2 guesses."),
        (
            ["blimp", "patch"],
            False,
            "You solved it in 2 guesses. The coach took 2 guesses. Every guess was a good one.",
        ),
        (
            ["fuzzy", "batch", "catch", "hatch", "latch", "crane"],
            False,
            "You ran out of guesses. The coach took 2 guesses. Take another look at CRANE.",
        ),
    ],
)
def test_the_summary(rhymer, guesses, gave_up, line):
    result = review(rhymer, "patch", *guesses, gave_up=gave_up)
    assert summary(result, english()) == line
