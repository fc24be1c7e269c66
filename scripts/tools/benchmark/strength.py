"""What it costs a player to follow the pages' familiar suggestions, not the strongest words."""

from functools import partial
from typing import NamedTuple

from wordle_web.coach import Coach, Position
from wordle_web.game import ClueRule, Rules, score
from wordle_web.languages import BUNDLED_CODES, Lexicon, bundled
from wordle_web.languages.lexicon import USUAL_LENGTH


class Total(NamedTuple):
    opener: str
    guesses: int
    lost: int
    #: Games in which the coach played a word that is never an answer.
    with_rare_word: int

    def __str__(self) -> str:
        return f"{self.guesses:,} from {self.opener}, {self.lost} lost"


def play_every_answer(lexicon: Lexicon, rule: ClueRule, *, familiar: bool) -> Total:
    coach, start = Coach(lexicon), Position(USUAL_LENGTH, Rules(clue_rule=rule))
    guesses = lost = with_rare_word = 0
    for answer in lexicon.answers[USUAL_LENGTH]:
        rows = coach.play(start, partial(score, answer=answer), familiar=familiar)
        guesses += len(rows)
        lost += rows[-1].guess != answer
        with_rare_word += not all(lexicon.is_answer(row.guess) for row in rows)
    return Total(lexicon.language.upper(rows[0].guess), guesses, lost, with_rare_word)


def measure_strength() -> None:
    for code in BUNDLED_CODES:
        lexicon = Lexicon.of(bundled(code))
        for rule in ClueRule:
            strongest = play_every_answer(lexicon, rule, familiar=False)
            suggested = play_every_answer(lexicon, rule, familiar=True)
            print(
                f"{code}, {rule}, {lexicon.count(USUAL_LENGTH):,} answers: "
                f"strongest {strongest}; suggested {suggested}, "
                f"{suggested.guesses / strongest.guesses - 1:+.2%}, "
                f"a rare word in {suggested.with_rare_word} games",
                flush=True,
            )
