"""First guesses for the bundled lists, as stored by scripts/build_openers.py.

A language's openers.json has an entry for each length:

    "5": {"words": FINGERPRINT, "strongest": {RULE: WORD}, "familiar": {RULE: WORD}}
"""

import hashlib

from wordle_web.coach.hints import Style
from wordle_web.coach.solver.sieve import Sieve
from wordle_web.game import ClueRule
from wordle_web.languages import Folder

DIGITS_KEPT = 16


def fingerprint(start: Sieve) -> str:
    """Names the exact words in play: one word added, dropped or blocked makes another list."""
    digest = hashlib.sha256(start.words.data)
    digest.update(start.is_candidate.data)
    return f"{start.remaining} answers, {digest.hexdigest()[:DIGITS_KEPT]}"


def stored_opener(folder: Folder, start: Sieve, style: Style, rule: ClueRule) -> str | None:
    entry = folder.openers.get(str(start.length), {})
    if entry.get("words") != fingerprint(start):
        return None
    opener: str | None = entry.get(style, {}).get(rule)
    return opener
