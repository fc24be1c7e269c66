"""Linked devices share a topic. Each writes its own row, and takes in the others' on every visit.

A device is linked for as long as it has a row that is not marked as gone. The cookie stays the
truth, so a visit that finds the store down only leaves the work to the next.
"""

import secrets
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

from flask import Flask, Response, g, request
from flask.typing import ResponseReturnValue

from wordle_web.state import Device, DeviceLink, Invitation, Played
from wordle_web.store import StoreError
from wordle_web.web.devices import tour
from wordle_web.web.devices.chain import Chain
from wordle_web.web.i18n import is_page
from wordle_web.web.player import player

#: An invitation gives lasting access, so it is good for only this long.
INVITATION_LASTS = timedelta(minutes=30)
MOST_DEVICES = 10
#: What a User-Agent header has, and what people call it. The first that fits is used.
BROWSERS = {"Edg": "Edge", "Firefox": "Firefox", "FxiOS": "Firefox", "Samsung": "Samsung Internet"}
BROWSERS |= {"Chrome": "Chrome", "CriOS": "Chrome", "Safari": "Safari"}
SYSTEMS = {"iPhone": "iPhone", "iPad": "iPad", "Android": "Android", "CrOS": "Chromebook"}
SYSTEMS |= {"Windows": "Windows", "Mac": "Mac", "Linux": "Linux"}


class TooManyDevicesError(Exception):
    pass


def init_app(app: Flask) -> None:
    @app.before_request
    def catch_up_on_a_page() -> ResponseReturnValue | None:
        if not is_page():
            return None
        catch_up()
        return tour.begin() if g.chain else None

    app.after_request(pass_on)


def catch_up() -> None:
    """Take what the other devices have played and joined into the cookie."""
    cookie, code = player.cookie, player.edition.code
    g.chain, link = None, cookie.link
    if not (link and player.site.store):
        return
    try:
        chain = Chain.read(link.secret)
        if cookie.device not in chain.linked:
            if chain.rows or player.now.timestamp() > link.invites_until:
                cookie.save_link(None)
            return
        chain.inherit(cookie.device)
    except StoreError:
        g.is_store_down = True
        return
    cookie.save_link(link._replace(secret=chain.secret))
    g.chain, g.had = chain, cookie.played
    for row in chain.rows.values():
        cookie.save_groups(cookie.groups + row.groups)
        if code in row.played:
            cookie.take(row.played[code])


def pass_on(reply: Response) -> Response:
    """Write this device's row, if there is news in it."""
    chain: Chain | None = g.get("chain")
    if not (chain and player.cookie.link):
        return reply
    cookie, code, link = player.cookie, player.edition.code, player.cookie.link
    row, is_alone = chain.rows[cookie.device], len(chain.rows) == 1
    played = {**row.played, code: cookie.played}
    # Alone, it needs the store only for what its cookies do not yet have, and for invitations.
    if cookie.played == Played() or (is_alone and _has_taken(row)):
        del played[code]
    invites_until = max(link.invites_until, chain.last_departure + INVITATION_LASTS.seconds)
    with suppress(StoreError):
        if is_alone and not played and player.now.timestamp() > invites_until:
            chain.delete()
        else:
            chain.write(cookie.device, replace(row, played=played, groups=cookie.groups))
    return reply


def others() -> dict[str, Device] | None:
    """The devices that this one is linked to, or None if the store cannot tell just now."""
    if chain := g.get("chain"):
        return {name: row for name, row in chain.linked.items() if name != player.cookie.device}
    return None if g.get("is_store_down") else {}


def invite() -> Invitation:
    """Write nothing to the store. This browser looks there until the invitation has run out."""
    cookie, until = player.cookie, int((player.now + INVITATION_LASTS).timestamp())
    if not player.site.store:
        return Invitation(until, cookie.device)
    link = cookie.link or DeviceLink(secrets.token_hex(16))
    cookie.save_link(link._replace(invites_until=until))
    last_departure = g.chain.last_departure if g.chain else 0
    return Invitation(until, cookie.device, link.secret, _label(), last_departure)


def is_open(invitation: Invitation) -> bool:
    if player.now.timestamp() > invitation.until:
        return False
    with suppress(StoreError):
        if player.site.store and invitation.secret:
            return Chain.read(invitation.secret).honours(invitation)
    return True


def accept(invitation: Invitation) -> None:
    """Link this browser and those linked to it, or raise `StoreError` or `TooManyDevicesError`."""
    chain, link, name = Chain.read(invitation.secret), player.cookie.link, player.cookie.device
    if not chain.honours(invitation):
        raise StoreError
    own, now = Chain.read(link.secret) if link else chain, int(player.now.timestamp())
    rows = {invitation.device: Device(invitation.label, now), name: Device(_label(), now)}
    rows |= own.linked | chain.linked
    if len(rows) > MOST_DEVICES:
        raise TooManyDevicesError
    last_departure = chain.last_departure
    for each in rows.keys() - chain.linked.keys():
        chain.write(each, replace(rows[each], last_departure=last_departure))
    if own.secret != chain.secret:
        own.move_to(chain, name)
    player.cookie.save_link(DeviceLink(chain.secret))
    catch_up()


def unlink(names: list[str]) -> None:
    """Unlink these devices, or raise `StoreError`. This one may be among them, linked or not."""
    if player.site.store and (link := player.cookie.link):
        chain = Chain.read(link.secret)
        for name in {*chain.linked, player.cookie.device}.intersection(names):
            chain.unlink(name)
        catch_up()


def _has_taken(row: Device) -> bool:
    had: Played = g.had
    return had | row.played.get(player.edition.code, had) == had


def _label() -> str:
    agent = request.user_agent.string
    found = (next((n for k, n in names.items() if k in agent), "") for names in (BROWSERS, SYSTEMS))
    return ", ".join(filter(None, found))
