"""A word for a friend."""

from wtforms import Field, StringField, ValidationError

from wordle_web.game import GuessError, check_shape
from wordle_web.languages import LONGEST, SHORTEST
from wordle_web.messages.game import refusal
from wordle_web.messages.i18n import _
from wordle_web.state import Challenge
from wordle_web.web.forms.base import RulesForm
from wordle_web.web.visitor import visitor

LONGEST_RIDDLE = 100


class ChallengeForm(RulesForm):
    word = StringField()
    riddle = StringField(name="clue", filters=[lambda text: (text or "").strip()])

    @property
    def challenge(self) -> Challenge:
        language = visitor().language
        spelling = language.spelling(self.word.data or "")
        return Challenge(spelling, self.riddle.data or "", self.rules, language.code)

    def validate_word(self, field: Field) -> None:
        lexicon = visitor().edition.lexicon
        word = lexicon.normalise(field.data or "")
        try:
            check_shape(word, lexicon, SHORTEST, LONGEST)
        except GuessError as error:
            raise ValidationError(refusal(error, lexicon.language)) from None
        if word in lexicon.blocked:
            raise ValidationError(_("That word is blocked on this site. Choose another."))

    def validate_riddle(self, field: Field) -> None:
        if len(field.data) > LONGEST_RIDDLE:
            message = _("The clue must be {most} characters or fewer.", most=LONGEST_RIDDLE)
            raise ValidationError(message)
