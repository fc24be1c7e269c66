"""The figures of one language's dailies, in the store."""

from collections.abc import Sequence

from wordle_web.figures.records import STAMP_LENGTH, Event, Figures
from wordle_web.figures.topics import COUNTS, FIGURES, STAMPS
from wordle_web.game.history import MOST_AHEAD
from wordle_web.store import Records, Store, Topic

#: For each puzzle. An event is sent again within moments, and this is 1,200 players' worth.
STAMPS_KEPT = 2400


class FigureRepository:
    """Either method may raise `StoreError`."""

    def __init__(self, store: Store, series: str) -> None:
        """`series` names the dailies, which two sites on one store may not share."""
        self._store, self._series = store, series

    def read(self, numbers: Sequence[int]) -> dict[int, Figures]:
        topics = self._store.read_many([*map(self._topic, numbers)])
        return {n: each.get(COUNTS, Figures()) for n, each in zip(numbers, topics, strict=True)}

    def count(self, events: Sequence[Event]) -> dict[int, Figures]:
        """Count each event that is new, in one transaction, and give its puzzle's figures."""
        numbers = sorted({event.number for event in events})

        def add(stamps: Records[str], *topics: Records[Figures]) -> dict[int, Figures]:
            days = dict(zip(numbers, topics, strict=True))
            for event in events:
                seen, day = stamps.get(str(event.number), ""), days[event.number]
                if event.stamp not in seen:
                    kept = f"{seen}{event.stamp} "[-STAMPS_KEPT * (STAMP_LENGTH + 1) :]
                    stamps[str(event.number)] = kept
                    day[COUNTS] = day.get(COUNTS, Figures()) + event.adds
            # A puzzle that can no longer count needs no stamps.
            for old in [each for each in stamps if abs(int(each) - numbers[-1]) > MOST_AHEAD]:
                del stamps[old]
            return {number: day.get(COUNTS, Figures()) for number, day in days.items()}

        return self._store.change_many(
            [STAMPS.topic(self._series), *map(self._topic, numbers)], add
        )

    def _topic(self, number: int) -> Topic[Figures]:
        return FIGURES.topic(f"{number} {self._series}")
