"""Refusing a list whose words are not in its language's alphabet, because of its encoding.

Such words can fold to real letters, so skipping the unplayable ones is not enough: Ukrainian
"мак" reads as "ìàê", which English would play as IAE.
"""

import re
from itertools import islice

from wordle_web.languages import Language
from wordle_web.wordlists.facts import Decision, SourceError, SourceFault, Topic

#: Enough to judge by, however long the list.
_SAMPLE = 20_000
_WORD = re.compile(r"[^\W\d_]{3,}")
#: An accented letter and then a sign that no writer would put there, as in "Ã©" for "é".
_STRAY_SIGN = re.compile(r"[^\W\x00-\x7f]»?[€‚ƒ„†‡ˆ‰•˜™¡-ª¬¯-³µ-º¼-¿]|Ã[ŠŒŽšœžŸ]")  # noqa: RUF001


def check_words(text: str, language: Language) -> list[Decision]:
    """Refuse if over a third of the words beyond ASCII are garbled, or else warn of the first."""
    is_latin = any(map(str.isascii, language.letters))
    every_word = (match[0] for match in _WORD.finditer(text))
    words = list(islice((word for word in every_word if not word.isascii()), _SAMPLE))
    garbled = [word for word in words if _is_garbled(word, is_latin)]
    signs = [match[0] for match in islice(_STRAY_SIGN.finditer(text), _SAMPLE) if is_latin]
    examples = garbled + signs
    if len(examples) > (len(words) + len(signs)) / 3:
        raise SourceError(SourceFault.ALPHABET, text=examples[0])
    return [Decision(Topic.GARBLED, text=example, is_doubtful=True) for example in examples[:1]]


def _is_garbled(word: str, is_latin: bool) -> bool:
    """A real word has no capital inside, and has one of A to Z only if its alphabet is Latin.

    >>> [_is_garbled(word, is_latin=True) for word in ("été", "ìàê", "cafŽ")]
    [False, True, True]
    >>> [_is_garbled(word, is_latin=False) for word in ("кіт", "cafй")]
    [False, True]
    """
    has_odd_capital = any(map(str.isupper, word[1:])) and not word.replace("ß", "").isupper()
    return has_odd_capital or any(map(str.isascii, word)) != is_latin
