"""How stats are stored, and how their earlier versions are read with the same figures."""

import re
from collections.abc import Mapping
from dataclasses import replace

from wordle_web.game import Base, Day, History, Outcome, Practice, Scores, Stats, Tally
from wordle_web.game.stats import ANY_DEVICE
from wordle_web.state.codec import Codec, Fields

#: A character for each day: a daily's guesses, or a letter for those of an archive game.
DAYS = {
    mark: Day(guesses or None, counts)
    for counts, marks in ((True, "X12345678"), (False, "xabcdefgh"))
    for guesses, mark in enumerate(marks)
}
MARKS = {day: mark for mark, day in DAYS.items()}
#: Likewise for a daily that has scores. Those follow the days, in order, with two digits each.
SCORED_MARKS, NO_SCORE = "ZABCDEFGH", ".."
#: Dots compress better than numbers do.
SHORT_GAPS = range(12)
#: How many results version 1 kept, and how many losses.
OLD_RESULTS_KEPT, OLD_LOSSES_KEPT = 100, 6
MOST_OPEN = 3


def _tally_fields(tally: Tally) -> Fields:
    return [tally.losses, tally.best_streak, *tally.wins_by_guesses]


def _tally(fields: Fields) -> Tally:
    losses, best_streak, *wins = map(int, fields)
    return Tally(losses, tuple(wins), best_streak)


def _days_text(days: Mapping[int, Day]) -> str:
    """Write days in order, with a dot for each that is missing, or the length of a long gap.

    >>> _days_text({61: Day(3, True, Scores(88, 5)), 63: Day(None, True), 90: Day(2, False)})
    '(61)C.X(26)b,8805'
    """
    parts: list[str] = []
    scores: list[str] = []
    expected = 0
    for number, day in sorted(days.items()):
        gap = number - expected
        mark = SCORED_MARKS[day.outcome or 0] if day.scores else MARKS[day]
        parts += ["." * gap if gap in SHORT_GAPS else f"({gap})", mark]
        scores += (NO_SCORE if score is None else f"{score:02}" for score in day.scores or ())
        expected = number + 1
    return f"{''.join(parts)},{''.join(scores)}".removesuffix(",")


def _days(text: str) -> dict[int, Day]:
    text, _comma, digits = text.partition(",")
    pairs = re.findall("(..)(..)", digits)
    scores = (Scores(None if skill == NO_SCORE else int(skill), int(luck)) for skill, luck in pairs)

    def scored(mark: str) -> Day:
        return Day(SCORED_MARKS.index(mark) or None, True, next(scores, None))

    days: dict[int, Day] = {}
    number = 0
    for gap, marks in re.findall(r"(?:\((-?\d+)\))?([\w.]+)", text):
        number += int(gap or 0)
        days |= {n: DAYS.get(m) or scored(m) for n, m in enumerate(marks, number) if m != "."}
        number += len(marks)
    return days


def _base_fields(base: Base) -> Fields:
    return [base.last, _tally_fields(base.tally), base.streak]


def _base(fields: Fields) -> Base:
    last, tally, streak = fields
    return Base(last, _tally(tally), streak)


def _stats_fields(stats: Stats) -> Fields:
    practice, history = stats.practice, stats.history
    return [
        {device: _tally_fields(tally) for device, tally in practice.by_device.items()},
        practice.streak,
        practice.streak_as_of,
        list(map(_base_fields, history.bases)),
        _days_text(history.days),
        history.brought and _base_fields(history.brought),
        history.revision,
    ]


def _stats(fields: Fields) -> Stats:
    tallies, streak, as_of, bases, days, brought, revision = fields
    practice = Practice({device: _tally(each) for device, each in tallies.items()}, streak, as_of)
    history = History(tuple(map(_base, bases)), _days(days), brought and _base(brought), revision)
    return Stats(practice, history)


def _stats_without_times(fields: Fields) -> Fields:
    """Tie brought figures to the puzzles that version 2 found by when each daily had ended."""
    *practice, (last, tally, streak, waits, brought_at), days, ended = fields
    if not waits:
        return [*practice, [[last, tally, streak]], days, None, brought_at]
    last = max([last, *(number for number, at in ended if at < brought_at)])
    if since := [number for number in History(days=_days(days)).outcomes if number > last]:
        return [*practice, [[since[0] - 1, tally, streak]], days, None, brought_at + 1]
    return [*practice, [], days, [last, tally, streak], brought_at]


def _stats_with_one_history(fields: Fields) -> Fields:
    """Make the four records of version 1 into one history."""
    practice, streak, daily, runs, lost, numbers, outcomes = fields
    results = {n: outcome or None for n, outcome in zip(numbers, outcomes, strict=True)}
    history = _history(_tally(daily), [range(*run) for run in runs], lost, results)
    base = [*_base_fields(history.brought or history.bases[0]), bool(history.brought), 0]
    played = _tally(practice).played
    return [{ANY_DEVICE: practice}, streak, played, base, _days_text(history.days), []]


def _history(
    totals: Tally, runs: list[range], lost: list[int], results: dict[int, Outcome]
) -> History:
    """Take as many days out of the totals as version 1 still knew, so that they can be merged."""
    days = {
        n: Day(won, counts=any(n in run for run in runs) if won else n in lost)
        for n, won in (dict.fromkeys(lost) | results).items()
    }
    counted = [number for number, day in days.items() if day.counts]
    wins = {number for number in counted if days[number].outcome}
    newest = runs[-1] if runs else range(0)

    # A brought streak had no win at its end.
    if newest and newest[-1] not in wins and len(results) < OLD_RESULTS_KEPT:
        last = max([newest.stop - MOST_OPEN, *counted])
        if last < newest.stop:
            return History((), days, brought=Base(last, totals, len(newest)))

    # The base has every day that version 1 no longer knew, and more if its totals were replaced.
    unknown = [min(counted, default=0) - 1, *(n for run in runs for n in run if n not in wins)]
    if len(counted) < totals.played:
        unknown += [run.start - 1 for run in runs[:1]]
        unknown += [lost[0] - 1] if len(lost) >= OLD_LOSSES_KEPT else []
    for last in [max(unknown), *sorted(n for n in counted if n > max(unknown))]:
        streak = sum(last + 1 - run.start for run in runs if last in run)
        on_top = History((Base(last),), days).tally
        rest = [a - b for a, b in zip(_tally_fields(totals), _tally_fields(on_top), strict=True)]
        if min(rest) >= 0:
            break
    base = Base(last, replace(_tally(rest), best_streak=totals.best_streak), streak)
    return History((base if base.tally.played or streak else Base(),), days)


STATS = Codec(_stats_fields, _stats, upgrades=(_stats_with_one_history, _stats_without_times))
