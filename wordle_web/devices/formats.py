"""How a link is kept in a cookie, and a transfer in its code. The store's are in `topics`."""

from dataclasses import replace

from wordle_web.devices.records import DeviceLink, Invitation, Transfer
from wordle_web.state.codec import Codec, Fields, adding
from wordle_web.state.entries import LINKS_AREA, CookieEntry
from wordle_web.state.formats import JOURNAL, PREFERENCES, SHELF
from wordle_web.state.records import Journal
from wordle_web.state.sealing import Purpose
from wordle_web.state.stats_format import STATS

DEVICE_LINK: CookieEntry[DeviceLink | None] = CookieEntry(
    f"{LINKS_AREA}devices",
    Codec(lambda link: list(link or ()), DeviceLink._make, upgrades=(adding(""),)),
    None,
)


def _transfer_fields(transfer: Transfer) -> Fields:
    return [
        STATS.pack(transfer.stats),
        PREFERENCES.pack(transfer.preferences),
        SHELF.pack(transfer.dailies),
        JOURNAL.pack(transfer.journal),
        transfer.language,
        transfer.invitation,
    ]


def _transfer(fields: Fields) -> Transfer:
    stats, preferences, dailies, journal, language, invitation = fields
    return Transfer(
        STATS.unpack(stats),
        PREFERENCES.unpack(preferences),
        SHELF.unpack(dailies),
        JOURNAL.unpack(journal),
        language,
        Invitation(*invitation),
    )


def _transfer_with_versioned_parts(fields: Fields) -> Fields:
    stats, preferences, dailies = ([1, *part] for part in fields)
    interface = language = ""
    return [stats, preferences, dailies, JOURNAL.pack(Journal()), interface, language]


def _transfer_with_whole_preferences(fields: Fields) -> Fields:
    stats, preferences, dailies, journal, interface, language = fields
    whole = replace(PREFERENCES.unpack(preferences), interface=interface)
    return [stats, PREFERENCES.pack(whole), dailies, journal, language]


TRANSFER = Codec(
    _transfer_fields,
    _transfer,
    upgrades=(_transfer_with_versioned_parts, _transfer_with_whole_preferences, adding([])),
    purpose=Purpose.TRANSFER,
    compress_above=0,
)
