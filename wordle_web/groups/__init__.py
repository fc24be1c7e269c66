"""Groups: people who compare their dailies, and a table of each week.

`Group` has the rules, `GroupRepository` keeps groups in the store, and `memberships` has what a
player's own cookie knows of them.
"""

from wordle_web.groups.group import Group, GroupFullError, NameTakenError
from wordle_web.groups.leaderboard import Leaderboard
from wordle_web.groups.records import DailyResult, Details, Member, Membership
from wordle_web.groups.repository import GroupRepository

__all__ = [
    "DailyResult",
    "Details",
    "Group",
    "GroupFullError",
    "GroupRepository",
    "Leaderboard",
    "Member",
    "Membership",
    "NameTakenError",
]
