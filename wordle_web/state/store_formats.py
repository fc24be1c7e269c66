"""The fields of the store's records. As in `formats`, what a release wrote must always open."""

from wordle_web.state.codec import Codec, Fields, adding
from wordle_web.state.formats import SHELF
from wordle_web.state.group_formats import MEMBERSHIPS
from wordle_web.state.records import Device, Played
from wordle_web.state.sealing import Purpose
from wordle_web.state.stats_format import STATS


def _device_fields(device: Device) -> Fields:
    played = {
        code: [STATS.pack(p.stats), SHELF.pack(p.dailies)] for code, p in device.played.items()
    }
    return [
        device.label,
        device.since,
        played,
        int(device.is_gone),
        device.moved_to,
        device.last_departure,
        MEMBERSHIPS.pack(device.groups),
    ]


def _device(fields: Fields) -> Device:
    label, since, packed, is_gone, moved_to, last_departure, groups = fields
    played = {code: Played(STATS.unpack(p[0]), SHELF.unpack(p[1])) for code, p in packed.items()}
    return Device(
        label, since, played, bool(is_gone), moved_to, last_departure, MEMBERSHIPS.unpack(groups)
    )


DEVICE = Codec(
    _device_fields, _device, upgrades=(adding([1]),), purpose=Purpose.STORE, compress_above=0
)
