"""The host's settings. Each comes from a WORDLE_* environment variable."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from typing import Annotated, Any, Literal, NamedTuple, Self
from zoneinfo import ZoneInfo

import click
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    Field,
    SkipValidation,
    ValidationError,
)

from wordle_web.languages import LONGEST, SHORTEST

VERSION = "1.4.0"
PREFIX = "WORDLE_"
SHORTEST_KEY = 32
NO_DATABASE = "none"
MAKE_A_KEY = 'python -c "import secrets; print(secrets.token_hex(32))"'
#: A Host header. Underscores are not standard, but computers on school networks have them.
HOST = re.compile(
    r"(?P<name>[\w-]{1,63}(\.[\w-]{1,63})*|\[[0-9a-f:.]+\])\.?(:(?P<port>[0-9]{1,5}))?", re.ASCII
)
MOST_LINKS = 6
_LINK = re.compile(r"([^,=]+)=\s*((?:https?://|mailto:|/)\S*)")


class StartupError(click.ClickException):
    """A reason not to start. The `flask` and `wordle-web` commands print it as one line."""

    def __init__(self, setting: str, cause: str) -> None:
        super().__init__(" ".join(f"{PREFIX}{setting.upper()}: {cause}".splitlines()))


def _zone(name: str) -> str:
    try:
        return ZoneInfo(name).key
    except (KeyError, ValueError, OSError):
        raise ValueError from None


def _origin(text: str) -> str:
    origin = text.lower().rstrip("/")
    parts = re.fullmatch(r"https?://(?:\*\.)?(.+)", origin)
    if not (parts and HOST.fullmatch(parts[1])):
        raise ValueError
    return origin


def _host(text: str) -> str:
    """Write a host name as a browser sends it. A port is allowed, and plays no part."""
    name = text.removeprefix(".")
    with suppress(UnicodeError):
        if host := HOST.fullmatch(name.lower().encode("idna").decode()):
            return text.removesuffix(name) + host["name"]
    raise ValueError


class Link(NamedTuple):
    label: str
    url: str


def _link(text: str) -> Link:
    if not (parts := _LINK.fullmatch(text)):
        raise ValueError
    return Link(parts[1].strip(), parts[2])


_COMMAS = BeforeValidator(lambda text: [item.strip() for item in text.split(",") if item.strip()])

# A description is what a refusal tells the host to use.
Text = Annotated[str, Field(min_length=1, description="text in UTF-8")]
Texts = Annotated[list[Text], _COMMAS, Field(description="text in UTF-8")]
Key = Annotated[
    str,
    Field(
        min_length=SHORTEST_KEY,
        pattern="^[^,]*$",
        description=f"{SHORTEST_KEY} characters or more, with no comma, as from: {MAKE_A_KEY} "
        f"(a shorter key that is in use can go in {PREFIX}SECRET_KEY_FALLBACKS)",
    ),
]
Flag = Annotated[bool, Field(description="true or false")]
#: A path need not be valid UTF-8.
Address = SkipValidation[str]
Zone = Annotated[str, AfterValidator(_zone), Field(description="a time zone such as Europe/Paris")]
Length = Annotated[
    int | None,
    Field(ge=SHORTEST, le=LONGEST, description=f"a whole number from {SHORTEST} to {LONGEST}"),
]
FirstDay = Annotated[
    date,
    Field(ge=date(2000, 1, 1), lt=date(3000, 1, 1), description="a date such as 2026-12-25"),
    BeforeValidator(date.fromisoformat),
]
Home = Annotated[
    Literal["practice", "daily"], BeforeValidator(str.lower), Field(description="practice or daily")
]
Feature = Literal["challenges", "sets", "groups", "figures"]
Features = Annotated[
    list[Annotated[Feature, BeforeValidator(str.lower)]],
    _COMMAS,
    Field(description="any of challenges, sets, groups and figures, between commas"),
]
Origins = Annotated[
    list[Annotated[str, AfterValidator(_origin)]],
    _COMMAS,
    Field(description="origins such as https://www.example.org, between commas"),
]
Links = Annotated[
    list[Annotated[Link, BeforeValidator(_link)]],
    _COMMAS,
    Field(
        max_length=MOST_LINKS,
        description=f"up to {MOST_LINKS} links between commas, such as "
        "Privacy=https://example.org/privacy, Contact=mailto:desk@example.org",
    ),
]
Hosts = Annotated[
    list[Annotated[str, AfterValidator(_host)]],
    _COMMAS,
    Field(description="host names such as example.org or .example.org, between commas"),
]


class Settings(BaseModel, frozen=True):
    """The host's choices, which docs/hosting.md explains. A player's are `Preferences`."""

    secret_key: Key = ""
    secret_key_fallbacks: Texts = []
    data: Address = ""
    database: Address = ""
    disable: Features = []
    title: Text = "Wordle Web"
    language: Text = "en"
    languages: Texts = []
    words: Address = ""
    dictionary: Address = ""
    blocklist: Address = ""
    allow_offensive: Flag = False
    timezone: Zone = "UTC"
    daily_seed: Text = ""
    daily_length: Length = None
    calendar: Address = ""
    first_day: FirstDay = date(2026, 1, 1)
    home: Home = "practice"
    brand: Address = ""
    links: Links = []
    frame_ancestors: Origins = []
    script: Flag = True
    https: Flag = False
    proxy_count: Annotated[int, Field(ge=0, le=99, description="a whole number from 0 to 99")] = 0
    trusted_hosts: Hosts = []

    @classmethod
    def read(cls, overrides: Mapping[str, Any] | None = None) -> Self:
        """Read the environment, with `overrides` on top, or raise `StartupError`.

        Flask's `from_prefixed_env` would make an all-digit key an int, and "False" a true string.
        """
        given = {**os.environ}
        given |= {PREFIX + key.removeprefix(PREFIX): v for key, v in (overrides or {}).items()}
        texts = {name: _as_text(given.get(PREFIX + name.upper())) for name in cls.model_fields}
        try:
            return cls.model_validate({name: text for name, text in texts.items() if text})
        except ValidationError as error:
            fault = error.errors()[0]
            name = str(fault["loc"][0])
            instead = "" if name.startswith("secret") else f", not {fault['input']!r}"
            raise StartupError(name, f"use {cls.model_fields[name].description}{instead}") from None

    @property
    def follows_browser_zone(self) -> bool:
        """Whether a player's day is their browser's. To name a zone, even UTC, says no."""
        return "timezone" not in self.model_fields_set

    @property
    def named_zone(self) -> ZoneInfo | None:
        return None if self.follows_browser_zone else ZoneInfo(self.timezone)

    def for_other_language(self) -> Self:
        """Copy the settings without those that apply to the site's own language alone."""
        own = ("words", "dictionary", "blocklist", "allow_offensive", "daily_length", "calendar")
        return self.model_copy(update={name: type(self).model_fields[name].default for name in own})


def _as_text(value: object) -> str:
    """Write a Python value as it would be in the environment, so that both are checked alike."""
    if isinstance(value, list | tuple):
        return ",".join(map(_as_text, value))
    if isinstance(value, bytes):
        return value.hex()
    return "" if value is None else str(value).strip()
