"""A teacher's words, one after another."""

from dataclasses import replace
from typing import Any

from flask import render_template, request
from flask.typing import ResponseReturnValue
from wtforms import StringField

from wordle_web.access import for_link_holders
from wordle_web.classroom import LoadedSet, Playthrough, Progress
from wordle_web.classroom.hand_in import write_code
from wordle_web.game import Game
from wordle_web.messages.i18n import _
from wordle_web.state import PuzzleId
from wordle_web.store import StoreDownError, StoreError
from wordle_web.web import board
from wordle_web.web.errors import why_not_stored
from wordle_web.web.forms import PageForm
from wordle_web.web.names import name_field
from wordle_web.web.notices import see_other
from wordle_web.web.player import player
from wordle_web.web.sets.arriving import arrive, ask_who
from wordle_web.web.sets.links import IS_HERE, blueprint, playthrough_url
from wordle_web.web.sets.progress import new_playthrough, save, send, send_what_is_waiting

KIND = "set"
#: The buttons that move a pupil on between words. Like a guess, each is posted to her board.
STEPS = ("next", "retry", "cover")


class SetPuzzle(board.Puzzle):
    kind = KIND
    template = "sets/board.html"
    is_set_by_hand = True
    has_phrases = True

    def __init__(self, playthrough: Playthrough, slot: int) -> None:
        self._playthrough, self._slot = playthrough, slot
        self._word, word_set = playthrough.set.words[slot], playthrough.set.word_set
        super().__init__(
            playthrough.step, playthrough.progress.game or _new_game(playthrough, slot)
        )
        self.allows_hints = word_set.allows_hints
        self.has_dictionary = not (word_set.is_for_young or word_set.shows_words)

    @property
    def url(self) -> str:
        return playthrough_url(self._playthrough)

    @property
    def spelling(self) -> str:
        return self._word.spelling

    def save(self) -> None:
        progress = replace(self._playthrough.progress, game=self.game)
        self._playthrough = save(self._playthrough.advanced_to(progress))
        send_what_is_waiting()

    def context(self) -> dict[str, Any]:
        this_round = list(filter(self._playthrough.progress.is_in_round, self._playthrough.order))
        place, count = this_round.index(self._slot) + 1, len(this_round)
        return {
            "title": _("Word {place} of {count}", place=place, count=count),
            "playthrough": self._playthrough,
            "riddle": self._word.riddle,
            "article": self._word.article,
            "is_last": place == count,
        }


class NameForm(PageForm):
    """For a hand-in code."""

    pupil = name_field()
    #: Stands for the playthrough, so that a page left open cannot rename the next pupil's.
    seed = StringField()


@blueprint.get("/s/")
@blueprint.route("/s/<token>", methods=["GET", "POST"])
@for_link_holders
def play(token: str = "") -> ResponseReturnValue:
    loaded = arrive(token)
    playthrough = _playthrough_of(loaded)
    is_arriving = request.method != "POST" and IS_HERE not in request.args
    if not playthrough or (is_arriving and playthrough.asks_who):
        return ask_who(loaded)
    if _is_step():
        return _step(playthrough)
    if playthrough.slot is None:
        return ask_who(loaded)
    if _is_looking(playthrough):
        return _render(playthrough)
    return board.play(SetPuzzle(playthrough, playthrough.slot))


@blueprint.route("/s/<token>/summary", methods=["GET", "POST"])
@for_link_holders
def summary(token: str) -> ResponseReturnValue:
    """Show the summary. A pupil can also hand in here part of the way through."""
    loaded = arrive(token)
    if not (playthrough := _playthrough_of(loaded)):
        return ask_who(loaded)
    form, is_step = NameForm(pupil=playthrough.progress.pupil), _is_step()
    is_naming = bool(form.pupil.raw_data and (form.pupil.data or not is_step))
    if is_naming and not loaded.stored:
        if not form.validate():
            return _render_summary(playthrough, form)
        if form.seed.data not in {None, str(playthrough.progress.seed)}:
            return ask_who(loaded)
        named = replace(playthrough.progress, pupil=form.pupil.data or "")
        playthrough = save(playthrough.advanced_to(named))
    if is_step:
        return _step(playthrough)
    if is_naming:
        return see_other(playthrough_url(playthrough, "sets.summary"))
    return _render_summary(playthrough, form)


@blueprint.get("/s/<token>/review")
@for_link_holders
def review(token: str) -> ResponseReturnValue:
    loaded = arrive(token)
    if not (playthrough := _playthrough_of(loaded)) or playthrough.slot is None:
        return ask_who(loaded)
    return board.review(SetPuzzle(playthrough, playthrough.slot))


def _playthrough_of(loaded: LoadedSet) -> Playthrough | None:
    """Give the playthrough to show. One begins unasked, unless it needs a name or loses work."""
    if (latest := Playthrough.latest(loaded, player.progress)) or loaded.stored:
        return latest
    first = new_playthrough(loaded)
    return None if first.would_lose(player.progress) else first


@blueprint.app_template_global("step_id")
def _step_id(playthrough: Playthrough) -> str:
    """What a page sends back with a step, as a board does with a move."""
    return str(PuzzleId(KIND, playthrough.step))


def _is_step() -> bool:
    return any(step in request.form for step in STEPS)


def _step(playthrough: Playthrough) -> ResponseReturnValue:
    # A step from a stale page, such as a second click on Next, does nothing.
    if request.form.get("puzzle") == _step_id(playthrough):
        playthrough = save(playthrough.advanced_to(_after_step(playthrough)))
    return board.accepted(playthrough_url(playthrough), lambda: _render(playthrough))


def _after_step(playthrough: Playthrough) -> Progress:
    progress = playthrough.progress
    if "next" in request.form:
        return progress.so_far
    if playthrough.slot is None:
        return (
            progress.next_round()
            if "retry" in request.form and playthrough.has_missed
            else progress
        )
    return replace(progress, game=progress.game or _new_game(playthrough, playthrough.slot))


def _new_game(playthrough: Playthrough, slot: int) -> Game:
    return Game(playthrough.set.slots[slot], playthrough.set.word_set.rules)


def _is_looking(playthrough: Playthrough) -> bool:
    """Whether the word is on show. Covering it begins its game."""
    return playthrough.set.word_set.shows_words and not playthrough.progress.game


def _render(playthrough: Playthrough) -> str:
    if playthrough.slot is None:
        return _render_summary(
            playthrough, NameForm(formdata=None, pupil=playthrough.progress.pupil)
        )
    puzzle = SetPuzzle(playthrough, playthrough.slot)
    if _is_looking(playthrough):
        return render_template("sets/look.html", spelling=puzzle.spelling, **puzzle.context())
    return board.render_board(puzzle)


def _render_summary(playthrough: Playthrough, form: NameForm) -> str:
    """Show the name's field or the code, and never both, so that they cannot disagree."""
    progress = playthrough.progress
    asks_name = not progress.pupil or form.pupil.errors or "rename" in request.args
    is_code_shown = not (asks_name or playthrough.set.stored)
    return render_template(
        "sets/summary.html",
        playthrough=playthrough,
        form=form,
        asks_name=asks_name,
        code=write_code(playthrough.hand_in, player.site.sealer) if is_code_shown else "",
        why_unsent=_send_from_summary(progress),
    )


def _send_from_summary(progress: Progress) -> str:
    """Send a stored set's results, and say why not if the teacher lacks some.

    A finished playthrough is sent again, in case the store has been restored from a backup.
    """
    is_due = progress.is_unsent or not progress.is_unfinished
    try:
        if progress.code and progress.pupil and progress.played and is_due:
            send(progress)
    except StoreError as error:
        if progress.is_unsent or not isinstance(error, StoreDownError):
            return why_not_stored(error)
    return ""
