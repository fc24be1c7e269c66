"""An entry as a teacher writes it: "la casa", "der Baum/die Bäume", "¿dónde?" or "ice cream"."""

import re
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from wordle_web.languages import Language, Lexicon
from wordle_web.wordlists.facts import Limits, Reason
from wordle_web.wordlists.parsing.shapes import ENTRY, bare, is_text, strip_marker
from wordle_web.wordlists.riddles import one_line
from wordle_web.wordlists.vocabulary import tokens
from wordle_web.wordlists.wordlist import WRAPPING, Collector

FEWEST_LETTERS, MOST_LETTERS = 2, 15
#: Enough for two forms with their articles and a remark.
_LONGEST_TEXT = 120
_DASH = re.compile(r" [-=\u2013\u2014\u2192] ")
_NEXT_FORM = re.compile(rf"[/,;|\t]| -|- |{_DASH.pattern}")
SPACED_DASH = re.compile(rf"(?P<head>.{{1,120}}?)(?:{_DASH.pattern}|\t)(?P<tail>.*)")
_LOOSE_LINE = re.compile(
    r"(?P<head>.{1,120}?)(?:[,;]|  |(?P<bracket> \((?=[^()]*\)$)))\s*(?P<tail>.+)"
)
_UNTYPED_MARKS = re.compile(r"[¿?¡!.…]")
_HEADINGS = frozenset({Reason.HEADING, Reason.COMMENT})


class SetLine(NamedTuple):
    """One line of a list. One with a `reason` is not played, and its `spelling` is all its text."""

    spelling: str
    riddle: str = ""
    article: str = ""
    #: The letters that are played.
    word: str = ""
    reason: Reason | None = None

    @property
    def is_heading(self) -> bool:
        return self.reason in _HEADINGS

    @property
    def plain(self) -> str:
        """
        >>> SetLine("évier", "sink", "l'").plain, SetLine("Week 3", reason=Reason.HEADING).plain
        ("l'évier - sink", '# Week 3')
        """
        if self.is_heading:
            return f"# {self.spelling}"
        return " - ".join(filter(None, [self.article + self.spelling, self.riddle]))


def split_entry(text: str, language: Language) -> tuple[str, str]:
    """The article, with any space after it, and the spelling of an entry's first form.

    >>> from wordle_web.languages import bundled
    >>> [split_entry(text, bundled("es").language) for text in ("el/la líder, -es", "¿dónde?")]
    [('el/la ', 'líder'), ('', 'dónde')]
    """
    text = " ".join(_UNTYPED_MARKS.sub(" ", bare(text[:_LONGEST_TEXT])).split()).strip(WRAPPING)
    match = _article(language).match(text)
    article = match[0] if match else ""
    return article, _NEXT_FORM.split(text[len(article) :])[0].strip(f"{WRAPPING}-")


def split_line(text: str) -> tuple[str, str]:
    """A line's entry and its riddle, after the first separator that is not between two forms.

    >>> [split_line(text) for text in ("der Hund, -e - dog", "el sol (sun)", "alto, alta")]
    [('der Hund, -e', 'dog'), ('el sol', 'sun'), ('alto, alta', '')]
    """
    text = strip_marker(text)
    if line := ENTRY.match(text) or SPACED_DASH.match(text):
        return line["head"], line["tail"]
    line = _LOOSE_LINE.match(text)
    tail = line["tail"].removesuffix(")" * (line["bracket"] is not None)) if line else ""
    is_riddle = line and is_text(tail) and not is_another_form(line["head"], tail)
    return (line["head"], tail) if line and is_riddle else (text, "")


def is_another_form(entry: str, text: str) -> bool:
    """As "-e" and "die Hunde" are of "der Hund"."""
    starts = [(tokens(each) or [""])[-1][:3] for each in (entry, text)]
    return text.lstrip().startswith("-") or (starts[0] == starts[1] and len(text.split()) < 3)


@cache
def _article(language: Language) -> re.Pattern[str]:
    """One article or several between slashes, where a word follows."""
    longest_first = sorted(language.articles, key=len, reverse=True)
    one = "|".join(re.escape(each).replace("'", "['’]") for each in longest_first) or "(?!)"
    return re.compile(rf"(?:{one})(?: ?/ ?(?:{one}))*(?:(?<=['’]) ?| )(?=\w\w)", re.IGNORECASE)


class SetList(Collector):
    """Takes what the readers find, and accounts for every line in its order."""

    has_phrases = True

    def __init__(self, lexicon: Lexicon, limits: Limits, truths: Mapping[str, str]) -> None:
        """`truths` has the language's own words for a spreadsheet's TRUE and FALSE."""
        super().__init__(lexicon.language, lexicon.blocked, limits)
        self.lexicon = lexicon
        self.lines: list[SetLine] = []
        self._truths = truths

    @property
    def entries(self) -> list[SetLine]:
        return [line for line in self.lines if not line.reason]

    @property
    def left_out(self) -> list[SetLine]:
        return [line for line in self.lines if line.reason and not line.is_heading]

    @property
    def plain(self) -> str:
        return "\n".join(line.plain for line in self.lines)

    def add(self, place: int, text: str, riddle: str | None = None) -> None:
        """With no `riddle` at all, `text` is a whole line, which may hold one.

        A cell with no riddle beside it may hold one too, but only after a dash.
        """
        self._count()
        if riddle is None or (not riddle and _DASH.search(text)):
            text, riddle = split_line(text)
        article, spelling = split_entry(self._truths.get(text, text), self.language)
        word, riddle = self.language.letters_of(spelling), one_line(riddle)
        if reason := self._objection(word, spelling):
            self.lines.append(SetLine(one_line(text) or "?", riddle, reason=reason))
        else:
            self._seen.add(self._identity(spelling))
            # Her capitals are kept, but not stray or piled-up marks.
            written = self.language.as_written(spelling)
            spelling = spelling if len(written) == len(spelling) else written
            self.lines.append(SetLine(spelling, riddle, article, word))

    def skip(self, place: int, text: str, reason: Reason) -> None:
        self._count()
        self.lines.append(SetLine(one_line(text).lstrip("#/ "), reason=reason))

    def keep_only_headings(self) -> None:
        """So that the entries can be read again, another way."""
        self.lines, self._seen = [line for line in self.lines if line.is_heading], set()
        self._room = self.limits.most_entries

    def _objection(self, word: str, spelling: str) -> Reason | None:
        if not word:
            return Reason.NO_WORD
        if not self.language.spells(word):
            return Reason.OTHER_CHARACTERS
        if not FEWEST_LETTERS <= len(word) <= MOST_LETTERS:
            return Reason.TOO_SHORT if len(word) < FEWEST_LETTERS else Reason.TOO_LONG
        if any(part in self._blocked for part in [word, *self.lexicon.normalise(spelling).split()]):
            return Reason.BLOCKED
        return Reason.DUPLICATE if self._identity(spelling) in self._seen else None

    def _identity(self, spelling: str) -> str:
        """Spanish has both papa and papá."""
        return self.language.spelling(spelling)
