"""First guesses for the bundled lists, as stored by scripts/build_openers.py."""

import hashlib
import json
from functools import cache
from importlib.resources import files

from wordle_web.coach.situation import Situation
from wordle_web.game import ClueRule

FILE_NAME = "openers.json"


def fingerprint(start: Situation) -> str:
    """Names the exact words in play: one word added, dropped or blocked makes another list."""
    digest = hashlib.sha256(start.words.data).hexdigest()[:16]
    return f"{start.length} letters, {start.pool_size} answers, {digest}"


def stored_opener(start: Situation, rule: ClueRule) -> str | None:
    return _read_openers().get(fingerprint(start), {}).get(rule)


@cache
def _read_openers() -> dict[str, dict[str, str]]:
    text = (files("wordle_web.coach") / FILE_NAME).read_text(encoding="utf-8")
    openers: dict[str, dict[str, str]] = json.loads(text)
    return openers
