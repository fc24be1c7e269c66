"""A teacher's words, one after another, and the summary at their end."""

from flask import render_template, request
from flask.typing import ResponseReturnValue

from wordle_web.access import for_link_holders
from wordle_web.classroom import LoadedSet, Playthrough, Progress
from wordle_web.classroom.hand_in import write_code
from wordle_web.state import PuzzleId
from wordle_web.store import StoreDownError, StoreError
from wordle_web.web import board
from wordle_web.web.errors import why_not_stored
from wordle_web.web.player import player
from wordle_web.web.sets.arriving import ask_who, enter
from wordle_web.web.sets.class_door import class_door
from wordle_web.web.sets.links import SITTING, blueprint, playthrough_url
from wordle_web.web.sets.opening import (
    OpenedClass,
    class_for_pupil,
    open_for_pupil,
    open_pupils_link,
)
from wordle_web.web.sets.progress import save, saved_for, send
from wordle_web.web.sets.puzzle import SetPuzzle

#: The buttons that move a pupil on between words. Like a guess, each is posted to her board.
STEPS = ("next", "retry", "cover")


@blueprint.get("/s/")
@blueprint.route("/s/<token>", methods=["GET", "POST"])
@for_link_holders
def play(token: str = "") -> ResponseReturnValue:
    found = open_pupils_link(token)
    if isinstance(found, OpenedClass):
        return class_door(found)
    if not (playthrough := _sitting_at(enter(found))):
        return ask_who(found)
    if _is_step():
        return _step(playthrough)
    if playthrough.slot is None or _is_looking(playthrough):
        return _render(playthrough)
    return board.play(SetPuzzle(playthrough, playthrough.slot))


@blueprint.route("/s/<token>/summary", methods=["GET", "POST"])
@for_link_holders
def summary(token: str) -> ResponseReturnValue:
    """Show the summary. A pupil can also hand in here part of the way through."""
    loaded = enter(open_for_pupil(token))
    if not (playthrough := _sitting_at(loaded)):
        return ask_who(loaded)
    if _is_step():
        return _step(playthrough)
    return _render_summary(save(playthrough.with_next_word()))


@blueprint.get("/s/<token>/review")
@for_link_holders
def review(token: str) -> ResponseReturnValue:
    """Review the word that has just ended, unless that would show it or the coach cannot."""
    loaded = enter(open_for_pupil(token))
    latest = saved_for(loaded).latest
    if latest and latest.slot is not None:
        puzzle = SetPuzzle(latest, latest.slot)
        if puzzle.game.is_over and puzzle.reveals_answer and puzzle.has_coach:
            return board.review(puzzle)
    return ask_who(loaded)


@blueprint.app_template_global("step_id")
def _step_id(playthrough: Playthrough) -> str:
    """What a page sends back with a step, as a board does with a move."""
    return str(PuzzleId(SetPuzzle.kind, playthrough.step))


def _sitting_at(loaded: LoadedSet) -> Playthrough | None:
    """Give the playthrough of whoever is here, if the request is from one of her own pages."""
    latest = saved_for(loaded).latest
    if not latest or (latest.progress.is_practice and loaded.word_set.is_test):
        return None
    if _is_moved(latest):
        return None
    is_her_address = request.args.get(SITTING) == str(latest.progress.sitting)
    return latest if is_her_address or request.form.get("puzzle") == _step_id(latest) else None


def _is_moved(playthrough: Playthrough) -> bool:
    """Whether the teacher has given this work to another pupil than the one named on its board."""
    loaded, progress = playthrough.set, playthrough.progress
    if not (owner := loaded.corrections.owners.get(progress.result_id)):
        return False
    return progress.pupil_id not in class_for_pupil(loaded).by_id.get(owner.id, owner).ids


def _is_step() -> bool:
    return any(step in request.form for step in STEPS)


def _step(playthrough: Playthrough) -> ResponseReturnValue:
    # A step from a stale page, such as a second click on Next, does nothing.
    if request.form.get("puzzle") == _step_id(playthrough):
        playthrough = save(_after_step(playthrough))
    return board.accepted(playthrough_url(playthrough), lambda: _render(playthrough))


def _after_step(playthrough: Playthrough) -> Playthrough:
    if "next" in request.form:
        return playthrough.with_next_word()
    if "cover" in request.form and playthrough.slot is not None:
        return playthrough.with_game(playthrough.game_at(playthrough.slot))
    return playthrough.with_retry()


def _is_looking(playthrough: Playthrough) -> bool:
    """Whether the word is on show. Covering it begins its game."""
    return playthrough.set.word_set.shows_words and not playthrough.progress.game


def _render(playthrough: Playthrough) -> str:
    if playthrough.slot is None:
        return _render_summary(playthrough)
    puzzle = SetPuzzle(playthrough, playthrough.slot)
    if _is_looking(playthrough):
        return render_template("sets/look.html", spelling=puzzle.spelling, **puzzle.context())
    return board.render_board(puzzle)


def _render_summary(playthrough: Playthrough) -> str:
    """Show this sitting's marks. Work from an earlier one gets its code only when she asks."""
    loaded, progress = playthrough.set, playthrough.progress
    has_code = bool(progress.name and not loaded.stored and progress.played)
    shows_code = has_code and (playthrough.marks or "code" in request.form)
    return render_template(
        "sets/summary.html",
        playthrough=playthrough,
        school_class=class_for_pupil(loaded),
        has_code=has_code,
        code=write_code(playthrough.hand_in, player.site.sealer) if shows_code else "",
        why_unsent=_send_from_summary(progress),
    )


def _send_from_summary(progress: Progress) -> str:
    """Send a stored set's results, and say why not if the teacher lacks some.

    A finished playthrough is sent again, in case the store has been restored from a backup.
    """
    is_due = progress.is_unsent or not progress.is_unfinished
    try:
        if progress.code and not progress.is_practice and progress.played_here and is_due:
            send(progress)
    except StoreError as error:
        if progress.is_unsent or not isinstance(error, StoreDownError):
            return why_not_stored(error)
    return ""
