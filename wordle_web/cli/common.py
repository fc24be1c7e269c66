"""Options and output that more than one command uses."""

import sys

import click

from wordle_web.config import read_settings
from wordle_web.game import Clue, ClueRule, Row
from wordle_web.game.phrases import series
from wordle_web.loading import load_words
from wordle_web.words import Lexicon

EMOJI = {Clue.CORRECT: "✔️", Clue.PRESENT: "🟨", Clue.ABSENT: "❌"}
PLAIN = {Clue.CORRECT: "+", Clue.PRESENT: "?", Clue.ABSENT: "-"}

length_option = click.option(
    "--length", type=int, metavar="N", help="Letters in the word. The bundled lists have 4 to 8."
)
clue_rule_option = click.option(
    "--clue-rule",
    type=click.Choice([rule.value for rule in ClueRule], case_sensitive=False),
    default=ClueRule.FREE.value,
    show_default=True,
    help="reuse: keep every revealed letter (Wordle's hard mode). strict: fit every clue.",
)


def load_lexicon(source: str | None = None) -> Lexicon:
    words = load_words(read_settings({"WORDS": source} if source else None))
    for summary in words.summaries:
        report(summary)
    return words.lexicon


def report(line: str) -> None:
    click.echo(line, err=True)


def check_length(length: int | None, lexicon: Lexicon) -> None:
    if length is not None and length not in lexicon.lengths:
        lengths = series([str(n) for n in lexicon.lengths], "or")
        raise click.UsageError(f"The list has no words of {length} letters, only of {lengths}.")


def can_print(text: str) -> bool:
    try:
        text.encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        return False
    return True


def symbols() -> dict[Clue, str]:
    return EMOJI if can_print("".join(EMOJI.values())) else PLAIN


def show_row(row: Row) -> str:
    return f"{row.guess.upper()}  {''.join(symbols()[clue] for clue in row.clues)}"
