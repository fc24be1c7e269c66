"""A teacher's words, one after another. The link is the set, and the cookie has the progress."""

import secrets
from dataclasses import replace
from typing import Any

from flask import render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import StringField
from wtforms.validators import Length

from wordle_web.game import Game
from wordle_web.messages.i18n import _, lazy_gettext
from wordle_web.state import Attempt, Progress, PuzzleId, SetWord, formats
from wordle_web.web import board
from wordle_web.web.forms import PageForm, one_line
from wordle_web.web.links import Link, number_of, open_link
from wordle_web.web.notices import see_other
from wordle_web.web.player import player

LONGEST_NAME = 40


class SetRun:
    """One pupil's way through a set. It is not saved until its first move."""

    def __init__(self, token: str) -> None:
        heading, cookie = _("This link to a word set does not open"), player.cookie
        self.word_set = open_link(formats.WORD_SET, token, heading)
        self.url = url_for("sets.play", token=token)
        self.title = self.word_set.title or _("Word set")
        number = number_of(token)
        saved = next((each for each in cookie.sets if each.set_number == number), None)
        self.progress = saved or Progress.start(number, number_of(cookie.player_id), self.word_set)
        self.order = self.progress.order(self.word_set.is_shuffled)
        #: The word in hand, by its place in the list. None once the round is over.
        self.index = next(filter(self.progress.is_waiting, self.order), None)
        step = f"{number} {self.progress.seed} {self.progress.round} {self.index}"
        #: Differs for every word, round and pupil, so that a stale page can move nothing.
        self.step = PuzzleId(SetPuzzle.kind, number_of(step))

    @property
    def attempts(self) -> list[tuple[SetWord, Attempt]]:
        return [(self.word_set.words[n], self.progress.attempts[n]) for n in self.order]


class SetPuzzle(board.Puzzle):
    kind = "set"
    template = "sets/board.html"
    is_set_by_hand = True

    def __init__(self, run: SetRun, index: int) -> None:
        self._run, self._index = run, index
        self._word = run.word_set.words[index]
        answer = player.language.normalise(self._word.spelling)
        super().__init__(run.step.number, run.progress.game or Game(answer, run.word_set.rules))
        self.allows_hints = run.word_set.allows_hints

    @property
    def url(self) -> str:
        return self._run.url

    @property
    def spelling(self) -> str:
        return self._word.spelling

    def save(self) -> None:
        player.cookie.save_progress(replace(self._run.progress, game=self.game))

    def context(self) -> dict[str, Any]:
        progress = self._run.progress
        this_round = list(filter(progress.is_in_round, self._run.order))
        place, count = this_round.index(self._index) + 1, len(this_round)
        return {
            "title": _("Word {place} of {count}", place=place, count=count),
            "set_title": self._run.title,
            "riddle": self._word.riddle,
            "is_last": place == count,
            "is_retry": progress.round > 1,
        }


class StepForm(PageForm):
    """Between words. With none of its buttons, the pupil is signing the summary."""

    puzzle = StringField()
    pupil = StringField(
        name="name",
        filters=[one_line],
        validators=[
            Length(
                max=LONGEST_NAME,
                message=lazy_gettext(
                    "A name must be {most} characters or fewer.", most=LONGEST_NAME
                ),
            )
        ],
    )
    next = StringField()
    retry = StringField()
    restart = StringField()


def play(token: str = "") -> ResponseReturnValue:
    run = SetRun(token)
    if run.index is not None and request.form.keys().isdisjoint(
        {"next", "retry", "restart", "name"}
    ):
        return board.play(SetPuzzle(run, run.index))
    form = StepForm(pupil=run.progress.pupil)
    if form.validate_on_submit():
        # A step from a stale page, such as a second click on Next, does nothing.
        if form.puzzle.data == str(run.step):
            player.cookie.save_progress(_after_step(form, run))
        return board.accepted(run.url, lambda: _render(SetRun(token)))
    return _render(run, form)


def _after_step(form: StepForm, run: SetRun) -> Progress:
    progress, game = run.progress, run.progress.game
    if form.restart.raw_data:
        return Progress.start(progress.set_number, secrets.randbits(30), run.word_set)
    if run.index is not None:
        return progress.after_word(run.index, game) if game and game.is_over else progress
    progress = replace(progress, pupil=form.pupil.data or "")
    return progress.next_round() if form.retry.raw_data and progress.missed else progress


def _render(run: SetRun, form: StepForm | None = None) -> str:
    if run.index is None:
        form = form or StepForm(formdata=None, pupil=run.progress.pupil)
        return render_template("sets/summary.html", run=run, form=form)
    return board.render_board(SetPuzzle(run, run.index))


def review(token: str) -> ResponseReturnValue:
    run = SetRun(token)
    return see_other(run.url) if run.index is None else board.review(SetPuzzle(run, run.index))


def poster(token: str) -> str:
    title = SetRun(token).title
    return render_template("poster.html", title=title, link=Link.to(".play", token=token))
