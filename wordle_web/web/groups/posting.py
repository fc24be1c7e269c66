"""When the player's dailies are posted to her groups: as one ends, or after any later page.

The cookie has a digest of what was last posted. So a page asks nothing of the store unless there is
news, and a visit that finds the store down leaves the work to the next.
"""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

from flask import g

from wordle_web.daily import monday_of
from wordle_web.groups import DailyResult, Membership
from wordle_web.groups.ids import id_from
from wordle_web.groups.memberships import JoinedGroup
from wordle_web.groups.posting import unposted, with_results
from wordle_web.state.records import DAILY, PuzzleId
from wordle_web.store import AbsentError, StoreError
from wordle_web.web.board.puzzle import review_of
from wordle_web.web.groups.finding import players_groups
from wordle_web.web.groups.links import day_url
from wordle_web.web.player import player


class Standing(NamedTuple):
    """The player's place in one group's week."""

    title: str
    place: int | None
    members: int
    url: str
    #: Such as "4/6", if the group has a result for the day that this browser does not.
    other_score: str


def post_news() -> None:
    """Post what the groups of this language have not been told, or raise `StoreError`."""
    if _is_in_groups() and _dailies_digest() != player.cookie.posted:
        _post_everywhere()


def send_results(joined: JoinedGroup) -> JoinedGroup | None:
    """Post to one group, and give it as it then is. None if the player has just been removed."""
    (group, id_), dailies = joined, player.dailies
    # A review takes a while, so the games are reviewed before the group is locked.
    results = {number: _result_of(number) for number in unposted(group, id_, dailies)}
    edit = partial(with_results, member_id=id_, dailies=dailies, results=results)
    with suppress(AbsentError):
        group = player.groups.change_if_needed(group, edit)
        return JoinedGroup(group, id_) if id_ in group.members else None
    return None


def post_for_standings(number: int) -> list[Standing] | None:
    """Post a daily that has ended, and tell where that leaves her. None if the store is down."""
    try:
        return [_standing(each, number) for each in _post_everywhere()] if _is_in_groups() else []
    except StoreError:
        return None


def read_standings(number: int) -> list[Standing]:
    """Tell where she stands before a daily, which she may have played in another browser."""
    with suppress(StoreError):
        if _is_in_groups():
            return [_standing(each, number) for each in players_groups([player.edition.code])]
    return []


def _standing(joined: JoinedGroup, number: int) -> Standing:
    group, result = joined.group, joined.member.results.get(number)
    is_from_elsewhere = (
        result and (number, result.outcome) not in player.dailies.history.outcomes.items()
    )
    return Standing(
        group.details.title,
        group.leaderboard(monday_of(number), player.clock).places.get(joined.member_id),
        len(group.members),
        day_url(group, number, today=player.dailies.featured),
        result.score if result and is_from_elsewhere else "",
    )


def _is_in_groups() -> bool:
    return bool(player.memberships) and player.site.offers("groups")


def _post_everywhere() -> list[JoinedGroup]:
    """Post to each group of the language being played."""
    posted = list(filter(None, map(send_results, players_groups([player.edition.code]))))
    # A group that is missing from the store may come back, and must be told then.
    if {each.group.id for each in posted} == {each.group for each in _memberships_here()}:
        player.cookie.save_posted(_dailies_digest())
    return posted


def _memberships_here() -> list[Membership]:
    """The player's memberships of groups that play the language of this page."""
    return sorted(each for each in player.memberships if each.language == player.edition.code)


def _dailies_digest() -> str:
    """A digest that changes whenever a group of this language has something to be told."""
    cookie, groups = player.cookie, _memberships_here()
    dailies = list(cookie.stats.history.outcomes), sorted(cookie.shelf.of_kind(DAILY))
    return id_from(str(groups), str(dailies)) if groups else ""


def _result_of(number: int) -> DailyResult:
    """Review a daily once, for every group and every reader."""
    results: dict[int, DailyResult] = g.setdefault("daily_results", {})
    if number not in results:
        results[number] = DailyResult(player.dailies.history.days[number].outcome)
        game = player.cookie.shelf.games.get(PuzzleId(DAILY, number))
        if game and game.is_over:
            review = review_of(game, is_set_by_hand=bool(player.dealer.chosen(number, game.answer)))
            words = " ".join([game.answer, *game.guesses])
            results[number] = DailyResult(game.won_in, words, game.hints, review.skill, review.luck)
    return results[number]
