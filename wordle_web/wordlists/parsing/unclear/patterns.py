"""The shapes of a line, as release 1.0 knew them."""

import re

BLANK = ' \t,;"'
CODE_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
COMMENT = re.compile(r'\s*(?:"?#(?!"?[,;]|\t.*\t)|//|; [^;]*$|"?sep=."?$)')
_BULLETS = r"\-*+>•·◦▪■●○‣⁃–—☐✓\uf0b7"  # noqa: RUF001
#: A bullet, or a number or letter that counts the lines.
MARKER = re.compile(
    rf"""\s*+(?: [{_BULLETS}]++ \s*+ (?:\[[ x]\])?
               | \(? \d++ (?: [.):] | \s++[-\u2013] | \s )
               | \(? (?: [a-z] | [ivx]{{2,4}} ) [.)] \s
             ) \s*+ (?=\S)""",
    re.IGNORECASE | re.VERBOSE,
)
#: One word, then a colon, a dash or an equals sign, then something about the word.
GLOSSARY_LINE = re.compile(
    r"([^\s:,;=—|]++)(?: \([^()]*\))?(?:\s*+[:=—]|\s++[-\u2013]+\s|(?<=-)\s)\s*+(\S.*)"
)
#: One word, then a phrase that is lined up by tabs or spaces, or follows a part of speech.
ALIGNED_LINE = re.compile(r"([^\s,;]++)(?:\t| {2}| \([a-z]+\.\))\s*+(?!\d)(\S++ \S.*)")
_REMARK = re.compile(r"\s(?:#|//).*|\([^()]*\)|(?<=\w) \[[^\[\],'\"]*\]")
_LAST_JOIN = re.compile(r"(,\s*+[^\s,]++),? (?:and|or) (?=\S++$)")
_DECORATION = re.compile(rf"\d+[.)]|[{_BULLETS}=_\[\]\"'.]+")
_CONNECTIVES = frozenset({"a", "an", "as", "at", "by", "in", "is", "it", "of", "on", "or", "to"})
HEADERS = frozenset(
    {
        *("word", "words", "wordlist", "answer", "answers", "solution", "solutions"),
        *("term", "terms", "vocab", "vocabulary", "spelling", "spellings", "guesses"),
    }
)


def strip_marker(text: str) -> str:
    marker = MARKER.match(text)
    return (text[marker.end() :] if marker else text).strip()


def strip_remarks(text: str) -> str:
    return _REMARK.sub(" ", text)


def split_words(text: str) -> list[str]:
    plain = _LAST_JOIN.sub(r"\1 ", strip_remarks(strip_marker(text)))
    return [word for word in re.findall(r"[^\s,;|]+", plain) if not _DECORATION.fullmatch(word)]


def is_list(text: str, fewest: int) -> bool:
    items = re.split(r",| and ", text)
    return len(items) >= fewest and all(len(item.split()) <= 1 for item in items)


def is_prose(text: str) -> bool:
    words = text.lower().split(maxsplit=40)
    joins = sum(word in _CONNECTIVES for word in words)
    return 3 <= len(words) <= 40 and 0 < joins <= len(words) / 2


def is_sentence(text: str) -> bool:
    is_punctuated = text[:1].isupper() and text.endswith((".", "!", "?"))
    return is_punctuated and not _CONNECTIVES.isdisjoint(text.lower().split(maxsplit=40))


def is_section_name(text: str) -> bool:
    """Such as "Week 2" or "Bonus words"."""
    name = re.fullmatch(r"[A-Z][A-Za-z]+ (\w+)", text)
    return bool(name and (name[1].isdigit() or is_header(name[1])))


def is_header(text: str) -> bool:
    names = letter_runs(text) - {"list"}
    return bool(names) and names <= HEADERS


def letter_runs(text: str) -> set[str]:
    return set(re.findall(r"[a-z]+", text.lower()))
