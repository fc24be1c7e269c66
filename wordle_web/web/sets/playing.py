"""A teacher's words, one after another. The link is the set, and the cookie has the progress."""

import secrets
from dataclasses import replace
from typing import Any

from flask import render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import Field, StringField, ValidationError
from wtforms.validators import Length

from wordle_web.game import Game
from wordle_web.messages.i18n import _, lazy_gettext
from wordle_web.state import Attempt, HandIn, Progress, PuzzleId, SetWord, set_formats
from wordle_web.state.hand_in import write_code
from wordle_web.web import board
from wordle_web.web.forms import PageForm, single_spaced
from wordle_web.web.i18n import use_players_locale
from wordle_web.web.links import Link, link_to, number_of, open_link
from wordle_web.web.notices import see_other
from wordle_web.web.player import player
from wordle_web.web.sets.teacher import number_of_words

LONGEST_NAME = 40


class SetRun:
    """One pupil's way through a set. It is not saved until its first move."""

    def __init__(self, token: str) -> None:
        heading, cookie = _("This link to a word set does not open"), player.cookie
        self.word_set = word_set = open_link(set_formats.WORD_SET, token, heading)
        use_players_locale(word_set.interface)
        self.url = url_for("sets.play", token=token)
        self.summary_url = url_for("sets.summary", token=token)
        self.title = word_set.title or _("Word set")
        self._by_words = number_of_words(word_set, player.language)
        number = number_of(token) if word_set.is_known_by_link else self._by_words
        saved = next((each for each in cookie.sets if each.set_number == number), None)
        progress = saved or Progress(number, number_of(cookie.player_id), word_set.no_attempts)
        self.order = progress.order(word_set)
        self.progress = self._in_this_order(replace(progress, dealt=len(self.order)))
        #: The word in hand, by its place in the list. None once the round is over.
        self.index = next(filter(self.progress.is_waiting, self.order), None)
        step = f"{number} {progress.seed} {progress.round} {self.index}"
        #: Differs for every word, round and pupil, so that a stale page can move nothing.
        self.step = PuzzleId(SetPuzzle.kind, number_of(step))

    def answer(self, index: int) -> str:
        return player.language.letters_of(self.word_set.words[index].spelling)

    def _in_this_order(self, progress: Progress) -> Progress:
        """Put down the word in hand if the teacher has changed the order. A result is kept."""
        game, index = progress.game, next(filter(progress.is_waiting, self.order), None)
        if not game or (index is not None and game.answer == self.answer(index)):
            return progress
        waiting = filter(progress.is_waiting, range(len(progress.attempts)))
        index = next((n for n in waiting if self.answer(n) == game.answer), None)
        if index is not None and game.is_over:
            return progress.after_word(index, game)
        return replace(progress, game=None)

    @property
    def so_far(self) -> Progress:
        """The progress with the word in hand counted, if it has ended."""
        game = self.progress.game
        if self.index is not None and game and game.is_over:
            return self.progress.after_word(self.index, game)
        return self.progress

    @property
    def played(self) -> list[tuple[SetWord, Attempt]]:
        attempts = self.so_far.attempts
        return [(self.word_set.words[n], attempts[n]) for n in self.order if attempts[n].round]

    @property
    def code(self) -> str:
        progress = self.so_far
        attempts = tuple(attempt.first for attempt in progress.attempts)
        hand_in = HandIn(progress.pupil, self._by_words, progress.seed, attempts)
        return write_code(hand_in, player.site.sealer)


class SetPuzzle(board.Puzzle):
    kind = "set"
    template = "sets/board.html"
    is_set_by_hand = True
    has_phrases = True

    def __init__(self, run: SetRun, index: int) -> None:
        self._run, self._index = run, index
        self._word = run.word_set.words[index]
        game = run.progress.game or Game(run.answer(index), run.word_set.rules)
        super().__init__(run.step.number, game)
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
        run, progress = self._run, self._run.progress
        this_round = list(filter(progress.is_in_round, run.order))
        place, count = this_round.index(self._index) + 1, len(this_round)
        return {
            "title": _("Word {place} of {count}", place=place, count=count),
            "set_title": run.title,
            "summary_url": run.summary_url,
            "riddle": self._word.riddle,
            "article": self._word.article,
            "is_for_young": run.word_set.is_for_young,
            "is_last": place == count,
            "is_retry": progress.round > 1,
            "erases_a_set": player.cookie.would_drop_a_set(progress.set_number),
        }


class StepForm(PageForm):
    """A step between words. With none of its buttons, it gives the pupil's name."""

    puzzle = StringField()
    pupil = StringField(
        name="name",
        filters=[single_spaced],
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

    @property
    def has_button(self) -> bool:
        return bool(self.next.raw_data or self.retry.raw_data or self.restart.raw_data)

    def validate_pupil(self, pupil: Field) -> None:
        if pupil.raw_data and not (pupil.data or self.has_button):
            raise ValidationError(_("Type your name to get your code."))


def play(token: str = "") -> ResponseReturnValue:
    run = SetRun(token)
    if run.index is None or "next" in request.form or "restart" in request.form:
        return summary(token)
    return board.play(SetPuzzle(run, run.index))


def summary(token: str) -> ResponseReturnValue:
    """Show the summary, and take a step. A pupil can also hand in here part of the way through."""
    run = SetRun(token)
    form = StepForm(pupil=run.progress.pupil)
    if not form.validate_on_submit():
        return _render_summary(run, form)
    # A step from a stale page, such as a second click on Next, does nothing.
    is_naming = bool(form.pupil.raw_data) and not form.has_button
    if is_naming or form.puzzle.data == str(run.step):
        player.cookie.save_progress(_after_step(form, run))
    if is_naming and run.index is not None:
        return see_other(run.summary_url)
    return board.accepted(run.url, lambda: _render(SetRun(token)))


def _after_step(form: StepForm, run: SetRun) -> Progress:
    if form.restart.raw_data:
        return Progress(run.progress.set_number, secrets.randbits(30), run.word_set.no_attempts)
    progress = run.so_far if form.next.raw_data else run.progress
    progress = replace(progress, pupil=form.pupil.data or progress.pupil)
    can_retry = run.index is None and progress.missed
    return progress.next_round() if form.retry.raw_data and can_retry else progress


def _render(run: SetRun) -> str:
    if run.index is None:
        return _render_summary(run, StepForm(formdata=None, pupil=run.progress.pupil))
    return board.render_board(SetPuzzle(run, run.index))


def _render_summary(run: SetRun, form: StepForm) -> str:
    """Show the name's field or the code, and never both, so that they cannot disagree."""
    asks_name = not run.progress.pupil or form.pupil.errors or "rename" in request.args
    return render_template("sets/summary.html", run=run, form=form, asks_name=asks_name)


def review(token: str) -> ResponseReturnValue:
    run = SetRun(token)
    return see_other(run.url) if run.index is None else board.review(SetPuzzle(run, run.index))


def poster(token: str) -> str:
    title = SetRun(token).title
    return render_template("poster.html", title=title, link=Link(link_to(".play", token=token)))
