"""What the play view needs from any kind of game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import partial
from typing import Any, ClassVar

from wordle_web.coach import Position, Review
from wordle_web.game import Game, Outcome, Rules, score
from wordle_web.game.game import Vocabulary
from wordle_web.languages.language import JOINING_MARKS
from wordle_web.state import PuzzleId
from wordle_web.web.player import player


class Puzzle(ABC):
    """A game at an address."""

    #: Its name in the cookie.
    kind: ClassVar[str]
    template: ClassVar[str]
    #: Whether a person chose the word, so that it may be any word at all.
    is_set_by_hand = False
    #: Whether the answer is written with any spaces and marks that it has.
    has_phrases = False
    #: Shown after the game, in place of the dictionary's meaning.
    note = ""
    #: Whether the result has the word's meaning, and a link to more.
    has_dictionary = True
    allows_hints = True
    #: Whether the coach knows its alphabet, and so can count the words that fit.
    has_coach = True
    #: Whether the answer can be shown for a moment, as a hint.
    allows_peeks = False
    #: Whether a lost game shows its answer.
    reveals_answer = True

    def __init__(self, number: int, game: Game) -> None:
        self.id = PuzzleId(self.kind, number)
        self.game = game

    @property
    @abstractmethod
    def url(self) -> str: ...

    @abstractmethod
    def save(self) -> None:
        """Keep the game after a move. Only one move ends a game, so it is counted once."""

    @abstractmethod
    def context(self) -> dict[str, Any]:
        """What the template needs besides the board: a `title` at least, and never the answer."""

    def result_context(self) -> dict[str, Any]:
        """What the template needs as well, once the game is over."""
        return {}

    def choose(self, rules: Rules) -> None:  # noqa: B027
        """Take whichever of these rules the kind lets a player choose before the first guess."""

    @property
    def vocabulary(self) -> Vocabulary:
        return player.edition.lexicon

    @property
    def spelling(self) -> str:
        return player.edition.lexicon.spelling(self.game.answer)

    @property
    def shape(self) -> str:
        """An underscore for each tile, with a phrase's spaces and marks between them."""
        if self.has_phrases:
            return player.language.shape_of(self.spelling)
        return "_" * self.game.length

    @property
    def untyped(self) -> str:
        """What a player may type although it takes no tile."""
        return f" {JOINING_MARKS}" if self.has_phrases else ""

    @property
    def position(self) -> Position:
        """What the coach may see."""
        return Position.of(self.game, whole_dictionary=self.is_set_by_hand)

    @property
    def results(self) -> Mapping[int, Outcome]:
        """By number, the results that stand although their games can be played again."""
        return {}

    @property
    def would_clear(self) -> PuzzleId | None:
        """The game under way that this one's first move would take the place of."""
        shelf = player.cookie.shelf
        other = shelf.displaced_by(self.id)
        return other if other and shelf.games[other].is_under_way else None

    def note_review(self, review: Review) -> None:  # noqa: B027
        """Keep whatever the kind keeps of a review that the player has opened."""

    def review(self) -> Review:
        return review_of(self.game, is_set_by_hand=self.is_set_by_hand)


def review_of(game: Game, *, is_set_by_hand: bool) -> Review:
    """Have the coach review a finished game in the language being played."""
    position = Position.of(game, whole_dictionary=is_set_by_hand)
    scorer = partial(score, answer=game.answer)
    return player.edition.coach.review(position, scorer, gave_up=game.gave_up)
