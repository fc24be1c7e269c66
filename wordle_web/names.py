"""What people call themselves, their groups and their sets, and when two names are one."""

import re
import unicodedata

LONGEST_NAME, LONGEST_TITLE = 40, 60
#: Normalising takes quadratic time in a run of accents, so no more characters than this are.
LONGEST_NORMALISED = 256
#: Persian and emoji need these two. Other unseen characters could reorder or disguise a name.
JOINERS = "\u200c\u200d"
#: Letters and symbols that draw nothing.
_BLANKS = dict.fromkeys(map(ord, "\u115f\u1160\u2800\u3164\uffa0"), " ")
#: Those of the Latin, Greek and Cyrillic alphabets. In other scripts a mark may be a vowel.
_ACCENTS = re.compile("[\u0300-\u036f]")
#: Letters whose marks Unicode does not take apart. Pupils' ids rest on this, so unlike the table
#: that plays a word's letters, it can never change.
_PLAIN = str.maketrans({**dict(zip("łøđðıħ", "loddih", strict=True)), "æ": "ae", "œ": "oe"})


def single_spaced(text: str | None) -> str:
    return " ".join((text or "").split())


def tidy(text: str | None) -> str:
    r"""Compose a name's accents, and drop what cannot be seen. One far too long is left as it is.

    >>> tidy("  Ana\u202e\tLo\u0301pez "), tidy("\u200d")
    ('Ana López', '')
    """
    text = single_spaced(text)
    if len(text) > LONGEST_NORMALISED:
        return text
    spaced = unicodedata.normalize("NFC", text).translate(_BLANKS)
    seen = (c for c in spaced if c in JOINERS or unicodedata.category(c) not in {"Cc", "Cf", "Cs"})
    return single_spaced("".join(seen)).strip(f"{JOINERS} ")


def name_key(name: str) -> str:
    """What two names share if they are one: their words, in any order, case or accents.

    >>> name_key("O’Neil-Ray, Zoë"), name_key("रमा 🙂")
    ('oneil ray zoe', 'रमा 🙂')
    """
    # One character can decompose into eighteen.
    decomposed = unicodedata.normalize("NFKD", name[:LONGEST_NORMALISED])[:LONGEST_NORMALISED]
    plain = _ACCENTS.sub("", decomposed.casefold()).translate(_PLAIN)
    words = (filter(_is_significant, word) for word in re.split(r"[\s,.-]", plain))
    return " ".join(sorted(filter(None, map("".join, words)))) or name


def _is_significant(char: str) -> bool:
    return char not in JOINERS + "\u02bc`" and not unicodedata.category(char).startswith("P")
