"""Linked devices in the store. Those of one player are one topic, with a record for each."""

from collections.abc import Callable, Collection

from wordle_web.devices.linked import LinkedDevices, Visit
from wordle_web.devices.records import Device, DeviceLink, Invitation
from wordle_web.devices.topics import DEVICES
from wordle_web.store import Priority, Records, Store


class DeviceRepository:
    """Any method may raise `StoreError`. Times are in seconds since 1970."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def read(self, secret: str) -> LinkedDevices:
        """Read the devices that have a secret, or else those that they have been joined to."""
        seen = set()
        while True:
            seen.add(secret)
            devices = _devices(secret, self._store.read(DEVICES.topic(secret)))
            secret = devices.moved_to
            if not secret or secret in seen:
                return devices

    def record_visit(self, devices: LinkedDevices, visit: Visit) -> None:
        """Store what a device now has. No lock is taken if the copy in hand has it all."""
        if devices.after_visit(visit) != devices:
            self._change(devices, lambda latest: latest.after_visit(visit), Priority.USUAL)

    def offer(self, invitation: Invitation, now: int) -> None:
        """Link an inviter by itself, so that what it has is there for whoever accepts."""
        devices = self.read(invitation.secret)
        priority = Priority.USUAL if invitation.device in devices.linked else Priority.NEW
        self._change(devices, lambda d: d.with_newcomers(invitation, {}, now), priority)

    def accept(
        self, invitation: Invitation, name: str, device: Device, link: DeviceLink | None
    ) -> str:
        """Link a browser, and any that are linked to it, to an inviter's. Give their secret.

        It may raise `InvitationEndedError` or `TooManyDevicesError`.
        """
        theirs = self.read(invitation.secret)
        own = self.read(link.secret) if link else theirs

        def join(*topics: Records[Device]) -> bool:
            devices, ours = _devices(theirs.secret, topics[0]), _devices(own.secret, topics[-1])
            if (devices.moved_to, ours.moved_to) != (theirs.moved_to, own.moved_to):
                return False
            newcomers = ours.devices if name in ours.linked else {name: device}
            _write(devices.with_newcomers(invitation, newcomers, device.since), topics[0])
            if own.secret != theirs.secret and (name in ours.linked or not ours.devices):
                _write(ours.moving_to(theirs.secret, name), topics[-1])
            return True

        topics = [DEVICES.topic(secret) for secret in dict.fromkeys([theirs.secret, own.secret])]
        if self._store.change_many(topics, join, Priority.NEW):
            return theirs.secret
        # One or the other was joined to more devices meanwhile.
        return self.accept(invitation, name, device, link)

    def unlink(self, link: DeviceLink, names: Collection[str], own_name: str, now: int) -> None:
        """Unlink devices for one that is linked to them, or end a lone browser's invitation."""
        devices = self.read(link.secret)
        if own_name in devices.linked:
            priority = Priority.ALWAYS
        elif own_name in names and not devices.devices and now <= link.invites_until:
            priority = Priority.ESSENTIAL
        else:
            return

        def unlink_known(latest: LinkedDevices) -> LinkedDevices:
            return latest.unlinking({*latest.linked, own_name}.intersection(names), now)

        self._change(devices, unlink_known, priority)

    def _change(
        self,
        devices: LinkedDevices,
        edit: Callable[[LinkedDevices], LinkedDevices],
        priority: Priority,
    ) -> None:
        """Lock some devices, wherever they have moved since they were read, and edit them."""

        def rewrite(records: Records[Device]) -> bool:
            latest = _devices(devices.secret, records)
            if latest.moved_to != devices.moved_to:
                return False
            _write(edit(latest), records)
            return True

        if not self._store.change(DEVICES.topic(devices.secret), rewrite, priority):
            self._change(self.read(devices.secret), edit, priority)


def _devices(secret: str, records: Records[Device]) -> LinkedDevices:
    return LinkedDevices(secret, dict(records))


def _write(devices: LinkedDevices, records: Records[Device]) -> None:
    records.clear()
    records.update(devices.devices)
