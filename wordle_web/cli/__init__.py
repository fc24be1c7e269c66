"""The `wordle-web` command."""

import io
import sys

import click

from wordle_web.cli.backup import backup
from wordle_web.cli.editor import editor
from wordle_web.cli.messages import messages
from wordle_web.cli.play import play
from wordle_web.cli.remove import remove
from wordle_web.cli.serve import serve
from wordle_web.cli.solve import solve
from wordle_web.cli.store import store
from wordle_web.cli.words import words
from wordle_web.config import VERSION

__all__ = ["main"]


@click.group(
    commands=[serve, play, solve, words, editor, messages, store, remove, backup],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(VERSION, message="%(prog)s %(version)s")
def main() -> None:
    """Serve Wordle and look after its store, play it in a terminal, or check a word list.

    The WORDLE_* variables that choose the site's words apply here too.
    """
    # A character that the terminal lacks, typed or printed, must not end a game.
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
