"""Small lists whose arithmetic can be done by hand, and short ways to ask about them."""

import random
from functools import cache, partial
from string import ascii_lowercase

from wordle_web.coach import Coach, Position
from wordle_web.game import Row, Rules, score
from wordle_web.languages import Language, Lexicon, bundled

ENGLISH = bundled("en").language
#: As many letters as a language may have, in an order that is not Unicode's.
_LETTERS = [*reversed(range(0x430, 0x450)), *range(0x561, 0x581)]
WIDEST = Language("xx", "Widest", "".join(map(chr, _LETTERS)), ())

#: Guessed one by one these lose a game, so the coach has to probe with other words.
RHYMES = ["batch", "catch", "hatch", "latch", "match", "patch", "watch"]
PROBES = ["blimp", "chomp", "clamp", "crane", "fuzzy", "whelp"]


@cache
def english(*also_blocked):
    folder = bundled("en")
    blocked = [*folder.read_words("blocklist"), *also_blocked]
    answers, guesses = folder.read_words("answers"), folder.read_words("guesses")
    return Lexicon(folder, answers, guesses, blocked=blocked)


def coach_of(answers, dictionary=(), **options):
    return Coach(Lexicon(bundled("en"), answers, dictionary, **options))


def scorer(answer):
    return partial(score, answer=answer)


def position(answer, *guesses, whole_dictionary=False, **rules):
    rows = tuple(Row(guess, score(guess, answer)) for guess in guesses)
    return Position(len(answer), Rules(**rules), rows, whole_dictionary)


def review(coach, answer, *guesses, familiar=True, gave_up=False, **options):
    played = position(answer, *guesses, **options)
    return coach.review(played, scorer(answer), familiar=familiar, gave_up=gave_up)


def random_words(count, length, letters=ascii_lowercase):
    chance = random.Random(length)
    return ["".join(chance.choices(letters, k=length)) for _ in range(count)]


def play_all(coach, start, answers, **options):
    """The total of guesses, and the answers that were not found."""
    games = {word: coach.play(start, scorer(word), **options) for word in answers}
    lost = [word for word, rows in games.items() if rows[-1].guess != word]
    return sum(map(len, games.values())), lost
