"""How the day's figures are kept in the store."""

from wordle_web.figures.records import Figures
from wordle_web.game import Tally
from wordle_web.state.codec import Codec, Fields, one_text
from wordle_web.store import Kind


def _figures_fields(figures: Figures) -> Fields:
    return [figures.begun, figures.finished.losses, figures.finished.wins_by_guesses]


def _figures(fields: Fields) -> Figures:
    begun, losses, wins = fields
    return Figures(begun, Tally(losses, tuple(wins)))


#: A topic for each puzzle, with one record.
FIGURES, COUNTS = Kind("figures", Codec(_figures_fields, _figures)), "_counts"
#: A topic for each language, with a record for each recent puzzle: its latest stamps, with spaces.
STAMPS = Kind("stamps", one_text())
