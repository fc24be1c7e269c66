"""The data that ships in the package, as written by scripts/build_words.py."""

from functools import cache
from importlib.resources import files


def read_text(name: str) -> str:
    return (files("wordle_web.words") / "data" / name).read_text(encoding="utf-8")


@cache
def read_words(name: str) -> tuple[str, ...]:
    """One of "answers", "guesses", "daily" and "blocklist"."""
    lines = read_text(f"{name}.txt").splitlines()
    return tuple(line for line in lines if line and not line.startswith("#"))


@cache
def read_definitions() -> dict[str, str]:
    """Each word's senses, still joined by tabs: few are ever shown, so few are split."""
    entries = (line.partition("\t") for line in read_text("definitions.tsv").splitlines())
    return {word: senses for word, _, senses in entries}
