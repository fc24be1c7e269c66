"""Every setting, in one table. Each comes from a WORDLE_* environment variable."""

import os
import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

import click

VERSION = "1.0.0"
PREFIX = "WORDLE_"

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


def _zone(text: str) -> str:
    try:
        return ZoneInfo(text).key
    except (KeyError, ValueError, OSError):
        raise ValueError(f"{text!r} is not a time zone such as Europe/Paris") from None


def _hosts(text: str) -> list[str]:
    hosts = _list(text.lower())
    for host in hosts:
        if not re.fullmatch(r"(\.?[\w-]+(\.[\w-]+)*|\[[0-9a-f:]+\])(:[0-9]+)?", host):
            raise ValueError(f"{host!r} is not a host name such as example.org or .example.org")
    return hosts


class Setting(NamedTuple):
    name: str
    parse: Callable[[str], object]
    default: str = ""


# docs/hosting.md explains each one, and a test keeps the two tables in step.
SETTINGS = (
    Setting("SECRET_KEY", _key),
    Setting("SECRET_KEY_FALLBACKS", _list),
    Setting("TITLE", _text, "Wordle Web"),
    Setting("WORDS", str),
    Setting("DICTIONARY", str),
    Setting("BLOCKLIST", str),
    Setting("ALLOW_OFFENSIVE", _flag, "false"),
    Setting("TIMEZONE", _zone, "UTC"),
    Setting("DAILY_SEED", _text, "wordle-web"),
    Setting("HTTPS", _flag, "false"),
    Setting("PROXY_COUNT", _count, "0"),
    Setting("TRUSTED_HOSTS", _hosts),
)


def read_settings(overrides: Settings | None = None) -> dict[str, Any]:
    """The environment's settings under `overrides`, whose other keys pass through for Flask.

    Flask's `from_prefixed_env` would make an all-digit key an int, and "False" a true string.
    """
    settings = {key.removeprefix(PREFIX): value for key, value in (overrides or {}).items()}
    for name, parse, default in SETTINGS:
        given = settings.get(name, os.environ.get(PREFIX + name))
        try:
            settings[name] = parse(_as_text(given).strip() or default)
        except ValueError as error:
            raise StartupError(name, str(error)) from None
    return settings


def _as_text(value: object) -> str:
    """A Python value as it would be written in the environment, so both are checked alike."""
    if isinstance(value, list | tuple):
        return ",".join(map(_as_text, value))
    if isinstance(value, bytes):
        return value.hex()
    return "" if value is None else str(value)
