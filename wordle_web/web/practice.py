"""Practice: a random word, as often as the player likes."""

import random
import secrets
from dataclasses import asdict, replace
from typing import Any

from flask import Blueprint, redirect, render_template, url_for
from flask.blueprints import BlueprintSetupState
from flask.typing import ResponseReturnValue
from wtforms import HiddenField, RadioField

from wordle_web.access import for_anyone
from wordle_web.game import Game, Outcome, Rules, Stats
from wordle_web.languages.lexicon import SHORT_LIST
from wordle_web.messages.i18n import _
from wordle_web.state import PuzzleId
from wordle_web.web import board
from wordle_web.web.forms import RulesForm, choices
from wordle_web.web.player import player

blueprint = Blueprint("practice", __name__)

ANY_LENGTH = "any"
#: How many answers are not dealt again. A short list is played right through.
RECENT_ANSWERS = 10


class PracticePuzzle(board.Puzzle):
    kind = "practice"
    template = "practice/board.html"

    def __init__(self) -> None:
        """The saved practice game, or one that is not saved until its first move."""
        lexicon, cookie = player.edition.lexicon, player.cookie
        saved = cookie.shelf.of_kind(self.kind)
        puzzle, game = next(iter(saved.items()), (PuzzleId(self.kind, 0), None))
        if not game or (game.is_untouched and not lexicon.is_answer(game.answer)):
            # The empty board shows the length, so a reload or the first guess must not change it.
            length = game.length if game and game.length in lexicon.lengths else None
            length = length or lexicon.default_length
            length = length or lexicon.pick_length(random.Random(cookie.player_id))
            answer = lexicon.pick_answer(length, cookie.shelf.recent, player.dealer.reserved)
            game = Game(answer, game.rules if game else Rules())
        super().__init__(puzzle.number, game)

    @property
    def url(self) -> str:
        return url_for("practice.play")

    def save(self) -> None:
        cookie, answer = player.cookie, self.game.answer
        answers = player.edition.lexicon.count()
        recent = (*(word for word in cookie.shelf.recent if word != answer), answer)
        kept = answers if answers <= SHORT_LIST else RECENT_ANSWERS
        shelf = replace(cookie.shelf.with_game(self.id, self.game), recent=recent[-kept:])
        stats = _stats_after(self.game.won_in) if self.game.is_over else None
        cookie.save(shelf, stats)

    def choose(self, rules: Rules) -> None:
        self.game = self.game.at_level(rules.level)
        self.save()

    def context(self) -> dict[str, Any]:
        dailies = None if self.game.is_under_way else player.dailies
        waiting = dailies if dailies and dailies.is_waiting else None
        return {
            "title": _("Practice"),
            "is_daily_waiting": bool(waiting),
            "waiting_streak": waiting.streak if waiting else 0,
            "stats": player.cookie.stats if self.game.is_over else None,
            "chose_length": player.cookie.shelf.chose_length,
        }

    def start_another(self, length: int | None, rules: Rules) -> None:
        """Deal a new word. Leaving a game that has guesses is a loss."""
        cookie = player.cookie
        stats = _stats_after(None) if self.game.is_under_way else None
        cookie.save(replace(cookie.shelf, chose_length=length is not None), stats)
        self.id = PuzzleId(self.kind, 1 + secrets.randbits(30))
        lexicon, reserved = player.edition.lexicon, player.dealer.reserved
        self.game = Game(lexicon.pick_answer(length, cookie.shelf.recent, reserved), rules)
        self.save()


def _stats_after(outcome: Outcome) -> Stats:
    cookie = player.cookie
    return replace(cookie.stats, practice=cookie.stats.practice.after(outcome, cookie.device))


@blueprint.app_template_global()
def next_length(length: int, is_chosen: bool = False) -> str:
    """The length to offer after a game of this one. A mixed list stays mixed unless asked."""
    lexicon = player.edition.lexicon
    if (is_chosen or lexicon.default_length) and length in lexicon.lengths:
        return str(length)
    return str(lexicon.default_length or ANY_LENGTH)


@blueprint.app_template_global()
def practises_with_any_letters() -> bool:
    """Tell what the player last chose. A challenge's own rule is for its word alone."""
    games = player.cookie.shelf.of_kind(PracticePuzzle.kind)
    return any(game.rules.any_letters for game in games.values())


class NewGameForm(RulesForm):
    length = RadioField()
    #: The game that the page warned about. Another tab may have begun one since.
    abandons = HiddenField()

    def __init__(self, current: PracticePuzzle) -> None:
        game, lexicon = current.game, player.edition.lexicon
        length = next_length(game.length, player.cookie.shelf.chose_length)
        super().__init__(**asdict(game.rules), length=length)
        any_length = [] if lexicon.default_length else [ANY_LENGTH]
        self.length.choices = choices([*any_length, *lexicon.lengths])
        self.at_stake = str(current.id) if game.is_under_way else ""

    @property
    def needs_warning(self) -> bool:
        return self.at_stake not in {"", self.abandons.data}


@for_anyone
def play() -> ResponseReturnValue:
    return board.play(PracticePuzzle())


@for_anyone
def go_to_daily() -> ResponseReturnValue:
    return redirect(url_for("daily.play"))


@blueprint.record
def add_addresses(state: BlueprintSetupState) -> None:
    """Put practice at / unless the daily is there. Links go to its first address."""
    is_home = state.app.config["HOME"] == "practice"
    for rule in ("/", "/practice") if is_home else ("/practice",):
        state.add_url_rule(rule, view_func=play, methods=["GET", "POST"])
    if not is_home:
        state.add_url_rule("/", view_func=go_to_daily)


@blueprint.get("/review")
@for_anyone
def review() -> ResponseReturnValue:
    return board.review(PracticePuzzle())


@blueprint.route("/new", methods=["GET", "POST"])
@for_anyone
def new() -> ResponseReturnValue:
    puzzle = PracticePuzzle()
    form = NewGameForm(puzzle)
    if form.validate_on_submit() and not form.needs_warning:
        length = None if form.length.data == ANY_LENGTH else int(form.length.data)
        puzzle.start_another(length, form.rules)
        return board.accepted(puzzle.url, lambda: board.render_board(puzzle))
    return render_template("practice/new.html", form=form)
