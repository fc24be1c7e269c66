"""A set on paper, or on a whiteboard."""

import random

from flask import render_template

from wordle_web.access import for_link_holders
from wordle_web.classroom import LoadedSet
from wordle_web.web.i18n import use_players_locale
from wordle_web.web.links import Link, link_to
from wordle_web.web.sets.access import for_teacher_of_set
from wordle_web.web.sets.links import blueprint, class_address, pupils_link, set_title
from wordle_web.web.sets.opening import OpenedClass, class_for_pupil, open_pupils_link


@blueprint.get("/t/<token>/worksheet")
@for_teacher_of_set
def worksheet(loaded: LoadedSet) -> str:
    return render_template(
        "sets/worksheet.html",
        word_set=loaded.word_set,
        language=loaded.language,
        anagram=anagram,
    )


def anagram(letters: str) -> str:
    """Shuffle a word, the same way on every copy, and never into itself if that can be helped."""
    chance, shuffled = random.Random(letters), list(letters)
    while "".join(shuffled) == letters and len(set(letters)) > 1:
        chance.shuffle(shuffled)
    return "".join(shuffled)


@blueprint.get("/s/<token>/poster")
@for_link_holders
def poster(token: str) -> str:
    found = open_pupils_link(token)
    if isinstance(found, OpenedClass):
        link = Link(class_address(found.school_class))
        return render_template(
            "poster.html", title=found.school_class.name, link=link, is_short=True
        )
    use_players_locale(found.word_set.interface)
    url = pupils_link(found) if found.stored else link_to(".play", token=found.token)
    title = " · ".join(filter(None, [set_title(found), class_for_pupil(found).name]))
    return render_template("poster.html", title=title, link=Link(url), is_short=found.code)
