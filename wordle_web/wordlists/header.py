"""Whether a row is a table's header."""

from wordle_web.languages import Language
from wordle_web.wordlists.cells import clean
from wordle_web.wordlists.columns import MOST_COLUMNS, Columns
from wordle_web.wordlists.dates import DATE
from wordle_web.wordlists.facts import ListRow
from wordle_web.wordlists.names import PLAINLY_WORDS, Role, key, names_language, role
from wordle_web.wordlists.text_rows import GLOSSARY, TYPED


def names_columns(row: ListRow, below: ListRow, separator: str, language: Language) -> bool:
    """Whether a row plainly names columns or languages, so that it needs no doubt."""
    cells = row.filled[:MOST_COLUMNS]
    roles = [each for each in map(role, cells) if each]
    is_plain = any(key(cell) in PLAINLY_WORDS or names_language(cell, language) for cell in cells)
    if not (roles and below.cells) or row.has_bullet or _has_article(row, language):
        return False
    if len(cells) == 1:
        return key(cells[0]) in PLAINLY_WORDS
    if Role.DATES in roles and DATE.search(below.text[:200]):
        return True
    if len(roles) == 1:
        # One name could be a word beside its clue, or among other words.
        is_among_words = separator in TYPED or len({len(cell) for cell in cells}) == 1
        is_a_word = separator == GLOSSARY or (len(cells) > 2 and is_among_words)
        return is_plain and not is_a_word and all(len(cell.split()) < 3 for cell in cells)
    if set(roles) == {Role.LANGUAGE}:
        # In a list of words such as "English" and "French", the first is a word too.
        return role(below.cell(0)) is not Role.LANGUAGE
    if len(set(roles)) == 1:
        # "Week 1, Week 2" is a header, but "día, day" is a word and its meaning.
        return len(set(map(key, cells))) == 1 and (is_plain or cells[0][-1].isdigit())
    return is_plain or (separator != GLOSSARY and not {Role.WORDS, Role.LANGUAGE}.isdisjoint(roles))


def is_unmistakable(row: ListRow) -> bool:
    """Whether a row is a header even below one that looks like an entry, or with none below."""
    cells = row.filled[:MOST_COLUMNS]
    roles = set(map(role, cells))
    return {Role.WORDS, Role.DATES} <= roles or (
        "word" in map(key, cells) and Role.RIDDLES in roles
    )


def may_be_header(columns: Columns) -> bool:
    """Whether the first row has one usual name, or is alone in its capitals or lack of numbers."""
    if len(columns.body) < 2 or columns.body[0].has_bullet:
        return False
    row, *body = columns.body
    cells = row.filled[:MOST_COLUMNS]
    if len(cells) == 1:
        return role(cells[0]) is Role.WORDS or names_language(cells[0], columns.language)
    has_number = any(cell[0].isdigit() for cell in cells)
    if columns.separator == GLOSSARY or has_number or _has_article(row, columns.language):
        return False
    has_capitals = all(cell[0].isupper() for cell in cells)
    is_alone = has_capitals and not any(each.filled[0][0].isupper() for each in body)
    is_over_numbers = any(
        row.cell(n) and all(each.cell(n)[:1].isdigit() for each in body) for n in columns.filled
    )
    if row.is_underlined or (len(body) > 1 and (is_alone or is_over_numbers)):
        return True
    has_name = any(key(cell) in PLAINLY_WORDS for cell in cells)
    return (has_name or (has_capitals and Role.WORDS in map(role, cells))) and not columns.is_grid()


def _has_article(row: ListRow, language: Language) -> bool:
    return any(clean(cell, "", language).article for cell in row.filled[:2])
