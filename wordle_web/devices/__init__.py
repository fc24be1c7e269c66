"""One player on several devices: a transfer brings her stats, and a link keeps them in step.

`LinkedDevices` has the rules, and `DeviceRepository` keeps them in the store.
"""

from wordle_web.devices.linked import (
    InvitationEndedError,
    LinkedDevices,
    TooManyDevicesError,
    Visit,
)
from wordle_web.devices.records import Device, DeviceLink, Invitation, Transfer
from wordle_web.devices.repository import DeviceRepository

__all__ = [
    "Device",
    "DeviceLink",
    "DeviceRepository",
    "Invitation",
    "InvitationEndedError",
    "LinkedDevices",
    "TooManyDevicesError",
    "Transfer",
    "Visit",
]
