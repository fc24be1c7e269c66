"""Choose the coach's first guess for each bundled language, length, style and rule, and store it.

The most promising openers each play every answer at the normal level. The one that loses fewest
games, and then takes fewest guesses, is kept. Openers already stored for the same words are left
alone, so delete a language's openers.json to choose them all again.
"""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from typing import Any, NamedTuple

from wordle_web.coach import Coach, Position, Style
from wordle_web.coach.solver.openers import fingerprint, stored_opener
from wordle_web.coach.solver.outlooks import estimated_guesses
from wordle_web.coach.solver.sieve import Sieve
from wordle_web.coach.solver.strongest import best_words
from wordle_web.game import ClueRule, Rules, score
from wordle_web.languages import BUNDLED_CODES, Lexicon, bundled
from wordle_web.languages.lexicon import USUAL_LENGTH

FILE_NAME = "openers.json"
#: How many openers to try. Familiar words are fewer, so their games are quicker to play.
TRIED = {Style.STRONGEST: 3, Style.FAMILIAR: 8}
#: How many to try at the usual length, while even the best so far loses a game.
SHORTLISTED = 60


class Result(NamedTuple):
    """Ordered so that the least is the best."""

    lost: int
    guesses: int
    opener: str

    def __str__(self) -> str:
        return f"{self.opener} takes {self.guesses:,} guesses and loses {self.lost}"


class Contest(NamedTuple):
    """One place in openers.json, which openers compete for."""

    lexicon: Lexicon
    length: int
    style: Style
    rule: ClueRule

    def __str__(self) -> str:
        return f"{self.lexicon.language.code}, {self.length} letters, {self.style}, {self.rule}"

    def shortlist(self, start: Sieve) -> list[str]:
        sieve = start.as_people_see_it() if self.style is Style.FAMILIAR else start
        return sorted(best_words(sieve, SHORTLISTED), key=partial(estimated_guesses, sieve))

    def running_results(self, opener: str) -> Iterator[Result]:
        """The result so far, after each answer is played."""
        coach, lost, guesses = Coach(self.lexicon), 0, 0
        start = Position(self.length, Rules(clue_rule=self.rule))
        for answer in hardest_first(opener, self.lexicon.answers[self.length]):
            scorer = partial(score, answer=answer)
            rows = coach.play(start, scorer, opener, familiar=self.style is Style.FAMILIAR)
            lost += rows[-1].guess != answer
            guesses += len(rows)
            yield Result(lost, guesses, opener)

    def winner(self, openers: Sequence[str]) -> Result:
        best = Result(sys.maxsize, 0, "")
        for tried, opener in enumerate(openers):
            must_do_better = best.lost and self.length == USUAL_LENGTH
            if tried >= TRIED[self.style] and not must_do_better:
                break
            for result in self.running_results(opener):
                if result > best:
                    break
            best = min(best, result)
        return best


def hardest_first(opener: str, answers: Sequence[str]) -> list[str]:
    """The answers that the opener leaves in the largest groups, where games get lost, first."""
    clues = {answer: score(opener, answer) for answer in answers}
    sizes = Counter(clues.values())
    return sorted(answers, key=lambda answer: -sizes[clues[answer]])


def choose_openers(lexicon: Lexicon, length: int) -> dict[str, Any]:
    """The entry for one length. An opener that won before, or in the other style, goes first."""
    start, old = Sieve.start(lexicon, length), lexicon.folder.openers.get(str(length), {})
    entry: dict[str, Any] = {"words": fingerprint(start)}
    for style, rule in product(Style, ClueRule):
        opener = stored_opener(lexicon.folder, start, style, rule)
        if opener is None:
            contest = Contest(lexicon, length, style, rule)
            proven = {old.get(style, {}).get(rule), entry.get(Style.STRONGEST, {}).get(rule)}
            openers = sorted(contest.shortlist(start), key=lambda word: word not in proven)
            best = contest.winner(openers)
            print(f"{contest}: {best}", flush=True)
            opener = best.opener
        entry.setdefault(style, {})[rule] = opener
    return entry


def build(lexicon: Lexicon) -> None:
    entries = {length: choose_openers(lexicon, length) for length in lexicon.lengths}
    text = json.dumps(entries, indent=2, ensure_ascii=False) + "\n"
    (lexicon.folder.path / FILE_NAME).write_text(text, encoding="utf-8")


def faults(lexicon: Lexicon) -> Iterator[str]:
    """Openers that are missing or stale, and lost games at the usual length under the free rule."""
    for length in lexicon.lengths:
        start = Sieve.start(lexicon, length)
        for style, rule in product(Style, ClueRule):
            contest = Contest(lexicon, length, style, rule)
            opener = stored_opener(lexicon.folder, start, style, rule)
            if opener is None:
                yield f"{contest}: no opener is stored for these words"
            elif length == USUAL_LENGTH and rule is ClueRule.FREE:
                *_, result = contest.running_results(opener)
                print(f"{contest}: {result}", flush=True)
                if result.lost:
                    yield f"{contest}: {result}; delete it from {FILE_NAME}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="test the stored openers instead")
    parser.add_argument("--language", choices=BUNDLED_CODES, help="only this one")
    options = parser.parse_args()
    codes = [options.language] if options.language else BUNDLED_CODES
    lexicons = (Lexicon.of(bundled(code)) for code in codes)
    if not options.check:
        for lexicon in lexicons:
            build(lexicon)
    elif found := [fault for lexicon in lexicons for fault in faults(lexicon)]:
        sys.exit("\n".join([*found, "Run scripts/build_openers.py to choose them again."]))
