"""Which member this player is in each group, and posting her results there.

The cookie is the truth. It has a mark of what was last posted, so a page asks nothing of the store
unless there is news, and a visit that finds the store down leaves the work to the next.
"""

from contextlib import suppress
from typing import NamedTuple

from flask import Response, after_this_request, g

from wordle_web.daily import Dailies
from wordle_web.state import Member, Membership, Post
from wordle_web.state.records import DAILY
from wordle_web.store import StoreError
from wordle_web.web.daily.views import DailyPuzzle
from wordle_web.web.groups.group import Group, id_from
from wordle_web.web.i18n import is_page
from wordle_web.web.player import player


class Seat(NamedTuple):
    group: Group
    id: str

    @property
    def member(self) -> Member:
        return self.group.members[self.id]


def browsers_id(group_id: str) -> str:
    """What a member is known by even if the reply that would have told her browser is lost."""
    return id_from(player.cookie.player_id, group_id)


def take_seat(group: Group) -> Seat | None:
    """Find this player among a group's members, and bring her cookie up to date."""
    known = {each.member for each in player.cookie.groups if each.group == group.id}
    ids = group.find({*known, browsers_id(group.id)})
    # Two devices may each have joined before they were linked.
    for twin in ids[1:]:
        group.merge(ids[0], twin)
    seat = Seat(group, ids[0]) if ids else None
    remember(group.id, seat)
    return seat


def remember(group_id: str, seat: Seat | None) -> None:
    others = [each for each in player.cookie.groups if each.group != group_id]
    own = [Membership(group_id, seat.id, seat.group.charter.language)] if seat else []
    player.cookie.save_groups([*others, *own])


def seats(language: str | None = None) -> list[Seat]:
    """Read this player's groups, and forget those that she is no longer in."""
    found = []
    languages = [language] if language else player.site.editions
    for id_ in sorted({each.group for each in player.cookie.groups if each.language in languages}):
        if not (group := Group.read(id_)):
            remember(id_, None)
        elif seat := take_seat(group):
            found.append(seat)
    return sorted(found, key=lambda seat: seat.group.charter.title.casefold())


def post_everywhere() -> list[Seat]:
    """Post to each group of the language being played."""
    found = seats(player.edition.code)
    for seat in found:
        post(seat)
    player.cookie.save_posted(_news())
    return found


def post(seat: Seat) -> None:
    """Add the results that a member's row lacks. None that it has is ever changed."""
    group, member, dailies = seat.group, seat.member, player.dailies
    group.settle()
    posts = {n: each for n, each in member.posts.items() if n >= group.honours.until}
    posts |= {number: _post_of(number, dailies) for number in unposted(seat)}
    begun = {n for n in (*member.begun, *dailies.unfinished) if n >= dailies.open.start - 1}
    group.save_posts(seat.id, posts, tuple(sorted(begun - {*posts})))


def unposted(seat: Seat) -> list[int]:
    """The dailies that this browser has finished, and that a member's row should have."""
    group, member, dailies = seat.group, seat.member, player.dailies
    numbers = range(max(member.since, group.honours.until), dailies.open.stop)
    counted = (n for n in numbers if n in dailies.history.days and dailies.history.days[n].counts)
    return [number for number in counted if group.plays(number) and number not in member.posts]


def post_after_a_page() -> None:
    if is_page() and player.cookie.groups:
        after_this_request(_post_any_news)


def _post_any_news(reply: Response) -> Response:
    if _news() != player.cookie.posted:
        with suppress(StoreError):
            post_everywhere()
    return reply


def _news() -> str:
    """A mark that changes whenever a group of this language has something to be told."""
    cookie = player.cookie
    groups = [each for each in cookie.groups if each.language == player.edition.code]
    dailies = sorted(cookie.stats.history.ended_at), sorted(cookie.shelf.of_kind(DAILY))
    return id_from(str(groups), str(dailies)) if groups else ""


def _post_of(number: int, dailies: Dailies) -> Post:
    """Review a game once, for every group and every reader."""
    made: dict[int, Post] = g.setdefault("posts", {})
    if number not in made:
        made[number] = Post(dailies.history.days[number].outcome)
        if dailies.has_begun(number) and (puzzle := DailyPuzzle(number, dailies)).game.is_over:
            game, review = puzzle.game, puzzle.review()
            words = " ".join([game.answer, *game.guesses])
            made[number] = Post(game.won_in, words, game.hints, review.skill, review.luck)
    return made[number]
