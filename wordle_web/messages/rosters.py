"""How a list of pupils was read, in words."""

from wordle_web.classroom.roster import Reason, Roster
from wordle_web.classroom.roster.reader import Doubt
from wordle_web.messages.game import labelled
from wordle_web.messages.i18n import _

LONGEST_LABEL = 40


def doubts(roster: Roster) -> dict[str, list[Doubt]]:
    """The lines in doubt, under each reason with its mend."""
    reasons = {
        Reason.GUESSED_COLUMNS: _(
            "Other columns may have the names. If this is not a pupil’s name, choose them below."
        ),
        Reason.NOT_A_PUPIL: _(
            "These lines were left out. If one is a pupil, add them by themselves."
        ),
        Reason.MAYBE_NOT_A_PUPIL: _(
            "These lines are unlike the others. If one is not a pupil, delete it below."
        ),
        Reason.MAYBE_ONE_PUPIL: _("This was read as two pupils. If it is one, take out the comma."),
        Reason.CUT: _("Only the name is kept from these lines."),
    }
    groups = {why: [d for d in roster.doubts if d.reason is each] for each, why in reasons.items()}
    return {why: lines for why, lines in groups.items() if lines}


def columns(roster: Roster) -> dict[int, str]:
    """A label for each column: its heading, or else its first cells."""
    layout, labels = roster.layout, {}
    for number, column in enumerate(layout.filled, 1):
        top = layout.header.cell(column) or ", ".join(layout.cells(column)[:3]) + "…"
        labels[column] = labelled(str(number), top[:LONGEST_LABEL])
    return labels
