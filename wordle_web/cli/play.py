"""`wordle-web play`: a game in the terminal."""

import sys
from textwrap import shorten

import click

from wordle_web.cli.common import (
    PLAIN,
    can_print,
    check_length,
    clue_rule_option,
    length_option,
    load_lexicon,
    show_row,
    symbols,
)
from wordle_web.game import ClueRule, Game, GuessError, Level, Rules
from wordle_web.game.phrases import plural, quote, series
from wordle_web.words import Lexicon

LEVELS = series([f"{level} ({level.guesses} guesses)" for level in Level], "or")
PLAIN_PUNCTUATION = str.maketrans({"“": '"', "”": '"', "…": "..."})


@click.command(short_help="Play a game in the terminal.")
@click.option(
    "--level",
    type=click.Choice([level.value for level in Level], case_sensitive=False),
    help=f"{LEVELS}. Asked for when not given.",
)
@length_option
@clue_rule_option
@click.option("--any-letters", is_flag=True, help="Accept guesses that are not words.")
@click.option("--words", "source", metavar="SOURCE", help="A file, URL or database of answers.")
def play(
    level: str | None, length: int | None, clue_rule: str, any_letters: bool, source: str | None
) -> None:
    """Play a game in the terminal, on the same rules as the site."""
    lexicon = load_lexicon(source)
    check_length(length, lexicon)
    answer = lexicon.pick_answer(length or lexicon.default_length)
    try:
        rules = Rules(Level(level) if level else _ask_level(), ClueRule(clue_rule), any_letters)
        _play(Game(answer, rules), lexicon)
    except (EOFError, KeyboardInterrupt):
        _say("\nGoodbye.")


def _ask_level() -> Level:
    while True:
        reply = _ask(f"Level: {LEVELS}? [{Level.NORMAL}] ").strip().lower() or Level.NORMAL
        for level in Level:
            if level.startswith(reply):
                return level
        _say(f"{quote(reply)} is not a level.")


def _play(game: Game, lexicon: Lexicon) -> None:
    allowed = game.rules.level.guesses
    _say(f"Guess the {game.length}-letter word in {allowed} tries.")
    if sys.stdin.isatty() or symbols() is PLAIN:
        _say(", ".join(f"{symbol} {clue.label}" for clue, symbol in symbols().items()))
    while not game.is_over:
        try:
            game = game.play(_ask(f"Guess {len(game.guesses) + 1} of {allowed}: "), lexicon)
        except GuessError as refusal:
            _say(str(refusal))
        else:
            _say(show_row(game.rows[-1]))
    for part, meaning in lexicon.define(game.answer):
        _say(shorten(f"{game.answer} ({part}): {meaning}", 160, placeholder="..."))
    if game.won_in:
        _say(f"You won in {plural(game.won_in, 'guess', 'guesses')}!")
    else:
        _say(f"Out of guesses. The word was {game.answer.upper()}.")


def _ask(prompt: str) -> str:
    reply = input(prompt)
    if not sys.stdin.isatty():
        # Nobody pressed Enter, so nothing ended the prompt's line.
        click.echo()
    return reply


def _say(text: str) -> None:
    click.echo(text if can_print(text) else text.translate(PLAIN_PUNCTUATION))
