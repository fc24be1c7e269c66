"""A set on paper."""

import random

from flask import render_template

from wordle_web.classroom import LoadedSet
from wordle_web.web.sets.access import for_teacher_of_set
from wordle_web.web.sets.links import blueprint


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
