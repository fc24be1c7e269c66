"""Reading pupils' names from a register, as a school exports it or a teacher types it.

The rows come from the one list reader. `headings` says what a column holds, `layout` chooses the
columns of names, and `reader` makes a pupil of each row or says why not. No other column is kept.
"""

from wordle_web.classroom.roster.layout import Choices
from wordle_web.classroom.roster.reader import Reason, Roster, read_roster

__all__ = ["Choices", "Reason", "Roster", "read_roster"]
