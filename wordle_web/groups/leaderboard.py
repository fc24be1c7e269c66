"""One week of a group: who stands where, and who has won."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from wordle_web.daily.week import Week
from wordle_web.game.tally import PENALTY


@dataclass(frozen=True)
class Leaderboard:
    """The scores of a group's members in one week."""

    #: By member.
    weeks: Mapping[str, Week]
    #: Those who came as the week ended. Their games are shown, with no misses and no place.
    latecomers: Mapping[str, Week]

    @cached_property
    def places(self) -> dict[str, int | None]:
        """Each member's place, the best first. One who has not played has none.

        They go by the average, or else not having played today would lead the table.
        """
        averages = {id_: w.average for id_, w in self.weeks.items() if w.is_played}
        in_order = sorted(averages.values())
        places = {id_: in_order.index(averages[id_]) + 1 for id_ in averages}
        waiting = dict.fromkeys(id_ for id_ in self.weeks if id_ not in places)
        return {**dict(sorted(places.items(), key=lambda each: each[1])), **waiting}

    @property
    def has_equal_days(self) -> bool:
        """Whether every total covers as many days."""
        return len({week.days_scored for week in self.weeks.values()} - {0}) <= 1

    def with_mark(self, number: int, mark: str) -> list[str]:
        """The members whose day has this mark."""
        return [id_ for id_, w in self.weeks.items() if w.marks[number - w.monday :][:1] == [mark]]

    @property
    def is_played(self) -> bool:
        return any(week.is_played for week in self.weeks.values())

    @cached_property
    def winners(self) -> list[str]:
        """Those with the lowest total, once they are done and nobody can still catch them."""
        done = {id_: w.total for id_, w in self.weeks.items() if w.is_played and not w.days_left}
        lowest = min(done.values(), default=PENALTY * 7)
        if any(w.days_left and w.total + w.days_left <= lowest for w in self.weeks.values()):
            return []
        return [id_ for id_, total in done.items() if total == lowest]
