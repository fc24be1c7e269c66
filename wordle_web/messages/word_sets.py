"""A pupil's summary of a word set."""

from collections.abc import Iterable

from wordle_web.languages import Language
from wordle_web.messages.game import guesses, hints, labelled
from wordle_web.messages.i18n import _, ngettext
from wordle_web.state import Attempt, Progress, SetWord


def score(progress: Progress) -> str:
    total = len(progress.attempts)
    found = total - progress.missed
    return ngettext(
        "{found} of {count} word found.", "{found} of {count} words found.", total, found=found
    )


def attempt(attempt: Attempt) -> str:
    facts = [guesses(attempt.outcome) if attempt.outcome else _("missed")]
    if attempt.hints:
        facts.append(hints(attempt.hints))
    if attempt.round > 1:
        # Translators: a noun: the pupil's second or later go at a word.
        facts.append(_("try {number}", number=attempt.round))
    return ", ".join(facts)


def report(
    title: str, progress: Progress, attempts: Iterable[tuple[SetWord, Attempt]], language: Language
) -> str:
    """The summary as plain text, to copy."""
    lines = [labelled(language.upper(word.spelling), attempt(each)) for word, each in attempts]
    return "\n".join(filter(None, [title, progress.pupil, score(progress), *lines]))
