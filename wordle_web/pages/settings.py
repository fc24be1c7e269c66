"""The player's own settings, and clearing a shared computer."""

from dataclasses import asdict

from flask import Blueprint, current_app, render_template, request
from flask.typing import ResponseReturnValue
from wtforms import BooleanField, RadioField, SelectChoice, SelectField

from wordle_web.game import ClueRule
from wordle_web.pages import clock
from wordle_web.pages.forms import CLUE_RULES, PageForm
from wordle_web.pages.visit import cookie, see_other
from wordle_web.services import services
from wordle_web.state import Preferences, Theme

blueprint = Blueprint("settings", __name__)


class SettingsForm(PageForm):
    theme = RadioField(
        "Theme", choices=[SelectChoice(theme.value, theme.capitalize()) for theme in Theme]
    )
    high_contrast = BooleanField(
        "High contrast", description="Orange and blue in place of green and yellow."
    )
    own_keyboard = BooleanField(
        "Use my own keyboard",
        description="Type with your device's keyboard. Best with a screen reader.",
    )
    keyboard = RadioField("Keyboard layout")
    daily_clue_rule = RadioField("Clue rule for the daily puzzle", choices=CLUE_RULES)
    timezone = SelectField("Time zone", description="Your daily puzzle changes at midnight here.")

    def __init__(self, preferences: Preferences) -> None:
        super().__init__(**asdict(preferences))
        layouts = services().lexicon.alphabet.keyboards
        self.keyboard.choices = [
            SelectChoice(name, _layout_label(name, layouts[name])) for name in layouts
        ]
        self.timezone.choices = [
            SelectChoice("", f"This site's ({current_app.config['TIMEZONE']})"),
            *(SelectChoice(name, name.replace("_", " ")) for name in sorted(clock.zone_names())),
        ]

    @property
    def preferences(self) -> Preferences:
        return Preferences(
            theme=Theme(self.theme.data),
            high_contrast=self.high_contrast.data,
            keyboard=self.keyboard.data,
            own_keyboard=self.own_keyboard.data,
            daily_clue_rule=ClueRule(self.daily_clue_rule.data),
            timezone=self.timezone.data,
        )


def _layout_label(name: str, rows: tuple[str, ...]) -> str:
    """A layout that is named after its first keys is written in capitals."""
    return name.upper() if rows[0].startswith(name) else name.capitalize()


@blueprint.route("/settings", methods=["GET", "POST"])
def edit() -> ResponseReturnValue:
    form = SettingsForm(cookie().preferences)
    if not form.validate_on_submit():
        return render_template("settings.html", form=form)
    cookie().save(preferences=form.preferences)
    return see_other(".edit", notice="saved")


@blueprint.route("/forget", methods=["GET", "POST"])
def forget() -> ResponseReturnValue:
    if request.method != "POST":
        return render_template("forget.html")
    cookie().forget()
    return see_other("play.practice", notice="forgotten")
