"""The fields of a group's rows, and of a player's memberships."""

from wordle_web.state.codec import Codec, Fields, one_of
from wordle_web.state.groups import Charter, Honours, Member, Membership, Post
from wordle_web.state.sealing import Purpose


def _member_fields(member: Member) -> Fields:
    posts = [[number, *post] for number, post in member.posts.items()]
    return [member.name, member.rank, member.since, posts, member.begun, member.aliases]


def _member(fields: Fields) -> Member:
    name, rank, since, packed, begun, aliases = fields
    posts = {post[0]: Post(*post[1:]) for post in packed}
    return Member(name, rank, since, posts, tuple(begun), tuple(aliases))


GROUP_ROW: Codec[Charter | Honours | Member] = one_of(
    charter=(Charter, Codec(list, Charter._make)),
    honours=(Honours, Codec(list, Honours._make)),
    member=(Member, Codec(_member_fields, _member)),
)
MEMBERSHIPS: Codec[tuple[Membership, ...]] = Codec(
    list, lambda fields: tuple(map(Membership._make, fields))
)
#: A member's way back in.
OWN_LINK: Codec[Membership] = Codec(list, Membership._make, purpose=Purpose.MEMBER)
