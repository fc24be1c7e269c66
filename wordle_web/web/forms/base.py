"""What forms have in common."""

from collections.abc import Iterable
from typing import Any

from flask import render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_wtf import FlaskForm
from werkzeug.datastructures import MultiDict
from wtforms import BooleanField, Field, RadioField, SelectChoice

from wordle_web.game import ClueRule, Level, Rules
from wordle_web.messages.i18n import N_, catalogue
from wordle_web.web.notes import LONGEST_ADDRESS, read_note, see_other, with_note

#: WTForms' own message, which it looks up in our catalogue.
N_("Not a valid choice.")


def choices(values: Iterable[object]) -> list[SelectChoice]:
    return [SelectChoice(str(value)) for value in values]


def one_line(text: str | None) -> str:
    return " ".join((text or "").split())


class PageForm(FlaskForm):  # type: ignore[misc]  # Flask-WTF has no type annotations
    """Reads form fields only. Left to itself, FlaskForm also reads JSON, of any types."""

    class Meta:
        # CSRFProtect has checked every POST already, and templates make their own tokens.
        csrf = False

        def get_translations(self, _form: FlaskForm) -> object:
            return catalogue()

    def __init__(self, **defaults: Any) -> None:
        sent = request.form if request.method == "POST" else MultiDict(read_note())
        #: Whether the fields are a player's, just sent or handed on by `show`.
        self.is_filled = request.method == "POST" or bool(sent)
        super().__init__(sent if self.is_filled else None, **defaults)

    def is_valid(self) -> bool:
        return self.is_filled and self.validate()

    def is_accepted(self) -> bool:
        """Whether to act on the form. One that was handed on is validated only for its errors."""
        return self.is_valid() and request.method == "POST"

    def show(self, template: str, **context: Any) -> ResponseReturnValue:
        """Render the form's page. After a POST, hand the fields on to a GET of it if they fit."""
        if request.method == "POST":
            address = self.handed_to(url_for(request.endpoint or "", **(request.view_args or {})))
            if len(address) <= LONGEST_ADDRESS:
                return see_other(address)
        return render_template(template, form=self, **context)

    def handed_to(self, url: str, *, is_lasting: bool = False) -> str:
        fields = {field.name: field.raw_data[0] for field in self if field.raw_data}
        # An empty note would look like no form at all.
        return with_note(url, fields | {"sent": "y"}, is_lasting=is_lasting)


class RulesForm(PageForm):
    level = RadioField(choices=choices(Level), default=Level.NORMAL.value)
    clue_rule = RadioField(choices=choices(ClueRule), default=ClueRule.FREE.value)
    any_letters: Field = BooleanField()

    @property
    def rules(self) -> Rules:
        return Rules(
            Level(self.level.data), ClueRule(self.clue_rule.data), bool(self.any_letters.data)
        )
