"""What the play flow and the board need from any kind of puzzle."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from typing import ClassVar, NamedTuple

from flask import url_for

from wordle_web.coach import Position
from wordle_web.game import ClueRule, Game, Level, Outcome
from wordle_web.messages.game import level_name
from wordle_web.messages.i18n import _, ngettext
from wordle_web.state import PuzzleId
from wordle_web.web.summaries import Summary
from wordle_web.web.visitor import visitor

ANY_LENGTH = "any"


class Choice(NamedTuple):
    """Something that a board lets the player choose. One field is set."""

    level: Level | None = None
    clue_rule: ClueRule | None = None
    zone: str = ""


class Button(NamedTuple):
    name: str
    value: str
    label: str
    detail: str = ""
    is_pressed: bool = False


class Remark(NamedTuple):
    """A line beside the board, perhaps followed by a link."""

    text: str
    link: str = ""
    url: str = ""
    is_prominent: bool = False


class Onward(NamedTuple):
    """The form under a result that leads to the next game."""

    url: str
    fields: Mapping[str, str]
    label: str
    name: str = ""


class Puzzle(ABC):
    """A game at an address. The defaults are those of a game that counts for nothing."""

    #: Its name on the shelf, and how many of the kind are kept there.
    kind: ClassVar[str]
    slots: ClassVar[int] = 1
    #: The endpoint to mark in the header.
    section: ClassVar[str] = ""
    #: Whether a person chose the word, so that it may be any word at all.
    is_set_by_hand: ClassVar[bool] = False
    is_shared_first: ClassVar[bool] = False

    riddle = ""
    allows_hints = True
    #: Whether the outcome goes into the stats.
    counts = False

    def __init__(self, number: int, game: Game, url: str) -> None:
        self.id = PuzzleId(self.kind, number)
        self.game = game
        self.url = url
        self.edition = visitor().edition
        self.cookie = visitor().cookie

    @property
    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def save(self, game: Game) -> None:
        """Keep the game after a move. Only one move ends a game, so it is counted once."""

    def choose(self, choice: Choice) -> None:  # noqa: B027
        """Take a choice from `options`. Any other changes nothing."""

    @property
    def lasting_url(self) -> str:
        """An address that keeps meaning this puzzle."""
        return self.url

    @property
    def form_url(self) -> str:
        return self.url

    def was_shown_as(self, puzzle_id: str) -> bool:
        return puzzle_id == str(self.id)

    @property
    def rules_stamp(self) -> str:
        return f"{self.game.rules.level} {self.game.rules.clue_rule}"

    def fits(self, letters: str) -> bool:
        """Whether the letters can go in the tiles of one row."""
        return len(letters) <= self.game.length and self.edition.language.spells(letters)

    @property
    def position(self) -> Position:
        """What the coach may see."""
        return Position.of(self.game, whole_dictionary=self.is_set_by_hand)

    # What the board shows

    @property
    def detail(self) -> str:
        return level_name(self.game.rules.level)

    @property
    def options(self) -> list[Button]:
        """What can be chosen before the first guess."""
        return []

    @property
    def exits(self) -> list[Button]:
        """Other ways out, offered beside giving up."""
        return []

    @property
    def new_game_url(self) -> str:
        return ""

    @property
    def zone_question(self) -> list[Button] | None:
        """The zones to offer, when the board should ask for one."""
        return None

    def remarks(self) -> Iterator[Remark]:
        if not self.counts and not self.game.guesses and not self.game.is_over:
            yield Remark(_("This game does not count in your stats."))

    def _remarks_on_slot(self, earlier: Mapping[int, Outcome], warning: str) -> Iterator[Remark]:
        """For a kind with one slot: a result whose rows are gone, and a game about to lose its."""
        on_shelf = self.cookie.shelf.of_kind(self.kind)
        if self.id in on_shelf:
            return
        again = _("Playing it again keeps that result.")
        if won_in := earlier.get(self.id.number):
            won = ngettext(
                "You won this in {count} guess.", "You won this in {count} guesses.", won_in
            )
            yield Remark(f"{won} {again}", is_prominent=True)
        elif self.id.number in earlier:
            lost = _("You lost this one.")
            yield Remark(f"{lost} {again}", is_prominent=True)
        if any(game.is_under_way for game in on_shelf.values()):
            yield Remark(warning, is_prominent=True)

    # What the result shows

    @property
    def spelling(self) -> str:
        return self.edition.lexicon.spelling(self.game.answer)

    @property
    def share_name(self) -> str:
        """What follows the site's name in a shared result. Empty when there is nothing to share."""
        return ""

    @property
    def share_link(self) -> str:
        return ""

    @property
    def summary(self) -> Summary | None:
        return None

    @property
    def keeps_length(self) -> bool:
        """Whether the next practice game has this one's length. A mixed list stays mixed."""
        return bool(self.edition.lexicon.default_length)

    @property
    def length_choice(self) -> str:
        """The length for a practice game to follow this one."""
        lexicon, length = self.edition.lexicon, self.game.length
        if self.keeps_length and length in lexicon.lengths:
            return str(length)
        return str(lexicon.default_length or ANY_LENGTH)

    @property
    def rule_fields(self) -> dict[str, str]:
        """This game's rules, as a `RulesForm` sends them."""
        rules = self.game.rules
        any_letters = {"any_letters": "y"} if rules.any_letters else {}
        return {"level": rules.level, "clue_rule": rules.clue_rule, **any_letters}

    @property
    def onward(self) -> Onward:
        fields = {**self.rule_fields, "length": self.length_choice, "abandons": ""}
        return Onward(url_for("new_game.start"), fields, _("New game"))
