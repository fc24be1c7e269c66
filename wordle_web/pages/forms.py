"""Fields that more than one form has."""

from typing import Any

from flask import request
from flask_wtf import FlaskForm
from wtforms import BooleanField, RadioField, SelectChoice

from wordle_web.game import ClueRule, Level, Rules

LEVELS = [
    SelectChoice(level.value, f"{level.capitalize()}, {level.guesses} guesses") for level in Level
]
CLUE_RULES = [
    SelectChoice(ClueRule.FREE.value, "Free: guess any word."),
    SelectChoice(
        ClueRule.REUSE.value, "Reuse: keep every letter you found. Wordle calls this hard mode."
    ),
    SelectChoice(ClueRule.STRICT.value, "Strict: every guess could still be the answer."),
]


class PageForm(FlaskForm):  # type: ignore[misc]  # Flask-WTF has no type annotations
    """Reads form fields only. Left to itself, FlaskForm also reads JSON, of any types."""

    class Meta:
        # CSRFProtect has checked every POST already, and templates make their own tokens.
        csrf = False

    def __init__(self, **defaults: Any) -> None:
        super().__init__(request.form if request.method == "POST" else None, **defaults)


class RulesForm(PageForm):
    level = RadioField("Level", choices=LEVELS, default=Level.NORMAL.value)
    clue_rule = RadioField("Clue rule", choices=CLUE_RULES, default=ClueRule.FREE.value)
    any_letters = BooleanField("Any letters", description="Guesses need not be real words.")

    @property
    def rules(self) -> Rules:
        return Rules(Level(self.level.data), ClueRule(self.clue_rule.data), self.any_letters.data)
