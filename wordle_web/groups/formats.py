"""How a membership is kept in a cookie or a link. The store's formats are in `topics`."""

from collections.abc import Mapping

from wordle_web.groups.records import Ending, GroupNote, Membership
from wordle_web.state.codec import Codec, Fields
from wordle_web.state.entries import LINKS_AREA, CookieEntry
from wordle_web.state.sealing import Purpose


def _notes(fields: Fields) -> Mapping[str, GroupNote]:
    return {id_: GroupNote(title, end and Ending(end), read) for id_, title, end, read in fields}


#: By the id of the group.
GROUP_NOTES: CookieEntry[Mapping[str, GroupNote]] = CookieEntry(
    f"{LINKS_AREA}notes",
    Codec(lambda notes: [[id_, *note] for id_, note in notes.items()], _notes),
    {},
)
MEMBERSHIPS: CookieEntry[tuple[Membership, ...]] = CookieEntry(
    f"{LINKS_AREA}groups", Codec(list, lambda fields: tuple(map(Membership._make, fields))), ()
)
#: The link that lets a member back in after her cookies were cleared.
OWN_LINK: Codec[Membership] = Codec(list, Membership._make, purpose=Purpose.MEMBER)
