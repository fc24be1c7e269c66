"""Setting a word for a friend. The link carries the whole puzzle, sealed."""

from flask import Blueprint, current_app, render_template, request, url_for
from wtforms import Field, StringField, ValidationError
from wtforms.validators import Length

from wordle_web.game import GuessError, check_shape
from wordle_web.pages.forms import RulesForm
from wordle_web.pages.visit import allow_back
from wordle_web.services import services
from wordle_web.state import Challenge, tokens
from wordle_web.words.spelling import LONGEST, SHORTEST

blueprint = Blueprint("challenge", __name__)

LONGEST_CLUE = 100


class ChallengeForm(RulesForm):
    word = StringField("Word", description=f"{SHORTEST} to {LONGEST} letters. Names are fine.")
    clue = StringField(
        "Clue (optional)",
        description=f"Up to {LONGEST_CLUE} characters, shown above the board.",
        filters=[lambda text: (text or "").strip()],
        validators=[
            Length(max=LONGEST_CLUE, message="The clue must be %(max)d characters or fewer.")
        ],
    )

    @property
    def challenge(self) -> Challenge:
        return Challenge(self._answer, self.clue.data or "", self.rules)

    @property
    def _answer(self) -> str:
        return services().lexicon.normalise(self.word.data or "")

    def validate_word(self, _word: Field) -> None:
        word, lexicon = self._answer, services().lexicon
        try:
            check_shape(word, lexicon, SHORTEST, LONGEST)
        except GuessError as refusal:
            raise ValidationError(str(refusal)) from None
        if word in lexicon.blocked:
            raise ValidationError("That word is blocked on this site. Choose another.")


@blueprint.route("/challenge", methods=["GET", "POST"])
@allow_back
def create() -> str:
    form = ChallengeForm(word=request.args.get("word", ""))
    if not form.validate_on_submit():
        return render_template("challenge.html", form=form)
    link = url_for(
        "play.challenge",
        token=tokens.CHALLENGE.seal(services().sealer, form.challenge),
        _external=True,
        _scheme="https" if current_app.config["HTTPS"] else None,
    )
    return render_template("challenge_link.html", link=link, length=len(form.challenge.word))
