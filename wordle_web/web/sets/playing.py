"""A teacher's words, one after another."""

from dataclasses import replace
from typing import Any

from flask import render_template, request
from flask.typing import ResponseReturnValue
from wtforms import StringField

from wordle_web.game import Game
from wordle_web.messages.i18n import _
from wordle_web.state import Progress
from wordle_web.store import StoreError
from wordle_web.web import board
from wordle_web.web.errors import why_not_stored
from wordle_web.web.forms import PageForm
from wordle_web.web.names import name_field
from wordle_web.web.notices import see_other
from wordle_web.web.sets.arriving import ask_who, open_set
from wordle_web.web.sets.goes import IS_HERE, KIND, Go, send_what_is_waiting
from wordle_web.web.sets.opening import OpenSet

STEPS = ("next", "retry", "cover")


class SetPuzzle(board.Puzzle):
    kind = KIND
    template = "sets/board.html"
    is_set_by_hand = True
    has_phrases = True

    def __init__(self, go: Go, slot: int) -> None:
        self._go, self._slot = go, slot
        self._word, word_set = go.set.words[slot], go.set.word_set
        super().__init__(go.step.number, go.progress.game or _new_game(go, slot))
        self.allows_hints = word_set.allows_hints
        self.has_dictionary = not (word_set.is_for_young or word_set.shows_words)

    @property
    def url(self) -> str:
        return self._go.url()

    @property
    def spelling(self) -> str:
        return self._word.spelling

    def save(self) -> None:
        self._go = self._go.save(replace(self._go.progress, game=self.game))
        send_what_is_waiting()

    def context(self) -> dict[str, Any]:
        this_round = list(filter(self._go.progress.is_in_round, self._go.order))
        place, count = this_round.index(self._slot) + 1, len(this_round)
        return {
            "title": _("Word {place} of {count}", place=place, count=count),
            "go": self._go,
            "riddle": self._word.riddle,
            "article": self._word.article,
            "is_last": place == count,
        }


class NameForm(PageForm):
    """For a hand-in code."""

    pupil = name_field()
    #: Stands for the go, so that a page that was left open cannot rename the next pupil's.
    seed = StringField()


def play(token: str = "") -> ResponseReturnValue:
    opened = open_set(token)
    go = _go_at(opened)
    is_arriving = request.method != "POST" and IS_HERE not in request.args
    if not go or (is_arriving and go.asks_who):
        return ask_who(opened)
    if _is_step():
        return _step(go)
    if go.slot is None:
        return ask_who(opened)
    return _render(go) if _is_looking(go) else board.play(SetPuzzle(go, go.slot))


def summary(token: str) -> ResponseReturnValue:
    """Show the summary. A pupil can also hand in here part of the way through."""
    opened = open_set(token)
    if not (go := _go_at(opened)):
        return ask_who(opened)
    form, is_step = NameForm(pupil=go.progress.pupil), _is_step()
    is_naming = bool(form.pupil.raw_data and (form.pupil.data or not is_step))
    if is_naming and not opened.stored:
        if not form.validate():
            return _render_summary(go, form)
        if form.seed.data not in {None, str(go.progress.seed)}:
            return ask_who(opened)
        go = go.save(replace(go.progress, pupil=form.pupil.data or ""))
    if is_step:
        return _step(go)
    return see_other(go.url("sets.summary")) if is_naming else _render_summary(go, form)


def review(token: str) -> ResponseReturnValue:
    opened = open_set(token)
    if not (go := _go_at(opened)) or go.slot is None:
        return ask_who(opened)
    return board.review(SetPuzzle(go, go.slot))


def _go_at(opened: OpenSet) -> Go | None:
    """The go in hand. A first one begins unasked, unless it needs a name or would erase work."""
    if (current := Go.current(opened)) or opened.stored:
        return current
    go = Go.new(opened)
    return None if any(each.is_precious for each in go.crowds_out()) else go


def _is_step() -> bool:
    return any(step in request.form for step in STEPS)


def _step(go: Go) -> ResponseReturnValue:
    # A step from a stale page, such as a second click on Next, does nothing.
    if request.form.get("puzzle") == str(go.step):
        go = go.save(_after_step(go))
    return board.accepted(go.url(), lambda: _render(go))


def _after_step(go: Go) -> Progress:
    progress = go.progress
    if "next" in request.form:
        return progress.so_far
    if go.slot is None:
        return progress.next_round() if "retry" in request.form and go.has_missed else progress
    return replace(progress, game=progress.game or _new_game(go, go.slot))


def _new_game(go: Go, slot: int) -> Game:
    return Game(go.set.slots[slot], go.set.word_set.rules)


def _is_looking(go: Go) -> bool:
    """Whether the word is on show. Covering it begins its game."""
    return go.set.word_set.shows_words and not go.progress.game


def _render(go: Go) -> str:
    if go.slot is None:
        return _render_summary(go, NameForm(formdata=None, pupil=go.progress.pupil))
    puzzle = SetPuzzle(go, go.slot)
    if _is_looking(go):
        return render_template("sets/look.html", spelling=puzzle.spelling, **puzzle.context())
    return board.render_board(puzzle)


def _render_summary(go: Go, form: NameForm) -> str:
    """Show the name's field or the code, and never both, so that they cannot disagree."""
    asks_name = not go.progress.pupil or form.pupil.errors or "rename" in request.args
    why_unsent = ""
    try:
        # A whole go is sent again, since a slow write of an earlier word may have landed since.
        if go.set.stored and (go.progress.is_unsent or not go.progress.is_unfinished):
            go.send()
    except StoreError as error:
        why_unsent = why_not_stored(error) if go.progress.is_unsent else ""
    return render_template(
        "sets/summary.html", go=go, form=form, asks_name=asks_name, why_unsent=why_unsent
    )
