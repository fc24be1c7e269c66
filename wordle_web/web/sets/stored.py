"""Sets, results and classes as the store has them. Any function here may raise `StoreError`."""

from collections import OrderedDict
from collections.abc import Iterable
from itertools import count
from typing import NamedTuple

from flask import current_app
from flask.blueprints import BlueprintSetupState

from wordle_web.digests import digest
from wordle_web.state import Corrections, HandIn, SchoolClass, StoredSet, WordSet
from wordle_web.state.set_formats import CLASS, GO, SET_ROW
from wordle_web.store import Kind, StoreDownError
from wordle_web.web.player import player

#: None of these looks like another on a whiteboard, and with no vowel they spell nothing.
CODE_LETTERS, CODE_LENGTH = "CDFHJKMNPRTWXY347", 8
SETS_REMEMBERED = 200
SET_KIND, RESULTS_KIND, CLASS_KIND = Kind("set", SET_ROW), Kind("results", GO), Kind("class", CLASS)
SET, CORRECTIONS, TEACHER = "set", "corrections", "teacher"


class SetRows(NamedTuple):
    stored: StoredSet
    corrections: Corrections


def init_app(state: BlueprintSetupState) -> None:
    state.app.extensions["sets last read"] = OrderedDict()


def as_code(digested: str) -> str:
    number, base = int(digested, 36), len(CODE_LETTERS)
    return "".join(CODE_LETTERS[number // base**place % base] for place in range(CODE_LENGTH))


def read_set(code: str) -> SetRows | None:
    rows = player.store.read(SET_KIND.topic(code)) if player.site.store else {}
    stored, corrections = rows.get(SET), rows.get(CORRECTIONS, Corrections())
    if isinstance(stored, StoredSet) and isinstance(corrections, Corrections):
        return SetRows(stored, corrections)
    return None


def read_set_for_play(code: str) -> SetRows | None:
    """While the store is down, a lesson goes on with the set as this process last read it."""
    last_read: OrderedDict[str, SetRows] = current_app.extensions["sets last read"]
    try:
        rows = read_set(code)
    except StoreDownError:
        if rows := last_read.get(code):
            return rows
        raise
    if rows:
        last_read[code] = rows
        last_read.move_to_end(code)
        if len(last_read) > SETS_REMEMBERED:
            last_read.popitem(last=False)
    return rows


def add_set(word_set: WordSet, class_id: str, origin: str) -> StoredSet:
    """Store a new set under a free code, unless one of the same origin is there already."""
    codes = (as_code(digest(origin, attempt)) for attempt in count())
    found = ((code, read_set(code)) for code in codes)
    code, rows = next((c, rows) for c, rows in found if not rows or rows.stored.origin == origin)
    row = rows.stored if rows else StoredSet(word_set._replace(id=code), class_id, origin)
    write_set(row)
    return row


def write_set(row: StoredSet) -> None:
    code, school_class = row.word_set.id, read_class(row.class_id)
    player.store.change(SET_KIND.topic(code), lambda rows: rows.update({SET: row}))
    if school_class and code not in school_class.sets:
        write_class(row.class_id, school_class._replace(sets=[*school_class.sets, code]))


def write_corrections(code: str, corrections: Corrections) -> None:
    player.store.change(SET_KIND.topic(code), lambda rows: rows.update({CORRECTIONS: corrections}))


def read_goes(code: str) -> list[HandIn]:
    return list(player.store.read(RESULTS_KIND.topic(code)).values())


def write_go(code: str, hand_in: HandIn) -> None:
    player.store.change(RESULTS_KIND.topic(code), lambda rows: rows.update({hand_in.go: hand_in}))


def delete_goes(code: str, corrections: Corrections, goes: Iterable[str] | None = None) -> None:
    """Delete some of a set's goes or all of them, and keep them from being sent again."""
    gone = [each.go for each in read_goes(code)] if goes is None else list(goes)
    names = {go: name for go, name in corrections.names.items() if go not in gone}
    removed = list(dict.fromkeys([*corrections.removed, *gone]))[-2000:]
    write_corrections(code, Corrections(names, removed))
    player.store.change(RESULTS_KIND.topic(code), lambda rows: [rows.pop(g, None) for g in gone])


def delete_set(row: StoredSet) -> None:
    code = row.word_set.id
    if school_class := read_class(row.class_id):
        others = [each for each in school_class.sets if each != code]
        write_class(row.class_id, school_class._replace(sets=others))
    player.store.change(RESULTS_KIND.topic(code), dict.clear)
    player.store.change(SET_KIND.topic(code), dict.clear)
    current_app.extensions["sets last read"].pop(code, None)


def read_class(id_: str) -> SchoolClass | None:
    return (
        player.store.read(CLASS_KIND.topic(id_)).get(TEACHER) if id_ and player.site.store else None
    )


def write_class(id_: str, school_class: SchoolClass) -> None:
    player.store.change(CLASS_KIND.topic(id_), lambda rows: rows.update({TEACHER: school_class}))


def delete_class(id_: str) -> None:
    player.store.change(CLASS_KIND.topic(id_), dict.clear)
