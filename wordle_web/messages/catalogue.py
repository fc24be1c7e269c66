"""Reading and checking a gettext catalogue, ours or one in a host's language folder."""

import io
import re
from gettext import GNUTranslations
from pathlib import Path
from string import Formatter

from babel.dates import tokenize_pattern
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po

#: Babel would read past a missing quote, and cut the text short.
_LINE = re.compile(r'\s*(?:#.*|(?:msg\w+(?:\[\d\])?\s*)?"(?:[^"\\]|\\.)*")?\s*')
_UNSAFE_DIVISION = re.compile(r"[/%]\s*+(?![1-9])")
#: Messages that the code takes apart.
_WORD_LIST = re.compile("1st 2nd|one two")
_EXAMPLE = re.compile("trips train|speed abide|geese those|plane apple")
_DATE_PATTERN = re.compile("d MMM y|d MMMM|LLLL y")


class CatalogueError(Exception):
    """A catalogue that cannot be used. The message is the cause, in one line."""


def read_checked(path: Path) -> Catalog:
    """A host's catalogue. It may be incomplete, but nothing in it may break a page."""
    try:
        text = path.read_text(encoding="utf-8-sig")
        for number, line in enumerate(text.split("\n"), 1):
            if not _LINE.fullmatch(line):
                raise CatalogueError(
                    f"line {number}: a quote is missing, or text is outside quotes"
                )
        # Its header may still name the encoding that it was once saved in.
        text = re.sub(r"charset=[\w-]+", "charset=utf-8", text, count=1)
        catalogue = read_po(io.BytesIO(text.encode()), abort_invalid=True)
        compiled(catalogue)
    except UnicodeDecodeError:
        raise CatalogueError("it must be saved as UTF-8") from None
    except PoFileError as error:
        raise CatalogueError(f"line {error.lineno + 1}: it is not a valid .po file") from None
    except (OSError, ValueError, LookupError) as error:
        raise CatalogueError(f"it cannot be read ({error})") from None
    if _UNSAFE_DIVISION.search(catalogue.plural_expr):
        raise CatalogueError("its Plural-Forms may divide only by a number above 0")
    for message in filter(is_translated, catalogue):
        if cause := fault(message):
            raise CatalogueError(f"line {message.lineno}: the translation {cause}")
    return catalogue


def compiled(catalogue: Catalog) -> GNUTranslations:
    """Compile only what is translated, so that the rest falls back."""
    whole = Catalog()
    whole.mime_headers = catalogue.mime_headers
    for message in filter(is_translated, catalogue):
        whole[message.id] = message
    file = io.BytesIO()
    write_mo(file, whole)
    file.seek(0)
    return GNUTranslations(file)


def is_translated(message: Message) -> bool:
    return bool(message.id) and all(_forms(message.string or "")) and not message.fuzzy


def fault(message: Message) -> str | None:
    english = _forms(message.id)[-1]
    for text in _forms(message.string or ""):
        # A language may spell out a singular: "one word".
        optional = {"{count}"} if message.pluralizable else set()
        if _placeholders(text) | optional != _placeholders(english) | optional:
            wanted = " ".join(sorted(_placeholders(english))) or "none"
            return f"must have the same placeholders as the English: {wanted}"
        # Templates trust a message as markup, in attributes too.
        if _markup(text) != _markup(english):
            return (
                "must have the same markup as the English, and no other <, >, & or straight quote"
            )
        words = text.split()
        if _WORD_LIST.match(english) and len(words) != len(english.split()):
            return f"must have {len(english.split())} words"
        if _EXAMPLE.fullmatch(english) and (len(words) != 2 or len(words[0]) != len(words[1])):
            return "must be two words of the same length"
        if _DATE_PATTERN.fullmatch(english) and not _is_date_pattern(text):
            return "must be a Unicode date pattern, made of d, M, L and y"
    return None


def _forms(text: str | tuple[str, ...] | list[str]) -> list[str]:
    return [text] if isinstance(text, str) else list(text)


def _placeholders(text: str) -> set[str]:
    try:
        fields = [field for _text, *field in Formatter().parse(text) if field[0] is not None]
    except ValueError:
        return {"an unmatched brace"}
    # One with a format or a conversion, such as {word:d}, is like none of ours.
    return {f"{{{name}{':' * any(extras)}}}" for name, *extras in fields}


def _markup(text: str) -> list[str]:
    return sorted(re.findall(r'<[^<>]*>|[<>"&]', text))


def _is_date_pattern(text: str) -> bool:
    fields = [value for kind, value in tokenize_pattern(text) if kind == "field"]
    return bool(fields) and all(field[0] in "dMLyE" and int(field[1]) <= 4 for field in fields)
