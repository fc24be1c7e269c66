"""The order in which a list's words are dealt as dailies. It must never shift."""

from collections.abc import Container, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from hashlib import sha256
from itertools import chain, count, islice

from wordle_web.languages.lexicon import SHORT_LIST, USUAL_LENGTH, by_length

#: The days of 2026 keep the order that they were played in, which anyone can work out.
PUBLIC_SEED, LAST_PUBLIC = "wordle-web", 365
STAND_INS_TRIED = 500


class Schedule:
    """Rounds that each deal every word once. At least one word must be unblocked.

    A host's own `seed` orders them all. With none, `secret` orders every day after 2026.
    """

    def __init__(
        self,
        words: Iterable[str],
        seed: str = "",
        secret: str = "",
        blocked: Container[str] = (),
        length: int | None = None,
    ) -> None:
        self.words = _pool(words, blocked, length)
        self._first_seed, self._later_seed = seed or PUBLIC_SEED, seed or secret
        self._blocked = blocked
        #: Until this day, the first order comes round again unchanged.
        self._last_unchanged = max(LAST_PUBLIC, len(self.words) if seed else 0)
        self._round = lru_cache(4)(self._make_round)

    def word(self, number: int, unwanted: Container[str] = ()) -> str:
        """A puzzle's word. A blocked or unwanted one gets a stand-in, so no other day moves."""
        word = self._planned(number)
        stand_ins = (each for each in self._draws(number) if each not in self._blocked)
        if number <= LAST_PUBLIC:
            return next(stand_ins) if word in self._blocked else word
        if word not in self._blocked and word not in unwanted:
            return word
        neighbours = self._planned(number - 1), self._planned(number + 1)

        def faults(each: str) -> tuple[bool, ...]:
            # Odd and even days draw on different words, so two stand-ins in a row differ too.
            return each in unwanted, each in neighbours, _digest(each)[0] % 2 != number % 2

        return min(islice(stand_ins, STAND_INS_TRIED), key=faults)

    def _planned(self, number: int) -> str:
        index, place = divmod(number - 1, len(self.words))
        return (self._first if number <= self._last_unchanged else self._round(index))[place]

    @cached_property
    def _first(self) -> list[str]:
        return _shuffled(self.words, self._first_seed)

    def _make_round(self, index: int) -> list[str]:
        """A round whose first third has none of the last third of the round before."""
        order, size = self._drafted(index), len(self.words)
        if index * size < self._last_unchanged:
            return order
        if size < 3:
            # These can only take turns.
            return self._first
        # This changes no round's last third, so the draft of the round before is enough.
        recent = set(self._drafted(index - 1)[-(size // 3) :])
        opening = [word for word in order if word not in recent][: size // 3]
        return list(dict.fromkeys(opening + order))

    def _drafted(self, index: int) -> list[str]:
        """Whatever of a round is in the first order, and then its other words shuffled afresh."""
        kept = max(self._last_unchanged - index * len(self.words), 0)
        return self._first[:kept] + _shuffled(self._first[kept:], f"{self._later_seed}:{index}")

    def _draws(self, number: int) -> Iterator[str]:
        seed = self._first_seed if number <= LAST_PUBLIC else self._later_seed
        for attempt in count(1):
            place = int.from_bytes(_digest(f"{seed}:{number}:{attempt}"))
            yield self._first[place % len(self.words)]


def _pool(words: Iterable[str], blocked: Container[str], length: int | None) -> Sequence[str]:
    """The words of `length` or five letters, or else of the commonest length.

    Unless `length` is given, a list with few of those uses all its words, so that the same few do
    not come daily.
    """
    groups = by_length(words)
    pools = {n: pool for n, pool in groups.items() if any(word not in blocked for word in pool)}
    pool = pools.get(length or USUAL_LENGTH) or max(pools.values(), key=len)
    if not length and len(pool) < min(SHORT_LIST, sum(map(len, groups.values())) / 2):
        return tuple(chain.from_iterable(groups.values()))
    return pool


def _shuffled(words: Iterable[str], seed: str) -> list[str]:
    # random.shuffle may change between Python versions; SHA-256 will not.
    return sorted(words, key=lambda word: _digest(f"{seed}:{word}"))


def _digest(text: str) -> bytes:
    return sha256(text.encode()).digest()
