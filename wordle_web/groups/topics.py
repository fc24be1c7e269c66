"""How a group is kept in the store."""

from wordle_web.groups.records import (
    DailyResult,
    Details,
    Ending,
    FormerMembers,
    Member,
    PastWins,
)
from wordle_web.state.codec import Codec, Fields, adding, one_of
from wordle_web.store import Kind

GroupRecord = Details | PastWins | FormerMembers | Member
#: The authors of the records that are no member's. Like the names below, they are stored.
DETAILS, PAST_WINS, FORMER_MEMBERS = "_charter", "_honours", "_former"


def _member_fields(member: Member) -> Fields:
    results = [[number, *result] for number, result in member.results.items()]
    later = member.early_days, member.is_named_owner, member.has_kept_link
    return [member.name, member.rank, member.since, results, member.begun, member.aliases, *later]


def _member(fields: Fields) -> Member:
    name, rank, since, packed, begun, aliases, *later = fields
    results = {each[0]: DailyResult(*each[1:]) for each in packed}
    return Member(name, rank, since, results, tuple(begun), tuple(aliases), *later)


def _former_members(fields: Fields) -> FormerMembers:
    ids, endings = fields
    return FormerMembers(tuple(ids), {id_: Ending(ending) for id_, ending in endings.items()})


GROUP: Kind[GroupRecord] = Kind(
    "group",
    one_of(
        charter=(Details, Codec(list, Details._make)),
        honours=(PastWins, Codec(list, PastWins._make)),
        former=(FormerMembers, Codec(list, _former_members, upgrades=(adding({}),))),
        member=(Member, Codec(_member_fields, _member, upgrades=(adding(0, False, False),))),
    ),
)
