"""What the coach says: why it suggests a guess, and what it makes of the player's."""

from math import log

from wordle_web.coach.values import Forecast, wins
from wordle_web.game import Row
from wordle_web.game.phrases import plural

GAME_OVER = "This game is over, so there is nothing to suggest."
NOTHING_FITS = "No word in the coach's lists fits these clues."
UNKNOWN_WORD = "Solved, with a word that the coach did not expect."

#: Grades, by how much a guess must tell on average, as a share of what the coach's pick tells.
GRADES = ((0.95, "An excellent guess."), (0.8, "A good guess."), (0.6, "A fair guess."))
#: An outcome is put down to luck when one as extreme comes no more often than this.
LUCK = 0.25


def reason(pick: Forecast, guesses_left: int) -> str:
    """One sentence on why the coach suggests this guess."""
    if pick.before == 1:
        return "It is the only answer that fits the clues."
    answers = plural(pick.before, "possible answer")
    if guesses_left == 1:
        return f"This is your last guess, so try one of the {answers}."
    if pick.expected == 1:
        if pick.could_win:
            return "It could be the answer, and if it is not, its clues will show which word is."
        return f"It cannot be the answer, but its clues will single out one of the {answers}."
    opening = "It could be the answer, and" if pick.could_win else "It cannot be the answer, but"
    return f"{opening} on average it cuts the {answers} to {pick.expected:,.1f}."


def verdict(row: Row, played: Forecast, pick: Forecast, after: int, guesses_left: int) -> str:
    """Judge the choice by what was known at the time, and the outcome apart from it."""
    choice = _judge_choice(played, pick, guesses_left)
    if not wins(row):
        # After the last guess it no longer matters how many answers are left.
        return choice if guesses_left == 1 else f"{choice} {_judge_luck(played, after)}".strip()
    if not played.could_win:
        return UNKNOWN_WORD
    if played.before == 1:
        return "Solved, with the only answer that fitted."
    odds = f"{'a lucky' if 1 / played.before <= LUCK else 'a'} 1 in {played.before:,} chance"
    return f"{choice} Solved, on {odds}."


def unlisted_verdict(row: Row) -> str:
    """The verdict on a row that was played when no listed word fitted any more."""
    return UNKNOWN_WORD if wins(row) else "No word in the coach's lists fitted, so it cannot judge."


def _judge_choice(played: Forecast, pick: Forecast, guesses_left: int) -> str:
    if played.guess == pick.guess:
        return "The coach's own pick."
    if played.before == 1:
        return "Only one answer fitted the clues, and this was not it."
    if guesses_left == 1:
        if played.could_win:
            return "As good a last guess as any: it fitted every clue."
        return "A last guess has to be a possible answer, and this was not one."
    if played.expected == played.before:
        return "A wasted guess: it could not rule anything out."
    if pick.could_win and not played.could_win and played.before <= 1 / LUCK:
        return "A cautious guess: one of the few possible answers might have won at once."
    share = _information(played) / _information(pick)
    return next((grade for least, grade in GRADES if share >= least), "A weak guess.")


def _information(forecast: Forecast) -> float:
    return log(forecast.before / forecast.expected)


def _judge_luck(played: Forecast, after: int) -> str:
    if after == 0:
        return "No word in the coach's lists fits its clues."
    if len(played.ways) == 1:
        return ""
    if after < played.expected and played.chance_of_leaving(1, after) <= LUCK:
        return "You were lucky: it usually leaves more answers."
    if after > played.expected and played.chance_of_leaving(after, played.before) <= LUCK:
        return "You were unlucky: it usually leaves fewer answers."
    if after <= played.expected / 2:
        return "A little luck helped."
    return "Luck played little part."
