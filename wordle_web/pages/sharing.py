"""A finished game as text to pass on. It has clues and no letters, so it spoils nothing."""

from typing import NamedTuple

from wordle_web.game import Clue, ClueRule, Game, Row
from wordle_web.game.phrases import ordinal, plural, series
from wordle_web.state import Preferences, Theme


class Share(NamedTuple):
    block: str
    in_words: str


def share(name: str, game: Game, preferences: Preferences) -> Share:
    return Share(_block(name, game, preferences), _in_words(name, game))


def _block(name: str, game: Game, preferences: Preferences) -> str:
    squares = {
        Clue.CORRECT: "🟧" if preferences.high_contrast else "🟩",
        Clue.PRESENT: "🟦" if preferences.high_contrast else "🟨",
        Clue.ABSENT: "⬜" if preferences.theme is Theme.LIGHT else "⬛",
    }
    star = "" if game.rules.clue_rule is ClueRule.FREE else "*"
    hints = f" 💡 {plural(game.hints, 'hint')}" if game.hints else ""
    heading = f"{name} {game.won_in or 'X'}/{game.rules.level.guesses}{star}{hints}"
    rows = ["".join(squares[clue] for clue in row.clues) for row in game.rows]
    return "\n".join([heading, "", *rows]).rstrip()


def _in_words(name: str, game: Game) -> str:
    allowed = game.rules.level.guesses
    facts = [f"solved in {game.won_in} of {allowed} guesses" if game.won_in else "not solved"]
    if game.rules.clue_rule is not ClueRule.FREE:
        facts.append(f"under the {game.rules.clue_rule} rule")
    if game.hints:
        facts.append(f"with {plural(game.hints, 'hint')}")
    rows = [f"Guess {number}: {_row_in_words(row)}." for number, row in enumerate(game.rows, 1)]
    return "\n".join([f"{name}: {', '.join(facts)}.", *rows])


def _row_in_words(row: Row) -> str:
    if len(set(row.clues)) == 1:
        return f"all {row.clues[0].label}"
    parts = []
    for wanted in (Clue.CORRECT, Clue.PRESENT):
        if places := [ordinal(place) for place, clue in enumerate(row.clues) if clue is wanted]:
            parts.append(f"{series(places, 'and')} {wanted.label}")
    return "; ".join(parts)
