"""Saving a pupil's progress in her cookie, and sending it to her teacher through the store."""

from contextlib import suppress
from dataclasses import replace

from wordle_web.classroom import LoadedSet, Playthrough, Progress
from wordle_web.store import Absence, AbsentError, StoreError
from wordle_web.web.player import player


def new_playthrough(loaded: LoadedSet, pupil: str = "") -> Playthrough:
    return Playthrough.new(loaded, player.progress, player.cookie.player_id, player.now, pupil)


def save(playthrough: Playthrough) -> Playthrough:
    player.progress = playthrough.added_to(player.progress)
    return playthrough


def send(progress: Progress) -> None:
    """Give the teacher a playthrough of a stored set, or raise `StoreError`.

    The cookie forgets it if she has removed it or deleted the set, and else marks it as sent.
    """
    try:
        is_wanted = player.classroom.results.save(progress.code, progress.hand_in)
    except AbsentError as error:
        if error.absence is Absence.MISSING:
            raise
        is_wanted = False
    kept = []
    for each in player.progress:
        if each.code != progress.code or not each.is_same_playthrough(progress):
            kept.append(each)
        elif is_wanted:
            kept.append(replace(each, is_unsent=False))
    player.progress = tuple(kept)


def send_what_is_waiting() -> None:
    """Send whatever the store has not had, at any set. What fails waits for a later page."""
    for progress in player.progress:
        if progress.is_unsent and player.site.store:
            with suppress(StoreError):
                send(progress)
