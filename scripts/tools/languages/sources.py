"""Where each language's words come from, and how common an answer has to be."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

HUNSPELL = Path("/usr/share/hunspell")
DOCS = Path("/usr/share/doc")
LICENCES = Path("/usr/share/common-licenses")

LENGTHS = range(4, 7)


@dataclass(frozen=True)
class Source:
    #: The Debian package that provides the words.
    package: str
    #: A Hunspell .dic file, with its .aff file beside it, or a word list of Tanglet's.
    words: Path
    #: The file that holds the notice, and its `Files:` pattern if that is a Debian copyright file.
    notice: Path
    notice_files: str | None
    #: The licence that the words are taken under, by its name in `LICENCES`.
    licence: str
    #: The lowest Zipf frequency of an answer, by length. 3 is once in a million words.
    least_zipf: Mapping[int, float]
    #: Whether an apostrophe belongs to a word's spelling, rather than joining two words.
    apostrophes: bool = False

    @property
    def is_hunspell(self) -> bool:
        return self.words.suffix == ".dic"

    @property
    def inputs(self) -> dict[Path, str]:
        """The Debian package that provides each file."""
        affixes = [self.words.with_suffix(".aff")] if self.is_hunspell else []
        files = dict.fromkeys([self.words, *affixes, self.notice], self.package)
        return files | {LICENCES / self.licence: "base-files"}


SOURCES = {
    "es": Source(
        package="hunspell-es",
        words=HUNSPELL / "es_ES.dic",
        notice=DOCS / "hunspell-es" / "copyright",
        notice_files="dictionaries/es/*",
        licence="MPL-1.1",
        least_zipf={4: 3.0, 5: 2.8, 6: 3.8},
    ),
    "fr": Source(
        package="hunspell-fr-classical",
        words=HUNSPELL / "fr.dic",
        notice=DOCS / "hunspell-fr-classical" / "copyright",
        notice_files="*",
        licence="MPL-2.0",
        least_zipf={4: 3.2, 5: 2.9, 6: 3.9},
    ),
    "de": Source(
        package="tanglet-data",
        words=Path("/usr/share/tanglet/gamedata/de/words"),
        notice=Path("/usr/share/tanglet/gamedata/de/README"),
        notice_files=None,
        licence="CC0-1.0",
        least_zipf={4: 3.2, 5: 2.9, 6: 3.8},
    ),
    "pt": Source(
        package="hunspell-pt-br",
        words=HUNSPELL / "pt_BR.dic",
        notice=DOCS / "hunspell-pt-br" / "copyright",
        notice_files="dictionaries/pt_BR/*",
        licence="MPL-2.0",
        least_zipf={4: 3.2, 5: 2.9, 6: 3.8},
    ),
    "uk": Source(
        package="hunspell-uk",
        words=HUNSPELL / "uk_UA.dic",
        notice=DOCS / "hunspell-uk" / "copyright",
        notice_files="dictionaries/uk_UA/*",
        licence="MPL-1.1",
        least_zipf={4: 3.2, 5: 2.9, 6: 3.7},
        apostrophes=True,
    ),
}
