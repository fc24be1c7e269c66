"""Build the bundled word lists and definitions from SCOWL and WordNet.

    python scripts/build_words.py          write wordle_web/languages/data/en/
    python scripts/build_words.py --check  exit 1 if what is there differs

The other inputs are the lists in scripts/tools/english/ and the data folder's blocklist.txt.
daily.txt is never written: the daily puzzle's schedule depends on every line of it.
"""

import argparse
import re
import sys
import unicodedata
from collections.abc import Iterable
from itertools import chain
from pathlib import Path

from tools.english.corrections import CorrectionError, read_corrections
from tools.english.definitions import Definer
from tools.english.wordnet import WordNet
from tools.outputs import as_lines, require_debian_packages, write_stale

ROOT = Path(__file__).resolve().parents[3]
DATA = ROOT / "wordle_web" / "languages" / "data" / "en"
LISTS = Path(__file__).parent

SCOWL = Path("/usr/share/dict/scowl")
SCOWL_COPYRIGHT = Path("/usr/share/doc/scowl/copyright")
WORDNET = Path("/usr/share/wordnet")
#: The Debian package that provides each input.
PACKAGES = {
    SCOWL: "scowl",
    SCOWL_COPYRIGHT: "scowl",
    WORDNET / "data.noun": "wordnet-base",
    WORDNET / "index.sense": "wordnet-sense-index",
}

# SCOWL's levels run from 10, the commonest words, to 95, the most obscure.
EVERYDAY_LEVEL, FAMILIAR_LEVEL, ANSWER_LEVEL, GUESS_LEVEL = 20, 35, 40, 80
#: Up to here, words with a capital are mostly days, months, peoples and faiths. Then come names.
CAPITALISED_LEVEL = 40
ANSWER_SPELLINGS = ("english", "american")
PLAYABLE = re.compile(r"[a-z]{4,8}")
#: An -ing form is a word in its own right (MORNING) if it is tagged as a noun this often.
NOUN_USES = 3


def read_list(path: Path) -> set[str]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return {line for line in map(str.strip, lines) if line and not line.startswith("#")}


def read_scowl(level: int, spellings: Iterable[str] = ("*",), kind: str = "words") -> set[str]:
    """One kind of entry up to a level. "words" has no capitals, abbreviations or contractions."""
    paths = (path for spelling in spellings for path in SCOWL.glob(f"{spelling}-{kind}.*"))
    return {word for path in paths if int(path.suffix[1:]) <= level for word in read_list(path)}


def strip_accents(word: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))


def build_guesses() -> set[str]:
    capitalised = {word.lower() for word in read_scowl(CAPITALISED_LEVEL, kind="upper")}
    everyday = capitalised - read_list(LISTS / "skip-capitalised.txt")
    words = {strip_accents(word) for word in read_scowl(GUESS_LEVEL) | everyday}
    return set(filter(PLAYABLE.fullmatch, words | read_list(LISTS / "extra-guesses.txt")))


def stems(word: str, suffix: str) -> set[str]:
    """What the word could be a regular form of: BAKED of bake, TRIED of try, FITTED of fit."""
    stem = word.removesuffix(suffix)
    if stem == word:
        return set()
    found = {stem, stem + "e"}
    if stem.endswith("i"):
        found.add(stem[:-1] + "y")
    if stem.endswith("y") and suffix == "ing":
        found.add(stem[:-1] + "ie")
    if stem[-1:] == stem[-2:-1] or stem.endswith("ck"):
        found.add(stem[:-1])
    return found


def is_plural(word: str, common: set[str]) -> bool:
    """Also true of a verb's -s form. A double S (BRASS, CARESS) is never an ending."""
    if not word.endswith("s") or word.endswith("ss"):
        return False
    return word[:-1] in common or not common.isdisjoint(stems(word, "es"))


def is_inflection(word: str, common: set[str], wordnet: WordNet) -> bool:
    """Whether it is a regular form of another word, which makes a dull answer."""
    if stems(word, "ed") & common:
        return not wordnet.senses_as(word, "verb")
    if stems(word, "ing") & common:
        return wordnet.uses(word, "noun") < NOUN_USES
    if (stems(word, "er") | stems(word, "est")) & common:
        return word not in wordnet.senses
    return is_plural(word, common)


def build_answers(wordnet: WordNet, unwanted: set[str]) -> set[str]:
    common = read_scowl(ANSWER_LEVEL, ANSWER_SPELLINGS)
    # WordNet has no pronouns, prepositions or conjunctions (WHICH), but all are everyday words.
    known = {*wordnet.senses, *wordnet.bases, *read_scowl(EVERYDAY_LEVEL, ANSWER_SPELLINGS)}
    candidates = filter(PLAYABLE.fullmatch, (common & known) - unwanted)
    return {word for word in candidates if not is_inflection(word, common, wordnet)}


def build_definitions(answers: set[str], wordnet: WordNet) -> list[str]:
    definer = Definer(wordnet, read_scowl(FAMILIAR_LEVEL, ANSWER_SPELLINGS))
    listed = (LISTS / "corrections.txt").read_text(encoding="utf-8")
    chosen = {word: definer.define(word) for word in answers}
    chosen |= read_corrections(listed, answers, wordnet)
    return ["\t".join(chain([word], *shown)) for word, shown in chosen.items() if shown]


def build() -> dict[str, str]:
    """The text of each output, by its path in the data folder."""
    wordnet = WordNet(WORDNET)
    unwanted = read_list(DATA / "blocklist.txt") | read_list(LISTS / "skip.txt")
    answers = build_answers(wordnet, unwanted)
    return {
        "answers.txt": as_lines(sorted(answers)),
        "guesses.txt": as_lines(sorted(build_guesses())),
        "definitions.tsv": as_lines(sorted(build_definitions(answers, wordnet))),
        "licences/scowl.txt": SCOWL_COPYRIGHT.read_text(encoding="utf-8"),
        "licences/wordnet.txt": wordnet.licence(),
    }


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--check", action="store_true", help="compare, and write nothing")
    check = parser.parse_args().check
    require_debian_packages(PACKAGES)
    try:
        outputs = build()
    except CorrectionError as error:
        sys.exit(f"corrections.txt, {error}")
    write_stale(DATA, outputs, "python scripts/build_words.py", check=check)
