"""How linked devices are kept in the store."""

from wordle_web.devices.records import Device, KnownZone
from wordle_web.groups.formats import MEMBERSHIPS
from wordle_web.state.codec import Codec, Fields, adding
from wordle_web.state.formats import SHELF
from wordle_web.state.records import Played
from wordle_web.state.stats_format import STATS
from wordle_web.store import Kind


def _device_fields(device: Device) -> Fields:
    played = {
        code: [STATS.pack(p.stats), SHELF.pack(p.dailies)] for code, p in device.played.items()
    }
    return [
        device.label,
        device.since,
        played,
        int(device.is_unlinked),
        device.moved_to,
        device.last_unlinking,
        MEMBERSHIPS.codec.pack(device.memberships),
        device.zone,
        device.invites_until,
    ]


def _device(fields: Fields) -> Device:
    label, since, packed, is_unlinked, moved_to, last_unlinking, groups, zone, invites = fields
    played = {code: Played(STATS.unpack(p[0]), SHELF.unpack(p[1])) for code, p in packed.items()}
    memberships = MEMBERSHIPS.codec.unpack(groups)
    unlinking = bool(is_unlinked), moved_to, last_unlinking
    return Device(label, since, played, *unlinking, memberships, KnownZone(*zone), invites)


DEVICES = Kind(
    "devices",
    Codec(_device_fields, _device, upgrades=(adding([1]), adding([], 0)), compress_above=0),
)
