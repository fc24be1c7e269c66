"""What the board template is given. It holds no answer while the game runs."""

from dataclasses import dataclass
from datetime import date

from flask import current_app, render_template, request

from wordle_web.coach import Hint
from wordle_web.game import Clue, HintStep, Knowledge, Row, Rules, Status, best_clues
from wordle_web.pages import clock, new_game, sharing, stats
from wordle_web.pages.puzzles import Puzzle, unfinished_yesterday
from wordle_web.pages.visit import cookie
from wordle_web.services import services
from wordle_web.state import Kind, PuzzleId
from wordle_web.words.daily import puzzle_day


@dataclass
class Board:
    id: PuzzleId
    title: str
    status: Status
    length: int
    rules: Rules
    any_letters: bool
    rows: tuple[Row, ...]
    clue: str
    #: The puzzle's date, for dailies and the archive.
    day: date | None
    counts: bool


@dataclass
class Turn:
    """The rest of a board that is still being played."""

    form_url: str
    tapped: str
    letters: str
    keyboard: tuple[str, ...]
    key_clues: dict[str, Clue]
    known: Knowledge
    remaining: int | None
    hint: Hint | None
    replaces_a_game: bool
    latest_in_words: str


@dataclass
class Result:
    """The rest of a board that is over."""

    answer: str
    definitions: list[tuple[str, str]]
    gave_up: bool
    share: sharing.Share
    review_url: str
    next_game: dict[str, str]
    stats: stats.Summary | None


def render_board(puzzle: Puzzle, tapped: str = "", error: str = "") -> str:
    board = _board(puzzle)
    context: dict[str, object] = {"board": board, "error": error, "flip": request.method == "GET"}
    if board.day and board.counts:
        yesterday = unfinished_yesterday()
        context["yesterday"] = yesterday if yesterday != board.day else None
        if board.day == clock.today() and (puzzle.game.is_over or not board.rows):
            context["next_puzzle"] = clock.next_puzzle()
    if puzzle.game.is_over:
        return render_template("result.html", result=_result(puzzle), **context)
    return render_template("play.html", turn=_turn(puzzle, tapped), **context)


def title_of(puzzle_id: PuzzleId) -> str:
    name = puzzle_id.kind.capitalize()
    return f"{name} {puzzle_id.number}" if puzzle_id.kind.is_dated else name


def _board(puzzle: Puzzle) -> Board:
    game = puzzle.game
    return Board(
        id=puzzle.id,
        title=title_of(puzzle.id),
        status=game.status,
        length=game.length,
        rules=game.rules,
        any_letters=game.takes_any_letters(services().lexicon),
        rows=game.rows,
        clue=puzzle.clue,
        day=puzzle_day(puzzle.id.number) if puzzle.id.kind.is_dated else None,
        counts=puzzle.counts,
    )


def _turn(puzzle: Puzzle, tapped: str) -> Turn:
    game, site, preferences = puzzle.game, services(), cookie().preferences
    keyboards = site.lexicon.alphabet.keyboards
    is_begun = puzzle.id in cookie().shelf.games
    return Turn(
        # After midnight, a daily that was begun goes on; an untouched one gives way to the new.
        form_url=puzzle.lasting_url if is_begun else puzzle.url,
        tapped=tapped,
        letters=site.lexicon.alphabet.letters,
        keyboard=keyboards.get(preferences.keyboard) or next(iter(keyboards.values())),
        key_clues=best_clues(game.rows),
        known=game.known,
        remaining=site.coach.remaining(puzzle.position) if game.hint_step else None,
        hint=site.coach.hint(puzzle.position) if game.hint_step is HintStep.SUGGESTION else None,
        replaces_a_game=puzzle.replaces_a_game,
        latest_in_words=_in_words(game.rows[-1]) if game.rows else "",
    )


def _in_words(row: Row) -> str:
    pairs = zip(row.guess.upper(), row.clues, strict=True)
    return f"{row.guess.upper()}: {', '.join(f'{letter} {clue.label}' for letter, clue in pairs)}."


def _result(puzzle: Puzzle) -> Result:
    game, kind = puzzle.game, puzzle.id.kind
    name = f"{current_app.config['TITLE']} {puzzle.id.number if kind.is_dated else kind}"
    summary = stats.practice_summary if kind is Kind.PRACTICE else stats.daily_summary
    return Result(
        answer=game.answer,
        definitions=services().lexicon.define(game.answer),
        gave_up=game.gave_up,
        share=sharing.share(name, game, cookie().preferences),
        review_url=f"{puzzle.lasting_url.rstrip('/')}/review",
        next_game=new_game.same_options(puzzle),
        stats=summary() if puzzle.counts else None,
    )
