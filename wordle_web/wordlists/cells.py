"""Cleaning a cell as people write it: "1. la casa", "der Baum/die Bäume" or "**¿dónde?**"."""

import html
import re
from functools import cache
from typing import NamedTuple

from wordle_web.languages import Language
from wordle_web.wordlists.dates import DATE
from wordle_web.wordlists.names import PARTS_OF_SPEECH, key

_BULLET = re.compile(
    r"""\s*+(?:
        (?: \(?\d{1,6}[.):](?!\d) | \#?\d{1,6}(?:\ -)?(?=\ ) | \(?(?:[a-z]|[ivx]{2,4})[.)](?=\ )
          | \w+\ \d+:(?=\ \w+,\ \w) ) (?!\s*[\t,;|]) \ *+
      | (?: [-*+>o\u2013\u2014\u2022\u25aa\u25e6\xa7\xb7\uf000-\uf0ff](?=\t)
          | [-*+>\u2013\u2014](?=\s)
          | [^\w\s\x00-\xa6\xab\xbb\xbf\u2010-\u201f]++ (?![\t,;|]|\ ?[-=:\u2013]\ ) )
        \s*+ (?:\[[ x]\]\s*+)?
    )(?=\S)""",
    re.VERBOSE,
)
_GLOSS = re.compile(
    r"\t|\s[-\u2013]++>?(?:\s|$)|(?<=\w)[-\u2013]\s|[\u2014\u2192]|=>?|:(?![\d/])\**"
)
_TAG = re.compile(r"</?[a-z][^<>]{,200}>")
_REMARK = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_TRAILING_RIDDLE = re.compile(r"([^()]+) \((\w[^()]{2,})\)")
_COMMENT = re.compile(r"\s(?:#|//).*")
_STOP = re.compile(r"\w\. ?\w")
_MORE_ENTRIES = re.compile(r"(?:[,;]|\s[-\u2013]) ?\w+(?: \w+)?\s[-\u2013]\s")
_NEXT_FORM = re.compile(r"[/,;|]| -")
_PARTED_VERB = re.compile(r"(\w+)[/|](\w{3,})")
_PICTURE = re.compile("[\\u2600-\\u27bf\\u2b00-\\u2bff\\U0001f000-\\U0001faff][\\ufe0f\\u200d]*")
#: Nobody means these to be typed.
_UNTYPED_MARKS = re.compile(r"[¿?¡!.…]")
_WRAPPING = " \u200b\"'`“”‘’„«»[]*_,;:"  # noqa: RUF001
_BREAK = re.compile(r"[\s\x00-\x1f\x7f-\x9f\ud800-\udfff\ufeff]+")
#: What a spreadsheet would take for a formula, a truth value, a number or a date.
ACTIVE = re.compile(
    r"'*+(?:[-=+@]|(?:true|false)$|(?=\D*+\d)[\W\d]*+[^\W\d]{,9}+[\W\d]*+$)", re.IGNORECASE
)
#: What a spreadsheet shows for a formula that has failed or not finished, in the bundled languages.
FAILED_FORMULA = re.compile(
    r"""(?: \#[¡¿]?[^\W\da-z][^\sa-z,;|]*[!?] | \#(?:N/[AD]|NV|\u041d/\u0414|GETTING_DATA)
          | (?:Err|Fehler):\d{3}
          | (?i: loading(?:\ data)? | cargando | chargement(?:\ en\ cours)? | wird\ geladen
               | carregando | a\ carregar | завантаження )\s?(?:\.\.\.|…)
        )""",
    re.VERBOSE,
)
#: Enough for two forms with their articles and a remark.
_LONGEST_ENTRY = 120


class Cleaned(NamedTuple):
    spelling: str
    article: str = ""
    riddle: str = ""
    is_cut: bool = False


def clean(cell: str, riddle: str, language: Language) -> Cleaned:
    """The entry in a cell, with the riddle beside it or else its own.

    >>> from wordle_web.languages import bundled
    >>> clean("el/la líder, -es (the boss)", "", bundled("es").language)
    Cleaned(spelling='líder', article='el/la ', riddle='the boss', is_cut=True)
    """
    if cell.isalpha():
        return Cleaned(
            cell[:_LONGEST_ENTRY], "", riddle and _riddle(riddle), _has_more_entries(riddle)
        )
    if _TAG.match(cell):
        cell, riddle = (html.unescape(_TAG.sub(" ", text)) for text in (cell, riddle))
    text, gloss = split_gloss(without_bullet(cell))
    bracketed = not (riddle or gloss) and _TRAILING_RIDDLE.fullmatch(text)
    if bracketed and key(bracketed[2]) not in PARTS_OF_SPEECH:
        text, gloss = bracketed.groups()
    whole = without_comment(text[:_LONGEST_ENTRY])
    text = without_marks(_REMARK.sub("", whole) or whole)
    article = match[0] if (match := _article(language).match(text)) else ""
    first, *other_forms = _NEXT_FORM.split(_verb_joined(text.removeprefix(article), language))
    losses = (riddle and gloss, _REMARK.search(whole), _STOP.search(whole), *other_forms)
    is_cut = any(losses) or _has_more_entries(riddle or gloss)
    return Cleaned(first.strip(f"{_WRAPPING}-"), article, _riddle(riddle or gloss), is_cut)


def without_bullet(line: str) -> str:
    """
    >>> [without_bullet(line) for line in ("3) owl", "Week 2: cat, hen", "2. Mai 2026;eule")]
    ['owl', 'cat, hen', '2. Mai 2026;eule']
    """
    bullet = _BULLET.match(line)
    return line[bullet.end() :] if bullet and not DATE.match(line.lstrip()) else line


def without_marks(text: str) -> str:
    """
    >>> without_marks(" “¿St. John?” ")
    'St John'
    """
    return one_line(_UNTYPED_MARKS.sub(" ", text)).strip(_WRAPPING)


def without_comment(text: str) -> str:
    return _COMMENT.sub("", text)


def split_gloss(text: str) -> tuple[str, str]:
    """What is before and after the first dash, colon or equals sign that sets off a riddle."""
    without_remarks = _REMARK.sub(lambda remark: "_" * len(remark[0]), text[:_LONGEST_ENTRY])
    mark = _GLOSS.search(without_remarks)
    return (text[: mark.start()].strip(), text[mark.end() :].strip()) if mark else (text, "")


def one_line(text: str) -> str:
    return (text if text.isprintable() and "  " not in text else _BREAK.sub(" ", text)).strip()


def pictures_in(text: str) -> str:
    """Give the emoji and other symbols of a text.

    >>> pictures_in("1. sun ☀ = 30°"), pictures_in("• hen")
    ('☀', '')
    """
    return "".join(_PICTURE.findall(text[:1000]))


def _verb_joined(text: str, language: Language) -> str:
    """Take the mark out of a verb such as "ein/kaufen". In "an/aus" it parts two words."""
    verb = _PARTED_VERB.match(text)
    is_one = verb and verb[1] in language.separable and verb[2] not in language.separable
    return verb[1] + text[verb.start(2) :] if verb and is_one else text


def _has_more_entries(riddle: str) -> bool:
    """Whether a riddle such as "fruit; horse - animal" has swallowed the next entry."""
    return bool(_MORE_ENTRIES.search(riddle, 0, 1000))


def _riddle(cell: str) -> str:
    """Tidy a riddle, and drop the apostrophe that kept it as text in a spreadsheet."""
    return one_line(cell[1:] if cell.startswith("'") and ACTIVE.match(cell) else cell)


@cache
def _article(language: Language) -> re.Pattern[str]:
    """One article or several between slashes, where a word follows."""
    longest_first = sorted(language.articles, key=len, reverse=True)
    one = "|".join(re.escape(each).replace("'", "['’]") for each in longest_first) or "(?!)"
    return re.compile(rf"(?:{one})(?: ?/ ?(?:{one}))*(?:(?<=['’]) ?| )(?=\w\w)", re.IGNORECASE)
