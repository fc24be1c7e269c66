"""A teacher's set of words, which lives in its link, and a pupil's way through it."""

from dataclasses import dataclass, replace
from hashlib import sha256
from typing import NamedTuple, Self

from wordle_web.game import Game, Outcome, Rules


class SetWord(NamedTuple):
    spelling: str
    riddle: str


class WordSet(NamedTuple):
    language: str
    title: str
    rules: Rules
    allows_hints: bool
    is_shuffled: bool
    words: tuple[SetWord, ...]


class Attempt(NamedTuple):
    """The latest try at one word."""

    outcome: Outcome = None
    hints: int = 0
    #: 0 until the word has been played.
    round: int = 0


@dataclass(frozen=True)
class Progress:
    """Round 1 plays every word, and each later round the words that were missed."""

    set_number: int
    #: Stands for one pupil's go at the set, and fixes its shuffle.
    seed: int
    #: One for each word, in listed order.
    attempts: tuple[Attempt, ...]
    round: int = 1
    #: The word in hand, from its first move until Next.
    game: Game | None = None
    pupil: str = ""

    @classmethod
    def start(cls, set_number: int, seed: int, word_set: WordSet) -> Self:
        return cls(set_number, seed, (Attempt(),) * len(word_set.words))

    def order(self, is_shuffled: bool) -> list[int]:
        """The index of each word, in the order that this pupil meets them."""
        indices = list(range(len(self.attempts)))
        if is_shuffled:
            indices.sort(key=lambda index: sha256(f"{self.seed}:{index}".encode()).digest())
        return indices

    def is_in_round(self, index: int) -> bool:
        attempt = self.attempts[index]
        return attempt.round == self.round or not attempt.outcome

    def is_waiting(self, index: int) -> bool:
        return self.is_in_round(index) and self.attempts[index].round < self.round

    @property
    def missed(self) -> int:
        return sum(not attempt.outcome for attempt in self.attempts)

    def after_word(self, index: int, game: Game) -> Self:
        attempts = list(self.attempts)
        attempts[index] = Attempt(game.won_in, attempts[index].hints + game.hints, self.round)
        return replace(self, attempts=tuple(attempts), game=None)

    def next_round(self) -> Self:
        return replace(self, round=self.round + 1)
