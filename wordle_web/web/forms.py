"""What forms have in common. Their labels are in the templates."""

from collections.abc import Iterable

from flask import Response, after_this_request, request
from flask_wtf import CSRFProtect, FlaskForm
from wtforms import BooleanField, Field, RadioField, SelectChoice

from wordle_web.access import SomeView
from wordle_web.game import ClueRule, Level, Rules
from wordle_web.messages.i18n import N_, catalogue
from wordle_web.site import site
from wordle_web.web.http import KEPT_FOR_BACK

#: Checks the token of every POST, but for the views that are marked `@csrf_exempt`.
csrf = CSRFProtect()

#: WTForms' own messages, which it looks up in our catalogue.
N_("Not a valid choice.")
N_("Not a valid integer value.")


def csrf_exempt(view: SomeView) -> SomeView:
    csrf.exempt(view)
    return view


def choices(values: Iterable[object]) -> list[SelectChoice]:
    return [SelectChoice(str(value)) for value in values]


def interface_choices() -> list[SelectChoice]:
    return [SelectChoice(each.code, each.name) for each in site().interface_languages]


class PageForm(FlaskForm):  # type: ignore[misc]  # Flask-WTF has no type annotations
    class Meta:
        # CSRFProtect has checked every POST already.
        csrf = False

        def wrap_formdata(self, form: FlaskForm, formdata: object) -> object:
            """Take only text. Flask-WTF would also fill fields from files, and JSON of any type."""
            return request.form if formdata is not None and form.is_submitted() else None

        def get_translations(self, _form: FlaskForm) -> object:
            return catalogue()

    def __init__(self, *arguments: object, **values: object) -> None:
        super().__init__(*arguments, **values)
        if self.is_submitted():
            after_this_request(self._keep_for_back)

    @property
    def is_kept_for_back(self) -> bool:
        """Whether Back should find the page that answers this form, as it does a refusal."""
        return bool(self.errors)

    def _keep_for_back(self, reply: Response) -> Response:
        """Let the browser keep such a page. A download or an error page is never kept."""
        if self.is_kept_for_back and reply.status_code == 200 and reply.mimetype == "text/html":
            reply.headers.update(KEPT_FOR_BACK)
        return reply


class RulesForm(PageForm):
    level = RadioField(choices=choices(Level), default=Level.NORMAL.value)
    clue_rule = RadioField(choices=choices(ClueRule), default=ClueRule.FREE.value)
    any_letters: Field = BooleanField()

    @property
    def rules(self) -> Rules:
        return Rules(
            Level(self.level.data), ClueRule(self.clue_rule.data), bool(self.any_letters.data)
        )


class SetterForm(RulesForm):
    """The rules for words that a person picks, which friends may well answer with names."""

    any_letters = RadioField(choices=choices(["y", ""]), coerce=bool, default=True)
