"""A set on paper, or on a whiteboard."""

import random

from flask import render_template

from wordle_web.web.i18n import use_players_locale
from wordle_web.web.links import Link, link_to
from wordle_web.web.sets import stored
from wordle_web.web.sets.opening import OpenSet


def worksheet(token: str) -> str:
    opened = OpenSet.for_teacher(token)
    return render_template(
        "sets/worksheet.html",
        word_set=opened.word_set,
        language=opened.edition.language,
        anagram=anagram,
    )


def anagram(letters: str) -> str:
    """Shuffle a word, the same way on every copy, and never into itself if that can be helped."""
    chance, shuffled = random.Random(letters), list(letters)
    while "".join(shuffled) == letters and len(set(letters)) > 1:
        chance.shuffle(shuffled)
    return "".join(shuffled)


def poster(token: str) -> str:
    opened = OpenSet.for_pupil(token)
    use_players_locale(opened.word_set.interface)
    url = opened.pupils_link() if opened.stored else link_to(".play", token=opened.token)
    school_class = stored.read_class(opened.class_id)
    title = f"{opened.title} · {school_class.name}" if school_class else opened.title
    return render_template("poster.html", title=title, link=Link(url), is_short=opened.code)
