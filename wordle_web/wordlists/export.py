"""A cleaned list as a file to keep, edit in a spreadsheet and upload again."""

import csv
import io
from collections.abc import Iterable

from wordle_web.wordlists.facts import Entry
from wordle_web.wordlists.riddles import guard, one_line


def to_csv(entries: Iterable[Entry]) -> bytes:
    """Excel needs the byte-order mark to read it as UTF-8."""
    text = io.StringIO()
    # Everything is quoted, so a spreadsheet that also splits at semicolons leaves riddles whole.
    rows = csv.writer(text, quoting=csv.QUOTE_ALL)
    text.write("word,clue\r\n")
    rows.writerows((entry.spelling, guard(one_line(entry.riddle))) for entry in entries)
    return text.getvalue().encode("utf-8-sig")
