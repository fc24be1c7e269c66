"""Figures typed in from another Wordle."""

import re

from flask import render_template, url_for
from flask.typing import ResponseReturnValue
from wtforms import BooleanField, Field, StringField, ValidationError
from wtforms.validators import Regexp

from wordle_web.access import for_anyone
from wordle_web.game import Level, Tally
from wordle_web.messages.i18n import _, lazy_gettext
from wordle_web.names import single_spaced
from wordle_web.web.forms import PageForm
from wordle_web.web.notices import see_other
from wordle_web.web.player import player
from wordle_web.web.stats.views import blueprint


def count_field() -> StringField:
    """A whole number as another site shows it, such as 1,204. Blank is none."""
    message = lazy_gettext("Use a whole number up to 99,999.")
    whole_number = Regexp("([0-9]{,2}|[0-9]{3}|[0-9]{1,2}[ .,]?[0-9]{3})$", message=message)
    return StringField(filters=[single_spaced], validators=[whole_number])


def count(field: Field) -> int:
    return int(re.sub("[^0-9]", "", field.data) or 0)


class BringForm(PageForm):
    # In this order, each figure is checked after those that it has to agree with.
    wins1, wins2, wins3, wins4, wins5, wins6 = (count_field() for _guesses in range(6))
    streak = count_field()
    played = count_field()
    best_streak = count_field()
    confirmed = BooleanField()

    @property
    def wins(self) -> list[StringField]:
        return [self.wins1, self.wins2, self.wins3, self.wins4, self.wins5, self.wins6]

    @property
    def won(self) -> int:
        return sum(map(count, self.wins))

    @property
    def tally(self) -> Tally:
        wins = [*map(count, self.wins), *[0] * (Level.EASY.guesses - len(self.wins))]
        return Tally(count(self.played) - self.won, tuple(wins), count(self.best_streak))

    def validate_played(self, played: Field) -> None:
        if self.errors:
            return
        if not count(played):
            raise ValidationError(_("Enter how many games you have played."))
        if self.won > count(played):
            message = _("Your wins add up to {wins}, which is more than you played.", wins=self.won)
            raise ValidationError(message)

    def validate_best_streak(self, best_streak: Field) -> None:
        if self.errors:
            return
        if count(best_streak) > self.won:
            message = _("Your best streak cannot be more than your wins, {wins}.", wins=self.won)
            raise ValidationError(message)
        least = max(count(self.streak), min(self.won, 1))
        if count(best_streak) < least:
            raise ValidationError(_("Your best streak must be at least {least}.", least=least))


@blueprint.route("/stats/bring", methods=["GET", "POST"])
@for_anyone
def bring() -> ResponseReturnValue:
    form = BringForm()
    if not form.validate_on_submit():
        return render_template("stats/bring.html", form=form)
    here = player.dailies
    after = here.with_brought_figures(form.tally, count(form.streak))
    if not form.confirmed.data:
        return render_template("stats/confirm.html", form=form, here=here, after=after)
    player.cookie.save(stats=after.stats)
    return see_other(url_for(".show"), "brought")
