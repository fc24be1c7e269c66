"""A friend's word. The link carries the whole puzzle, sealed."""

from collections.abc import Iterator

from flask import url_for

from wordle_web.game import Game
from wordle_web.messages.i18n import _
from wordle_web.state import PuzzleId, tokens
from wordle_web.web.links import link_to, number_of, open_link
from wordle_web.web.puzzles.base import Puzzle, Remark
from wordle_web.web.visitor import visitor


class ChallengePuzzle(Puzzle):
    kind = "challenge"
    is_set_by_hand = True

    def __init__(self, token: str) -> None:
        challenge = open_link(tokens.CHALLENGE, token, _("This challenge link does not open"))
        here, number = visitor(), number_of(token)
        game = here.cookie.shelf.games.get(PuzzleId(self.kind, number))
        game = game or Game(here.language.normalise(challenge.spelling), challenge.rules)
        super().__init__(number, game, url_for("play.challenge", token=token))
        self._token = token
        self._spelling = challenge.spelling
        self.riddle = challenge.riddle

    @property
    def title(self) -> str:
        return _("Challenge")

    def save(self, game: Game) -> None:
        journal = self.cookie.journal
        if game.is_over:
            journal = journal.after_challenge(self.id.number, game.won_in)
        self.cookie.save(self.cookie.shelf.with_game(self.id, game, self.slots), journal=journal)

    def remarks(self) -> Iterator[Remark]:
        warning = _(
            "Your first guess here, or a hint or giving up, "
            "replaces the challenge you have in progress."
        )
        yield from self._remarks_on_slot(self.cookie.journal.challenges, warning)
        yield from super().remarks()

    @property
    def spelling(self) -> str:
        """As the friend wrote it, unless they left the marks off a listed word."""
        return super().spelling if self._spelling == self.game.answer else self._spelling

    @property
    def share_name(self) -> str:
        # Translators: follows the site's name in a shared result: "Wordle Web challenge 3/6".
        return _("challenge")

    @property
    def share_link(self) -> str:
        return link_to("play.challenge", token=self._token)
