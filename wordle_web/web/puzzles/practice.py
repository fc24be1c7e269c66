"""A random word, as often as the player likes."""

import random
import secrets
from collections.abc import Iterator
from dataclasses import replace

from wordle_web.game import Game, Level, Rules
from wordle_web.languages.lexicon import SHORT_LIST
from wordle_web.messages.game import guesses, level_name
from wordle_web.messages.i18n import _, ngettext
from wordle_web.state import PuzzleId, Shelf
from wordle_web.web.days import Days
from wordle_web.web.puzzles.base import Button, Choice, Puzzle, Remark
from wordle_web.web.routing import page_url
from wordle_web.web.summaries import Summary, practice_summary
from wordle_web.web.visitor import visitor

#: How many answers are not dealt again. A short list is played right through.
RECENT_ANSWERS = 10


class PracticePuzzle(Puzzle):
    kind = "practice"
    section = "play.practice"
    counts = True

    def __init__(self) -> None:
        """The saved practice game, or one that is not saved until its first move."""
        lexicon, cookie = visitor().edition.lexicon, visitor().cookie
        saved = cookie.shelf.of_kind(self.kind)
        puzzle, game = next(iter(saved.items()), (PuzzleId(self.kind, 0), None))
        if not game or (game.is_untouched and not lexicon.is_answer(game.answer)):
            # The empty board shows the length, so a reload or the first guess must not change it.
            length = game.length if game and game.length in lexicon.lengths else None
            length = length or lexicon.default_length
            length = length or lexicon.pick_length(random.Random(cookie.seed))
            answer = lexicon.pick_answer(length, cookie.shelf.recent)
            game = Game(answer, game.rules if game else Rules())
        super().__init__(puzzle.number, game, page_url("play.practice"))

    @property
    def title(self) -> str:
        return _("Practice")

    def save(self, game: Game) -> None:
        stats = self.cookie.stats.after_practice(game.won_in) if game.is_over else None
        self.cookie.save(self._shelf_with(self.id, game), stats)

    def start_another(self, length: int | None, rules: Rules) -> None:
        """Deal a new word. Leaving a game that has guesses is a loss."""
        game = Game(self.edition.lexicon.pick_answer(length, self.cookie.shelf.recent), rules)
        shelf = self._shelf_with(PuzzleId(self.kind, 1 + secrets.randbits(30)), game)
        stats = self.cookie.stats.after_practice(None) if self.game.is_under_way else None
        self.cookie.save(replace(shelf, chose_length=length is not None), stats)

    def _shelf_with(self, puzzle: PuzzleId, game: Game) -> Shelf:
        shelf = self.cookie.shelf.with_game(puzzle, game, self.slots)
        if shelf.recent[-1:] == (game.answer,):
            return shelf
        answers = self.edition.lexicon.count()
        recent = (*(word for word in shelf.recent if word != game.answer), game.answer)
        return replace(
            shelf, recent=recent[-(answers if answers <= SHORT_LIST else RECENT_ANSWERS) :]
        )

    def choose(self, choice: Choice) -> None:
        if choice.level:
            self.save(self.game.at_level(choice.level))

    @property
    def options(self) -> list[Button]:
        current = self.game.rules.level
        return [
            Button("level", level, level_name(level), guesses(level.guesses), level is current)
            for level in Level
        ]

    @property
    def new_game_url(self) -> str:
        return page_url("new_game.start")

    def remarks(self) -> Iterator[Remark]:
        if self.game.is_under_way:
            return
        days = Days.of_visitor()
        if (streak := days.streak) and days.can_count(days.today):
            text = ngettext(
                "Your streak of {count} day is waiting.",
                "Your streak of {count} days is waiting.",
                streak,
            )
            yield Remark(text, _("Today’s puzzle"), page_url("play.daily"))

    @property
    def share_name(self) -> str:
        # Translators: follows the site's name in a shared result: "Wordle Web practice 3/6".
        return _("practice")

    @property
    def summary(self) -> Summary:
        return practice_summary(self.cookie.stats)

    @property
    def keeps_length(self) -> bool:
        return self.cookie.shelf.chose_length
