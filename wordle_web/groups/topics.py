"""How a group is kept in the store."""

from wordle_web.groups.records import (
    DailyResult,
    Details,
    FormerMembers,
    Member,
    PastWins,
)
from wordle_web.state.codec import Codec, Fields, one_of
from wordle_web.store import Kind

GroupRecord = Details | PastWins | FormerMembers | Member
#: The authors of the records that are no member's. Like the names below, they are stored.
DETAILS, PAST_WINS, FORMER_MEMBERS = "_charter", "_honours", "_former"


def _member_fields(member: Member) -> Fields:
    results = [[number, *result] for number, result in member.results.items()]
    return [member.name, member.rank, member.since, results, member.begun, member.aliases]


def _member(fields: Fields) -> Member:
    name, rank, since, packed, begun, aliases = fields
    results = {each[0]: DailyResult(*each[1:]) for each in packed}
    return Member(name, rank, since, results, tuple(begun), tuple(aliases))


GROUP: Kind[GroupRecord] = Kind(
    "group",
    one_of(
        charter=(Details, Codec(list, Details._make)),
        honours=(PastWins, Codec(list, PastWins._make)),
        former=(FormerMembers, Codec(list, lambda fields: FormerMembers(tuple(*fields)))),
        member=(Member, Codec(_member_fields, _member)),
    ),
)
