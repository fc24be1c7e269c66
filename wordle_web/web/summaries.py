"""The figures on a card of stats."""

from typing import NamedTuple

from wordle_web.game import Level, Stats, Tally
from wordle_web.messages.i18n import _
from wordle_web.web.days import Days


class Summary(NamedTuple):
    name: str
    title: str
    tally: Tally
    streak: int

    @property
    def bars(self) -> tuple[int, ...]:
        """Wins by number of guesses. The easy level's extra rows show once they are used."""
        wins, usual = self.tally.wins_by_guesses, Level.NORMAL.guesses
        return wins if any(wins[usual:]) else wins[:usual]

    @property
    def share_won(self) -> float:
        """Only a perfect record rounds to 100%."""
        share = self.tally.wins / (self.tally.played or 1)
        return min(share, 0.99) if self.tally.losses else share


def daily_summary(days: Days) -> Summary:
    return Summary("daily", _("Daily stats"), days.stats.daily, days.streak)


def practice_summary(stats: Stats) -> Summary:
    return Summary("practice", _("Practice stats"), stats.practice, stats.practice_streak)
