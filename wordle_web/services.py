"""What the factory builds once and every request shares."""

from dataclasses import dataclass
from typing import cast

from flask import current_app

from wordle_web.coach import Coach
from wordle_web.state import Sealer
from wordle_web.words import Lexicon, Schedule

EXTENSION = "wordle_web"


@dataclass(frozen=True)
class Services:
    lexicon: Lexicon
    schedule: Schedule
    coach: Coach
    sealer: Sealer


def services() -> Services:
    return cast(Services, current_app.extensions[EXTENSION])
