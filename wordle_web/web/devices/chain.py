"""A player's linked devices, as the store has them: one topic, and a row for each."""

from dataclasses import dataclass, replace
from typing import Self

from wordle_web.state import Device, Invitation, Played, store_formats
from wordle_web.store import Kind, Store
from wordle_web.web.player import player

DEVICES = Kind("devices", store_formats.DEVICE)


@dataclass
class Chain:
    """Any method may raise `StoreError`."""

    store: Store
    secret: str
    rows: dict[str, Device]

    @classmethod
    def read(cls, secret: str) -> Self:
        """Read a chain, or the one that it has been joined to."""
        store, seen = player.store, set()
        while True:
            seen.add(secret)
            rows = store.read(DEVICES.topic(secret))
            onward = {row.moved_to for row in rows.values() if row.moved_to} - seen
            if not onward:
                return cls(store, secret, rows)
            secret = min(onward)

    @property
    def linked(self) -> dict[str, Device]:
        return {name: row for name, row in self.rows.items() if not row.is_gone}

    @property
    def last_departure(self) -> int:
        return max((row.last_departure for row in self.rows.values()), default=0)

    def honours(self, invitation: Invitation) -> bool:
        """A departure voids every invitation, so that none lets the same browser back in."""
        return invitation.last_departure == self.last_departure

    def write(self, name: str, row: Device) -> None:
        if row != self.rows.get(name):
            self.store.change(DEVICES.topic(self.secret), lambda rows: rows.update({name: row}))
            self.rows[name] = row

    def delete(self, name: str | None = None) -> None:
        topic = DEVICES.topic(self.secret)
        self.store.change(topic, lambda rows: rows.pop(name, None) if name else rows.clear())
        self.rows = {other: row for other, row in self.rows.items() if name not in (None, other)}

    def unlink(self, name: str) -> None:
        """Leave its results for a device that stays, which may not have the latest yet."""
        when = max(int(player.now.timestamp()), self.last_departure + 1)
        row, is_last = self.rows.get(name, Device()), not self.linked.keys() - {name}
        if is_last:
            self.delete()
        left = Device() if is_last else Device(played=row.played, groups=row.groups)
        self.write(name, replace(left, is_gone=True, last_departure=when))

    def inherit(self, name: str) -> None:
        """Take over the rows of devices that have gone, in every language."""
        for other in self.rows.keys() - self.linked.keys():
            row, gone = self.rows[name], self.rows[other]
            played = {c: row.played.get(c, Played()) | each for c, each in gone.played.items()}
            row = replace(row, played={**row.played, **played}, groups=row.groups + gone.groups)
            self.write(name, replace(row, last_departure=self.last_departure))
            self.delete(other)

    def move_to(self, other: "Chain", name: str) -> None:
        """Leave nothing but a row that sends devices and invitations on."""
        self.write(name, Device(is_gone=True, moved_to=other.secret))
        for each in self.rows.keys() - {name}:
            self.delete(each)
