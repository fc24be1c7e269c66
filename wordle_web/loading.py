"""From settings to words. Everything is read here, once, and never during a request."""

from collections.abc import Callable, Container, Sequence
from typing import NamedTuple

from wordle_web.config import PREFIX, Settings, StartupError
from wordle_web.words import Lexicon, Schedule, bundled
from wordle_web.words.daily import USUAL_LENGTH
from wordle_web.words.sources import SourceError, WordList, read_source, safe_name

Report = Callable[[str], None]


class Words(NamedTuple):
    lexicon: Lexicon
    schedule: Schedule
    #: A line about each source, held back so that a failure is the only line printed.
    summaries: list[str]


def load_words(settings: Settings) -> Words:
    summaries: list[str] = []
    blocked = load_blocklist(settings, summaries.append)
    answers: Sequence[str] = bundled.read_words("answers")
    daily: Sequence[str] = bundled.read_words("daily")
    dictionary: Sequence[str] = bundled.read_words("guesses")
    if settings["WORDS"]:
        answers = daily = _read_words(settings, "WORDS", summaries.append, blocked)
    if settings["DICTIONARY"]:
        dictionary = _read_words(settings, "DICTIONARY", summaries.append)
    if blocked.issuperset(daily):
        raise StartupError("BLOCKLIST", "it blocks every daily word")
    lexicon = Lexicon(
        answers,
        dictionary,
        blocked=blocked,
        definitions=bundled.read_definitions(),
        default_length=None if settings["WORDS"] else USUAL_LENGTH,
    )
    return Words(lexicon, Schedule(daily, settings["DAILY_SEED"], blocked), summaries)


def load_blocklist(settings: Settings, report: Report) -> frozenset[str]:
    offensive = () if settings["ALLOW_OFFENSIVE"] else bundled.read_words("blocklist")
    more = _read_setting(settings, "BLOCKLIST", report).words if settings["BLOCKLIST"] else []
    return frozenset([*offensive, *more])


def _read_words(
    settings: Settings, name: str, report: Report, blocked: Container[str] = ()
) -> list[str]:
    """Blocked words are included: they stay guesses, and keep their days in the schedule."""
    found = _read_setting(settings, name, report, blocked)
    if not found.words:
        raise StartupError(name, f"{safe_name(settings[name])}: {found.why_empty()}")
    return found.words + found.blocked


def _read_setting(
    settings: Settings, name: str, report: Report, blocked: Container[str] = ()
) -> WordList:
    shown = safe_name(settings[name])
    try:
        found = read_source(settings[name], blocked)
    except SourceError as error:
        raise StartupError(name, f"{shown}: {error}") from None
    report(f"{PREFIX}{name}: {shown}: {found.summary()}")
    return found
