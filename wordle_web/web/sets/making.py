"""Making a word set: checking a teacher's list and options, and sealing them into two links."""

import re
from bisect import bisect
from dataclasses import asdict
from functools import cached_property
from typing import Any

from flask import render_template, request
from flask.typing import ResponseReturnValue
from wtforms import BooleanField, IntegerField, RadioField, SelectField
from wtforms.validators import NumberRange, Optional

from wordle_web.messages.game import quoted_word
from wordle_web.messages.i18n import _, get_interface, lazy_gettext, ngettext
from wordle_web.state import SetWord, WordSet, set_formats
from wordle_web.web.forms import SetterForm, choices, interface_choices
from wordle_web.web.http import KEPT_FOR_BACK
from wordle_web.web.links import Link, link_to
from wordle_web.web.names import title_field
from wordle_web.web.player import player
from wordle_web.web.sets.editor import EditorForm
from wordle_web.web.sets.questions import Question
from wordle_web.web.sets.teacher import TeachersSet, download
from wordle_web.wordlists.facts import SET_LIMITS

#: What chat apps, QR codes and servers all take.
LONGEST_LINK = 2000
#: Bounds the cookie that holds a pupil's progress.
MOST_WORDS = 120
LONGEST_RIDDLE = 200


class SetForm(EditorForm, SetterForm):
    title = title_field()
    hints = RadioField(choices=choices(["yes", "no"]), default="yes")
    order = RadioField(choices=choices(["listed", "shuffled"]), default="listed")
    count = IntegerField(
        validators=[
            Optional(),
            NumberRange(
                1, MOST_WORDS, lazy_gettext("Use a number from 1 to {most}.", most=MOST_WORDS)
            ),
        ]
    )
    young = BooleanField()
    interface = SelectField(
        choices=interface_choices, default=lambda: get_interface().language.code
    )

    @cached_property
    def unlisted(self) -> list[str]:
        """The words that take any letters, although the teacher asked for real ones."""
        if self.any_letters.data:
            return []
        lexicon = self.edition.lexicon
        return [entry.spelling for entry in self.entries if not lexicon.is_listed(entry.word)]

    @cached_property
    def given_away(self) -> list[str]:
        """The words that their own clues spell out."""
        normalise = self.edition.language.normalise
        return [
            entry.spelling
            for entry in self.entries
            if re.search(rf"\b{re.escape(normalise(entry.spelling))}\b", normalise(entry.riddle))
        ]

    @cached_property
    def question(self) -> Question | None:
        """What makes it doubtful that the words are in the chosen language."""
        return Question.about(self.reading, self.edition) if self.reading else None

    @property
    def must_ask(self) -> bool:
        question, answers = self.question, request.form.getlist("answered")
        return question is not None and not any(map(question.is_answered_by, answers))

    def word_set(self, count: int | None = None) -> WordSet:
        """The set, or its first `count` words."""
        return WordSet(
            language=self.edition.code,
            title=self.title.data or "",
            rules=self.rules,
            allows_hints=self.hints.data == "yes",
            is_shuffled=self.order.data == "shuffled",
            words=tuple(SetWord(e.spelling, e.riddle, e.article) for e in self.entries[:count]),
            interface=self.interface.data,
            most_played=self.count.data or 0,
            is_for_young=self.young.data,
        )

    def pupils_link(self, count: int | None = None) -> str:
        token = set_formats.WORD_SET.dumps(self.word_set(count), player.site.sealer)
        return link_to("sets.play", self.edition, token=token)

    def validate(self, extra_validators: object = None) -> bool:
        """Check the fields, and last the whole list, since each adds to the link's length."""
        if super().validate() and (fault := self._fault_in_list()):
            self.words.errors = [fault]
        return not self.errors

    def _fault_in_list(self) -> str | None:
        count = len(self.entries)
        if not count:
            return _("No word could be used, so there is no link yet.")
        for entry in self.entries:
            if len(entry.riddle) > LONGEST_RIDDLE:
                return _(
                    "The clue for {word} must be {most} characters or fewer.",
                    word=quoted_word(entry.spelling, self.edition.language),
                    most=LONGEST_RIDDLE,
                )
        if count <= MOST_WORDS and not self._is_too_long(count):
            return None
        return ngettext(
            "Only the first {count} of your {total} words fits in one link. "
            "Split the list, or shorten its clues.",
            "Only the first {count} of your {total} words fit in one link. "
            "Split the list, or shorten its clues.",
            bisect(range(1, min(count, MOST_WORDS) + 1), False, key=self._is_too_long),
            total=count,
        )

    def _is_too_long(self, count: int) -> bool:
        return len(self.pupils_link(count)) > LONGEST_LINK


def create() -> ResponseReturnValue:
    form = SetForm()
    is_valid = form.validate_on_submit()
    if "download" in request.form and form.entries:
        rows = [(entry.article + entry.spelling, entry.riddle) for entry in form.entries]
        return download([("word", "clue"), *rows], "words.csv")
    token = None
    if is_valid and not form.must_ask:
        token = set_formats.TEACHERS_SET.dumps(form.word_set(), player.site.sealer)
    return _render(form, token), KEPT_FOR_BACK if form.is_submitted() else {}


def edit(token: str = "") -> str:
    token, word_set, edition = TeachersSet.open(token)
    form = SetForm(language=edition.code, **_options(word_set))
    form.show_set(word_set.words)
    return _render(form, token)


def _options(word_set: WordSet) -> dict[str, Any]:
    return asdict(word_set.rules) | {
        "title": word_set.title,
        "hints": "yes" if word_set.allows_hints else "no",
        "order": "shuffled" if word_set.is_shuffled else "listed",
        "count": word_set.most_played or None,
        "young": word_set.is_for_young,
        "interface": word_set.interface,
    }


def _render(form: SetForm, teachers_token: str | None) -> str:
    return render_template(
        "sets/create.html",
        form=form,
        link=teachers_token and Link(form.pupils_link()),
        teachers_link=teachers_token and link_to(".edit", token=teachers_token),
        limits=SET_LIMITS,
    )
