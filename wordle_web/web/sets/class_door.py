"""A class's address, as its pupils see it: who is there, and then the sets that are open."""

from flask import render_template

from wordle_web.classroom import LoadedSet, Pupil, Report, SchoolClass
from wordle_web.classroom.saved import sittings_ended
from wordle_web.classroom.term import terms
from wordle_web.store import StoreDownError
from wordle_web.web.i18n import use_players_locale
from wordle_web.web.player import player
from wordle_web.web.sets.opening import OpenedClass, open_sets_of, term_asked_for
from wordle_web.web.sets.who_form import WhoForm


def class_door(opened: OpenedClass) -> str:
    """Ask for a name, or show the pupil who has given hers how far she is in each set."""
    school_class, pages = opened.school_class, terms(opened.school_class.open_sets)
    earlier = term_asked_for(len(pages))
    sets = open_sets_of(opened.id, pages[earlier][::-1])
    use_players_locale(sets[0].word_set.interface if sets else "")
    form = WhoForm(school_class)
    page = {
        "form": form,
        "school_class": school_class,
        "sets": sets,
        "earlier": earlier,
        "has_earlier": earlier + 1 < len(pages),
    }
    if not form.validate_on_submit():
        return render_template("sets/class_door.html", **page)
    pupil = school_class.with_work_as(form.pupil, form.typed.data or "")
    player.progress = sittings_ended(player.progress, lambda each: each.pupil_id not in pupil.ids)
    return render_template("sets/open_sets.html", played=_words_played(sets, pupil), **page)


def _words_played(sets: list[LoadedSet], pupil: Pupil) -> dict[str, int]:
    """Count a pupil's words in each set, by its code. In an outage there are no counts."""
    try:
        found = player.classroom.results.of_pupil([e.stored for e in sets if e.stored], pupil)
    except StoreDownError:
        return {}
    hers = SchoolClass("", (pupil,))
    reports = (Report(each, results, hers) for each, results in zip(sets, found, strict=True))
    return {each.set.code: sum(line.tries.played for line in each.lines) for each in reports}
