"""Saving a pupil's progress in her cookie, and sending it to her teacher through the store."""

from contextlib import suppress
from dataclasses import replace

from wordle_web.classroom import LoadedSet, Playthrough, Progress
from wordle_web.classroom.saved import Saved
from wordle_web.store import Absence, AbsentError, StoreError
from wordle_web.web.player import player


def saved_for(loaded: LoadedSet) -> Saved:
    return Saved(loaded, player.progress)


def save(playthrough: Playthrough) -> Playthrough:
    player.progress = saved_for(playthrough.set).after_move(playthrough)
    return playthrough


def send(progress: Progress) -> None:
    """Give the teacher a playthrough of a stored set, or raise `StoreError`.

    The cookie then skips the words that were played on other devices. It forgets the playthrough if
    the teacher has cleared it or deleted the set.
    """
    try:
        result = player.classroom.results.save(progress.code, progress.result_id, progress.result)
    except AbsentError as error:
        if error.absence is Absence.MISSING:
            raise
        result = None
    kept = []
    for each in player.progress:
        if each.code != progress.code or not each.is_same_playthrough(progress):
            kept.append(each)
        elif result:
            elsewhere = result.tries.played_places - each.played_here
            kept.append(replace(each, is_unsent=False, earlier=each.earlier | elsewhere))
    player.progress = tuple(kept)


def send_what_is_waiting() -> None:
    """Send whatever the store has not had, at any set. What fails waits for a later page."""
    for progress in player.progress:
        if progress.is_unsent and player.site.store:
            with suppress(StoreError):
                send(progress)
