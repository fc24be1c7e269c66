"""The form that takes the guesses of a game, as people type or paste them."""

import re
from dataclasses import replace
from statistics import multimode

from wtforms import Field, StringField, TextAreaField, ValidationError
from wtforms.validators import Length

from wordle_web.game import Game, GuessError, check_shape
from wordle_web.languages import LONGEST, SHORTEST
from wordle_web.messages.game import quoted_word, why_refused
from wordle_web.messages.i18n import _, lazy_gettext
from wordle_web.web.forms import RulesForm
from wordle_web.web.player import player

LONGEST_PASTE = 2000
_SCORE = r"(?<!\w)[\dXx]/\d"
_NO_GUESSES = (
    # A shared result's heading: a name, a number and a score, or a first line with the only score.
    rf"\A\s*[^\d\n]+\d[\d,. ]* {_SCORE}",
    rf"\A\s*.*{_SCORE}.*\n(?=\s*\S)(?![\s\S]*{_SCORE})",
    _SCORE,
    r"https?://\S+",
    # A label such as "Guess 1:", and a square that Slack has written out.
    r"^[^\W\d]+ \d:(?= *[^\W\d])",
    r":\w+_square:",
)
_NO_GUESS = re.compile("|".join(_NO_GUESSES), re.MULTILINE)
#: From a letter to a letter. An apostrophe or a digit between them is for the language to judge.
_WORD = re.compile(r"[^\W\d_](?:[\w'\u2019\u0300-\u036f]*[^\W\d_])?[\u0300-\u036f]*")


def words_in(text: str | None) -> list[str]:
    """Find the words among numbers, coloured squares and the marks that hide a spoiler.

    >>> words_in("Wordle 1,204 2/6*\\n1. ⬛🟨⬛⬛⬛ ||crane||, 2) Flo4t")
    ['crane', 'Flo4t']
    """
    return _WORD.findall(_NO_GUESS.sub(" ", text or ""))


class PastGameForm(RulesForm):
    guesses = TextAreaField(
        validators=[
            Length(max=LONGEST_PASTE, message=lazy_gettext("Paste the guesses of one game only."))
        ]
    )
    answer = StringField()

    #: Once the form is valid.
    game: Game

    def validate(self, extra_validators: object = None) -> bool:
        if not super().validate(extra_validators):
            return False
        try:
            self.game = self._played()
        except ValidationError as error:
            self.guesses.errors = [str(error)]
        return not self.errors

    def validate_answer(self, answer: Field) -> None:
        try:
            if word := player.language.letters_of(answer.data or ""):
                check_shape(word, player.edition.lexicon, SHORTEST, LONGEST)
        except GuessError as error:
            raise ValidationError(why_refused(error, player.language)) from None

    def _played(self) -> Game:
        """Play the guesses here, or raise `ValidationError` with the word at fault."""
        lexicon, language = player.edition.lexicon, player.language
        words = list(map(language.letters_of, words_in(self.guesses.data)))
        if not words:
            raise ValidationError(_("Type the words that you guessed. Colours alone do not tell."))
        answer = language.letters_of(self.answer.data or "") or words[-1]
        # The length that most of them have, so that the message names the one that is mistyped.
        lengths = multimode(map(len, dict.fromkeys([*words, answer])))
        length = lexicon.default_length if lexicon.default_length in lengths else lengths[0]
        game = Game(answer, replace(self.rules, any_letters=True))
        try:
            for word in (*words, answer):
                check_shape(word, lexicon, SHORTEST, LONGEST)
            for word in (*words, answer):
                check_shape(word, lexicon, length, length)
            for word in words:
                self._check_not_over(game, word)
                game = game.play(word, lexicon)
        except GuessError as error:
            raise ValidationError(why_refused(error, language)) from None
        return replace(game, rules=self.rules, gave_up=not game.is_over)

    def _check_not_over(self, game: Game, next_word: str) -> None:
        word, answer = (quoted_word(each, player.language) for each in (next_word, game.answer))
        if game.won_in:
            message = _(
                "{word} comes after {answer}, which is the answer.", word=word, answer=answer
            )
            raise ValidationError(message)
        if game.is_over:
            message = _(
                "{word} is one guess more than this level allows. "
                "If it is the answer that you did not find, put it in the box below.",
                word=word,
            )
            raise ValidationError(message)
