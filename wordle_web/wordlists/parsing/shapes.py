"""The shapes that a line can have. Nothing here decides what a shape means."""

import re
from collections.abc import Iterable

from wordle_web.wordlists.vocabulary import (
    ARTICLES,
    JOINERS,
    LIST_NAMES,
    NEUTRAL,
    PARTS_OF_SPEECH,
    WORD,
    tokens,
)
from wordle_web.wordlists.wordlist import WRAPPING

#: A layout is judged from this many lines, and this much of each, so reading stays linear.
SAMPLE, SAMPLE_WIDTH = 200, 1000

_DASHES = "–—→"  # noqa: RUF001
#: With Unicode's arrows, shapes and pictures, and the private area that Word's symbol fonts use.
_BULLETS = rf"\-*+>•·‣\u2043{_DASHES}\u2190-\u2bff\ue000-\uf8ff\ufe0f\U0001f300-\U0001faff"
#: A bullet, or a number, letter or date that counts the lines. Word pastes some bullets as letters.
MARKER = re.compile(
    rf"""\s*+(?: [{_BULLETS}]++ \s*+ (?:\[[ x]\])? | [o§Øü] \t
               | \d++ (?:[-/.]\d++){{2}} :? \s
               | [(\#]? \d++ (?: \.?[-.):](?!\d) | \s++[-{_DASHES}] | \s )
               | \(? (?: [^\W\d] | [ivx]{{2,4}} ) [.)] \s
             ) \s*+ (?=\S)""",
    re.IGNORECASE | re.VERBOSE,
)
#: "apple - a fruit", "apple: a fruit", "apple (n.) a fruit", or a phrase lined up by spaces.
ENTRY = re.compile(
    rf"""(?P<head> (?: [^\t,;|:=(){_DASHES}] | \([^()]{{,40}}\) ){{1,60}}? )
         (?: [^\S\t]*+ (?: (?P<colon>:) (?!\d|//) (?:\*\*)?
                         | [-=]> | [={_DASHES}] | (?<=\s)-++ | -++(?!\S) )
           | \s\(\w++\.\)(?=\s++\w) | \ \ (?=\ *+(?!\d++[.)])\w\S*+\ \S) )
         \s*+ (?P<tail>.*)""",
    re.VERBOSE,
)
#: A worksheet's "Name: ____  Date: ____".
BLANKS = re.compile(r"(?:[^:]++:\s*+__[\s_/]*+)++")
ITEM_SEPARATOR = re.compile(r"\s\d++[.)]|\s[/•·]\s|[,;\t|،]")
_REMARK = re.compile(r"\s(?:#|//).*|\([^()]*+\)|(?<=\w) \[[^\[\],'\"]*+\]")
_LAST_JOIN = re.compile(r"(,\s*+[^\s,]++),? (?:and|or|y|et|und|e|і|та) (?=\S++$)")  # noqa: RUF001


def strip_marker(text: str) -> str:
    marker = MARKER.match(text)
    return (text[marker.end() :] if marker else text).strip()


def bare(text: str) -> str:
    """
    >>> bare(" 12) apple (noun) # easy"), bare("- apple, pear and plum")
    ('apple', 'apple, pear,plum')
    """
    if text.isalpha():
        return text
    return _LAST_JOIN.sub(r"\1,", _REMARK.sub(" ", strip_marker(text)).strip())


def items(text: str) -> list[str]:
    parts = ITEM_SEPARATOR.split(bare(text[:SAMPLE_WIDTH]))
    return [item for part in parts if (item := part.strip(WRAPPING))]


def is_word(text: str) -> bool:
    return NEUTRAL.normalise(bare(text[:SAMPLE_WIDTH]).strip(WRAPPING)).isalpha()


def is_text(cell: str) -> bool:
    """Not a number, a date, a grade or a part of speech."""
    return any(len(word) > 1 and word not in PARTS_OF_SPEECH for word in tokens(cell))


def is_list(text: str) -> bool:
    return most(len(item.split()) == 1 for item in items(text))


def is_prose(text: str) -> bool:
    """Whether small words join the others, as in "pomme de terre"."""
    words = tokens(text)
    return 0 < sum(word in JOINERS for word in words) <= (len(words) + 1) / 2


def is_definition(text: str) -> bool:
    """Whether it starts as "an animal" and "to run" do."""
    words = text.split(maxsplit=1)
    return len(words) > 1 and NEUTRAL.normalise(words[0]) in ARTICLES


def is_bare_entry(text: str) -> bool:
    """A definition after only a space: "prey an animal", or "OX strong animal"."""
    words = text.split(maxsplit=1)
    if len(text.split(maxsplit=2)) < 3 or not words[0].isalpha():
        return False
    return is_definition(words[1]) or (words[0][1:].isupper() and not text.isupper())


def is_label(text: str) -> bool:
    """Whether it names a group of words, as "Week 2" and "This week's words are" do."""
    words = tokens(text)
    names = LIST_NAMES if len(words) > 1 else LIST_NAMES - WORD
    return bool(re.fullmatch(r"\D++\d++", text.strip()) or names.intersection(words))


def are_wordle_words(words: Iterable[str]) -> bool:
    """Whether all have five letters, which marks a list of answers in any layout."""
    return all(len(word) == 5 for word in words)


def most(votes: Iterable[object]) -> bool:
    return sum(1 if vote else -1 for vote in votes) > 0
