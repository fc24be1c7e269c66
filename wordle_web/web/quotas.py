"""How much one network may ask of the site. Each process counts for itself."""

import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import timedelta
from ipaddress import IPv6Address, IPv6Network
from threading import Lock
from typing import cast

from flask import Flask, current_app, request

from wordle_web.store import AllowanceSpentError, Priority
from wordle_web.store.limits import Allowance

MINUTE, HOUR, DAY = 60, 60 * 60, 24 * 60 * 60
#: A whole school has one address, so each of these is above what 1,000 pupils bring.
MOST_A_MINUTE, MOST_AN_HOUR, MOST_BYTES_A_DAY = 1200, 12_000, 30_000_000


class Quota:
    """Counts what each network spends in the present minute, hour or day of the clock."""

    def __init__(self, most: int, seconds: int) -> None:
        self._most, self._seconds = most, seconds
        self._period, self._spent = 0, Counter[str]()
        self._lock = Lock()

    def spend(self, network: str, cost: int, share: float = 1) -> timedelta | None:
        """Count a cost or, if it would pass that share of the quota, say how long to wait."""
        with self._lock:
            wait = self.wait_for(network, cost, share)
            if not wait:
                self._spent[network] += cost
        return wait

    def wait_for(self, network: str, cost: int, share: float = 1) -> timedelta | None:
        """Say how long a cost would have to wait, and count nothing."""
        period, elapsed = divmod(time.time(), self._seconds)
        # Any other period starts afresh, so that a clock that was ahead holds nobody up.
        if period != self._period:
            self._period, self._spent = int(period), Counter()
        is_over = self._spent[network] + cost > self._most * share
        return timedelta(seconds=self._seconds - elapsed) if is_over else None


def _by_minute_and_hour() -> list[Quota]:
    return [Quota(MOST_A_MINUTE, MINUTE), Quota(MOST_AN_HOUR, HOUR)]


@dataclass
class Quotas:
    #: Lists and codes to be read, which cost time whether or not anything is stored.
    uploads: list[Quota] = field(default_factory=_by_minute_and_hour)
    #: Short links that lead nowhere, which may be guesses.
    wrong_links: list[Quota] = field(default_factory=_by_minute_and_hour)
    stored_bytes: Quota = field(default_factory=lambda: Quota(MOST_BYTES_A_DAY, DAY))


def init_app(app: Flask) -> None:
    app.extensions["quotas"] = Quotas()


def quotas() -> Quotas:
    return cast(Quotas, current_app.extensions["quotas"])


def network() -> str:
    """Name the network of the request. In IPv6, one subscriber has a whole /64 to choose from."""
    address = request.remote_addr or ""
    with suppress(ValueError):
        parsed = IPv6Address(address)
        return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
    return address


def allowance() -> Allowance:
    """Make the allowance that the store charges this request's writes to."""
    quota, payer = quotas().stored_bytes, network()

    def charge(size: int, priority: Priority) -> None:
        if wait := quota.spend(payer, size, priority.value):
            raise AllowanceSpentError(wait)

    return charge
