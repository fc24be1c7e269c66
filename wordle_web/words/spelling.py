"""What counts as a word, wherever it was typed or saved."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass

SHORTEST, LONGEST = 3, 12


@dataclass(frozen=True)
class Alphabet:
    letters: str
    #: The rows of each on-screen keyboard layout.
    keyboards: Mapping[str, tuple[str, ...]]

    def spells(self, word: str) -> bool:
        """Whether a normalised word has these letters and no others."""
        return not word.strip(self.letters)


ENGLISH = Alphabet(
    letters="abcdefghijklmnopqrstuvwxyz",
    keyboards={
        "qwerty": ("qwertyuiop", "asdfghjkl", "zxcvbnm"),
        "azerty": ("azertyuiop", "qsdfghjklm", "wxcvbn"),
        "qwertz": ("qwertzuiop", "asdfghjkl", "yxcvbnm"),
        "alphabetical": ("abcdefghij", "klmnopqrs", "tuvwxyz"),
    },
)

# Accents once decomposed, and the invisible marks that come along with pasted text.
_IGNORED_CATEGORIES = {"Mn", "Cf"}


def normalise(text: str) -> str:
    """Drop letter case, accents and surrounding space.

    >>> normalise(" Café\\n")
    'cafe'
    """
    if not text.isascii():
        # One at a time: given a long run of accents, NFKD takes quadratic time to sort them.
        parts = "".join([unicodedata.normalize("NFKD", char) for char in text])
        text = "".join(c for c in parts if unicodedata.category(c) not in _IGNORED_CATEGORIES)
    return text.strip().lower()
