"""What the board's templates are given. Only a `Result` has the answer."""

from dataclasses import dataclass
from typing import Self
from urllib.parse import quote

from wordle_web.game import Clue, Game, Knowledge, Outcome, Row, Rules, best_clues
from wordle_web.messages import sharing
from wordle_web.messages.game import revealed_letters
from wordle_web.state import PuzzleId, formats
from wordle_web.web.board import hints
from wordle_web.web.board.forms import Draft, stamps
from wordle_web.web.board.puzzle import Puzzle
from wordle_web.web.player import player


@dataclass
class Board:
    id: PuzzleId
    url: str
    length: int
    shape: str
    rules: Rules
    takes_any_letters: bool
    rows: tuple[Row, ...]
    refusal: str
    #: Whether the last row was just played, and so should turn over.
    flips: bool
    #: The result that stands, if this is a second try whose own is another or is still to come.
    earlier: tuple[Outcome, ...]
    #: The answer, if the player has just asked for a look at it.
    peek: str

    @property
    def parts(self) -> list[int]:
        """The length of each word of the answer."""
        return [part.count("_") for part in self.shape.replace("-", " ").split()]

    @property
    def is_phrase(self) -> bool:
        return len(self.shape) > self.length

    @classmethod
    def of(cls, puzzle: Puzzle, draft: Draft, refusal: str, *, is_peeking: bool) -> Self:
        game, number, results = puzzle.game, puzzle.id.number, puzzle.results
        is_replay = number in results and not (game.is_over and results[number] == game.won_in)
        return cls(
            id=puzzle.id,
            url=puzzle.url,
            length=game.length,
            shape=puzzle.shape,
            rules=game.rules,
            takes_any_letters=game.takes_any_letters(player.edition.lexicon),
            rows=game.rows,
            refusal=refusal,
            flips=not (refusal or is_peeking or any(draft) or game.hint_step or game.gave_up),
            earlier=(results[number],) if is_replay else (),
            peek=puzzle.spelling if is_peeking else "",
        )


@dataclass
class Turn:
    """The rest of a board that is still being played."""

    stamps: dict[str, str]
    draft: Draft
    known: Knowledge
    key_clues: dict[str, Clue]
    revealed: str
    advice: hints.Advice | None
    allows_hints: bool
    clears_a_game: bool
    #: For the script, which shows each character as it will be played.
    folds: dict[str, str]
    #: Whether to send what lets keys work with no script, which is most of a board.
    has_radios: bool

    @classmethod
    def of(cls, puzzle: Puzzle, draft: Draft, *, has_radios: bool) -> Self:
        game = puzzle.game
        return cls(
            stamps=stamps(puzzle),
            draft=draft,
            known=game.known_with_hints,
            key_clues=best_clues(game.rows),
            revealed=revealed_letters(game, player.language),
            advice=hints.advice(puzzle),
            allows_hints=puzzle.allows_hints,
            clears_a_game=bool(puzzle.would_clear),
            folds={**player.language.folds, **dict.fromkeys(puzzle.untyped, "")},
            has_radios=has_radios,
        )


@dataclass
class Result:
    """The rest of a board that is over."""

    game: Game
    #: Empty if the answer is kept from her.
    spelling: str
    definitions: list[tuple[str, str]]
    wiktionary_url: str
    #: For the link that passes the word on, sealed, if it is not the dictionary's spelling.
    own_spelling: str

    @classmethod
    def of(cls, puzzle: Puzzle) -> Self:
        if not (puzzle.reveals_answer or puzzle.game.won_in):
            return cls(puzzle.game, "", [], "", "")
        lexicon, spelling = player.edition.lexicon, puzzle.spelling
        answer = lexicon.normalise(puzzle.game.answer)
        definitions, url = [("", puzzle.note)] if puzzle.note else [], ""
        # The letters of "no table" spell a word that it does not mean.
        is_one_word = " " not in spelling
        if puzzle.has_dictionary and is_one_word and not puzzle.note:
            definitions = lexicon.define(answer)
            url = _wiktionary_url(spelling) if lexicon.is_listed(answer) else ""
        is_own = spelling != lexicon.spelling(answer)
        sealed = formats.SPELLING.dumps(spelling, player.site.sealer) if is_own else ""
        return cls(puzzle.game, spelling, definitions, url, sealed)

    def share(self, name: str, link: str = "", earlier: tuple[Outcome, ...] = ()) -> sharing.Share:
        name, preferences = player.site.shared_name(name, player.edition), player.cookie.preferences
        return sharing.share(name, link, self.game, player.language, preferences, earlier)


def _wiktionary_url(spelling: str) -> str:
    """Link to a word through the search, which also finds a German noun under its capital."""
    wiki = player.edition.code.partition("-")[0]
    return f"https://{wiki}.wiktionary.org/wiki/Special:Search/{quote(spelling)}"
