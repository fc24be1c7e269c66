"""The game in one language. A host's lists are read here."""

from collections.abc import Callable, Container, Mapping, Sequence
from functools import cached_property
from pathlib import Path

from wordle_web.coach import Coach
from wordle_web.config import PREFIX, Settings, StartupError
from wordle_web.connections import safe_name
from wordle_web.languages import BUNDLED_CODES, Folder, FolderError, Lexicon, bundled
from wordle_web.languages.lexicon import SHORT_LIST, USUAL_LENGTH
from wordle_web.messages import sources as wording
from wordle_web.messages.i18n import CATALOGUE_IN_FOLDER, Interface, bundled_interface, interface_in
from wordle_web.wordlists.facts import HOST_LIMITS, Limits, SourceError
from wordle_web.wordlists.reader import Reader, Reading
from wordle_web.wordlists.sources import read_words

#: Routes that a language's own /<code>/ would collide with.
TAKEN_CODES = frozenset({"api", "new"})

Report = Callable[[str], None]


class Edition:
    """The game in one language. Its words are read when they are first needed."""

    def __init__(self, folder: Folder, setting: str, settings: Settings, report: Report) -> None:
        self.folder = folder
        self.language = folder.language
        self.code = folder.language.code
        self._setting = setting
        self.settings = settings
        self._report = report

    @property
    def lexicon(self) -> Lexicon:
        return self._words[0]

    @property
    def daily_words(self) -> Sequence[str]:
        """What the daily is drawn from, blocked words included."""
        return self._words[1]

    @cached_property
    def coach(self) -> Coach:
        return Coach(self.lexicon)

    @cached_property
    def blocked(self) -> frozenset[str]:
        offensive = [] if self.settings.allow_offensive else self._folder_words("blocklist")
        source = self.settings.blocklist
        return frozenset([*offensive, *(self._read("BLOCKLIST", source).words if source else [])])

    def reader(self, blocked: Container[str] = (), limits: Limits = HOST_LIMITS) -> Reader:
        """A reader of the host's lists. No setting changes which column it takes for the words."""
        return Reader(self.language, lambda: self._own_dictionary, blocked, limits)

    @cached_property
    def _own_dictionary(self) -> Lexicon:
        if self.folder.is_bundled:
            return Lexicon.of(self.folder)
        return Lexicon(self.folder, [], self.folder.read_text("guesses.txt").split())

    @cached_property
    def interface(self) -> Interface:
        if self.folder.is_bundled:
            return bundled_interface(self.code)
        from wordle_web.messages.catalogue import CatalogueError

        try:
            return interface_in(self.folder) or bundled_interface(self.code)
        except CatalogueError as error:
            path = self.folder.path / CATALOGUE_IN_FOLDER
            raise StartupError(self._setting, f"{path}: {error}") from None

    def load(self) -> None:
        """Read everything now, so that a bad source stops start-up."""
        self._words, self.interface  # noqa: B018

    @cached_property
    def _words(self) -> tuple[Lexicon, Sequence[str]]:
        is_own_list = bool(self.settings.words)
        is_ours = self.folder.is_bundled and not is_own_list
        answers, definitions = self._answers()
        source = self.settings.dictionary
        dictionary = (
            self._read_some("DICTIONARY", source).words if source else self._folder_words("guesses")
        )
        words = self.language.normalise("\n".join(answers)).split()
        length = self.settings.daily_length
        is_frozen = not is_own_list and length in (None, USUAL_LENGTH)
        daily = (is_frozen and self._folder_words("daily")) or words
        self._check_daily(daily, length)
        has_plenty = sum(len(word) == USUAL_LENGTH for word in words) >= SHORT_LIST
        lexicon = Lexicon(
            self.folder,
            answers,
            dictionary,
            blocked=self.blocked,
            retired=self.folder.read_words("retired") if is_ours else [],
            definitions=definitions,
            default_length=USUAL_LENGTH if has_plenty and not is_own_list else None,
        )
        return lexicon, daily

    def _answers(self) -> tuple[Sequence[str], Mapping[str, str]]:
        """Spellings and a host's own definitions.

        Blocked words are included: they stay guesses, and keep their days in the schedule.
        """
        if self.settings.words:
            found = self._read_some("WORDS", self.settings.words, self.blocked)
        elif self.folder.is_bundled:
            return self.folder.read_words("answers"), {}
        else:
            found = self._read_some(
                self._setting, str(self.folder.path / "answers.txt"), self.blocked
            )
        # A column of frequencies defines nothing.
        definitions = {e.word: e.riddle for e in found.entries if any(map(str.isalpha, e.riddle))}
        return [entry.spelling for entry in (*found.entries, *found.blocked)], definitions

    def _check_daily(self, daily: Sequence[str], length: int | None) -> None:
        lengths = {len(word) for word in daily if word not in self.blocked}
        if not lengths:
            raise StartupError("BLOCKLIST", "it blocks every daily word")
        # Five is what a list is first searched for anyway, so it suits any list.
        if length not in {None, USUAL_LENGTH, *lengths}:
            raise StartupError("DAILY_LENGTH", f"the list has no words of {length} letters")

    def _folder_words(self, name: str) -> list[str]:
        if self.folder.is_bundled:
            return self.folder.read_words(name)
        path = self.folder.path / f"{name}.txt"
        return self._read(self._setting, str(path)).words if path.exists() else []

    def _read(self, setting: str, source: str, blocked: Container[str] = ()) -> Reading:
        try:
            found = read_words(source, self.reader(blocked))
        except SourceError as error:
            cause = wording.cause(error, self.language)
            raise StartupError(setting, f"{safe_name(source)}: {cause}") from None
        self._report(f"{PREFIX}{setting}: {safe_name(source)}: {wording.summary(found)}")
        return found

    def _read_some(self, setting: str, source: str, blocked: Container[str] = ()) -> Reading:
        found = self._read(setting, source, blocked)
        if not found.entries:
            raise StartupError(setting, f"{safe_name(source)}: {wording.why_empty(found)}")
        return found


def find_editions(settings: Settings, report: Report) -> dict[str, Edition]:
    """The languages on offer, the site's own first. No words are read yet."""
    listed: dict[str, Folder] = {}
    for name in settings.languages:
        folder = find_folder("LANGUAGES", name)
        if listed.setdefault(folder.language.code, folder).path != folder.path:
            raise StartupError("LANGUAGES", f"two languages have the code {folder.language.code}")
    if not listed and not settings.words:
        listed = {code: bundled(code) for code in BUNDLED_CODES}
    own = listed.get(settings.language) or find_folder("LANGUAGE", settings.language)
    editions = {own.language.code: Edition(own, "LANGUAGE", settings, report)}
    for code, folder in listed.items():
        editions.setdefault(
            code, Edition(folder, "LANGUAGES", settings.for_other_language(), report)
        )
    return editions


def find_folder(setting: str, name: str) -> Folder:
    if name.lower() in BUNDLED_CODES:
        return bundled(name.lower())
    try:
        path = Path(name).expanduser().resolve()
        if not path.is_dir():
            raise FolderError(f"it is not a folder, nor one of {', '.join(BUNDLED_CODES)}")
        folder = Folder(path)
    except (FolderError, OSError, RuntimeError, ValueError) as error:
        raise StartupError(setting, f"{name}: {error}") from None
    if folder.language.code in TAKEN_CODES:
        raise StartupError(setting, f"{name}: /{folder.language.code} is already a route")
    return folder
