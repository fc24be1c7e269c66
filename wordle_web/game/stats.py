"""A player's figures in one language. Those of several devices merge with `|`, in any order."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from wordle_web.game.history import History
from wordle_web.game.tally import Outcome, Tally

#: Past this, those with the fewest games are dropped. Pooling them would count them again later.
DEVICES_KEPT = 20
#: Stands for the games from before devices were told apart.
ANY_DEVICE = ""


@dataclass(frozen=True)
class Practice:
    """Each device counts only its own games, so no merge counts one twice."""

    by_device: Mapping[str, Tally] = field(default_factory=dict)
    streak: int = 0
    #: How many games there were when the streak was last set, which tells the later of two.
    streak_as_of: int = 0

    @cached_property
    def tally(self) -> Tally:
        return sum(self.by_device.values(), Tally())

    def after(self, outcome: Outcome, device: str) -> "Practice":
        streak = self.streak + 1 if outcome else 0
        own = self.by_device.get(device, Tally()) + Tally.of([outcome], streak)
        return Practice({**self.by_device, device: own}, streak, self.tally.played + 1)

    def joined(self, other: "Practice") -> "Practice":
        """Merge with a device that was apart. If both have played, the longer streak stays."""
        merged = self | other
        if merged.by_device in (self.by_device, other.by_device):
            return merged
        return replace(merged, streak=max(self.streak, other.streak))

    def __or__(self, other: "Practice") -> "Practice":
        tallies = dict(self.by_device)
        for device, tally in other.by_device.items():
            tallies[device] = tallies.get(device, Tally()) | tally
        kept = sorted(tallies, key=lambda device: (tallies[device].played, device))[-DEVICES_KEPT:]
        as_of, streak = max((each.streak_as_of, each.streak) for each in (self, other))
        return Practice({device: tallies[device] for device in kept}, streak, as_of)


@dataclass(frozen=True)
class Stats:
    practice: Practice = Practice()
    history: History = field(default_factory=History)

    def joined(self, other: "Stats") -> "Stats":
        """Merge with the stats of a device that was apart, and lower no figure of either."""
        return Stats(self.practice.joined(other.practice), self.history.joined(other.history))

    def __or__(self, other: "Stats") -> "Stats":
        return Stats(self.practice | other.practice, self.history | other.history)
