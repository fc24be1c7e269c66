"""A language as a folder of files. docs/languages.md has the format."""

import json
from collections.abc import Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from wordle_web.languages.language_file import read_language

BUNDLED = Path(__file__).with_name("data")
#: The order of the language menu.
BUNDLED_CODES = ("en", "es", "fr", "de", "pt", "uk")


class Folder:
    """A language's files. Only language.toml is read at once, so an unplayed one costs nothing."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.language = read_language(path / "language.toml")

    @property
    def is_bundled(self) -> bool:
        return self.path.parent == BUNDLED

    def read_text(self, name: str) -> str:
        """A file's text, which is empty when the folder has no such file."""
        path = self.path / name
        return path.read_text(encoding="utf-8", errors="replace") if path.is_file() else ""

    def read_words(self, name: str) -> list[str]:
        """The lines of a bundled list, such as "answers", "guesses" or "blocklist".

        "answers" and "spellings" have spellings, and the others words. A host's lists are not this
        tidy, and go through `wordle_web.wordlists`.
        """
        lines = self.read_text(f"{name}.txt").splitlines()
        return [line for line in lines if line and line[0] != "#"]

    @cached_property
    def definitions(self) -> Mapping[str, str]:
        """Each word's senses, still joined by tabs: few are ever shown, so few are split."""
        entries = (line.partition("\t") for line in self.read_text("definitions.tsv").splitlines())
        return {word: senses for word, _, senses in entries}

    @cached_property
    def spellings(self) -> Mapping[str, str]:
        """How the guesses that have an apostrophe are written, by word."""
        return {self.language.normalise(each): each for each in self.read_words("spellings")}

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
