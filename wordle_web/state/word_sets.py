"""A teacher's set of words, which lives in its link, and a pupil's way through it."""

from dataclasses import dataclass, replace
from hashlib import sha256
from typing import NamedTuple, Self

from wordle_web.game import Game, Outcome, Rules


class SetWord(NamedTuple):
    #: It may be a phrase.
    spelling: str
    riddle: str = ""
    #: With any space that follows it.
    article: str = ""


class WordSet(NamedTuple):
    language: str
    title: str
    rules: Rules
    allows_hints: bool
    is_shuffled: bool
    words: tuple[SetWord, ...]
    #: The language of the pupils' instructions. Empty for that of the words.
    interface: str = ""
    #: How many of the words each pupil plays. 0 is all of them.
    most_played: int = 0
    is_for_young: bool = False
    #: Progress in a set of version 1 is stored under its link, and not under its words.
    is_known_by_link: bool = False

    @property
    def no_attempts(self) -> tuple["Attempt", ...]:
        return (Attempt(),) * len(self.words)


class Attempt(NamedTuple):
    """The latest try at one word."""

    outcome: Outcome = None
    #: In all tries together.
    hints: int = 0
    #: 0 until the word has been played.
    round: int = 0
    first_hints: int = 0
    tries: int = 0

    @property
    def first(self) -> "Attempt":
        """The first try. Only a missed word is tried again, so a later win does not show."""
        outcome = self.outcome if self.tries == 1 else None
        return Attempt(outcome, self.first_hints, min(self.round, 1))


class HandIn(NamedTuple):
    """What a pupil's code holds."""

    pupil: str
    #: Stands for the set's words.
    set_number: int
    #: Tells apart two pupils with one name and the same results.
    seed: int
    #: The first try at each word, in listed order.
    attempts: tuple[Attempt, ...]


@dataclass(frozen=True)
class Progress:
    """A pupil's go at a set. Round 1 has every word dealt, and later ones the missed words."""

    set_number: int
    #: Stands for one pupil's go at the set, and fixes its shuffle.
    seed: int
    #: One for each word, in listed order.
    attempts: tuple[Attempt, ...]
    round: int = 1
    #: The word in hand, from its first move until Next.
    game: Game | None = None
    pupil: str = ""
    #: How many words were dealt, to tell whether the go is finished without opening the set.
    dealt: int = 0

    def order(self, word_set: WordSet) -> list[int]:
        """The index of each word that the pupil is dealt, in the order of play."""
        indices = list(range(len(self.attempts)))
        if word_set.is_shuffled:
            indices.sort(key=lambda index: sha256(f"{self.seed}:{index}".encode()).digest())
        return indices[: word_set.most_played or None]

    @property
    def is_unfinished(self) -> bool:
        return sum(bool(attempt.round) for attempt in self.attempts) < self.dealt

    def is_in_round(self, index: int) -> bool:
        attempt = self.attempts[index]
        return attempt.round == self.round or not attempt.outcome

    def is_waiting(self, index: int) -> bool:
        return self.is_in_round(index) and self.attempts[index].round < self.round

    @property
    def missed(self) -> int:
        return sum(bool(attempt.round) and not attempt.outcome for attempt in self.attempts)

    def after_word(self, index: int, game: Game) -> Self:
        attempts = list(self.attempts)
        before = attempts[index]
        hints = before.hints + game.hints
        first_hints = before.first_hints if before.round else game.hints
        attempts[index] = Attempt(game.won_in, hints, self.round, first_hints, before.tries + 1)
        return replace(self, attempts=tuple(attempts), game=None)

    def next_round(self) -> Self:
        return replace(self, round=self.round + 1)
