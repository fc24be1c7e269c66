"""A set on paper, or on a whiteboard."""

import random

from flask import render_template

from wordle_web.access import for_link_holders
from wordle_web.classroom import LoadedSet
from wordle_web.web.i18n import use_players_locale
from wordle_web.web.links import Link, link_to
from wordle_web.web.sets.access import for_teacher_of_set
from wordle_web.web.sets.links import blueprint, pupils_link, set_title
from wordle_web.web.sets.opening import class_of, open_for_pupil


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
    loaded = open_for_pupil(token)
    use_players_locale(loaded.word_set.interface)
    url = pupils_link(loaded) if loaded.stored else link_to(".play", token=loaded.token)
    school_class = class_of(loaded)
    title = set_title(loaded) + (f" · {school_class.name}" if school_class else "")
    return render_template("poster.html", title=title, link=Link(url), is_short=loaded.code)
