"""The forms that make a group, join one, or change a name in one."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from wtforms import Field, HiddenField, RadioField, ValidationError

from wordle_web.groups import Details, Group, GroupFullError, NameTakenError
from wordle_web.groups.group import MOST_MEMBERS
from wordle_web.groups.ids import browsers_alias, id_from, new_id
from wordle_web.groups.memberships import MOST_GROUPS
from wordle_web.messages.i18n import _
from wordle_web.store import DeletedTopicError, StoreError
from wordle_web.web.errors import why_not_stored
from wordle_web.web.forms import PageForm, choices
from wordle_web.web.groups.finding import players_groups
from wordle_web.web.names import name_field, title_field
from wordle_web.web.player import player


class NameForm(PageForm):
    member = name_field()

    @contextmanager
    def showing_refusals(self) -> Iterator[None]:
        """Show at the name's field why the group or the store refused a change."""
        try:
            yield
        except NameTakenError:
            self.member.errors = [self._name_is_taken()]
        except GroupFullError:
            message = _("This group is full: it has {most} members.", most=MOST_MEMBERS)
            self.member.errors = [message]
        except StoreError as error:
            self.member.errors = [why_not_stored(error)]

    def _name_is_taken(self) -> str:
        return _("Someone in this group has that name.")


class NewcomerForm(NameForm):
    #: A random id of this page, so that sending it twice makes one member, and one group.
    page = HiddenField(default=lambda: secrets.token_hex(8))

    def adding_to(self, group: Group) -> Callable[[Group], Group]:
        """Make the edit that adds this newcomer to a group, unless its link is replaced first."""
        player_id, name, dailies = player.cookie.player_id, self.member.data or "", player.dailies
        id_, alias = id_from(player_id, str(self.page.data)), browsers_alias(player_id, group.id)

        def add(latest: Group) -> Group:
            is_invited = latest.token == group.token
            return latest.with_newcomer(id_, name, alias, dailies) if is_invited else latest

        return add

    def _name_is_taken(self) -> str:
        return _("Someone in this group has that name. If it is you, see below.")


class GroupForm(NewcomerForm):
    title = title_field(is_required=True)
    days = RadioField(choices=choices([7, 5]), coerce=int, default=7)

    @property
    def group_id(self) -> str:
        return id_from(player.cookie.player_id, ascii(self.data))

    def create(self) -> Group:
        """Store the group, with its maker as its one member."""
        details = Details(self.title.data or "", player.edition.code, self.days.data, new_id())
        empty = Group(self.group_id, details, members={})
        try:
            return player.groups.create(self.adding_to(empty)(empty))
        except DeletedTopicError:
            # Sending the form once more then makes another group.
            self.page.data = secrets.token_hex(8)
            raise

    def validate_title(self, _title: Field) -> None:
        if fault := why_no_room_for(self.group_id):
            raise ValidationError(fault)


class JoinForm(NewcomerForm):
    def __init__(self, group: Group) -> None:
        super().__init__()
        self._group = group

    def validate_member(self, _name: Field) -> None:
        if fault := why_no_room_for(self._group.id):
            raise ValidationError(fault)


def why_no_room_for(group_id: str) -> str | None:
    """Say so if the player is in as many other groups as she may be."""
    others = [each for each in players_groups(player.site.editions) if each.group.id != group_id]
    if len(others) < MOST_GROUPS:
        return None
    return _("You can be in {most} groups at most. Leave one first.", most=MOST_GROUPS)
