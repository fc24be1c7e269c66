"""A language as a folder of files. docs/languages.md has the format."""

import json
import re
import tomllib
from collections import Counter
from collections.abc import Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from wordle_web.languages.language import CODE_PAGES, Language

BUNDLED = Path(__file__).with_name("data")
#: The order of the language menu.
BUNDLED_CODES = ("en", "es", "fr", "de", "pt", "uk")
#: A letter's index has to fit in a byte, and every letter needs a key.
MOST_LETTERS = 64
MOST_KEYS_IN_A_ROW = 13

_REQUIRED = {"code": str, "name": str, "letters": str, "keyboard": list}
_OPTIONAL = {
    "direction": str,
    "folds": dict,
    "capitals": dict,
    "reveal_marks": bool,
    "code_page": str,
    "articles": list,
    "finals": dict,
    "spelled_out": dict,
}
_TOML_NAMES = {str: "text in quotes", list: "a list", dict: "a table", bool: "true or false"}


class FolderError(Exception):
    """A folder that is no language. The message is the cause, in one line."""


class Folder:
    """Only language.toml is read at once, so a language that nobody plays costs nothing."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.language = _read_language(path / "language.toml")

    @property
    def is_bundled(self) -> bool:
        return self.path.parent == BUNDLED

    def read_text(self, name: str) -> str:
        """A file's text, which is empty when the folder has no such file."""
        path = self.path / name
        return path.read_text(encoding="utf-8", errors="replace") if path.is_file() else ""

    def read_words(self, name: str) -> list[str]:
        """The lines of a bundled list: "answers", "guesses", "daily", "retired" or "blocklist".

        Answers are spellings, and the others are words. A host's lists are not this tidy, and go
        through `wordle_web.wordlists`.
        """
        lines = self.read_text(f"{name}.txt").splitlines()
        return [line for line in lines if line and line[0] != "#"]

    @cached_property
    def definitions(self) -> Mapping[str, str]:
        """Each word's senses, still joined by tabs: few are ever shown, so few are split."""
        entries = (line.partition("\t") for line in self.read_text("definitions.tsv").splitlines())
        return {word: senses for word, _, senses in entries}

    @property
    def notices(self) -> list[str]:
        """The texts in licences/, with any README first."""
        paths = sorted(
            (self.path / "licences").glob("*.txt"), key=lambda p: (p.stem != "README", p)
        )
        return [self.read_text(f"licences/{path.name}") for path in paths]

    @cached_property
    def openers(self) -> Mapping[str, Any]:
        """The coach's stored first guesses. Only the bundled lists have them."""
        return json.loads(self.read_text("openers.json") or "{}") if self.is_bundled else {}


@cache
def bundled(code: str) -> Folder:
    return Folder(BUNDLED / code)


def _read_language(path: Path) -> Language:
    try:
        fields = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (FileNotFoundError, NotADirectoryError):
        raise FolderError(f"it has no {path.name}") from None
    except OSError as error:
        raise FolderError(f"{path.name} cannot be read ({error.strerror})") from None
    except UnicodeDecodeError:
        raise FolderError(f"{path.name} must be saved as UTF-8") from None
    except tomllib.TOMLDecodeError as error:
        raise FolderError(f"{path.name} is not valid TOML: {error}") from None
    if fault := _fault_in_fields(fields):
        raise FolderError(f"{path.name}: {fault}")
    # Either way round is clear, since only one of each pair is a letter.
    pairs = fields.get("finals", {}).items()
    fields["finals"] = dict(pair if pair[0] in fields["letters"] else pair[::-1] for pair in pairs)
    language = Language(keyboard=tuple(fields.pop("keyboard")), **fields)
    if fault := _fault_in_names(language) or _fault_in_letters(language):
        raise FolderError(f"{path.name}: {fault}")
    return language


def _fault_in_fields(fields: dict[str, Any]) -> str | None:
    types = _REQUIRED | _OPTIONAL
    for name, value in fields.items():
        if name not in types:
            return f"{name!r} is not one of {', '.join(types)}"
        if not isinstance(value, types[name]):
            return f"{name} must be {_TOML_NAMES[types[name]]}"
        parts = list(value.values()) if isinstance(value, dict) else value
        shortest = 0 if name == "folds" else 1
        if isinstance(parts, list) and not all(_is_text(part, shortest) for part in parts):
            return f"everything in {name} must be letters in quotes"
    missing = [name for name in _REQUIRED if not fields.get(name)]
    return f"{missing[0]} is missing" if missing else None


def _is_text(value: object, shortest: int) -> bool:
    return isinstance(value, str) and len(value) >= shortest


def _fault_in_names(language: Language) -> str | None:
    if not re.fullmatch(r"[a-z]{2,3}(-[A-Za-z0-9]{2,8}){0,2}", language.code):
        return f"code must be a language tag such as tr or pt-PT, not {language.code!r}"
    if language.direction not in {"ltr", "rtl"}:
        return f"direction must be ltr or rtl, not {language.direction!r}"
    if language.code_page not in CODE_PAGES:
        choices = ", ".join(sorted(CODE_PAGES))
        return f"code_page must be one of {choices}, not {language.code_page!r}"
    return None


def _fault_in_letters(language: Language) -> str | None:
    letters, keys = language.letters, "".join(language.keyboard)
    faults = {
        "letters has something that is not a lower-case letter": [
            char for char in letters if not char.isalpha() or char != char.lower()
        ],
        "letters has a letter twice": [char for char, n in Counter(letters).items() if n > 1],
        "keyboard has no key for": [char for char in letters if char not in keys],
        "keyboard has a key twice, or one that is not in letters": list(
            Counter(keys) - Counter(letters)
        ),
        "finals must pair one of the letters with one other character": [
            char
            for char, final in language.finals.items()
            if (len(char), len(final)) != (1, 1) or char not in letters or final in letters
        ],
        "folds must turn one other character into letters": [
            char
            for char, folded in language.folds.items()
            if len(char) != 1 or char.isspace() or char in letters or not language.spells(folded)
        ],
        "capitals must pair one letter with one capital": [
            char
            for char, capital in language.capitals.items()
            if len(char) != 1 or len(capital) != 1
        ],
    }
    if not 2 <= len(letters) <= MOST_LETTERS:
        return f"letters must have 2 to {MOST_LETTERS} letters"
    if max(map(len, language.keyboard)) > MOST_KEYS_IN_A_ROW:
        return f"a row of the keyboard can have at most {MOST_KEYS_IN_A_ROW} keys"
    return next((f"{fault}: {' '.join(chars)!r}" for fault, chars in faults.items() if chars), None)
