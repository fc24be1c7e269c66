"""What the coach says: why it suggests a guess, and what it makes of the player's."""

from math import log

from wordle_web.coach.values import Split, wins
from wordle_web.game import Row
from wordle_web.game.phrases import plural

GAME_OVER = "This game is over, so there is nothing to suggest."
NOTHING_FITS = "No word in the coach's lists fits these clues."

#: Grades, by the least share of the information in the coach's pick that a guess must get.
GRADES = ((0.95, "An excellent guess"), (0.8, "A good guess"), (0.6, "A fair guess"))
#: An outcome is put down to luck when one as extreme comes no more often than this.
LUCK = 0.25


def reason(split: Split, guesses_left: int) -> str:
    """One sentence on why the coach suggests this guess."""
    if split.total == 1:
        return "It is the only word that fits the clues."
    answers = plural(split.total, "possible answer")
    if guesses_left == 1:
        return f"This is your last guess, so try one of the {answers}."
    if max(split.sizes) == 1:
        if split.could_win:
            return "It could be the answer, and if it is not, its clues will show which word is."
        return f"It cannot be the answer, but its clues will show which of the {answers} is."
    opening = "It could be the answer, and" if split.could_win else "It cannot be the answer, but"
    groups = plural(len(split.sizes), "group")
    average = f"{split.expected:,.1f} on average"
    return f"{opening} it splits the {answers} into {groups}, leaving {average}."


def verdict(row: Row, played: Split, picked: Split, after: int, guesses_left: int) -> str:
    """Judge the choice by what was known, and only then the outcome, which is luck."""
    if wins(row):
        return _winning_verdict(played, picked, guesses_left)
    choice = _judge_choice(played, picked, guesses_left)
    return f"{choice} {_judge_luck(played, after)}".strip()


def unlisted_verdict(row: Row) -> str:
    if wins(row):
        return "Solved, with a word that the coach does not know."
    return "No word in the coach's lists fitted, so it cannot judge this guess."


def _winning_verdict(played: Split, picked: Split, guesses_left: int) -> str:
    if not played.could_win:
        return "Solved, with a word that the coach does not know."
    if played.total == 1:
        return "Solved, with the only word that fitted."
    luck = "a lucky" if 1 / played.total <= LUCK else "a"
    choice = _judge_choice(played, picked, guesses_left)
    return f"{choice} Solved, on {luck} 1 in {played.total:,} chance."


def _judge_choice(played: Split, picked: Split, guesses_left: int) -> str:
    if played.guess == picked.guess:
        return "The coach's own pick."
    if guesses_left == 1 or played.total == 1:
        if played.could_win:
            return "As good as any guess: it fitted every clue."
        return "It could not be the answer, and it was time to try a word that could."
    if len(played.sizes) == 1:
        return "A wasted guess: it could not rule anything out."
    if played.total == 2 and not played.could_win:
        return "A cautious guess: trying either of the two words left might have won at once."
    share = log(played.total / played.expected) / log(picked.total / picked.expected)
    return next((f"{grade}." for least, grade in GRADES if share >= least), "A weak guess.")


def _judge_luck(played: Split, after: int) -> str:
    if after == 0:
        return "No word in the coach's lists fits its clues."
    if len(played.sizes) == 1 or max(played.sizes) == 1:
        return ""
    if after < played.expected and played.chance_of_at_most(after) <= LUCK:
        return "It was lucky, leaving fewer answers than it usually would."
    if after > played.expected and played.chance_of_at_least(after) <= LUCK:
        return "It was unlucky, leaving more answers than it usually would."
    return "Luck played little part."
