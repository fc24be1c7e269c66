"""The pages that make a transfer, take one in, and list the linked devices."""

from dataclasses import replace
from datetime import UTC, datetime

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import BooleanField, Field, TextAreaField, ValidationError
from wtforms.validators import DataRequired

from wordle_web.access import for_anyone, for_link_holders
from wordle_web.daily import Dailies
from wordle_web.devices import InvitationEndedError, TooManyDevicesError, Transfer
from wordle_web.devices.formats import TRANSFER
from wordle_web.devices.records import INVITATION_LASTS
from wordle_web.messages.i18n import _, lazy_gettext
from wordle_web.state import Journal, Played, UnreadableError
from wordle_web.store import StoreError
from wordle_web.web import sending
from wordle_web.web.devices import sync
from wordle_web.web.devices.preview import Preview, preview
from wordle_web.web.errors import MissingError
from wordle_web.web.forms import PageForm
from wordle_web.web.links import Link, link_to, open_link
from wordle_web.web.notices import see_other
from wordle_web.web.player import player

blueprint = Blueprint("devices", __name__)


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
            self.incoming = TRANSFER.loads(code.data, player.site.sealer)
        except UnreadableError:
            message = _(
                "That code is cut off, changed or from another site. Your stats are as they were."
            )
            raise ValidationError(message) from None
        if not player.site.edition_of(self.incoming.language):
            raise ValidationError(_("This site no longer offers the language that it is in."))


@blueprint.route("/transfer", methods=["GET", "POST"])
@for_anyone
def transfer() -> ResponseReturnValue:
    """Show this browser's transfer link and code, and take in another's code."""
    form, cookie = CodeForm(), player.cookie
    if form.validate_on_submit():
        return _take_in(form.incoming, form, is_open=sync.is_open(form.incoming.invitation))
    if form.errors:
        return render_template("devices/paste.html", form=form)
    invitation = sync.invite()
    if player.site.store:
        # Whoever takes the link must find all of it stored, should this browser never come back.
        if detour := sending.detour():
            return detour
        sending.send_news()
        invitation = invitation.without_link() if player.unsent_languages else invitation
    stats, dailies = cookie.played
    journal, language = Journal(player.last_seen_zone), player.edition.code
    record = Transfer(stats, cookie.preferences, dailies, journal, language, invitation)
    code = TRANSFER.dumps(record, player.site.sealer)
    return render_template(
        "devices/transfer.html",
        form=form,
        code=code,
        link=Link(link_to(".arrive", token=code)),
        lasts=INVITATION_LASTS,
        links=bool(invitation.secret),
        others=sync.others(),
    )


@blueprint.route("/transfer/<token>", methods=["GET", "POST"])
@for_link_holders
def arrive(token: str) -> ResponseReturnValue:
    """Take in another browser's transfer link."""
    heading = _("This transfer link does not open")
    incoming = open_link(TRANSFER, token, heading)
    if not sync.is_open(incoming.invitation):
        advice = _("It has run out. Open the transfer page in your other browser for a new one.")
        raise MissingError(heading, advice)
    return _take_in(incoming, ConfirmForm(), is_open=True)


@blueprint.get("/devices")
@for_anyone
def show() -> str:
    others = sync.others()
    since = {name: datetime.fromtimestamp(d.since, UTC) for name, d in (others or {}).items()}
    return render_template("devices/show.html", others=others, since=since)


@blueprint.post("/devices/unlink")
@for_anyone
def unlink() -> ResponseReturnValue:
    try:
        sync.unlink(request.form.get("unlink", "").split())
    except StoreError:
        return see_other(url_for(".show"), "down")
    return see_other(url_for(".show"))


def _take_in(incoming: Transfer, form: ConfirmForm, *, is_open: bool) -> ResponseReturnValue:
    """Ask before joining a transfer to this browser's stats, and then do so and link the two."""
    cookie, invitation = player.cookie, incoming.invitation
    played = Played(incoming.stats, incoming.dailies)
    is_own = invitation.device == cookie.device
    links = bool(player.site.store and invitation.secret) and is_open and not is_own
    edition = player.site.edition_of(incoming.language) or player.edition
    # Only a language's own pages are sent the records that its code joins.
    if edition is not player.edition or not form.confirmed.data:
        stats, shelf = cookie.played.joined(played)
        prefix = player.prefix_for(edition.code)
        return render_template(
            "devices/confirm.html",
            form=form,
            action=url_for(request.endpoint or "", language=prefix, **request.view_args or {}),
            edition=edition,
            here=player.dailies if edition is player.edition else None,
            there=Dailies(*played, player.clock),
            after=Dailies(stats, shelf, player.clock),
            links=links,
            preview=preview(invitation) if links else Preview(),
            is_own=is_own,
            others=sync.others(),
            inviter=invitation.device,
        )
    cookie.take(cookie.played.joined(played))
    journal = replace(cookie.journal, zone=incoming.journal.zone or cookie.journal.zone)
    zone = incoming.preferences.timezone or cookie.preferences.timezone
    cookie.save(journal=journal, preferences=replace(incoming.preferences, timezone=zone))
    notice = "linked" if links else "transferred"
    try:
        if links:
            sync.accept(invitation)
    except (StoreError, InvitationEndedError, TooManyDevicesError):
        notice = "not-linked"
    return see_other(url_for("stats.show"), notice)
