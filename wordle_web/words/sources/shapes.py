"""The shapes that a typed line can have."""

import re

_BULLETS = r"\-*+>•·◦▪■●○‣⁃–—☐✓\uf0b7"  # noqa: RUF001
_DASH = r"[-–]"  # noqa: RUF001

#: A bullet, or a number or letter that counts the lines.
MARKER = re.compile(
    rf"""\s*+(?: [{_BULLETS}]++ \s*+ (?:\[[ x]\])?
               | \(? \d++ (?: [.):] | \s++{_DASH} | \s )
               | \(? [a-z] [.)] \s
             ) \s*+ (?=\S)""",
    re.IGNORECASE | re.VERBOSE,
)
#: One word, then a colon, a dash or an equals sign, then something about the word.
GLOSSARY_LINE = re.compile(
    rf"([^\s:,;=—|]++)(?: \([^()]*\))?(?:\s*+[:=—]|\s++{_DASH}+\s)\s*+(\S.*)"
)
#: One word, then a phrase that tabs or spaces have lined up.
ALIGNED_LINE = re.compile(r"([^\s,;]++)(?:\t| {2})\s*+(\S++ \S.*)")
#: "Week 2: horse, zebra"
LABELLED_LINE = re.compile(r"[^,;\t|:]++: +[^,;\t|\s]")

_REMARK = re.compile(r"\s(?:#|//).*|\([^()]*\)")
_TOKEN = re.compile(r"[^\s,;|]+")
_DECORATION = re.compile(rf"\d+[.)]|[{_BULLETS}=_\[\]\"'.]+")


def strip_marker(text: str) -> str:
    """
    >>> strip_marker(" 12) apple"), strip_marker("- pear")
    ('apple', 'pear')
    """
    marker = MARKER.match(text)
    return (text[marker.end() :] if marker else text).strip()


def strip_remarks(text: str) -> str:
    """
    >>> strip_remarks("apple (noun) # easy").strip()
    'apple'
    """
    return _REMARK.sub(" ", text)


def split_words(text: str) -> list[str]:
    """
    >>> split_words("1. apple, pear 2. plum")
    ['apple', 'pear', 'plum']
    """
    found = _TOKEN.findall(strip_remarks(strip_marker(text)))
    return [token for token in found if not _DECORATION.fullmatch(token)]


def is_blank(text: str) -> bool:
    """A spreadsheet saves an empty row as its delimiters, or as two quotes."""
    return not text.strip(' \t,;"')


def most(votes: list[bool]) -> bool:
    return sum(votes) > len(votes) / 2
