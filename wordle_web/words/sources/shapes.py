"""The shapes that a typed line can have."""

import re

_BULLETS = r"\-*+>•·◦▪■●○‣⁃–—☐✓\uf0b7"  # noqa: RUF001
_DASH = r"[-–]"  # noqa: RUF001

#: A bullet, or a number or letter that counts the lines.
MARKER = re.compile(
    rf"""\s*+(?: [{_BULLETS}]++ \s*+ (?:\[[ x]\])?
               | \(? \d++ (?: [.):] | \s++{_DASH} | \s )
               | \(? (?: [a-z] | [ivx]{{2,4}} ) [.)] \s
             ) \s*+ (?=\S)""",
    re.IGNORECASE | re.VERBOSE,
)
#: One word, then a colon, a dash or an equals sign, then something about the word.
GLOSSARY_LINE = re.compile(
    rf"([^\s:,;=—|]++)(?: \([^()]*\))?(?:\s*+[:=—]|\s++{_DASH}+\s|(?<=-)\s)\s*+(\S.*)"
)
#: One word, then a phrase that is lined up by tabs or spaces, or follows a part of speech.
ALIGNED_LINE = re.compile(r"([^\s,;]++)(?:\t| {2}| \([a-z]+\.\))\s*+(?!\d)(\S++ \S.*)")
#: "Week 2: horse, zebra"
LABELLED_LINE = re.compile(r"[^,;\t|:]++: +[^,;\t|\s]")

_REMARK = re.compile(r"\s(?:#|//).*|\([^()]*\)|(?<=\w) \[[^\[\],'\"]*\]")
_LAST_JOIN = re.compile(r"(,\s*+[^\s,]++),? (?:and|or) (?=\S++$)")
# All are too short to be answers, so they say that a line is not just a list.
_CONNECTIVES = frozenset({"a", "an", "as", "at", "by", "in", "is", "it", "of", "on", "or", "to"})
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
    >>> split_words("apple, pear and plum")
    ['apple', 'pear', 'plum']
    """
    found = _TOKEN.findall(_LAST_JOIN.sub(r"\1 ", strip_remarks(strip_marker(text))))
    return [token for token in found if not _DECORATION.fullmatch(token)]


def is_prose(text: str) -> bool:
    """
    >>> [is_prose(text) for text in ("prey an animal", "cat dog hen", "to of in at cat")]
    [True, False, False]
    """
    words = text.lower().split(maxsplit=40)
    joins = sum(word in _CONNECTIVES for word in words)
    return 3 <= len(words) <= 40 and 0 < joins <= len(words) / 2


def is_sentence(text: str) -> bool:
    """
    >>> is_sentence("It is a fruit."), is_sentence("Apple pear plum.")
    (True, False)
    """
    is_dressed = text[:1].isupper() and text.endswith((".", "!", "?"))
    return is_dressed and not _CONNECTIVES.isdisjoint(text.lower().split(maxsplit=40))


def is_blank(text: str) -> bool:
    """A spreadsheet saves an empty row as its delimiters, or as two quotes."""
    return not text.strip(' \t,;"')


def most(votes: list[bool]) -> bool:
    return sum(votes) > len(votes) / 2
