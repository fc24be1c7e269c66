"""Which hints a puzzle gives, and which of them count."""

from dataclasses import replace
from typing import NamedTuple

from wordle_web.coach import Hint
from wordle_web.game import Game, HintStep
from wordle_web.languages.lexicon import SHORT_LIST
from wordle_web.messages import coach as wording
from wordle_web.messages.i18n import _
from wordle_web.web.board.puzzle import Puzzle
from wordle_web.web.player import player


class Advice(NamedTuple):
    """What the player has asked the coach on this turn."""

    how_many: str
    suggestion: Hint | None
    #: The label of the button for the next step, if there is one.
    next_step: str


def after_count(puzzle: Puzzle) -> Game:
    """The game after asking how many words fit, which is free when that tells nothing."""
    is_free = not _has_count(puzzle) or not player.edition.coach.remaining(puzzle.position)
    return puzzle.game.with_hint(HintStep.COUNT, is_free=is_free)


def after_advice(puzzle: Puzzle) -> Game:
    if _reveals_letters(puzzle):
        return puzzle.game.with_letter_revealed()
    return puzzle.game.with_hint(HintStep.ADVICE)


def after_peek(puzzle: Puzzle, hints_shown: str | None) -> Game:
    """The game after a look at the answer. A page that is sent twice costs one hint."""
    game = puzzle.game
    return replace(game, hints=game.hints + (hints_shown == str(game.hints)))


def advice(puzzle: Puzzle) -> Advice | None:
    game = puzzle.game
    if not game.hint_step:
        return None
    coach, reveals_letters = player.edition.coach, _reveals_letters(puzzle)
    if reveals_letters and game.hint_step is HintStep.ADVICE:
        return Advice("", None, "")
    if not game.unseen_places:
        return Advice(_("You have already seen every letter in its place."), None, "")
    count = _("The coach can show you one letter of the word.")
    if _has_count(puzzle):
        count = wording.count(coach.count(puzzle.position))
    if game.hint_step is HintStep.ADVICE:
        return Advice(count, coach.suggest(puzzle.position), "")
    # Translators: "Reveal a letter" is a button in a narrow bar.
    return Advice(count, None, _("Reveal a letter") if reveals_letters else _("Suggest"))


def _has_count(puzzle: Puzzle) -> bool:
    """Whether a count says anything: of a chosen word, only after a guess and if it is listed."""
    game = puzzle.game
    is_countable = bool(game.guesses) and player.edition.lexicon.is_listed(game.answer)
    return puzzle.has_coach and (is_countable or not puzzle.is_set_by_hand)


def _reveals_letters(puzzle: Puzzle) -> bool:
    """Whether a hint shows a letter, since a suggestion would mislead or give the word away."""
    if puzzle.is_set_by_hand or player.edition.lexicon.count(puzzle.game.length) <= SHORT_LIST:
        return True
    return not player.edition.coach.remaining(puzzle.position)
