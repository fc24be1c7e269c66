"""How a membership is kept in a cookie or a link. The store's formats are in `topics`."""

from wordle_web.groups.records import (
    Membership,
)
from wordle_web.state.codec import Codec
from wordle_web.state.entries import LINKS_AREA, CookieEntry
from wordle_web.state.sealing import Purpose

MEMBERSHIPS: CookieEntry[tuple[Membership, ...]] = CookieEntry(
    f"{LINKS_AREA}groups", Codec(list, lambda fields: tuple(map(Membership._make, fields))), ()
)
#: The link that lets a member back in after her cookies were cleared.
OWN_LINK: Codec[Membership] = Codec(list, Membership._make, purpose=Purpose.MEMBER)
