"""The pages of word sets and classes. Their rules are in `wordle_web.classroom`.

Pupils arrive and play below /s/, to which /j/ leads. A teacher's links are below /t/ for a set, and
/k/ for a class.
"""

from wordle_web.web.sets import (
    arriving,
    class_pages,
    giving,
    joining,
    making,
    paper,
    playing,
    poster,
    pupil_pages,
    report,
    result_pages,
)
from wordle_web.web.sets.links import blueprint

__all__ = [
    "arriving",
    "blueprint",
    "class_pages",
    "giving",
    "joining",
    "making",
    "paper",
    "playing",
    "poster",
    "pupil_pages",
    "report",
    "result_pages",
]
