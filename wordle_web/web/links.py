"""Links that people pass on: making them, drawing them, and opening them again."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from ipaddress import ip_address
from typing import TYPE_CHECKING, Any, TypeVar
from urllib.parse import urlencode, urlsplit

from flask import abort, redirect, request, url_for
from markupsafe import Markup

from wordle_web.devices import Transfer
from wordle_web.edition import Edition
from wordle_web.groups import Membership
from wordle_web.messages.i18n import _
from wordle_web.site import absolute
from wordle_web.state import Challenge, UnreadableError
from wordle_web.state.codec import Codec
from wordle_web.state.records import PastGame
from wordle_web.web.errors import MissingError
from wordle_web.web.player import player

if TYPE_CHECKING:
    from segno import QRCode

T = TypeVar("T")
Linked = TypeVar("Linked", Challenge, Membership, PastGame, Transfer)

#: What a sentence or a chat app leaves on the end of a link.
STRAY_ENDINGS = ".,;:!?)]}>'\"*…»”’"
#: With more squares a side, a phone has to come close to read the code.
MOST_MODULES_FROM_A_DESK = 110


def link_to(endpoint: str, edition: Edition | None = None, **values: Any) -> str:
    """An address for other people, by default in the language being played."""
    edition = edition or player.edition
    prefix = None if edition is player.site.own else edition.code
    return absolute(url_for(endpoint, language=prefix, **values))


@dataclass
class Link:
    """A link to hand out, with its QR code."""

    url: str

    @cached_property
    def _code(self) -> "QRCode":
        import segno

        return segno.make_qr(self.url, error="L")

    @property
    def svg(self) -> Markup:
        svg = self._code.svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None)
        return Markup(svg)

    @property
    def is_dense(self) -> bool:
        return self._code.symbol_size(border=0)[0] > MOST_MODULES_FROM_A_DESK

    @property
    def is_local(self) -> bool:
        """Whether the address means "this computer" wherever it is opened."""
        host = urlsplit(self.url).hostname or ""
        with suppress(ValueError):
            return ip_address(host).is_loopback or ip_address(host).is_unspecified
        return f".{host}".endswith(".localhost")


def open_link(codec: Codec[Linked], token: str, heading: str) -> Linked:
    """The record in a link. A mangled link, or one for another language, is redirected."""
    whole, record = unseal_link(codec, token, heading)
    insist_on_address(whole, edition_of_link(record.language, heading))
    return record


def insist_on_address(token: str, edition: Edition) -> None:
    """Redirect, unless the request has this token and is sent this language's cookies."""
    prefix = player.prefix_for(edition.code)
    if (token, prefix) != ((request.view_args or {}).get("token"), player.prefix):
        values = {**(request.view_args or {}), "token": token, "language": prefix}
        there = url_for(request.endpoint or "", **values)
        abort(redirect(f"{there}?{urlencode(request.args)}".removesuffix("?"), 307))


def edition_of_link(language: str, heading: str) -> Edition:
    if edition := player.site.edition_of(language):
        return edition
    raise MissingError(heading, _("This site no longer offers the language that it is in."))


def unseal_link(codec: Codec[T], token: str, heading: str) -> tuple[str, T]:
    trimmed = token.strip().rstrip(STRAY_ENDINGS)
    # Links of version 1 can end in an underscore, which chat apps drop.
    for whole in (trimmed, f"{trimmed}_"):
        with suppress(UnreadableError):
            return whole, codec.loads(whole, player.site.sealer)
    advice = _("It was probably cut off on the way. Ask for the whole link to be sent again.")
    raise MissingError(heading, advice)
