"""Making a word set or updating one, and the teacher's own page for it."""

from contextlib import suppress
from dataclasses import asdict
from typing import Any

from flask import render_template, request
from flask.typing import ResponseReturnValue

from wordle_web.digests import digest
from wordle_web.state import WordSet
from wordle_web.store import StoreError
from wordle_web.web.errors import MissingError, why_not_stored
from wordle_web.web.links import Link, link_to
from wordle_web.web.notices import see_other
from wordle_web.web.sets import bookmarks, stored
from wordle_web.web.sets.downloads import download_list
from wordle_web.web.sets.opening import OpenSet, add_set, find_in_class
from wordle_web.web.sets.set_form import SetForm
from wordle_web.wordlists.facts import SET_LIMITS

#: A reply's headers hold a link of this length, and a record of the store a list of this size.
LONGEST_TOKEN, LARGEST_SOURCE = 2400, 10_000


def create() -> ResponseReturnValue:
    form = SetForm(school_class=request.args.get("class", ""))
    try:
        return _take(form)
    except StoreError as error:
        form.words.errors = [why_not_stored(error)]
        return _render(form, None)


def edit(token: str = "") -> str:
    opened = OpenSet.for_teacher(token)
    options = _options(opened.word_set)
    form = SetForm(language=opened.edition.code, school_class=opened.class_id, **options)
    form.show_set(opened.word_set)
    return _render(form, opened)


def _take(form: SetForm) -> ResponseReturnValue:
    with suppress(MissingError):
        form.existing = OpenSet.for_teacher(form.set.data) if form.set.data else None
    is_valid = form.validate_on_submit()
    if "download" in request.form and form.entries:
        return download_list(form.entries)
    opened = _save(form) if is_valid and not form.must_ask else None
    if opened and opened.word_set.source.text:
        notice = "updated" if form.is_update else ""
        return bookmarks.let_in(see_other(opened.teachers_url(), notice))
    # Any other reply has something that her link could not show again, such as a workbook's sheets.
    return _render(form, opened)


def _save(form: SetForm) -> OpenSet:
    word_set, existing, class_id = form.word_set(), form.existing, form.class_id()
    origin = digest(form.page.data, word_set, class_id)
    if _has_room(word_set._replace(source=form.source), is_stored=form.is_stored):
        word_set = word_set._replace(source=form.source)
    if "for_class" in request.form and (same := find_in_class(word_set, class_id)):
        return same
    if not (existing and form.is_update):
        return add_set(word_set, class_id, origin)
    if not existing.stored:
        return OpenSet(word_set)
    row = existing.stored._replace(word_set=word_set, class_id=class_id)
    stored.write_set(row)
    return OpenSet(word_set, existing.token, row)


def _has_room(word_set: WordSet, *, is_stored: bool) -> bool:
    if is_stored:
        return len(word_set.source.text.encode(errors="replace")) <= LARGEST_SOURCE
    return len(OpenSet(word_set).teachers_token()) <= LONGEST_TOKEN


def _options(word_set: WordSet) -> dict[str, Any]:
    return asdict(word_set.rules) | {
        "title": word_set.title,
        "hints": "yes" if word_set.allows_hints else "no",
        "order": "shuffled" if word_set.is_shuffled else "listed",
        "count": word_set.most_played or None,
        "young": word_set.is_for_young,
        "look": word_set.shows_words,
        "interface": word_set.interface,
    }


def _render(form: SetForm, opened: OpenSet | None) -> str:
    school_class = stored.read_class(opened.class_id) if opened else None
    if opened:
        bookmarks.remember_set(opened, school_class)
        form.start_from(opened)
    return render_template(
        "sets/create.html",
        form=form,
        opened=opened,
        school_class=school_class,
        link=opened and Link(opened.pupils_link()),
        teachers_link=opened and link_to(".edit", token=form.set.data),
        bookmarks=bookmarks,
        limits=SET_LIMITS,
    )
