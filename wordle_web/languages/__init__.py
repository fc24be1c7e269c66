"""Languages: their letters, their words and their daily schedules."""

from wordle_web.languages.folder import BUNDLED_CODES, Folder, bundled
from wordle_web.languages.language import LONGEST, SHORTEST, Language
from wordle_web.languages.language_file import FolderError
from wordle_web.languages.lexicon import Lexicon
from wordle_web.languages.schedule import Schedule

__all__ = [
    "BUNDLED_CODES",
    "LONGEST",
    "SHORTEST",
    "Folder",
    "FolderError",
    "Language",
    "Lexicon",
    "Schedule",
    "bundled",
]
