"""A player's own choices."""

from dataclasses import asdict, replace
from urllib.parse import parse_qsl, urlencode

from wtforms import BooleanField, HiddenField, RadioField, SelectChoice, SelectField

from wordle_web.game import ClueRule
from wordle_web.languages import BUNDLED_CODES, bundled
from wordle_web.messages.i18n import _
from wordle_web.state import Preferences, Theme
from wordle_web.web import zones
from wordle_web.web.forms.base import PageForm, choices
from wordle_web.web.visitor import visitor


class PreferencesForm(PageForm):
    theme = RadioField(choices=choices(Theme))
    high_contrast = BooleanField()
    own_keyboard = BooleanField()
    keyboard = RadioField()
    daily_clue_rule = RadioField(choices=choices(ClueRule))
    timezone = SelectField()
    interface = SelectField()
    #: The values that the page showed, so that an old page saves only what was changed on it.
    shown = HiddenField()

    def __init__(self, current: Preferences) -> None:
        layouts = visitor().language.keyboards
        keyboard = current.keyboard if current.keyboard in layouts else next(iter(layouts))
        values = asdict(replace(current, keyboard=keyboard))
        super().__init__(**values, shown=urlencode(values))
        self._current = current
        self.keyboard.choices = choices(layouts)
        self.timezone.choices = [
            SelectChoice("", _default_zone_label()),
            *(SelectChoice(name, name.replace("_", " ")) for name in sorted(zones.zone_names())),
        ]
        self.interface.choices = [
            SelectChoice("", _("The language of the game")),
            *(SelectChoice(code, bundled(code).language.name) for code in BUNDLED_CODES),
        ]

    @property
    def preferences(self) -> Preferences:
        sent = {name: self[name].data for name in vars(self._current)}
        sent |= {
            "theme": Theme(sent["theme"]),
            "daily_clue_rule": ClueRule(sent["daily_clue_rule"]),
        }
        shown = dict(parse_qsl(self.shown.data or "", keep_blank_values=True))
        changed = {name: value for name, value in sent.items() if str(value) != shown.get(name)}
        return replace(self._current, **changed)


def _default_zone_label() -> str:
    if zone := zones.browser_zone():
        return _("This browser’s ({zone})", zone=zone.replace("_", " "))
    return _("This site's ({zone})", zone=zones.site_zone().replace("_", " "))
