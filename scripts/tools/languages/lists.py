"""A language's word lists, from its dictionary and the corrections kept beside this file."""

from pathlib import Path

from tools.languages import cldr, notices, tanglet
from tools.languages.answers import candidates, commonest_spellings
from tools.languages.hunspell import Hunspell
from tools.languages.sources import LENGTHS, Source
from tools.outputs import as_lines
from wordle_web.languages import Folder, Language
from wordle_web.languages.lexicon import USUAL_LENGTH

CORRECTIONS = Path(__file__).parent
NO_APOSTROPHES = str.maketrans("", "", "'\u2019\u02bc")
DAILY_HEADER = """\
# The daily puzzle's words: a frozen copy of the five-letter answers.
# Never edit this file. Adding, removing or moving a word would reschedule the daily puzzle.
"""


class CorrectionError(Exception):
    """A correction that cannot be followed. The message says which, in one line."""


def read_corrections(code: str, name: str) -> set[str]:
    """The spellings in a list, which has any number of them on a line."""
    lines = (CORRECTIONS / code / name).read_text(encoding="utf-8").splitlines()
    return {word for line in lines if not line.startswith("#") for word in line.split()}


def is_playable(language: Language, spelling: str) -> bool:
    word = language.normalise(spelling)
    return len(word) in LENGTHS and language.spells(word)


def without_apostrophes(spelling: str) -> str:
    return spelling.translate(NO_APOSTROPHES)


def read_spellings(source: Source) -> set[str]:
    if source.is_hunspell:
        return Hunspell(source.words, max(LENGTHS), apostrophes=source.apostrophes).spellings()
    return tanglet.read_spellings(source.words, max(LENGTHS))


def build_answers(folder: Folder, source: Source, spellings: set[str]) -> set[str]:
    language = folder.language
    blocked = set(folder.read_words("blocklist"))
    skipped = read_corrections(language.code, "skip.txt")
    extra = read_corrections(language.code, "extra-answers.txt")
    plain = (s for s in spellings if s == without_apostrophes(s) and is_playable(language, s))
    found = (candidates(language, plain, source.least_zipf) - skipped) | extra
    fit = {s for s in found if is_playable(language, s) and language.normalise(s) not in blocked}
    if unfit := (extra - fit) | (extra & skipped):
        raise CorrectionError(
            f"These extra answers are unplayable, blocked or skipped: {' '.join(sorted(unfit))}"
        )
    return commonest_spellings(language, fit)


def build_guesses(language: Language, source: Source, spellings: set[str]) -> set[str]:
    extra = read_corrections(language.code, "extra-guesses.txt")
    found = spellings | extra | cldr.read_names(language.code)
    if source.apostrophes:
        found = set(map(without_apostrophes, found))
    return {spelling for spelling in found if is_playable(language, spelling)}


def only_with_apostrophes(language: Language, spellings: set[str]) -> list[str]:
    """List the playable spellings that are no word without their apostrophe."""
    marked = (each for each in spellings if without_apostrophes(each) not in spellings)
    return sorted(each for each in marked if is_playable(language, each))


def build(folder: Folder, source: Source) -> dict[str, str]:
    """The text of each output, by its path in the folder. daily.txt is one only while missing."""
    language = folder.language
    spellings = read_spellings(source)
    answers = build_answers(folder, source, spellings)
    # A daily word that is no longer an answer must still be a guess.
    guesses = {*build_guesses(language, source, spellings), *answers, *folder.read_words("daily")}
    outputs = {
        "answers.txt": as_lines(sorted(answers, key=language.normalise)),
        "guesses.txt": as_lines(sorted(set(map(language.normalise, guesses)))),
        f"licences/{source.package}.txt": notices.source_notice(source),
        "licences/unicode-cldr.txt": notices.cldr_notice(),
        "licences/wordfreq.txt": notices.wordfreq_notice(),
    }
    if source.apostrophes:
        outputs["spellings.txt"] = as_lines(only_with_apostrophes(language, spellings))
    if not (folder.path / "daily.txt").exists():
        words = sorted(map(language.normalise, answers))
        outputs["daily.txt"] = DAILY_HEADER + as_lines(w for w in words if len(w) == USUAL_LENGTH)
    return outputs
