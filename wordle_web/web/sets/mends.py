"""The buttons beside a list's doubts. Each names its mends, or the columns to choose."""

import json
from contextlib import suppress

from flask import request

from wordle_web.web.sets.links import blueprint
from wordle_web.wordlists.mending import Mend
from wordle_web.wordlists.reader import Choices


@blueprint.app_template_filter()
def as_button(mends: list[Mend]) -> str:
    return json.dumps(mends, ensure_ascii=False)


def pressed_mends() -> list[Mend]:
    with suppress(ValueError, TypeError, OverflowError, RecursionError):
        pressed = json.loads(request.form.get("mend", "[]"))
        return list(dict.fromkeys(Mend(str(way), int(n), str(text)) for way, n, text in pressed))
    return []


def pressed_columns() -> Choices:
    """Give the columns of words and of clues that a button has chosen, as in "2 1"."""
    with suppress(ValueError):
        words, clues = map(int, request.form.get("columns", "").split())
        return Choices(None, words, clues)
    return Choices()
