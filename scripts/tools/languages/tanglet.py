"""The word list of the game Tanglet."""

import gzip
from pathlib import Path


def read_spellings(path: Path, longest: int) -> set[str]:
    """Nouns keep their capitals.

    A line is a word in plain capitals, then its real spellings: "MASSE Masse Maße". It has none
    when the only one is the same word in lower case.
    """
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        entries = (line.split() for line in lines if line.strip())
        spellings = (word for plain, *real in entries for word in real or [plain.lower()])
        return {word for word in spellings if len(word) <= longest}
