"""What a teacher's forms share: their limits, and knowing whose page sent them."""

import secrets
from typing import Any

from flask import abort, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import RequestEntityTooLarge
from wtforms import HiddenField, SelectChoice, SelectField
from wtforms.validators import DataRequired

from wordle_web.access import for_anyone
from wordle_web.classroom import ChangedElsewhereError, Pupil, SchoolClass
from wordle_web.digests import digest
from wordle_web.messages.i18n import _, lazy_gettext
from wordle_web.web.errors import error_page
from wordle_web.web.forms import PageForm
from wordle_web.web.names import name_field
from wordle_web.web.notices import see_other
from wordle_web.web.player import player
from wordle_web.web.sets.links import blueprint
from wordle_web.wordlists.facts import SET_LIMITS, SourceError, SourceFault

#: Above the limit for a list, so that one a little too large is refused beside its text.
LARGEST_REQUEST = 3 * 1024 * 1024


class TeacherForm(PageForm):
    """A teacher's form, which may take a long paste.

    Its view is exempt from CSRF: a stale token would cost her the paste, and only her link can
    change anything.
    """

    #: Whose page it was, so that the next person at this browser cannot send it again.
    owner = HiddenField()
    #: A random id of this page, so that sending it twice makes nothing twice.
    page = HiddenField()
    #: A digest of what the page showed, so that an older tab undoes nothing unasked.
    version = HiddenField()

    def __init__(self, **options: Any) -> None:
        request.max_content_length = request.max_form_memory_size = LARGEST_REQUEST
        super().__init__(owner=_owner(), **options)
        if self.owner.data and _owner() not in {"", self.owner.data}:
            abort(see_other(request.script_root + request.path, "expired"))
        if not self.page.data:
            self.renew_page()

    @property
    def is_kept_for_back(self) -> bool:
        """Any page that answers it shows her paste, which Back must find again."""
        return True

    def renew_page(self) -> None:
        """Make this another page, so that sending it makes something new."""
        self.page.data = secrets.token_hex(16)

    def check_version(self, record: object) -> None:
        """Raise `ChangedElsewhereError`, once, if a record has changed since the page showed it."""
        shown, self.version.data = self.version.data, digest(record)
        if shown not in {None, "", self.version.data}:
            raise ChangedElsewhereError


class NameForm(PageForm):
    typed = name_field()


class PupilChoiceForm(PageForm):
    """One pupil from a class's list."""

    pupil = SelectField(validators=[DataRequired(lazy_gettext("Choose a pupil."))])

    def __init__(self, school_class: SchoolClass, without: Pupil, **options: Any) -> None:
        super().__init__(**options)
        others = (each for each in school_class.pupils if each.id != without.id)
        self.pupil.choices = [SelectChoice("", "…"), *(SelectChoice(e.id, e.name) for e in others)]


def check_owner() -> None:
    """Refuse a teacher's button that the last person at this browser left open."""
    TeacherForm()


def check_size(text: str) -> None:
    """Raise `SourceError` for a list that is larger than one may be."""
    if len(text.encode(errors="replace")) > SET_LIMITS.most_bytes:
        raise SourceError(SourceFault.TOO_MANY_BYTES, SET_LIMITS.most_bytes)


def _owner() -> str:
    """Name this browser. A POST with no cookie may be from another site, and is given none."""
    if request.method == "POST" and player.cookie.is_first_visit:
        return ""
    player.cookie.begin()
    return player.cookie.player_id[:8]


@blueprint.errorhandler(RequestEntityTooLarge)
def refuse_unread(_error: RequestEntityTooLarge) -> ResponseReturnValue:
    advice = _(
        "A list can be at most {size} MB. From Word or a PDF, copy and paste.",
        size=SET_LIMITS.most_bytes // 1_000_000,
    )
    return error_page(413, _("That file is too large"), advice), 413


@blueprint.get("/sets/too-large")
@for_anyone
def too_large() -> ResponseReturnValue:
    """Show the page for an upload that a proxy has refused itself."""
    return refuse_unread(RequestEntityTooLarge())
