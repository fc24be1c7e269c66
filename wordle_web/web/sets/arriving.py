"""The door of a set: every sitting begins with the question of who is there."""

from contextlib import suppress

from flask import abort, make_response, render_template, request, url_for
from flask.typing import ResponseReturnValue

from wordle_web.access import for_link_holders
from wordle_web.classroom import LoadedSet, Playthrough, Pupil, Result, StoredSet
from wordle_web.classroom.hand_in import write_code
from wordle_web.classroom.saved import sittings_ended
from wordle_web.store import StoreError
from wordle_web.web.i18n import use_players_locale
from wordle_web.web.notices import see_other
from wordle_web.web.player import player
from wordle_web.web.sets.class_door import class_door
from wordle_web.web.sets.links import blueprint, playthrough_url
from wordle_web.web.sets.opening import OpenedClass, class_for_pupil, open_pupils_link
from wordle_web.web.sets.progress import save, saved_for, send_what_is_waiting
from wordle_web.web.sets.who_form import WhoForm


@blueprint.route("/s/<token>/who", methods=["GET", "POST"])
@for_link_holders
def who(token: str) -> ResponseReturnValue:
    """Ask for a name, and begin a sitting for that pupil."""
    found = open_pupils_link(token)
    if isinstance(found, OpenedClass):
        return class_door(found)
    loaded = enter(found)
    if "codes" in request.form:
        return ask_who(loaded)
    form = WhoForm(class_for_pupil(loaded))
    if "practise" in request.form and not loaded.word_set.is_test:
        playthrough = saved_for(loaded).practice(player.now)
    elif form.validate_on_submit():
        playthrough = _arrival(loaded, form)
    else:
        return _render(loaded, form)
    lost = saved_for(loaded).would_lose(playthrough)
    if not {each.hand_in.id for each in lost} <= set((form.erases.data or "").split()):
        return _render(loaded, form)
    player.progress = saved_for(loaded).after_arrival(playthrough)
    return see_other(playthrough_url(playthrough))


@blueprint.post("/s/<token>/leave")
@for_link_holders
def leave(token: str) -> ResponseReturnValue:
    """End every sitting, so that Back shows the next pupil nothing."""
    open_pupils_link(token)
    player.progress = sittings_ended(player.progress, lambda _each: True)
    return see_other(url_for("sets.play", token=token))


def enter(loaded: LoadedSet) -> LoadedSet:
    """Set a request up for a set: its languages, and the work that is cleared or still to send.

    A closed set stops here, with a page that says so.
    """
    use_players_locale(loaded.word_set.interface)
    player.language = loaded.played_language
    player.progress = saved_for(loaded).without_cleared()
    send_what_is_waiting()
    if loaded.is_closed:
        page = render_template(
            "sets/closed.html", loaded=loaded, school_class=class_for_pupil(loaded)
        )
        # With an error's status, the board's script would say that the site did not answer.
        abort(make_response(page))
    return loaded


def ask_who(loaded: LoadedSet) -> str:
    """Render the question. It shows no result, since another pupil may be there."""
    return _render(loaded, WhoForm(class_for_pupil(loaded), formdata=None))


def _render(loaded: LoadedSet, form: WhoForm) -> str:
    latest = saved_for(loaded).latest
    if latest and latest.progress.game and latest.progress.game.is_over:
        # Her review needs no sitting, so the word that she has finished is put away.
        save(latest.with_next_word())
    saved = saved_for(loaded)
    lost = saved.would_lose(saved.practice(player.now))
    codes = [write_code(each.hand_in, player.site.sealer) for each in lost if not each.code]
    return render_template(
        "sets/who.html",
        loaded=loaded,
        form=form,
        has_unnamed=bool(saved.unnamed),
        erases=" ".join(each.hand_in.id for each in lost),
        codes=codes,
    )


def _arrival(loaded: LoadedSet, form: WhoForm) -> Playthrough:
    saved, name = saved_for(loaded), form.typed.data or ""
    if saved.unnamed and request.form.get("unnamed") == "mine":
        return saved.claim(saved.unnamed, name)
    pupil, results = form.school_class.with_work_as(form.pupil, name), None
    if loaded.stored:
        with suppress(StoreError):
            results = _results_of(loaded.stored, pupil, form.pupil)
    return saved.arrival(pupil, name, results, player.now)


def _results_of(stored: StoredSet, with_newcomer: Pupil, pupil: Pupil) -> dict[str, Result]:
    """Read a pupil's results, and make hers those that a newcomer had."""
    [results] = player.classroom.results.of_pupil([stored], with_newcomer)
    if others := [id_ for id_, result in results.items() if result.pupil_id not in pupil.ids]:
        player.classroom.results.move(stored.code, others, pupil)
    return results
