"""What a player's records become when stats arrive from elsewhere. Nothing here saves."""

from dataclasses import replace

from wordle_web.game import Game, Tally
from wordle_web.state import Transfer
from wordle_web.web.days import DAILY, DAILY_SLOTS, Days, latest_day


def after_transfer(here: Days, incoming: Transfer) -> Days:
    """The code's stats and preferences. Of two tries at one daily, the further one stays."""
    dailies = here.shelf.of_kind(DAILY)
    for puzzle, game in incoming.dailies.of_kind(DAILY).items():
        dailies[puzzle] = max(game, dailies.get(puzzle, game), key=_how_far)
    shelf = here.shelf.without(DAILY)
    for puzzle, game in sorted(dailies.items()):
        shelf = shelf.with_game(puzzle, game, DAILY_SLOTS)
    journal = replace(incoming.journal, challenges=here.journal.challenges)
    for number in here.journal.seen:
        journal = journal.seeing(number)
    days = Days(incoming.stats, journal, shelf, incoming.preferences)
    for puzzle, game in sorted(dailies.items()):
        if game.is_over and days.can_count(puzzle.number):
            days = _with_finished(days, puzzle.number, game)
    return days


def _how_far(game: Game) -> tuple[bool, int]:
    """Finished games tie, and then the code's own stays, since its stats have counted it."""
    return game.is_over, 0 if game.is_over else len(game.guesses)


def _with_finished(days: Days, number: int, game: Game) -> Days:
    """A daily finished here cannot be played again, so it adds to the streak or is excused."""
    counted = replace(days, stats=days.stats.after_daily(number, game.won_in, days.journal.excused))
    if counted.streak >= days.streak:
        return counted
    return replace(days, stats=days.stats.after_archive(number, game.won_in)).excusing([number])


def after_import(here: Days, daily: Tally, streak: int) -> Days:
    """Daily figures from another Wordle. The streak goes on from the next puzzle not yet played."""
    runs = (range(here.today - streak, here.today),) if streak else ()
    stats = replace(here.stats, daily=daily, runs=runs, lost=())
    coming = range(here.today, latest_day() + 1)
    played = [number for number in coming if here.stats.is_settled(number)]
    return replace(here, stats=stats).excusing(played)
