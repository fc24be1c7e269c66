"""What a header may call a column, in the bundled languages."""

import re
from enum import Enum, auto
from functools import cache

from babel import Locale

from wordle_web.languages import BUNDLED_CODES, Language

#: With no letters of its own, it drops every accent, whatever the site's language.
NEUTRAL = Language("und", "", "", ())


class Role(Enum):
    WORDS = auto()
    RIDDLES = auto()
    #: Riddles, if no column has better ones.
    SENTENCES = auto()
    DATES = auto()
    LANGUAGE = auto()
    OTHER = auto()


def key(heading: str) -> str:
    """
    >>> key("Définition_2 (in French)"), key("partOfSpeech")
    ('definition', 'part of speech')
    """
    words = re.sub(r"\(.*|(?<=[a-z])(?=[A-Z])", " ", heading[:100])
    return " ".join(re.findall(r"[^\W\d_]+|#", NEUTRAL.normalise(words)))


def _keys(*lines: str) -> frozenset[str]:
    return frozenset(key(name) for line in lines for name in line.split())


#: These leave no doubt, where "answer" or "term" could be the first word of a list.
PLAINLY_WORDS = _keys(
    "word words wordlist vocab vocabulary palabra palabras vocabulario mot mots vocabulaire",
    "wort wörter wortliste wortschatz vokabeln lernwörter palavra palavras",
    "слово слова слів словник",
)
_NAMES = {
    Role.WORDS: PLAINLY_WORDS
    | _keys(
        "answer answers solution solutions term terms spelling spellings guesses headword keyword",
        "wordle solución solução",
        "respuesta término réponse terme antwort begriff lösung vokabel resposta відповідь термін",
    ),
    Role.RIDDLES: _keys(
        "clue clues hint hints definition definitions meaning meanings description translation",
        "explanation riddle question pista pistas definición significado descripción traducción",
        "explicación pregunta indice indices signification traduction explication hinweis hinweise",
        "tipp bedeutung erklärung beschreibung übersetzung frage dica dicas definição descrição",
        "tradução explicação pergunta підказка підказки визначення значення опис переклад питання",
    ),
    Role.SENTENCES: _keys(
        "sentence example examples ejemplo exemple satz beispiel exemplo приклад речення"
    ),
    Role.DATES: _keys("date day weekday fecha día jour datum tag data дата день"),
    # A flashcard's two sides are like two languages: either may have the words.
    Role.LANGUAGE: _keys("front back"),
    Role.OTHER: _keys(
        "# id no number count category topic difficulty level frequency speech pos type week",
        "lesson unit name time timestamp note notes article plural categoría tema nivel semana",
        "artículo catégorie thème niveau semaine pluriel nr kategorie thema woche wortart artikel",
        "artigo категорія тема рівень тиждень",
    ),
}
_ROLES = {name: role for role, names in _NAMES.items() for name in names}
#: A phrase with one of these is a sentence or a definition, and no heading.
SMALL_WORDS = _keys("a an the to at in is it on and with un una une ein eine um uma це")
PARTS_OF_SPEECH = _keys("noun verb adjective adverb n v adj adv m f pl nm nf phr")


def role(heading: str) -> Role | None:
    """Judge a short heading by its last word, or else by its first.

    >>> [role(text) and role(text).name for text in ("spelling_word", "Word count", "a word")]
    ['WORDS', 'OTHER', None]
    """
    words = key(heading).split()
    if len(words) > 2 and words[0] in PLAINLY_WORDS and _ROLES.get(words[-1]) is Role.DATES:
        return Role.WORDS  # Word of the day
    if not 0 < len(words) <= 3 or not SMALL_WORDS.isdisjoint(words):
        return None
    first, last = _ROLES.get(words[0]), _ROLES.get(words[-1])
    by_name = first if first is Role.SENTENCES else last or first
    return by_name or (Role.LANGUAGE if " ".join(words) in _language_codes() else None)


def names_language(heading: str, language: Language) -> bool:
    base = language.code.partition("-")[0]
    name = key(heading)
    return name in {base, key(language.name)} or _language_codes().get(name) == base


@cache
def _language_codes() -> dict[str, str]:
    """The code of each major language, by its name in each bundled one."""
    names = (pair for each in BUNDLED_CODES for pair in Locale(each).languages.items())
    codes = {key(name): code for code, name in names if len(code) == 2}
    return codes | {code: code for code in BUNDLED_CODES}
