"""Everyday names that a dictionary may lack, from the Unicode CLDR data in Babel."""

from babel import Locale


def read_names(code: str) -> set[str]:
    """A language's names for days, months and the languages that have a two-letter code."""
    locale = Locale(code)
    # A month has one form in a date and may have another alone: січня, січень.
    forms = [*locale.days.values(), *locale.months.values()]
    calendar = {name for form in forms for name in form["wide"].values()}
    return calendar | {name for tag, name in locale.languages.items() if len(tag) == 2}
