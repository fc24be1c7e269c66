"""Every setting, in one table. Each comes from a WORDLE_* environment variable."""

import os
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

import click

from wordle_web.languages import LONGEST, SHORTEST

VERSION = "1.3.0"
PREFIX = "WORDLE_"
#: A Host header. Underscores are not standard, but computers on school networks have them.
HOST = re.compile(
    r"(?P<name>[\w-]{1,63}(\.[\w-]{1,63})*|\[[0-9a-f:.]+\])\.?(:(?P<port>[0-9]{1,5}))?", re.ASCII
)

#: The host's choices. A player's are `Preferences`.
Settings = Mapping[str, Any]


class StartupError(click.ClickException):
    """A reason not to start. The `flask` and `wordle-web` commands print it as one line."""

    def __init__(self, setting: str, cause: str) -> None:
        super().__init__(" ".join(f"{PREFIX}{setting}: {cause}".splitlines()))


def _text(text: str) -> str:
    if re.search("[\ud800-\udfff]", text):
        raise ValueError("it is not valid UTF-8")
    return text


def _key(text: str) -> str:
    if "," in text:
        raise ValueError("it must have no comma, or it could never become a fallback")
    return _text(text)


def _list(text: str) -> list[str]:
    return [item.strip() for item in _text(text).split(",") if item.strip()]


def _flag(text: str) -> bool:
    try:
        return bool(click.BOOL(text))
    except click.BadParameter:
        raise ValueError(f"use true or false, not {text!r}") from None


def _count(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,2}", text):
        raise ValueError(f"use a whole number from 0 to 99, not {text!r}")
    return int(text)


def _length(text: str) -> int | None:
    if text and text not in map(str, range(SHORTEST, LONGEST + 1)):
        raise ValueError(f"use a whole number from {SHORTEST} to {LONGEST}, not {text!r}")
    return int(text) if text else None


def _zone(text: str) -> str:
    try:
        return ZoneInfo(text).key
    except (KeyError, ValueError, OSError):
        raise ValueError(f"{text!r} is not a time zone such as Europe/Paris") from None


def _day(text: str) -> date:
    with suppress(ValueError):
        if 2000 <= (day := date.fromisoformat(text)).year < 3000:
            return day
    raise ValueError(f"use a date such as 2026-12-25, not {text!r}")


def _home(text: str) -> str:
    if text.lower() not in {"practice", "daily"}:
        raise ValueError(f"use practice or daily, not {text!r}")
    return text.lower()


def _origins(text: str) -> list[str]:
    origins = [each.rstrip("/") for each in _text(text).lower().replace(",", " ").split()]
    for origin in origins:
        parts = re.fullmatch(r"https?://(?:\*\.)?(.+)", origin)
        if not (parts and HOST.fullmatch(parts[1])):
            raise ValueError(f"{origin!r} is not an origin such as https://www.example.org")
    return origins


def _hosts(text: str) -> list[str]:
    return list(map(_host, _list(text.lower())))


def _host(text: str) -> str:
    """The name as a browser sends it. A port is allowed, and plays no part."""
    name = text.removeprefix(".")
    with suppress(UnicodeError):
        if host := HOST.fullmatch(name.encode("idna").decode()):
            return text.removesuffix(name) + host["name"]
    raise ValueError(f"{text!r} is not a host name such as example.org or .example.org")


class Setting(NamedTuple):
    name: str
    parse: Callable[[str], object]
    default: str = ""


# docs/hosting.md explains each one, and a test keeps the two tables in step.
SETTINGS = (
    Setting("SECRET_KEY", _key),
    Setting("SECRET_KEY_FALLBACKS", _list),
    Setting("TITLE", _text, "Wordle Web"),
    Setting("LANGUAGE", _text, "en"),
    Setting("LANGUAGES", _list),
    Setting("WORDS", str),
    Setting("DICTIONARY", str),
    Setting("BLOCKLIST", str),
    Setting("ALLOW_OFFENSIVE", _flag, "false"),
    Setting("TIMEZONE", _zone, "UTC"),
    Setting("DAILY_SEED", _text, "wordle-web"),
    Setting("DAILY_LENGTH", _length),
    Setting("CALENDAR", str),
    Setting("FIRST_DAY", _day, "2026-01-01"),
    Setting("HOME", _home, "practice"),
    Setting("BRAND", str),
    Setting("FRAME_ANCESTORS", _origins),
    Setting("SCRIPT", _flag, "true"),
    Setting("HTTPS", _flag, "false"),
    Setting("PROXY_COUNT", _count, "0"),
    Setting("TRUSTED_HOSTS", _hosts),
)


def read_settings(overrides: Settings | None = None) -> dict[str, Any]:
    """The environment's settings under `overrides`, whose other keys pass through for Flask.

    Flask's `from_prefixed_env` would make an all-digit key an int, and "False" a true string.
    """
    settings = {key.removeprefix(PREFIX): value for key, value in (overrides or {}).items()}
    given = {
        name: _as_text(settings.get(name, os.environ.get(PREFIX + name))).strip()
        for name, _, _ in SETTINGS
    }
    for name, parse, default in SETTINGS:
        try:
            settings[name] = parse(given[name] or default)
        except ValueError as error:
            raise StartupError(name, str(error)) from None
    # A host who names a zone, even UTC, wants one midnight for everyone.
    settings["FOLLOWS_BROWSER_ZONE"] = not given["TIMEZONE"]
    return settings


def _as_text(value: object) -> str:
    """A Python value as it would be written in the environment, so both are checked alike."""
    if isinstance(value, list | tuple):
        return ",".join(map(_as_text, value))
    if isinstance(value, bytes):
        return value.hex()
    return "" if value is None else str(value)
