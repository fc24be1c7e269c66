"""What the API takes and gives. Each model both checks a body and describes it in OpenAPI."""

import datetime
from contextlib import suppress
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, Field, StrictBool, StrictInt, StrictStr

from wordle_web.coach import Verdict
from wordle_web.game import ClueRule, Level, Status


def _whole(value: Any) -> Any:
    """Take 5.0 for 5, as JSON Schema does."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


def iso_date(value: Any) -> datetime.date:
    """Take only YYYY-MM-DD. Both pydantic and Python know other forms."""
    with suppress(TypeError, ValueError):
        if (day := datetime.date.fromisoformat(value)).isoformat() == value:
            return day
    raise ValueError("use YYYY-MM-DD")


Whole = Annotated[StrictInt, BeforeValidator(_whole)]
Date = Annotated[datetime.date, BeforeValidator(iso_date)]
Score = Annotated[int, Field(ge=0, le=99)] | None


class Body(BaseModel, extra="forbid"):
    pass


class NewGame(Body):
    """The options for a new game. A field that is null is not given."""

    level: Level | None = None
    length: Whole | None = None
    clue_rule: ClueRule | None = None
    any_letters: StrictBool | None = None
    language: StrictStr | None = None
    date: Date | None = Field(
        default=None, description="That day's daily. Not with seed or length."
    )
    seed: Whole | None = Field(default=None, description="The same game every time.")
    answer: StrictStr | None = Field(
        default=None, description="The word to guess. Not with date or seed."
    )


class Guess(Body):
    guess: StrictStr


class Row(Body):
    guess: str
    clues: list[Literal["absent", "present", "correct"]]


class Game(Body):
    token: str
    language: str
    status: Status
    length: int
    level: Level
    clue_rule: ClueRule
    any_letters: bool
    guesses_left: int
    rows: list[Row]
    date: datetime.date | None = Field(default=None, description="Only for a daily.")
    clue: str | None = Field(default=None, description="Only for a daily.")
    share: str | None = Field(default=None, description="Only once the game is over.")


class Solution(Body):
    answer: str


class Hint(Body):
    remaining: int
    guess: str | None
    reason: str
    possible_answer: str | None


class ReviewedRow(Row):
    before: int
    after: int
    expected: float | None
    coach_guess: str | None
    coach_expected: float | None
    verdict: str
    verdict_code: Verdict
    skill: Score
    luck: Score
    candidates: list[str]


class Review(Body):
    answer: str
    skill: Score
    luck: Score
    rows: list[ReviewedRow]
    coach_rows: list[Row]


class DayFigures(Body):
    date: datetime.date
    language: str
    begun: int
    played: int = Field(description="How many finished it.")
    won: int
    wins: list[int] = Field(description="How many won in one guess, in two, and so on to six.")
    average: float = Field(description="A loss counts as 7 guesses.")


class Cause(Body):
    code: str
    message: str


class Error(Body):
    error: Cause
