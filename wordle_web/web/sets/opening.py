"""Opening a set or a class from a pupil's link or a teacher's."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from flask import abort, redirect, request, url_for

from wordle_web.classroom import LoadedSet, Report, SchoolClass, StoredSet, WordSet
from wordle_web.classroom.classes import NO_CLASS
from wordle_web.classroom.formats import SET_KEY, TEACHERS_SET, WORD_SET
from wordle_web.classroom.sets import code_from, typed_code
from wordle_web.messages.i18n import _
from wordle_web.store import Absence
from wordle_web.web.errors import DeletedError, MissingError, why_absent
from wordle_web.web.links import edition_of_link, insist_on_address, unseal_link
from wordle_web.web.player import player
from wordle_web.web.rates import counting_wrong_links

#: Any sealed token is longer.
LONGEST_TYPED_CODE = 40


class WrongCodeError(MissingError):
    """A 404 for a short code, which may have been mistyped."""


class OpenedClass(NamedTuple):
    """The class at a pupils' address."""

    id: str
    school_class: SchoolClass


class Given(NamedTuple):
    """A set as one of its classes has it."""

    set: LoadedSet
    school_class: SchoolClass | None


def open_pupils_link(token: str) -> LoadedSet | OpenedClass:
    """Give the set or the class at a pupils' link, or else a 404. A mangled link is redirected."""
    if len(token) > LONGEST_TYPED_CODE:
        whole, word_set = unseal_link(WORD_SET, token, _heading())
        found: LoadedSet | OpenedClass = load(word_set, whole)
    else:
        code = typed_code(token)
        with counting_wrong_links(is_known=any(each.code == code for each in player.progress)):
            found = _find_code(code)
    if isinstance(found, LoadedSet):
        insist_on_address(found.token, player.site.editions[found.language.code])
    return found


def open_for_pupil(token: str) -> LoadedSet:
    """Give the set at a pupil's link. A class's address leads to its own page."""
    found = open_pupils_link(token)
    if isinstance(found, OpenedClass):
        abort(redirect(url_for("sets.play", token=found.school_class.code), 303))
    return found


def open_for_teacher(token: str) -> LoadedSet:
    """Give the set at a teacher's link, or else a 404."""
    with suppress(MissingError):
        whole, word_set = unseal_link(TEACHERS_SET, token, _heading())
        return load(word_set, whole)
    whole, code = unseal_link(SET_KEY, token, _heading())
    stored = player.classroom.sets.read(code) if player.site.store else Absence.MISSING
    if not stored:
        error = DeletedError if stored is Absence.DELETED else MissingError
        raise error(_heading(), why_absent(stored))
    return load(player.classroom.sets.mend(stored), whole)


def load(found: WordSet | StoredSet, token: str = "") -> LoadedSet:
    """Give a set its language, or else a 404 if the site no longer offers that."""
    word_set, stored = (found.word_set, found) if isinstance(found, StoredSet) else (found, None)
    return LoadedSet(
        word_set, edition_of_link(word_set.language, _heading()).language, token, stored
    )


def open_sets_of(class_id: str, codes: Sequence[str]) -> list[LoadedSet]:
    """Read some of a class's sets for its pupils, from this process's copies if need be."""
    return load_offered(player.site.recent_copies.read_sets(player.classroom, class_id, codes))


def load_offered(stored: Iterable[StoredSet]) -> list[LoadedSet]:
    """Load some sets, but for those in a language that the site no longer offers."""
    return [load(each) for each in stored if each.word_set.language in player.site.editions]


def class_of(loaded: LoadedSet) -> SchoolClass | None:
    return (player.classroom.classes.read(loaded.class_id) or None) if loaded.class_id else None


def class_for_pupil(loaded: LoadedSet) -> SchoolClass:
    """Give a set's class, from this process's copy if the store is down, or else `NO_CLASS`."""
    if not loaded.class_id:
        return NO_CLASS
    return player.site.recent_copies.read_class(player.classroom, loaded.class_id) or NO_CLASS


def in_every_class(loaded: LoadedSet) -> list[Given]:
    """Give a set as each of its classes has it, this one first."""
    if not loaded.stored:
        return [Given(loaded, None)]
    _this, *others = player.classroom.sets.in_every_class(loaded.stored)
    sets = [loaded, *map(load, others)]
    classes = player.classroom.classes.read_many([each.class_id for each in sets if each.class_id])
    return [Given(each, classes.get(each.class_id)) for each in sets]


def stored_or_404(loaded: LoadedSet) -> StoredSet:
    """Give a set's record in the store, or a 404 for a set that is in its link."""
    return loaded.stored or abort(404)


def report_on(loaded: LoadedSet, school_class: SchoolClass | None = None) -> Report:
    """Read a stored set's results, against its class's list if one is given."""
    return player.classroom.results.read([loaded], school_class or NO_CLASS)[0]


def term_asked_for(count: int) -> int:
    """Give how many terms back a page is to go, of so many that there are."""
    return max(0, min(request.args.get("earlier", 0, type=int), count - 1))


def add_set(word_set: WordSet, class_id: str, origin: str, *, reuse: bool = False) -> LoadedSet:
    """Make a new set, in the store if there is one. With `reuse`, the class's own may do."""
    if not player.site.store:
        return load(word_set.as_new(code_from(origin)))
    sets = player.classroom.sets
    return load((sets.add_unless_duplicate if reuse else sets.add)(word_set, class_id, origin))


def _find_code(code: str) -> LoadedSet | OpenedClass:
    heading = _("This code does not open")
    if player.site.store:
        recent, classroom = player.site.recent_copies, player.classroom
        stored = Absence.MISSING if recent.is_address(code) else recent.read_set(classroom, code)
        if stored:
            return load(stored, code)
        class_id = recent.class_id_at(classroom, code)
        if class_id and (school_class := recent.read_class(classroom, class_id)):
            return OpenedClass(class_id, school_class)
        if Absence.DELETED in (stored, class_id):
            raise WrongCodeError(heading, why_absent(Absence.DELETED))
    raise WrongCodeError(heading, _("Check each letter, or ask for it again."))


def _heading() -> str:
    return _("This link to a word set does not open")
