"""Reading and checking a language.toml. docs/languages.md has the format."""

import tomllib
from collections import Counter
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field, ValidationError

from wordle_web.languages.language import CODE_PAGES, Language

#: A letter's index has to fit in a byte, and every letter needs a key.
MOST_LETTERS = 64
MOST_KEYS_IN_A_ROW = 13

Text = Annotated[str, Field(min_length=1)]
Character = Annotated[str, Field(min_length=1, max_length=1)]
_PAIRS = 'a table that pairs single characters, such as { "i" = "İ" }'


class FolderError(Exception):
    """A folder that is no language. The message is the cause, in one line."""


class LanguageFile(BaseModel, extra="forbid", strict=True):
    """The fields of a `Language`. Each description says what the field must be."""

    code: str = Field(
        pattern=r"^[a-z]{2,3}(-[A-Za-z0-9]{2,8}){0,2}$",
        description="a language tag such as tr or pt-PT",
    )
    name: Text = Field(description="text in quotes")
    letters: str = Field(
        min_length=2, max_length=MOST_LETTERS, description=f"2 to {MOST_LETTERS} letters in quotes"
    )
    keyboard: list[Annotated[Text, Field(max_length=MOST_KEYS_IN_A_ROW)]] = Field(
        description=f"a list of rows, each of 1 to {MOST_KEYS_IN_A_ROW} letters in quotes"
    )
    direction: Literal["ltr", "rtl"] = Field("ltr", description="ltr or rtl")
    folds: dict[Character, str] = Field(
        {}, description='a table of single characters, as in { "ß" = "ss" }'
    )
    capitals: dict[Character, Character] = Field({}, description=_PAIRS)
    reveal_marks: bool = Field(True, description="true or false")
    code_page: str = Field(
        "",
        pattern=f"^({'|'.join(CODE_PAGES)})?$",
        description=f"one of {', '.join(sorted(CODE_PAGES))}",
    )
    articles: list[Text] = Field([], description="a list of words in quotes")
    finals: dict[Character, Character] = Field({}, description=_PAIRS)
    spelled_out: dict[str, Text] = Field({}, description='a table such as { "ü" = "ue" }')
    accented: str = Field("", max_length=MOST_LETTERS, description="letters in quotes")
    separable: list[Text] = Field([], description="a list of words in quotes")


def read_language(path: Path) -> Language:
    """Read a language.toml, or raise `FolderError`."""
    try:
        fields = LanguageFile.model_validate(tomllib.loads(path.read_text(encoding="utf-8-sig")))
    except (FileNotFoundError, NotADirectoryError):
        raise FolderError(f"it has no {path.name}") from None
    except OSError as error:
        raise FolderError(f"{path.name} cannot be read ({error.strerror})") from None
    except UnicodeDecodeError:
        raise FolderError(f"{path.name} must be saved as UTF-8") from None
    except tomllib.TOMLDecodeError as error:
        raise FolderError(f"{path.name} is not valid TOML: {error}") from None
    except ValidationError as error:
        raise FolderError(f"{path.name}: {_fault_in_fields(error)}") from None
    language = Language(keyboard=tuple(fields.keyboard), **fields.model_dump(exclude={"keyboard"}))
    if fault := _fault_in_letters(language):
        raise FolderError(f"{path.name}: {fault}")
    return language


def _fault_in_fields(error: ValidationError) -> str:
    # A misspelt name is also a missing one, and the misspelling is the cause.
    fault = max(error.errors(), key=lambda each: each["type"] == "extra_forbidden")
    name, fields = str(fault["loc"][0]), LanguageFile.model_fields
    if name not in fields:
        return f"{name!r} is not one of {', '.join(fields)}"
    if fault["type"] == "missing":
        return f"{name} is missing"
    return f"{name} must be {fields[name].description}, not {fault['input']!r}"


def _fault_in_letters(language: Language) -> str | None:
    """Find where a field disagrees with the alphabet."""
    letters, keys = Counter(language.letters), Counter("".join(language.keyboard))
    faults = {
        "letters has something that is not a lower-case letter": [
            char for char in letters if not char.isalpha() or char != char.lower()
        ],
        "letters has a letter twice": [char for char in letters if letters[char] > 1],
        "keyboard has no key for": list(letters - keys),
        "keyboard has a key twice, or one that is not in letters": list(keys - letters),
        "finals must pair one of the letters with its final form, in that order": [
            char
            for char, final in language.finals.items()
            if char not in letters or final in letters
        ],
        "accented has what is no lower-case letter with an accent, or is one of the letters": list(
            Counter(language.accented) - Counter(language.accents_in(language.accented))
        ),
        "folds must turn one other character into letters": [
            char
            for char, folded in language.folds.items()
            if char.isspace() or char in letters or not language.spells(folded)
        ],
    }
    return next((f"{fault}: {' '.join(chars)!r}" for fault, chars in faults.items() if chars), None)
