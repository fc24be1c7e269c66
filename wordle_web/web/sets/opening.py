"""Opening a set from a pupil's link or a teacher's, whether it is in the store or in the link."""

from contextlib import suppress

from flask import abort

from wordle_web.classroom import LoadedSet, Results, SchoolClass, StoredSet, WordSet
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


def open_for_pupil(token: str) -> LoadedSet:
    """Give the set at a pupil's link, or else a 404. A mangled link is redirected."""
    if len(token) > LONGEST_TYPED_CODE:
        whole, word_set = unseal_link(WORD_SET, token, _heading())
        loaded = load(word_set, whole)
    else:
        code, site = typed_code(token), player.site
        with counting_wrong_links(is_known=any(each.code == code for each in player.progress)):
            stored = site.recent_sets.read(player.classroom, code) if site.store else None
            if stored is Absence.DELETED:
                raise MissingError(_heading(), why_absent(stored))
            if not stored:
                raise MissingError(_heading(), _("Check each letter, or ask for it again."))
        loaded = load(stored, code)
    insist_on_address(loaded.token, player.site.editions[loaded.language.code])
    return loaded


def open_for_teacher(token: str) -> LoadedSet:
    """Give the set at a teacher's link, or else a 404."""
    with suppress(MissingError):
        whole, word_set = unseal_link(TEACHERS_SET, token, _heading())
        return load(word_set, whole)
    whole, code = unseal_link(SET_KEY, token, _heading())
    stored = player.classroom.read_set(code) if player.site.store else Absence.MISSING
    if not stored:
        error = DeletedError if stored is Absence.DELETED else MissingError
        raise error(_heading(), why_absent(stored))
    return load(player.classroom.mend(stored), whole)


def load(found: WordSet | StoredSet, token: str = "") -> LoadedSet:
    """Give a set its language, or else a 404 if the site no longer offers that."""
    word_set, stored = (found.word_set, found) if isinstance(found, StoredSet) else (found, None)
    return LoadedSet(
        word_set, edition_of_link(word_set.language, _heading()).language, token, stored
    )


def class_of(loaded: LoadedSet) -> SchoolClass | None:
    return (player.classroom.read_class(loaded.class_id) or None) if loaded.class_id else None


def stored_or_404(loaded: LoadedSet) -> StoredSet:
    """Give a set's record in the store, or a 404 for a set that is in its link."""
    return loaded.stored or abort(404)


def results_of(loaded: LoadedSet, school_class: SchoolClass | None = None) -> Results:
    """Read a stored set's results, against its class's list if one is given."""
    return player.classroom.results.read([loaded], school_class.pupils if school_class else ())[0]


def add_set(word_set: WordSet, class_id: str, origin: str, *, reuse: bool = False) -> LoadedSet:
    """Make a new set, in the store if there is one. With `reuse`, the class's own may do."""
    if not player.site.store:
        return load(word_set.as_new(code_from(origin)))
    add = player.classroom.add_set_unless_duplicate if reuse else player.classroom.add_set
    return load(add(word_set, class_id, origin))


def _heading() -> str:
    return _("This link to a word set does not open")
