"""A class's address, as its pupils see it: who is there, and then the sets that are open."""

from flask import render_template

from wordle_web.classroom import LoadedSet, Pupil, Report, SchoolClass
from wordle_web.classroom.term import terms
from wordle_web.web.i18n import use_players_locale
from wordle_web.web.player import player
from wordle_web.web.sets.opening import OpenedClass, sets_of, term_asked_for
from wordle_web.web.sets.who_form import WhoForm


def class_door(opened: OpenedClass) -> str:
    """Ask for a name, or show the pupil who has given hers how far she is in each set."""
    pages = terms(opened.school_class.open_sets)
    earlier = term_asked_for(len(pages))
    sets = sets_of(opened.id, reversed(pages[earlier]))
    use_players_locale(sets[0].word_set.interface if sets else "")
    form = WhoForm(opened.school_class)
    is_known = form.validate_on_submit()
    return render_template(
        "sets/open_sets.html" if is_known else "sets/class_door.html",
        form=form,
        school_class=opened.school_class,
        sets=sets,
        played=_words_played(sets, form.pupil) if is_known else [],
        earlier=earlier,
        has_earlier=earlier + 1 < len(pages),
    )


def _words_played(sets: list[LoadedSet], pupil: Pupil) -> list[int]:
    found = player.classroom.results.of_pupil([each.stored for each in sets if each.stored], pupil)
    hers = SchoolClass("", (pupil,))
    reports = (Report(each, results, hers) for each, results in zip(sets, found, strict=True))
    return [sum(line.tries.played for line in report.lines) for report in reports]
