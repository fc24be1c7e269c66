"""A group's rules, with no request."""

from dataclasses import replace

import pytest

from tests.models import MONDAY, clock_on, store_in
from wordle_web.daily import Dailies
from wordle_web.game import Day, History, Stats
from wordle_web.groups import (
    DailyResult,
    Details,
    Group,
    GroupFullError,
    GroupRepository,
    Membership,
    NameTakenError,
    memberships,
)
from wordle_web.groups.posting import unposted, with_results
from wordle_web.groups.records import PastWins
from wordle_web.languages.daily import puzzle_day
from wordle_web.state import Shelf
from wordle_web.store import Absence, AbsentError, DeletedTopicError

NEWCOMER = Dailies(Stats(), Shelf(), clock_on(MONDAY))


def group_of(*names):
    """Each member's id is her name in small letters."""
    group = Group("office", Details("Office", "en", 7, "invite"), {})
    for name in names:
        group = group.with_newcomer(name.lower(), name, f"{name}'s browser", NEWCOMER)
    return group


def post(group, id_, outcomes, today=None, sure=None):
    """Post a player's outcomes, on the day of the last unless another is given."""
    today = today or max(outcomes)
    clock = replace(clock_on(today), past_date=puzzle_day(sure or today))
    days = {number: Day(outcome, counts=True) for number, outcome in outcomes.items()}
    dailies = Dailies(Stats(history=History(days=days)), Shelf(), clock)
    results = {number: DailyResult(outcomes[number]) for number in unposted(group, id_, dailies)}
    return with_results(group, id_, dailies, results)


def test_a_newcomer_needs_a_free_name_and_room_unless_she_is_in_already():
    group = group_of(*(f"M{number}" for number in range(100)))
    assert group.with_newcomer("another page", "Other", "M7's browser", NEWCOMER) == group
    with pytest.raises(GroupFullError):
        group.with_newcomer("new", "Other", "alias", NEWCOMER)
    with pytest.raises(NameTakenError):
        group.without("m0").with_newcomer("new", "m1.", "alias", NEWCOMER)


def test_a_member_may_respell_her_own_name_and_one_who_left_cannot():
    group = group_of("Ana", "Ben").without("ana")
    assert group.with_member_renamed("ben", "BEN").members["ben"].name == "BEN"
    assert (group.with_member_renamed("ana", "Anna"), group.owners) == (group, ["ben"])


def test_merged_members_have_the_results_and_the_weeks_won_of_both():
    group = replace(
        group_of("Ana", "Ben", "Cy"), past_wins=PastWins(0, {"ana": 2, "cy": 3, "ben": 1})
    )
    group = post(post(group, "ana", {MONDAY: 3}), "cy", {MONDAY: 1, MONDAY + 1: 4})
    merged = group.with_members_merged({"Cy's browser", "ana"})
    assert merged.weeks_won(MONDAY, clock_on(MONDAY)) == {"ana": 5, "ben": 1}
    assert merged.members["ana"].results == {MONDAY: DailyResult(3), MONDAY + 1: DailyResult(4)}
    assert (list(merged.members), merged.find({"cy"})) == (["ana", "ben"], ["ana"])
    assert merged.without("ana").past_wins.by_member == {"ben": 1}


def test_a_posted_result_stands_against_another_devices():
    group = post(group_of("Ana"), "ana", {MONDAY: 5})
    dailies = Dailies(Stats(), Shelf(), clock_on(MONDAY))
    assert with_results(group, "ana", dailies, {MONDAY: DailyResult(1)}) == group


def test_a_weekday_group_is_not_told_of_the_weekend():
    group = replace(group_of("Ana"), details=Details("Office", "en", 5, "invite"))
    group = post(group, "ana", {MONDAY + 4: 3, MONDAY + 5: 2})
    assert list(group.members["ana"].results) == [MONDAY + 4]


def test_old_weeks_become_counts_once_and_only_when_they_are_surely_old():
    outcomes = {MONDAY: 2, MONDAY + 7: 6}
    group = post(post(group_of("Ana", "Ben"), "ben", {MONDAY + 7: 3}), "ana", outcomes)
    far = MONDAY + 60
    assert post(group, "ana", outcomes, today=far, sure=MONDAY + 8) == group
    group = post(group, "ana", outcomes, today=far)
    assert [member.results for member in group.members.values()] == [{}, {}]
    # A clock that is behind has her post the same weeks again.
    group = post(post(group, "ana", outcomes, today=MONDAY + 8), "ana", outcomes, today=far)
    assert group.weeks_won(far, clock_on(far)) == {"ana": 1, "ben": 1}


def test_a_group_that_release_1_3_closed_by_a_wrong_clock_takes_results():
    group = replace(group_of("Ana"), past_wins=PastWins(MONDAY + 28, {}))
    assert post(group, "ana", {MONDAY: 3}).leaderboard(MONDAY, clock_on(MONDAY)).places == {
        "ana": 1
    }


def test_a_clock_that_is_behind_puts_nobody_in_an_earlier_week():
    group = post(group_of("Ana"), "ana", {MONDAY - 30: 3}, sure=MONDAY - 8)
    assert (group.members["ana"].since, group.members["ana"].results) == (MONDAY, {})


@pytest.mark.parametrize(
    ("stored", "kept"),
    [
        (group_of("Ana", "Ben"), ["ana", "ben", "other"]),
        (group_of("Ana"), ["ana", "ben", "other"]),
        (Absence.MISSING, ["ana", "ben", "other"]),
        (group_of("Ana", "Ben").without("ben"), ["ana", "other"]),
        (group_of("Ana", "Ben").with_members_merged({"ana", "ben"}), ["ana", "other"]),
        (Absence.DELETED, ["other"]),
    ],
    ids=["there", "a backup", "missing", "removed", "merged", "deleted"],
)
def test_a_membership_ends_only_when_the_store_says_so(stored, kept):
    known = [Membership("office", id_, "en") for id_ in ("ana", "ben")]
    known.append(Membership("club", "other", "en"))
    assert [each.member for each in memberships.without_ended(known, "office", stored)] == kept


def test_the_repository_keeps_a_group_whole_until_its_last_member_goes(tmp_path):
    groups = GroupRepository(store_in(tmp_path))
    group = post(group_of("Zed", "Ana", "Ben").without("ben"), "ana", {MONDAY: 3})
    assert groups.create(group) == groups.create(group_of("Another")) == group
    assert groups.read_many(["office", "club"]) == {"office": group, "club": Absence.MISSING}
    assert groups.read("office").owners == ["zed"]
    for id_ in ("zed", "ana", "ana"):
        groups.remove_member("office", id_)
    assert groups.read("office") is Absence.DELETED
    with pytest.raises(DeletedTopicError):
        groups.create(group)
    with pytest.raises(AbsentError):
        groups.change("office", lambda _group: group)
