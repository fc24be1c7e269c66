"""The coach, as its callers see it."""

import random
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import product
from statistics import mean
from string import ascii_lowercase
from unittest.mock import patch

import pytest

from wordle_web.coach import Coach, Position
from wordle_web.game import ClueRule, Game, Level, Row, Rules, Status, score
from wordle_web.words import Lexicon
from wordle_web.words.bundled import read_words
from wordle_web.words.spelling import LONGEST, SHORTEST

#: Guessed one by one these lose a game, so the coach has to probe with other words.
RHYMES = ["batch", "catch", "hatch", "latch", "match", "patch", "watch"]
PROBES = ["blimp", "chomp", "clamp", "crane", "fuzzy", "whelp"]


def bundled_lexicon(*also_blocked):
    blocked = [*read_words("blocklist"), *also_blocked]
    return Lexicon(read_words("answers"), read_words("guesses"), blocked=blocked)


def scorer(answer):
    return partial(score, answer=answer)


def position(answer, *guesses, whole_dictionary=False, **rules):
    rows = tuple(Row(guess, score(guess, answer)) for guess in guesses)
    return Position(len(answer), Rules(**rules), rows, whole_dictionary)


def review(coach, answer, *guesses, **options):
    return coach.review(position(answer, *guesses, **options), scorer(answer))


def random_words(count, length):
    chance = random.Random(length)
    return ["".join(chance.choices(ascii_lowercase, k=length)) for _ in range(count)]


@pytest.fixture(scope="module")
def lexicon():
    return bundled_lexicon()


@pytest.fixture(scope="module")
def coach(lexicon):
    return Coach(lexicon)


@pytest.fixture
def rhymer():
    return Coach(Lexicon(RHYMES, PROBES))


class TestHints:
    def test_counts_the_answers_that_fit(self, coach, lexicon):
        clues = score("speed", "abide")
        fitting = [word for word in lexicon.answers[5] if score("speed", word) == clues]
        now = position("abide", "speed")
        assert coach.remaining(now) == coach.hint(now).remaining == len(fitting)

    def test_a_guess_that_cannot_win_comes_with_one_that_can(self, rhymer):
        hint = rhymer.hint(position("watch"))
        assert hint.guess in PROBES
        assert hint.possible_answer in RHYMES
        assert hint.reason.startswith("It cannot be the answer")

    def test_the_only_answer_left_is_named(self, rhymer):
        hint = rhymer.hint(position("latch", "clamp"))
        assert (hint.remaining, hint.guess, hint.possible_answer) == (1, "latch", None)

    def test_the_last_guess_is_a_possible_answer(self, rhymer):
        hint = rhymer.hint(position("watch", "fuzzy", "jiffy", "dizzy", level=Level.HARD))
        assert hint.guess in RHYMES
        assert "last guess" in hint.reason

    @pytest.mark.parametrize("guesses", [["watch"], RHYMES[:6]], ids=["won", "lost"])
    def test_a_finished_game_gets_no_guess(self, rhymer, guesses):
        assert rhymer.hint(position("watch", *guesses)).guess is None

    def test_a_blocked_word_is_never_suggested(self, rhymer):
        favourite = rhymer.hint(position("watch")).guess
        careful = Coach(Lexicon(RHYMES, PROBES, blocked=[favourite]))
        assert careful.hint(position("watch")).guess != favourite

    def test_a_challenge_draws_on_the_whole_dictionary_less_blocked_words(self):
        coach = Coach(Lexicon(RHYMES, PROBES, blocked=["chomp", "zzzzz"]))
        assert coach.remaining(position("whelp", whole_dictionary=True)) == 12

    def test_falls_back_on_the_dictionary_when_no_answer_fits(self, rhymer):
        assert rhymer.hint(position("fuzzy", "catch", "blimp")).guess == "fuzzy"

    @pytest.mark.parametrize("now", [position("jiffy", "fuzzy"), position("cat")])
    def test_says_so_when_nothing_fits(self, rhymer, now):
        hint = rhymer.hint(now)
        assert (hint.remaining, hint.guess, hint.possible_answer) == (0, None, None)
        assert hint.reason.startswith("No word")

    def test_hints_do_not_depend_on_what_was_asked_before_or_on_threads(self, lexicon):
        answers = lexicon.answers[5][::400]
        positions = [position(word, "crane", clue_rule=r) for word in answers for r in ClueRule]
        alone = [Coach(lexicon).hint(now) for now in positions]
        with ThreadPoolExecutor(4) as threads:
            together = list(threads.map(Coach(lexicon).hint, positions[::-1] * 2))
        assert together == alone[::-1] * 2


class TestOpeners:
    def test_the_bundled_lists_need_no_search(self, lexicon):
        coach = Coach(lexicon)
        with patch("wordle_web.coach.adviser.best_guess", return_value=None) as search:
            for length, rule in product(lexicon.lengths, ClueRule):
                coach.hint(Position(length, Rules(clue_rule=rule)))
        assert not search.called, "run scripts/build_openers.py"

    def test_a_host_may_block_the_stored_opener(self, coach):
        stored = coach.hint(Position(5)).guess
        assert Coach(bundled_lexicon(stored)).hint(Position(5)).guess not in (stored, None)

    def test_a_computed_opener_steers_clear_of_traps_under_a_clue_rule(self):
        lexicon = bundled_lexicon("fuzzy")
        coach, start = Coach(lexicon), Position(5, Rules(clue_rule=ClueRule.REUSE))

        def losses(opener):
            games = {word: coach.play(start, scorer(word), opener) for word in lexicon.answers[5]}
            return sum(rows[-1].guess != word for word, rows in games.items())

        assert losses(coach.hint(Position(5)).guess) > 0
        assert losses(coach.hint(start).guess) == 0


class TestPlay:
    @pytest.mark.parametrize("length", bundled_lexicon().lengths)
    def test_no_bundled_game_is_lost(self, coach, lexicon, length):
        games = {
            word: coach.play(Position(length), scorer(word)) for word in lexicon.answers[length]
        }
        assert [word for word, rows in games.items() if rows[-1].guess != word] == []

    @pytest.mark.parametrize("rule", ClueRule)
    @pytest.mark.parametrize("level", Level)
    def test_the_game_accepts_every_move(self, coach, lexicon, level, rule):
        for answer in lexicon.answers[5][::200]:
            game = Game(answer, Rules(level, rule))
            for row in coach.play(Position(5, game.rules), scorer(answer), opener="fuzzy"):
                game = game.play(row.guess, lexicon)
            assert game.is_over

    def test_each_move_is_the_hint(self, coach):
        start = position("watch", "qqqqq", any_letters=True)
        rows = coach.play(start, scorer("watch"))
        assert rows[0] == start.rows[0]
        for turn in range(1, len(rows)):
            assert rows[turn].guess == coach.hint(Position(5, start.rules, rows[:turn])).guess

    def test_avoids_a_trap_that_the_clue_rule_would_close(self):
        lexicon = Lexicon(RHYMES, PROBES)
        coach, rules = Coach(lexicon), Rules(Level.HARD, ClueRule.REUSE)
        for answer in RHYMES:
            guesses = tuple(row.guess for row in coach.play(Position(5, rules), scorer(answer)))
            assert Game(answer, rules, guesses).status is Status.WON

    def test_stops_when_nothing_fits(self, rhymer):
        assert len(rhymer.play(Position(5), scorer("jiffy"), opener="fuzzy")) == 1

    @pytest.mark.parametrize("length", range(SHORTEST, LONGEST + 1))
    @pytest.mark.parametrize("count", [1, 2, 300])
    def test_any_list_with_no_dictionary(self, length, count):
        words = random_words(count, length)
        rows = Coach(Lexicon(words, [])).play(Position(length), scorer(words[-1]))
        assert rows[-1].guess == words[-1]


class TestReview:
    def test_figures_match_plain_counting(self, coach, lexicon):
        possible = lexicon.answers[5]
        for seen in review(coach, "abide", "fuzzy", "speed", "abide").rows:
            clues = [score(seen.row.guess, word) for word in possible]
            assert seen.before == len(possible)
            assert seen.expected == pytest.approx(mean(map(clues.count, clues)))
            possible = [word for word in possible if score(seen.row.guess, word) == seen.row.clues]
            assert seen.after == len(possible)
            assert seen.candidates == (tuple(possible) if len(possible) <= 10 else ())

    def test_the_coach_picks_what_it_would_have_hinted(self, coach):
        result = review(coach, "abide", "fuzzy", "speed", "abide")
        assert result.rows[1].coach_guess == coach.hint(position("abide", "fuzzy")).guess
        assert result.coach_rows == coach.play(Position(5), scorer("abide"))

    @pytest.mark.parametrize(
        ("guesses", "words"),
        [
            (["fuzzy"], "A wasted guess"),
            (["watch"], "a lucky 1 in 7 chance"),
            (["batch"], "A weak guess"),
            (["crane"], "Luck played little part"),
            (["whelp"], "A fair guess"),
            (["whelp", "batch"], "this was not it"),
            (["whelp", "watch"], "the only answer that fitted"),
        ],
    )
    def test_verdicts(self, rhymer, guesses, words):
        assert words in review(rhymer, "watch", *guesses).rows[-1].verdict

    def test_a_weak_guess_can_be_lucky(self, rhymer):
        verdict = review(rhymer, "catch", "crane").rows[0].verdict
        assert verdict.startswith("A weak guess. You were lucky")

    def test_a_good_guess_can_be_unlucky(self, coach, lexicon):
        opener = coach.hint(Position(5)).guess
        answer = next(word for word in lexicon.answers[5] if not set(word) & set(opener))
        verdict = review(coach, answer, opener).rows[0].verdict
        assert verdict.startswith("The coach's own pick. You were unlucky")

    def test_a_game_given_up_at_once_still_shows_the_coach(self, rhymer):
        result = review(rhymer, "watch")
        assert result.rows == ()
        assert result.coach_rows[-1].guess == "watch"

    def test_counts_never_rise_when_the_answer_has_left_the_list(self, rhymer):
        rows = review(rhymer, "whelp", "fuzzy", "crane", "whelp").rows
        assert [(row.before, row.after) for row in rows] == [(13, 12), (12, 1), (1, 1)]

    def test_an_answer_in_no_list(self, rhymer):
        first, last = review(rhymer, "jiffy", "fuzzy", "jiffy").rows
        assert (first.after, last.before, last.expected, last.coach_guess) == (0, 0, None, None)
        assert last.verdict.startswith("Solved")

    def test_a_huge_list_is_counted_exactly_and_forecast_closely(self):
        words = random_words(60_000, 12)
        useless, _ = review(Coach(Lexicon(words, words)), words[0], "q" * 12, words[0]).rows
        assert useless.before == len(set(words))
        without_q = sum("q" not in word for word in words)
        assert useless.expected == pytest.approx(without_q**2 / len(words), rel=0.05)
