"""What the board's templates are given. It holds no answer while the game runs."""

from dataclasses import dataclass
from urllib.parse import quote

from flask import current_app, render_template, url_for

from wordle_web.game import Clue, ClueRule, Row, Rules, Status, best_clues
from wordle_web.messages import game as wording
from wordle_web.messages import sharing
from wordle_web.messages.i18n import _
from wordle_web.web import hinting
from wordle_web.web.forms.move import Action, Draft
from wordle_web.web.hinting import Advice
from wordle_web.web.links import link_to
from wordle_web.web.notes import with_note
from wordle_web.web.puzzles.base import Button, Onward, Puzzle, Remark
from wordle_web.web.summaries import Summary
from wordle_web.web.visitor import visitor


@dataclass
class Board:
    title: str
    details: str
    section: str
    status: Status
    length: int
    rules: Rules
    rows: tuple[Row, ...]
    riddle: str
    remarks: list[Remark]
    refusal: str
    #: Whether the last row was just played, and so should turn over.
    flips: bool


@dataclass
class Turn:
    """The rest of a board that is still being played."""

    form_url: str
    #: What the form sends back, to show which board the move was made on.
    stamps: dict[str, object]
    tapped: str
    typed: str
    keyboard: tuple[str, ...]
    key_clues: dict[str, Clue]
    pattern: str
    knowledge: str
    latest_aloud: str
    revealed: str
    advice: Advice | None
    hint_button: Button | None
    counts: bool
    options: tuple[Button, ...]
    exits: tuple[Button, ...]
    zones: list[Button] | None
    new_game_url: str


@dataclass
class Result:
    """The rest of a board that is over."""

    ending: str
    praise: str
    spelling: str
    definitions: list[tuple[str, str]]
    wiktionary_url: str
    share: sharing.Share | None
    share_link: str
    is_shared_first: bool
    review_url: str
    challenge_url: str
    onward: Onward
    summary: Summary | None
    won_in: int | None


def render_board(puzzle: Puzzle, draft: Draft) -> str:
    board = _board(puzzle, draft)
    if puzzle.game.is_over:
        return render_template("result.html", board=board, result=_result(puzzle))
    return render_template("play.html", board=board, turn=_turn(puzzle, draft))


def _board(puzzle: Puzzle, draft: Draft) -> Board:
    game = puzzle.game
    details = [puzzle.detail]
    if game.rules.clue_rule is not ClueRule.FREE:
        details.append(wording.rule_name(game.rules.clue_rule))
    if game.takes_any_letters(puzzle.edition.lexicon):
        details.append(_("any letters"))
    return Board(
        title=puzzle.title,
        details=" · ".join(details),
        section=puzzle.section,
        status=game.status,
        length=game.length,
        rules=game.rules,
        rows=game.rows,
        riddle=puzzle.riddle,
        remarks=list(puzzle.remarks()),
        refusal=draft.refusal,
        flips=not (any(draft) or game.hint_step or game.gave_up),
    )


def _turn(puzzle: Puzzle, draft: Draft) -> Turn:
    game, language, preferences = puzzle.game, puzzle.edition.language, puzzle.cookie.preferences
    known, advice = game.known, hinting.advice(puzzle)
    if preferences.own_keyboard or not puzzle.fits(draft.tapped):
        # Only the on-screen Delete can reach a tapped letter.
        draft = Draft(typed=draft.word)
    return Turn(
        form_url=puzzle.form_url,
        stamps={"puzzle": puzzle.id, "turn": len(game.guesses), "rules": puzzle.rules_stamp},
        tapped=draft.tapped,
        typed=draft.typed,
        keyboard=language.keyboards.get(preferences.keyboard) or language.keyboard,
        key_clues=best_clues(game.rows),
        pattern=wording.pattern(known, language),
        knowledge=wording.knowledge(known, language),
        latest_aloud=wording.row_aloud(game.rows[-1], language) if game.rows else "",
        revealed=wording.revealed_letters(game, language),
        advice=advice,
        hint_button=_hint_button(advice) if puzzle.allows_hints else None,
        counts=puzzle.counts,
        options=() if game.guesses else tuple(puzzle.options),
        exits=tuple(puzzle.exits),
        zones=puzzle.zone_question,
        new_game_url=puzzle.new_game_url,
    )


def _hint_button(advice: Advice | None) -> Button | None:
    if not advice:
        # Translators: Hint, Suggest, Give up and New share one narrow bar.
        return Button("action", Action.COUNT, _("Hint"))
    return Button("action", Action.ADVISE, advice.next_step) if advice.next_step else None


def _result(puzzle: Puzzle) -> Result:
    game, lexicon = puzzle.game, puzzle.edition.lexicon
    return Result(
        ending=wording.ending(game),
        praise=wording.praise(game),
        spelling=puzzle.spelling,
        definitions=lexicon.define(game.answer),
        wiktionary_url=_wiktionary_url(puzzle) if lexicon.is_listed(game.answer) else "",
        share=_share(puzzle),
        share_link=puzzle.share_link or link_to("play.practice"),
        is_shared_first=puzzle.is_shared_first,
        review_url=f"{puzzle.lasting_url.rstrip('/')}/review",
        challenge_url=_challenge_url(puzzle) if puzzle.share_name else "",
        onward=puzzle.onward,
        summary=puzzle.summary,
        won_in=game.won_in,
    )


def _share(puzzle: Puzzle) -> sharing.Share | None:
    if not puzzle.share_name:
        return None
    name, language = f"{current_app.config['TITLE']} {puzzle.share_name}", puzzle.edition.language
    if puzzle.edition is not visitor().site.own:
        name = f"{name} ({language.name})"
    return sharing.share(name, puzzle.share_link, puzzle.game, language, puzzle.cookie.preferences)


def _challenge_url(puzzle: Puzzle) -> str:
    """The word goes in a note, which the next person at this browser cannot open."""
    fields = {"word": puzzle.edition.language.upper(puzzle.spelling), **puzzle.rule_fields}
    return with_note(url_for("challenge.create"), fields, is_lasting=True)


def _wiktionary_url(puzzle: Puzzle) -> str:
    """Through its search, which also finds a German noun under its capital."""
    wiki = puzzle.edition.code.partition("-")[0]
    return f"https://{wiki}.wiktionary.org/wiki/Special:Search/{quote(puzzle.spelling)}"
