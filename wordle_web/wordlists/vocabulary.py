"""The few words that the reader knows, in the bundled languages: headers and signs of prose."""

import re
from enum import Enum, auto

from wordle_web.languages import Language

#: With no letters of its own, it drops every accent, whatever the site's language.
NEUTRAL = Language("und", "", "", ())


def tokens(text: str) -> list[str]:
    """
    >>> tokens("Définition_2 (EN)")
    ['definition', 'en']
    """
    return re.findall(r"[^\W\d_]+|#", NEUTRAL.normalise(text[:200]))


def _names(*lines: str) -> frozenset[str]:
    return frozenset(token for line in lines for token in tokens(line))


WORD = _names("word palabra mot wort palavra слово")
#: Above a list, these are far more often its header than its first word.
LIST_NAMES = WORD | _names(
    "words wordlist answers solutions terms vocab vocabulary spellings guesses",
    "palabras vocabulario mots vocabulaire wörter wortliste wortschatz vokabeln lernwörter",
    "palavras слова слів словник",
)
#: Headers when alone on the first line. Changing these would reschedule hosts' dailies.
LONE_HEADERS = LIST_NAMES | _names("answer solution term spelling")
#: Every name for a column of words. Those added here are everyday words, so never a header alone.
WORD_NAMES = LONE_HEADERS | _names(
    "headword keyword respuesta término réponse terme",
    "antwort begriff lösung vokabel resposta termo відповідь термін",
)
RIDDLE_NAMES = _names(
    "clue clues hint hints definition definitions meaning meanings description translation",
    "pista pistas definición significado descripción traducción indice indices signification",
    "traduction hinweis hinweise tipp bedeutung erklärung beschreibung übersetzung",
    "dica dicas definição descrição tradução підказка підказки визначення значення опис переклад",
)
#: These hold riddles under a header, but do not show that a row is one.
_WEAK_RIDDLE_NAMES = _names("means tip riddle question pregunta sens frage pergunta питання")
#: Columns of neither words nor riddles.
_OTHER_NAMES = _names(
    "# id no number count category topic difficulty level frequency speech pos type week lesson",
    "unit date name example examples sentence notes categoría tema nivel semana ejemplo",
    "catégorie thème niveau semaine exemple nr kategorie thema woche beispiel wortart exemplo",
    "категорія тема рівень тиждень приклад",
)
DATE_NAMES = _names("date day fecha día jour datum tag data дата день")
LANGUAGE_NAMES = _names(
    "english spanish french german portuguese ukrainian inglés español anglais français",
    "englisch deutsch português англійська українська",
)
_LIST_WORDS = _names("list lista liste список of de")
PARTS_OF_SPEECH = _names("noun verb adjective adverb n v adj adv m f pl nm nf")
#: What a definition tends to start with.
ARTICLES = _names("a an the to un una une ein eine um uma це")
#: Small words that say that a line is a phrase, and not words side by side.
JOINERS = ARTICLES | _names(
    "as at by in is it of on or and that with de del el la los las en que y le les du des et qui",
    "der die das und mit im zu o os do da em e com в у з на і що для",  # noqa: RUF001
)


class Role(Enum):
    """What a heading says that its column holds."""

    WORDS = auto()
    RIDDLES = auto()
    OTHER = auto()


_ROLES = (
    dict.fromkeys(WORD_NAMES, Role.WORDS)
    | dict.fromkeys(RIDDLE_NAMES | _WEAK_RIDDLE_NAMES, Role.RIDDLES)
    | dict.fromkeys(_OTHER_NAMES, Role.OTHER)
)


def key(text: str) -> str:
    """A name in the form that the sets above have."""
    return " ".join(tokens(text))


def role(heading: str) -> Role | None:
    """Judge a short heading by its last word, or by its first unless it is like "unit of time".

    >>> [role(text) and role(text).name for text in ("spelling_word", "Word count", "a word")]
    ['WORDS', 'OTHER', None]
    """
    parts = tokens(heading)
    if not 0 < len(parts) <= 3 or parts[0] in JOINERS:
        return None
    return _ROLES.get(parts[-1]) or (_ROLES.get(parts[0]) if JOINERS.isdisjoint(parts) else None)


def is_list_name(text: str) -> bool:
    """
    >>> [is_list_name(text) for text in ("Word", "Spelling list", "lista de palabras", "Termo")]
    [True, True, True, False]
    """
    parts = [part for part in tokens(text) if part not in _LIST_WORDS]
    names = LONE_HEADERS if len(parts) == len(tokens(text)) else WORD_NAMES
    return 0 < len(parts) <= 3 and parts[-1] in names and not re.search(r"[-:=,;|\t]", text)
