"""The player's own choices, and clearing a shared computer."""

from contextlib import suppress
from dataclasses import asdict, replace
from urllib.parse import parse_qsl, urlencode

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import BooleanField, HiddenField, RadioField, SelectChoice, SelectField
from wtforms.validators import AnyOf

from wordle_web.access import for_anyone
from wordle_web.game import ClueRule
from wordle_web.messages.i18n import _, get_interface, get_locale, lazy_gettext
from wordle_web.state import Preferences, Theme
from wordle_web.store import StoreError
from wordle_web.web import sending, zones
from wordle_web.web.devices import sync
from wordle_web.web.forms import PageForm, choices, interface_choices
from wordle_web.web.notices import see_other
from wordle_web.web.player import BROWSER_ZONE_COOKIE, player

blueprint = Blueprint("settings", __name__)


class ZoneForm(PageForm):
    timezone = SelectField(validate_choice=False)

    def __init__(self, chosen: str, **others: object) -> None:
        super().__init__(**{**others, "timezone": chosen})
        self.timezone.choices = _zone_choices(chosen)
        # The list has one name for each zone, but any of its names will do.
        any_zone = AnyOf({"", *zones.zone_names()}, lazy_gettext("Not a valid choice."))
        self.timezone.validators = [any_zone]


class PreferencesForm(ZoneForm):
    theme = RadioField(choices=choices(Theme), coerce=Theme)
    high_contrast = BooleanField()
    own_keyboard = BooleanField()
    keyboard = RadioField()
    daily_clue_rule = RadioField(choices=choices(ClueRule), coerce=ClueRule)
    interface = SelectField()
    #: The values that the page showed, so that an old page saves only what was changed on it.
    shown = HiddenField()

    def __init__(self, current: Preferences) -> None:
        layouts = player.language.keyboards
        values = asdict(current) | {"keyboard": current.keyboard(player.language.code, layouts)}
        del values["keyboards"]
        super().__init__(current.timezone, **values, shown=urlencode(values))
        self._current = current
        self.keyboard.choices = choices(layouts)
        self.interface.choices = [
            SelectChoice("", _("The language of the game")),
            *interface_choices(),
        ]

    @property
    def preferences(self) -> Preferences:
        sent = {name: value for name, value in self.data.items() if name != "shown"}
        shown = dict(parse_qsl(self.shown.data or "", keep_blank_values=True))
        changed = {name: value for name, value in sent.items() if str(value) != shown.get(name)}
        if layout := changed.pop("keyboard", None):
            changed["keyboards"] = {**self._current.keyboards, player.language.code: layout}
        return replace(self._current, **changed)


def _zone_choices(chosen: str) -> list[SelectChoice]:
    locale = get_locale()
    others = {zone: zones.city(zone, locale) for zone in {"UTC", chosen} & zones.zone_names()}
    names = others | zones.places(locale)
    # Babel cannot collate, so sort as the language's own words are sorted.
    language = get_interface().language
    in_order = sorted(names, key=lambda zone: language.indices(language.normalise(names[zone])))
    default = player.default_zone
    label = (
        _("Automatic ({city})", city=zones.city(default, locale)) if default else _("Not chosen")
    )
    return [SelectChoice("", label), *(SelectChoice(zone, names[zone]) for zone in in_order)]


@blueprint.route("/settings", methods=["GET", "POST"])
@for_anyone
def edit() -> ResponseReturnValue:
    form = PreferencesForm(player.cookie.preferences)
    if form.validate_on_submit():
        player.cookie.save(preferences=form.preferences)
        return see_other(url_for(".edit"), "saved")
    return render_template("settings/edit.html", form=form, others=sync.others())


@blueprint.route("/settings/time-zone", methods=["GET", "POST"])
@for_anyone
def choose_zone() -> ResponseReturnValue:
    """Ask a player whose browser does not tell her time zone, and lead her back to the daily."""
    form = ZoneForm(player.cookie.preferences.timezone)
    if form.validate_on_submit():
        player.cookie.save(
            preferences=replace(player.cookie.preferences, timezone=form.timezone.data)
        )
        return see_other(url_for("daily.play"))
    return render_template("settings/zone.html", form=form)


@blueprint.route("/forget", methods=["GET", "POST"])
@for_anyone
def forget() -> ResponseReturnValue:
    # The second half of a double click finds the cookie gone, and so has a bad token.
    is_done = request.args.get("notice") == "expired" and not player.cookie.fingerprint
    if not is_done:
        sending.send_news()
        is_unsent = bool(player.unsent_languages) or sync.is_lost()
        # The page may be from before the news, or from before the store went down.
        if request.method != "POST" or (is_unsent and "warned" not in request.form):
            return render_template("settings/forget.html", others=sync.others(), warns=is_unsent)
        with suppress(StoreError):
            sync.unlink([player.cookie.device])
        player.cookie.forget(player.site.editions)
    reply = see_other(url_for("practice.play"), "forgotten")
    if BROWSER_ZONE_COOKIE in request.cookies:
        reply.delete_cookie(BROWSER_ZONE_COOKIE)
    return reply
