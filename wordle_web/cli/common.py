"""Options and output that more than one command uses."""

import sys

import click

from wordle_web.config import Settings
from wordle_web.edition import Edition, find_editions
from wordle_web.game import Clue, ClueRule, Row
from wordle_web.languages import BUNDLED_CODES, Language, Lexicon
from wordle_web.messages.i18n import one_of

EMOJI = {Clue.CORRECT: "✔️", Clue.PRESENT: "🟨", Clue.ABSENT: "❌"}
PLAIN = {Clue.CORRECT: "+", Clue.PRESENT: "?", Clue.ABSENT: "-"}

length_option = click.option(
    "--length",
    type=int,
    metavar="N",
    help="Letters in the word. English has 4 to 8, and the others 4 to 6.",
)
clue_rule_option = click.option(
    "--clue-rule",
    type=click.Choice([rule.value for rule in ClueRule], case_sensitive=False),
    default=ClueRule.FREE.value,
    show_default=True,
    help="reuse: keep every revealed letter (Wordle's hard mode). strict: fit every clue.",
)
words_option = click.option(
    "--words", "source", metavar="SOURCE", help="A file, URL or database of answers."
)
language_option = click.option(
    "--language", metavar="CODE", help=f"{', '.join(BUNDLED_CODES)}, or a language's folder."
)


def find_edition(language: str | None, source: str | None = None) -> Edition:
    """A language as the site would have it: the WORDLE_* word settings apply to its own alone."""
    settings = Settings.read()
    own = next(iter(find_editions(settings, report).values()))
    if language and language not in {own.code, settings.language}:
        settings = settings.for_other_language().model_copy(update={"language": language})
    if source:
        settings = settings.model_copy(update={"words": source})
    return next(iter(find_editions(settings, report).values()))


def report(line: str) -> None:
    click.echo(line, err=True)


def check_length(length: int | None, lexicon: Lexicon) -> None:
    if length is not None and length not in lexicon.lengths:
        lengths = one_of([str(n) for n in lexicon.lengths])
        raise click.UsageError(f"The list has no words of {length} letters, only of {lengths}.")


def can_print(text: str) -> bool:
    try:
        text.encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        return False
    return True


def symbols() -> dict[Clue, str]:
    return EMOJI if can_print("".join(EMOJI.values())) else PLAIN


def show_row(row: Row, language: Language) -> str:
    word = language.upper(language.with_final(row.guess))
    return f"{word}  {''.join(symbols()[clue] for clue in row.clues)}"
