"""Figures typed in from another Wordle."""

import re
from typing import Any

from wtforms import BooleanField, Field, StringField, ValidationError

from wordle_web.game import Level, Tally
from wordle_web.messages.i18n import _, number
from wordle_web.web.forms.base import PageForm

MOST_GAMES = 99_999


class CountField(StringField):
    """A whole number, as another site shows it. Blank is none."""

    count = 0

    def pre_validate(self, _form: Any) -> None:
        digits = re.sub(r"[\s.,](?=[0-9]{3}$)", "", (self.data or "").strip()) or "0"
        if not re.fullmatch("[0-9]{1,5}", digits):
            raise ValidationError(_("Use a whole number up to {most}.", most=number(MOST_GAMES)))
        self.count = int(digits)


class BringForm(PageForm):
    played = CountField()
    wins1, wins2, wins3, wins4, wins5, wins6 = (CountField() for _guesses in range(6))
    streak = CountField()
    best_streak = CountField()
    confirmed = BooleanField()

    @property
    def wins(self) -> list[CountField]:
        return [self.wins1, self.wins2, self.wins3, self.wins4, self.wins5, self.wins6]

    @property
    def won(self) -> int:
        return sum(field.count for field in self.wins)

    @property
    def tally(self) -> Tally:
        wins = [field.count for field in self.wins] + [0] * (Level.EASY.guesses - len(self.wins))
        return Tally(self.played.count - self.won, tuple(wins), self.best_streak.count)

    def validate(self, extra_validators: object = None) -> bool:
        """Whether the figures add up can only be asked once each is a number."""
        if super().validate() and (fault := self._fault()):
            field, message = fault
            field.errors = [message]
        return not self.errors

    def _fault(self) -> tuple[Field, str] | None:
        played, won, best = self.played.count, self.won, self.best_streak.count
        if not played:
            return self.played, _("Enter how many games you have played.")
        if won > played:
            message = _("Your wins add up to {wins}, which is more than you played.", wins=won)
            return self.played, message
        if best > won:
            message = _("Your best streak cannot be more than your wins, {wins}.", wins=won)
            return self.best_streak, message
        if self.streak.count > best or (won and not best):
            message = _("Your best streak must be at least {least}.", least=self.streak.count or 1)
            return self.best_streak, message
        return None
