"""From bytes to words and riddles. Nothing here opens a path or a URL, or writes a file.

A host's daily is scheduled by the words found here, so what a host's file gives must never change.
"""

import re
from collections.abc import Container

from wordle_web.languages import Language
from wordle_web.wordlists.facts import (
    HOST_LIMITS,
    Decision,
    Limits,
    SourceError,
    SourceFault,
    Topic,
)
from wordle_web.wordlists.parsing.arrays import json_start, read_json
from wordle_web.wordlists.parsing.decoding import decode, tidy
from wordle_web.wordlists.parsing.garbling import check_words
from wordle_web.wordlists.parsing.layout import read_text
from wordle_web.wordlists.parsing.unclear import read_unclear
from wordle_web.wordlists.parsing.workbook import ZIP_SIGNATURE, sheet_as_text
from wordle_web.wordlists.vocabulary import DATE_NAMES, LIST_NAMES, tokens
from wordle_web.wordlists.wordlist import Collector, WordList

_SAMPLE = 2000
_DATE = re.compile(r"\b(?:\d{4}-\d\d-\d\d|\d\d?[-/.]\d\d?[-/.](?:20)?\d\d|\d\d? \w+ 20\d\d)\b")


def parse(
    content: bytes,
    language: Language,
    blocked: Container[str] = (),
    limits: Limits = HOST_LIMITS,
    *,
    charset: str | None = None,
) -> WordList:
    """Read a host's file, or raise `SourceError`.

    `charset` is Python's name for the encoding that a server declared.
    """
    found = Collector(language, blocked, limits)
    if len(content) > limits.most_bytes:
        raise SourceError(SourceFault.TOO_MANY_BYTES, limits.most_bytes)
    if content.startswith(ZIP_SIGNATURE):
        text = sheet_as_text(content, found)
        read_text(text, found)
        _note_dates(text, found)
        return found.finish()
    decoded = decode(content, language, charset)
    text = tidy(decoded.text)
    warnings = check_words(text, language) if decoded.is_assumed else []
    try:
        if (start := json_start(text)) is None:
            read_text(text, found)
        else:
            read_json(text, start, found)
    except SourceError as error:
        # A site has to start, so an unclear layout is read with a warning.
        if error.fault is not SourceFault.UNCLEAR:
            raise
        found = Collector(language, blocked, limits)
        found.record(Decision(Topic.UNCLEAR, error.number, is_doubtful=True))
        read_unclear(text, found)
    for warning in warnings:
        found.record(warning)
    _note_dates(text, found)
    return found.finish()


def _note_dates(text: str, found: Collector) -> None:
    """Its host probably meant the list as a calendar."""
    first = text[:_SAMPLE].lstrip().partition("\n")[0]
    headings = tokens(first) if re.search("[,;|\t]", first) else []
    is_headed = DATE_NAMES.intersection(headings) and LIST_NAMES.intersection(headings)
    if is_headed or len(_DATE.findall(text[:_SAMPLE])) > 1:
        found.record(Decision(Topic.DATES))
