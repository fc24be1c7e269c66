"""What people call themselves, their groups and their sets."""

import unicodedata

from wtforms import StringField
from wtforms.validators import DataRequired, Length

from wordle_web.messages.i18n import lazy_gettext
from wordle_web.web.forms import single_spaced
from wordle_web.wordlists.names import NEUTRAL

LONGEST_NAME, LONGEST_TITLE = 40, 60
#: Persian and emoji need these two. Other unseen characters could reorder or disguise a name.
JOINERS = "\u200c\u200d"


def tidy(text: str | None) -> str:
    r"""
    >>> tidy("  Ana\u202e\tLo\u0301pez "), tidy("\u200d")
    ('Ana López', '')
    """
    spaced = single_spaced(unicodedata.normalize("NFC", text or ""))
    seen = (c for c in spaced if c in JOINERS or unicodedata.category(c) not in {"Cc", "Cf", "Cs"})
    return single_spaced("".join(seen)).strip(f"{JOINERS} ")


def name_key(name: str) -> str:
    """What two names share if they are one.

    >>> name_key("Zoë O’Neil-Ray") == name_key("zoe oneil ray")
    True
    """
    return "".join(filter(str.isalnum, NEUTRAL.normalise(name))) or name


def name_field() -> StringField:
    too_long = lazy_gettext("A name must be {most} characters or fewer.", most=LONGEST_NAME)
    checks = [DataRequired(lazy_gettext("Type a name.")), Length(-1, LONGEST_NAME, too_long)]
    return StringField(name="name", filters=[tidy], validators=checks)


def title_field(*, is_required: bool = False) -> StringField:
    too_long = lazy_gettext("The title must be {most} characters or fewer.", most=LONGEST_TITLE)
    required = [DataRequired(lazy_gettext("Type a title."))] if is_required else []
    return StringField(filters=[tidy], validators=[*required, Length(-1, LONGEST_TITLE, too_long)])
