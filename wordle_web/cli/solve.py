"""`wordle-web solve`: the coach plays one word, or all of them."""

import json
import sys
from collections import Counter
from dataclasses import replace
from functools import partial

import click

from wordle_web.cli.common import (
    check_length,
    clue_rule_option,
    find_edition,
    language_option,
    length_option,
    show_row,
)
from wordle_web.coach import Coach, Position
from wordle_web.game import ClueRule, Fault, GuessError, Row, Rules, check_shape, score
from wordle_web.languages import Language, Lexicon
from wordle_web.messages.game import guesses, quoted_word, why_refused

BAR_WIDTH = 40

Games = dict[str, tuple[Row, ...]]


@click.command(short_help="Watch the coach solve one word, or all of them.")
@click.argument("word", required=False)
@length_option
@click.option("--opener", metavar="WORD", help="The first guess, in place of the coach's own.")
@clue_rule_option
@click.option("--json", "as_json", is_flag=True, help='Print {"games": {ANSWER: [GUESS, ...]}}.')
@language_option
def solve(
    word: str | None,
    length: int | None,
    opener: str | None,
    clue_rule: str,
    as_json: bool,
    language: str | None,
) -> None:
    """Show the coach's path to WORD. With no WORD, play every answer of one length."""
    edition = find_edition(language)
    lexicon, coach = edition.lexicon, edition.coach
    word = word and lexicon.normalise(word)
    opener = opener and lexicon.normalise(opener)
    length = _choose_length(lexicon, length, word, opener)
    # A word that is never an answer is hunted as in a challenge.
    is_answer = not word or lexicon.is_answer(word)
    start = Position(length, Rules(clue_rule=ClueRule(clue_rule)), whole_dictionary=not is_answer)

    def path_to(answer: str) -> tuple[Row, ...]:
        return coach.play(start, partial(score, answer=answer), opener)

    if word:
        games = {word: path_to(word)}
    else:
        with click.progressbar(lexicon.answers[length], label="Solving", file=sys.stderr) as bar:
            games = {answer: path_to(answer) for answer in bar}

    if as_json:
        paths = {answer: [row.guess for row in rows] for answer, rows in games.items()}
        click.echo(json.dumps({"games": paths}))
    elif word:
        _show_path(word, games[word], coach, start, edition.language)
    else:
        _show_totals(games)


def _choose_length(
    lexicon: Lexicon, length: int | None, word: str | None, opener: str | None
) -> int:
    """The one length that the arguments agree on."""
    if word:
        if not lexicon.is_listed(word):
            raise click.UsageError(
                f"{quoted_word(word, lexicon.language)} is not in the word list."
            )
        if length not in (None, len(word)):
            raise click.UsageError(
                f"{quoted_word(word, lexicon.language)} does not have {length} letters."
            )
        length = len(word)
    else:
        if length is None:
            commonest = max(lexicon.lengths, key=lambda n: len(lexicon.answers[n]))
            length = len(opener) if opener else lexicon.default_length or commonest
        check_length(length, lexicon)
    if opener:
        try:
            _check_opener(opener, length, lexicon)
        except GuessError as error:
            raise click.BadParameter(
                why_refused(error, lexicon.language), param_hint="--opener"
            ) from None
    return length


def _check_opener(opener: str, length: int, lexicon: Lexicon) -> None:
    check_shape(opener, lexicon, length, length)
    if lexicon.has_dictionary(length) and not lexicon.is_listed(opener):
        raise GuessError(Fault.NOT_A_WORD, opener)


def _show_path(
    word: str, rows: tuple[Row, ...], coach: Coach, start: Position, language: Language
) -> None:
    for turn, row in enumerate(rows, 1):
        left = coach.remaining(replace(start, rows=rows[:turn]))
        click.echo(
            f"{turn}. {show_row(row, language)}" + ("" if row.guess == word else f"  {left:,} left")
        )
    outcome = "Solved" if _is_won(word, rows) else "Not solved"
    click.echo(f"{outcome} in {guesses(len(rows))}.")


def _show_totals(games: Games) -> None:
    total = sum(map(len, games.values()))
    wins = Counter(len(rows) for answer, rows in games.items() if _is_won(answer, rows))
    counts = {str(n): wins[n] for n in range(1, Rules().level.guesses + 1)}
    counts["Lost"] = len(games) - wins.total()
    click.echo(f"Games: {len(games):,}")
    click.echo(f"Total guesses: {total:,}")
    click.echo(f"Average: {total / len(games):.4f}")
    for label, count in counts.items():
        bar = "#" * round(BAR_WIDTH * count / max(counts.values()))
        click.echo(f"{label:>4}: {count:>6,} {bar}".rstrip())


def _is_won(answer: str, rows: tuple[Row, ...]) -> bool:
    return any(row.guess == answer for row in rows)
