"""A class asks for the daily's hint all at once."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier, Event
from unittest.mock import Mock

import pytest

from tests.coach.helpers import position
from wordle_web.coach import Coach
from wordle_web.coach.memo import memoised
from wordle_web.game import ClueRule

THREADS = 4
#: Only a broken test waits this long.
PATIENCE = 30


@pytest.mark.parametrize("question", [Coach.hint, Coach.suggest])
def test_threads_that_ask_together_are_handed_one_hint(lexicon, question):
    coach, together = Coach(lexicon), Barrier(THREADS)

    def pupil(_):
        together.wait(PATIENCE)
        return question(coach, position("dolly", "crate"))

    with ThreadPoolExecutor(THREADS) as threads:
        first, *others = threads.map(pupil, range(THREADS))
    # A thread that had searched for itself would hold an equal hint, but not the same one.
    assert all(hint is first for hint in others)


def test_hints_do_not_depend_on_what_was_asked_before_or_on_threads(lexicon):
    answers = lexicon.answers[5][::700]
    positions = [position(word, "crane", clue_rule=rule) for word in answers for rule in ClueRule]
    alone = [Coach(lexicon).hint(now) for now in positions]
    with ThreadPoolExecutor(THREADS) as threads:
        together = list(threads.map(Coach(lexicon).hint, positions[::-1] * 2))
    assert together == alone[::-1] * 2


def test_a_slow_question_does_not_hold_up_another():
    started, other_answered = Event(), Event()

    @memoised
    def answer(question):
        started.set()
        return question == "quick" or other_answered.wait(PATIENCE)

    with ThreadPoolExecutor(1) as thread:
        slow = thread.submit(answer, "slow")
        started.wait(PATIENCE)
        answer("quick")
        other_answered.set()
    assert slow.result()


def test_a_failure_is_not_remembered():
    answer = memoised(Mock(side_effect=[MemoryError, None]))
    with pytest.raises(MemoryError):
        answer()
    assert answer() is answer() is None


def test_the_least_recent_result_is_forgotten():
    function = Mock()
    remembering = memoised(function, size=2)
    for question in "abacab":
        remembering(question)
    assert [call.args[0] for call in function.call_args_list] == list("abcb")
