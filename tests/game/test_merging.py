"""Any play over three devices, merged in any order, gives the figures of one that played it all."""

from functools import reduce
from operator import or_

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordle_web.game import Base, Day, History, Stats, Tally, history
from wordle_web.game.stats import DEVICES_KEPT, Practice

DEVICES = st.integers(0, 2)
OUTCOMES = st.sampled_from([None, 1, 2, 3, 3, 4, 6])
STEPS = st.lists(
    st.tuples(st.sampled_from(["daily", "daily", "archive", "practice"]), DEVICES, OUTCOMES)
    | st.tuples(st.just("merge"), DEVICES, DEVICES)
    | st.tuples(st.just("sleep"), DEVICES, st.sampled_from([1, 1, 1, 2])),
    min_size=10,
    max_size=80,
)
VETERAN = Base(0, Tally.of([4] * 300, 300), 300)


def streaks(outcomes, start):
    """Worked out day by day: the streak after the last day, and the best."""
    streak = best = start
    for number in range(1, max(outcomes, default=0) + 1):
        streak = streak + 1 if outcomes.get(number) else 0
        best = max(best, streak)
    return streak, best


@given(STEPS, st.sampled_from([Base(), VETERAN]), st.permutations(range(3)))
def test_every_device_ends_with_the_figures_of_one_that_played_it_all(steps, base, order):
    devices, today = [Stats(history=History((base,))), Stats(), Stats()], 1
    dailies, practice = {}, []
    for kind, n, value in steps:
        own = devices[n]
        if kind == "sleep":
            today += value
        elif kind == "merge":
            devices[n] |= devices[value]
        elif kind == "practice":
            practice.append(value)
            devices[n] = Stats(own.practice.after(value, str(n)), own.history)
        elif kind == "archive":
            devices[n] = Stats(own.practice, own.history.after(today - 3, Day(value, False)))
        elif not own.history.is_settled(today):
            dailies[today] = min(value, dailies.get(today), key=lambda won: won or 7)
            devices[n] = Stats(own.practice, own.history.after(today, Day(value, True)))
    whole = reduce(or_, (devices[n] for n in order))
    streak, best = streaks(dailies, base.streak)
    last = max(dailies, default=0)
    for each in (device | whole | device for device in devices):
        assert each == whole
        assert each.history.tally == base.tally + Tally.of(dailies.values(), best)
        assert each.history.streak(range(last + 1, last + 2)) == streak
        assert each.practice.tally == Tally.of(practice, each.practice.tally.best_streak)


@given(st.lists(st.tuples(DEVICES, OUTCOMES), min_size=20, max_size=60), st.integers(1, 5))
def test_days_that_pass_into_the_base_change_no_figure(games, merged_every):
    devices = [History((VETERAN,)), History(), History()]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(history, "DAILIES_KEPT", 6)
        for number, (n, outcome) in enumerate(games, 1):
            devices[n] = devices[n].after(number, Day(outcome, True))
            if number % merged_every == 0 or number == len(games):
                devices = [each | reduce(or_, devices) for each in devices]
    outcomes = {number: outcome for number, (_n, outcome) in enumerate(games, 1)}
    streak, best = streaks(outcomes, 300)
    for each in devices:
        assert (len(each.days), len(each.bases)) == (6, 1)
        assert each.tally == VETERAN.tally + Tally.of(outcomes.values(), best)
        assert each.streak(range(len(games) + 1, len(games) + 2)) == streak


def test_a_correction_reaches_a_linked_device_in_either_order():
    mistyped = History().with_brought(VETERAN).after(1, Day(3, True))
    corrected = mistyped.with_brought(Base(1, Tally.of([4] * 30, 30), 30))
    assert mistyped | corrected == corrected | mistyped == corrected


def test_practice_on_many_devices_stays_bounded_and_is_never_counted_again():
    main = Practice({"main": Tally.of([3] * 100)})
    each = [main, *(Practice().after(3, str(n)) for n in range(40))]
    assert reduce(or_, each).tally.played == reduce(or_, each * 3).tally.played == 99 + DEVICES_KEPT
