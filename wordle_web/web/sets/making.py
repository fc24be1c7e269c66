"""Making a word set or updating one, and the teacher's own page for it."""

from dataclasses import asdict
from typing import Any

from flask import render_template, request
from flask.typing import ResponseReturnValue

from wordle_web.access import for_anyone
from wordle_web.classroom import LoadedSet, WordSet
from wordle_web.digests import digest
from wordle_web.store import StoreError
from wordle_web.web.errors import why_not_stored
from wordle_web.web.forms import csrf_exempt
from wordle_web.web.links import Link, link_to
from wordle_web.web.notices import see_other
from wordle_web.web.player import player
from wordle_web.web.sets import bookmarks
from wordle_web.web.sets.access import for_teacher_of_set
from wordle_web.web.sets.downloads import list_as_csv
from wordle_web.web.sets.giving import give_to
from wordle_web.web.sets.links import blueprint, pupils_link, sealed_for_teacher, teachers_url
from wordle_web.web.sets.opening import add_set, in_every_class, load
from wordle_web.web.sets.set_form import SetForm
from wordle_web.wordlists.facts import SET_LIMITS

#: A reply's headers hold a link of this length, and a record of the store a list of this size.
LONGEST_TOKEN, LARGEST_SOURCE = 2400, 10_000


@blueprint.route("/sets", methods=["GET", "POST"])
@csrf_exempt
@for_anyone
def create() -> ResponseReturnValue:
    """Show the form for a set, and save it as a new set or as an update."""
    form = SetForm(school_class=request.args.get("class", ""))
    try:
        loaded = _save(form) if form.validate_on_submit() and not form.must_ask else None
        if loaded and not _has_more_than_its_link(form, loaded):
            is_shared = loaded.stored and loaded.stored.other_codes
            notice = "updated-everywhere" if is_shared else "updated"
            return bookmarks.let_in(
                see_other(teachers_url(loaded), notice if form.is_update else "")
            )
        return _render(form, loaded)
    except StoreError as error:
        form.words.errors = [why_not_stored(error)]
        return _render(form, None)


@blueprint.post("/sets/download")
@csrf_exempt
@for_anyone
def download_list() -> ResponseReturnValue:
    """Give the words in the form as CSV, and save nothing."""
    form = SetForm()
    form.words.validate(form, [SetForm.validate_words])
    return list_as_csv(form.entries) if form.entries else _render(form, None)


@blueprint.get("/t/")
@blueprint.get("/t/<token>")
@for_teacher_of_set
def edit(loaded: LoadedSet) -> str:
    options = _options(loaded.word_set)
    form = SetForm(language=loaded.language.code, school_class=loaded.class_id, **options)
    form.show_set(loaded.word_set)
    return _render(form, loaded)


def _save(form: SetForm) -> LoadedSet:
    word_set, existing, class_id = form.word_set(), form.existing, form.class_id()
    origin = digest(form.page.data, word_set, class_id)
    if _has_room(word_set._replace(source=form.source), is_stored=form.is_stored):
        word_set = word_set._replace(source=form.source)
    if not (existing and form.is_update):
        return add_set(word_set, class_id, origin)
    if not existing.stored:
        return load(word_set)
    updated = load(player.classroom.sets.update(existing.stored, word_set), existing.token)
    return updated if class_id in {"", updated.class_id} else give_to(updated, class_id)


def _has_more_than_its_link(form: SetForm, loaded: LoadedSet) -> bool:
    """Whether a reply has what the set's own page lacks, such as a workbook's sheets."""
    # A form that is sent again may find its set updated since.
    is_current = loaded.word_set.words == form.word_set().words
    return is_current and (form.has_more_to_show or not loaded.word_set.source.text)


def _has_room(word_set: WordSet, *, is_stored: bool) -> bool:
    if is_stored:
        return len(word_set.source.text.encode(errors="replace")) <= LARGEST_SOURCE
    return len(sealed_for_teacher(word_set)) <= LONGEST_TOKEN


def _options(word_set: WordSet) -> dict[str, Any]:
    return asdict(word_set.rules) | {
        "title": word_set.title,
        "hints": "yes" if word_set.allows_hints else "no",
        "order": "shuffled" if word_set.is_shuffled else "listed",
        "count": word_set.most_played or None,
        "young": word_set.is_for_young,
        "look": word_set.shows_words,
        "accents": word_set.counts_accents,
        "hear": word_set.is_spoken,
        "test": word_set.is_test,
        "interface": word_set.interface,
    }


def _render(form: SetForm, loaded: LoadedSet | None) -> str:
    everywhere = in_every_class(loaded) if loaded else []
    if loaded:
        bookmarks.remember_set(everywhere)
        form.start_from(loaded)
    return render_template(
        "sets/create.html",
        form=form,
        loaded=loaded,
        everywhere=everywhere,
        link=loaded and Link(pupils_link(loaded)),
        teachers_link=loaded and link_to(".edit", token=form.set.data),
        limits=SET_LIMITS,
    )
