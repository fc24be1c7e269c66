"""A finished game as text to pass on. It has clues and no letters, so it spoils nothing."""

from collections.abc import Sequence
from typing import NamedTuple

from wordle_web.game import Clue, ClueRule, Game, Outcome, Row
from wordle_web.languages import Language
from wordle_web.messages.game import clue_name, hints, labelled, ordinal, rule_name
from wordle_web.messages.i18n import _, all_of, get_interface
from wordle_web.state import Preferences, Theme

DIRECTION_MARKS = {"ltr": "\u200e", "rtl": "\u200f"}


class Share(NamedTuple):
    block: str
    in_words: str


def share(
    name: str,
    link: str,
    game: Game,
    language: Language,
    preferences: Preferences,
    earlier: Sequence[Outcome] = (),
) -> Share:
    """`earlier` has the result of the first try, if this was a second."""
    scores = (f"{outcome or 'X'}/{game.rules.level.guesses}" for outcome in earlier)
    again = [_("Played again. The first try was {score}.", score=each) for each in scores]
    block = "\n".join([_heading(name, game), *again]), _squares(game, language, preferences), link
    in_words = _summary(name, game), *again, *_rows_in_words(game), link
    return Share("\n\n".join(filter(None, block)), "\n".join(filter(None, in_words)))


def _heading(name: str, game: Game) -> str:
    star = "" if game.rules.clue_rule is ClueRule.FREE else "*"
    bulb = f" 💡 {hints(game.hints)}" if game.hints else ""
    return f"{name} {game.won_in or 'X'}/{game.rules.level.guesses}{star}{bulb}"


def _squares(game: Game, language: Language, preferences: Preferences) -> str:
    squares = {
        Clue.CORRECT: "🟧" if preferences.high_contrast else "🟩",
        Clue.PRESENT: "🟦" if preferences.high_contrast else "🟨",
        Clue.ABSENT: "⬜" if preferences.theme is Theme.LIGHT else "⬛",
    }
    # Squares have no direction of their own. Between two marks they keep the board's in any app.
    is_mixed = "rtl" in {language.direction, get_interface().language.direction}
    mark = DIRECTION_MARKS[language.direction] if is_mixed else ""
    return "\n".join(
        mark + "".join(map(squares.__getitem__, row.clues)) + mark for row in game.rows
    )


def _summary(name: str, game: Game) -> str:
    allowed = game.rules.level.guesses
    if game.won_in:
        facts = [_("solved in {used} of {allowed} guesses", used=game.won_in, allowed=allowed)]
    else:
        facts = [_("not solved")]
    if game.rules.clue_rule is not ClueRule.FREE:
        facts.append(_("with the rule “{rule}”", rule=rule_name(game.rules.clue_rule)))
    if game.hints:
        # Translators: {hints} is "1 hint" or "2 hints".
        facts.append(_("with {hints}", hints=hints(game.hints)))
    return labelled(name, ", ".join(facts)) + "."


def _rows_in_words(game: Game) -> list[str]:
    return [
        _("Guess {number}: {tiles}.", number=number, tiles=_row_in_words(row))
        for number, row in enumerate(game.rows, 1)
    ]


def _row_in_words(row: Row) -> str:
    if len(set(row.clues)) == 1:
        # Translators: every tile of a row has one colour, as in "all correct".
        return _("all {clue}", clue=clue_name(row.clues[0]))
    parts = []
    for wanted in (Clue.CORRECT, Clue.PRESENT):
        if places := [ordinal(place) for place, clue in enumerate(row.clues) if clue is wanted]:
            # Translators: as in "3rd and 5th correct".
            parts.append(_("{places} {clue}", places=all_of(places), clue=clue_name(wanted)))
    return "; ".join(parts)
