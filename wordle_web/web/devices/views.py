"""The pages that make a transfer, take one in, and list the linked devices."""

from dataclasses import replace
from datetime import UTC, datetime

from flask import render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import BooleanField, Field, TextAreaField, ValidationError
from wtforms.validators import DataRequired

from wordle_web.daily import Dailies
from wordle_web.messages.i18n import _, lazy_gettext
from wordle_web.state import Journal, Played, Transfer, UnreadableError, formats
from wordle_web.store import StoreError
from wordle_web.web.devices import linking
from wordle_web.web.errors import MissingError
from wordle_web.web.forms import PageForm
from wordle_web.web.links import Link, link_to, open_link
from wordle_web.web.notices import see_other
from wordle_web.web.player import player


def _code_in(text: str | None) -> str:
    """Mail and chat programs fold long lines, and the link ends in the code."""
    return "".join((text or "").split()).rpartition("/")[2]


class ConfirmForm(PageForm):
    confirmed = BooleanField()


class CodeForm(ConfirmForm):
    code = TextAreaField(
        filters=[_code_in],
        validators=[DataRequired(lazy_gettext("Paste the code from your other browser."))],
    )

    def validate_code(self, code: Field) -> None:
        try:
            self.incoming = formats.TRANSFER.loads(code.data, player.site.sealer)
        except UnreadableError:
            message = _(
                "That code is cut off, changed or from another site. Your stats are as they were."
            )
            raise ValidationError(message) from None
        if not player.site.edition_of(self.incoming.language):
            raise ValidationError(_("This site no longer offers the language that it is in."))


def transfer() -> ResponseReturnValue:
    form, cookie = CodeForm(), player.cookie
    if form.validate_on_submit():
        return _take_in(form.incoming, form, is_open=linking.is_open(form.incoming.invitation))
    stats, dailies = cookie.played
    journal, language = Journal(player.last_seen_zone), player.edition.code
    record = Transfer(stats, cookie.preferences, dailies, journal, language, linking.invite())
    code = formats.TRANSFER.dumps(record, player.site.sealer)
    return render_template(
        "devices/transfer.html",
        form=form,
        code=code,
        link=Link(link_to(".arrive", token=code)),
        lasts=linking.INVITATION_LASTS,
        others=linking.others(),
    )


def arrive(token: str) -> ResponseReturnValue:
    heading = _("This transfer link does not open")
    incoming = open_link(formats.TRANSFER, token, heading)
    if not linking.is_open(incoming.invitation):
        advice = _("It has run out. Open the transfer page in your other browser for a new one.")
        raise MissingError(heading, advice)
    return _take_in(incoming, ConfirmForm(), is_open=True)


def show() -> ResponseReturnValue:
    if request.method == "POST":
        try:
            linking.unlink(request.form.get("unlink", "").split())
        except StoreError:
            return see_other(url_for(".show"), "down")
        return see_other(url_for(".show"))
    rows = linking.others()
    since = {name: datetime.fromtimestamp(row.since, UTC) for name, row in (rows or {}).items()}
    return render_template("devices/show.html", others=rows, since=since)


def _take_in(incoming: Transfer, form: ConfirmForm, *, is_open: bool) -> ResponseReturnValue:
    cookie, invitation = player.cookie, incoming.invitation
    played = Played(incoming.stats, incoming.dailies)
    is_own = invitation.device == cookie.device
    links = bool(player.site.store and invitation.secret) and is_open and not is_own
    edition = player.site.edition_of(incoming.language) or player.edition
    # Only a language's own pages are sent the records that its code joins.
    if edition is not player.edition or not form.confirmed.data:
        stats, shelf = cookie.played | played
        prefix = player.prefix_for(edition.code)
        return render_template(
            "devices/confirm.html",
            form=form,
            action=url_for(request.endpoint or "", language=prefix, **request.view_args or {}),
            edition=edition,
            here=player.dailies if edition is player.edition else None,
            after=Dailies(stats, shelf, player.clock),
            links=links,
            is_own=is_own,
            others=linking.others(),
            inviter=invitation.device,
        )
    cookie.take(played)
    journal = replace(cookie.journal, zone=incoming.journal.zone or cookie.journal.zone)
    cookie.save(journal=journal, preferences=incoming.preferences)
    notice = "linked" if links else "transferred"
    try:
        if links:
            linking.accept(invitation)
    except (StoreError, linking.TooManyDevicesError):
        notice = "not-linked"
    return see_other(url_for("stats.show"), notice)
