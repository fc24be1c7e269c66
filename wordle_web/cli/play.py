"""`wordle-web play`: a game in the terminal."""

import sys
from textwrap import shorten

import click

from wordle_web.cli.common import (
    PLAIN,
    can_print,
    check_length,
    clue_rule_option,
    find_edition,
    language_option,
    length_option,
    show_row,
    symbols,
    words_option,
)
from wordle_web.game import ClueRule, Game, GuessError, Level, Rules
from wordle_web.languages import Lexicon
from wordle_web.messages import game as wording
from wordle_web.messages.i18n import _, force_locale, one_of

LEVELS = ", ".join(f"{level} ({level.guesses} guesses)" for level in Level)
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
@words_option
@language_option
def play(
    level: str | None,
    length: int | None,
    clue_rule: str,
    any_letters: bool,
    source: str | None,
    language: str | None,
) -> None:
    """Play a game in the terminal, on the same rules as the site."""
    edition = find_edition(language, source)
    lexicon = edition.lexicon
    check_length(length, lexicon)
    answer = lexicon.pick_answer(length or lexicon.default_length)
    with force_locale(edition.interface):
        try:
            chosen = Level(level) if level else _ask_level(lexicon)
            _play(Game(answer, Rules(chosen, ClueRule(clue_rule), any_letters)), lexicon)
        except (EOFError, KeyboardInterrupt):
            _say("\n" + _("Goodbye."))


def _ask_level(lexicon: Lexicon) -> Level:
    names = {level: wording.level_name(level).lower() for level in Level}
    levels = one_of([f"{names[level]} ({wording.guesses(level.guesses)})" for level in Level])
    while True:
        prompt = _("Level: {levels}? [{usual}]", levels=levels, usual=names[Level.NORMAL])
        reply = lexicon.normalise(_ask(prompt)) or Level.NORMAL
        for level, name in [*names.items(), *((level, level.value) for level in Level)]:
            if lexicon.normalise(name).startswith(reply):
                return level
        _say(_("{reply} is not a level.", reply=wording.quoted_word(reply, lexicon.language)))


def _play(game: Game, lexicon: Lexicon) -> None:
    language, allowed = lexicon.language, game.rules.level.guesses
    _say(
        _("Guess the {length}-letter word in {allowed} tries.", length=game.length, allowed=allowed)
    )
    if sys.stdin.isatty() or symbols() is PLAIN:
        _say(", ".join(f"{symbol} {wording.clue_name(clue)}" for clue, symbol in symbols().items()))
    while not game.is_over:
        prompt = _("Guess {number} of {allowed}:", number=len(game.guesses) + 1, allowed=allowed)
        try:
            game = game.play(_ask(prompt), lexicon)
        except GuessError as error:
            _say(wording.why_refused(error, language))
        else:
            _say(show_row(game.rows[-1], language))
    spelling = lexicon.spelling(game.answer)
    for part, meaning in lexicon.define(game.answer):
        headword = f"{spelling} ({wording.part_of_speech(part)})" if part else spelling
        _say(shorten(f"{headword}: {meaning}", 160, placeholder="..."))
    if game.won_in:
        _say(wording.ending(game))
    else:
        _say(_("Out of guesses. The word was {word}.", word=language.upper(spelling)))


def _ask(prompt: str) -> str:
    reply = input(f"{prompt} ")
    if not sys.stdin.isatty():
        # Nobody pressed Enter, so nothing ended the prompt's line.
        click.echo()
    return reply


def _say(text: str) -> None:
    click.echo(text if can_print(text) else text.translate(PLAIN_PUNCTUATION))
