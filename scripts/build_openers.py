"""Choose the coach's first guess for each bundled length and clue rule, and store it.

Each promising opener plays every answer at the normal level. The one that loses fewest games,
and then takes fewest guesses, is kept. That takes some minutes, so `--check` only confirms that
the stored openers belong to the bundled lists and lose no game under the free rule.
"""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from wordle_web.coach import Coach, Position, openers
from wordle_web.coach.choice import best_words
from wordle_web.coach.situation import Situation
from wordle_web.game import ClueRule, Rules, score
from wordle_web.words import Lexicon
from wordle_web.words.bundled import read_words

OPENERS_FILE = Path(openers.__file__).with_name(openers.FILE_NAME)
#: How many openers to try, and how many while even the best so far loses a game.
TRIED = 10
TRIED_TO_AVOID_LOSS = 60


class Result(NamedTuple):
    """Ordered so that the least is the best."""

    lost: int
    guesses: int
    opener: str

    def __str__(self) -> str:
        return f"{self.opener.upper()} takes {self.guesses:,} guesses and loses {self.lost}"


def hardest_first(opener: str, answers: Sequence[str]) -> list[str]:
    """The answers that the opener leaves in the largest groups, where games get lost, first."""
    sizes = Counter(score(opener, answer) for answer in answers)
    return sorted(answers, key=lambda answer: -sizes[score(opener, answer)])


def running_results(lexicon: Lexicon, start: Position, opener: str) -> Iterator[Result]:
    """The result so far, after each answer is played."""
    coach, lost, guesses = Coach(lexicon), 0, 0
    for answer in hardest_first(opener, lexicon.answers[start.length]):
        rows = coach.play(start, partial(score, answer=answer), opener)
        lost += rows[-1].guess != answer
        guesses += len(rows)
        yield Result(lost, guesses, opener)


def best_opener(lexicon: Lexicon, start: Position) -> Result:
    shortlist = best_words(Situation.start(lexicon, start.length), TRIED_TO_AVOID_LOSS)
    best = Result(sys.maxsize, 0, "")
    for tried, opener in enumerate(shortlist):
        if tried >= TRIED and not best.lost:
            break
        for result in running_results(lexicon, start, opener):
            if result > best:
                break
        best = min(best, result)
    return best


def build(lexicon: Lexicon) -> None:
    stored: dict[str, dict[str, str]] = {}
    for length in lexicon.lengths:
        by_rule = stored[openers.fingerprint(Situation.start(lexicon, length))] = {}
        for rule in ClueRule:
            best = best_opener(lexicon, Position(length, Rules(clue_rule=rule)))
            by_rule[rule] = best.opener
            print(f"{length} letters, {rule}: {best}", flush=True)
    OPENERS_FILE.write_text(json.dumps(stored, indent=2) + "\n", encoding="utf-8")


def faults(lexicon: Lexicon) -> Iterator[str]:
    for length in lexicon.lengths:
        for rule in ClueRule:
            opener = openers.stored_opener(Situation.start(lexicon, length), rule)
            if opener is None:
                yield f"{length} letters, {rule}: no opener is stored for these words"
                continue
            *_, result = running_results(lexicon, Position(length, Rules(clue_rule=rule)), opener)
            print(f"{length} letters, {rule}: {result}", flush=True)
            if result.lost and rule is ClueRule.FREE:
                yield f"{length} letters, {rule}: {result}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="test the stored openers instead")
    check = parser.parse_args().check
    lexicon = Lexicon(read_words("answers"), read_words("guesses"), blocked=read_words("blocklist"))
    if not check:
        build(lexicon)
    elif found := list(faults(lexicon)):
        sys.exit("\n".join([*found, "Run scripts/build_openers.py to choose them again."]))


if __name__ == "__main__":
    main()
