"""What people call themselves, their groups and their sets."""

import re
import unicodedata

from wtforms import Field, StringField, ValidationError
from wtforms.validators import DataRequired, Length

from wordle_web.messages.i18n import _, lazy_gettext
from wordle_web.web.forms import single_spaced

LONGEST_NAME, LONGEST_TITLE = 40, 60
#: Persian and emoji need these two. Other unseen characters could reorder or disguise a name.
JOINERS = "\u200c\u200d"
#: Letters and symbols that draw nothing.
_BLANKS = dict.fromkeys(map(ord, "\u115f\u1160\u2800\u3164\uffa0"), " ")
#: Those of the Latin, Greek and Cyrillic alphabets. In other scripts a mark may be a vowel.
_ACCENTS = re.compile("[\u0300-\u036f]")
#: Letters whose marks Unicode does not take apart.
_PLAIN = str.maketrans({**dict(zip("łøđðıħ", "loddih", strict=True)), "æ": "ae", "œ": "oe"})


def tidy(text: str | None) -> str:
    r"""
    >>> tidy("  Ana\u202e\tLo\u0301pez "), tidy("\u200d")
    ('Ana López', '')
    """
    spaced = single_spaced(unicodedata.normalize("NFC", text or "").translate(_BLANKS))
    seen = (c for c in spaced if c in JOINERS or unicodedata.category(c) not in {"Cc", "Cf", "Cs"})
    return single_spaced("".join(seen)).strip(f"{JOINERS} ")


def name_key(name: str) -> str:
    """What two names share if they are one: their words, in any order, case or accents.

    >>> name_key("O’Neil-Ray, Zoë"), name_key("रमा 🙂")
    ('oneil ray zoe', 'रमा 🙂')
    """
    plain = _ACCENTS.sub("", unicodedata.normalize("NFKD", name).casefold()).translate(_PLAIN)
    words = (filter(_is_significant, word) for word in re.split(r"[\s,.-]", plain))
    return " ".join(sorted(filter(None, map("".join, words)))) or name


def _is_significant(char: str) -> bool:
    return char not in JOINERS + "\u02bc`" and not unicodedata.category(char).startswith("P")


def length_fault(name: str) -> str | None:
    if len(name) <= LONGEST_NAME:
        return None
    return _("A name must be {most} characters or fewer.", most=LONGEST_NAME)


def short_enough(_form: object, name: Field) -> None:
    if fault := length_fault(name.data):
        raise ValidationError(fault)


def name_field() -> StringField:
    checks = [DataRequired(lazy_gettext("Type a name.")), short_enough]
    return StringField(name="name", filters=[tidy], validators=checks)


def title_field(*, is_required: bool = False) -> StringField:
    too_long = lazy_gettext("The title must be {most} characters or fewer.", most=LONGEST_TITLE)
    required = [DataRequired(lazy_gettext("Type a title."))] if is_required else []
    return StringField(filters=[tidy], validators=[*required, Length(-1, LONGEST_TITLE, too_long)])
