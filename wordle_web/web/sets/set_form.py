"""The form at /sets: a teacher's list, her options, and whether it is an update or a new set."""

import re
from bisect import bisect
from contextlib import suppress
from functools import cached_property
from typing import Any

from flask import request
from wtforms import BooleanField, HiddenField, IntegerField, RadioField, SelectField
from wtforms.validators import NumberRange, Optional

from wordle_web.classroom import LoadedSet, SetWord, Source, WordSet
from wordle_web.classroom.sets import CODE_LENGTH, CODE_LETTERS, MOST_SLOTS, MOST_WORDS
from wordle_web.digests import digest
from wordle_web.languages import Language
from wordle_web.languages.accents import with_accents
from wordle_web.messages.game import quoted_word
from wordle_web.messages.i18n import _, get_interface, lazy_gettext, ngettext, number
from wordle_web.web.errors import MissingError
from wordle_web.web.forms import SetterForm, choices, interface_choices
from wordle_web.web.names import title_field
from wordle_web.web.player import player
from wordle_web.web.sets.editor import EditorForm
from wordle_web.web.sets.links import pupils_link, teachers_token
from wordle_web.web.sets.opening import in_every_class, load, open_for_teacher
from wordle_web.web.sets.questions import Question
from wordle_web.web.sets.roster import ClassChoiceForm
from wordle_web.wordlists.facts import Entry

#: What chat apps, QR codes and servers all take.
LONGEST_LINK = 2000
UPDATE, UNSAID = "update", "unsaid"
LONGEST_RIDDLE = 200


class SetForm(EditorForm, ClassChoiceForm, SetterForm):
    #: The teacher's link to the set that the page was about.
    set = HiddenField()
    #: What she chose to do with it, while a question or a refusal is being dealt with.
    pending = HiddenField()
    #: A digest of the words of an update that she has been told would hide most of the marks.
    warned_of = HiddenField()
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
    look = BooleanField()
    accents = BooleanField()
    hear = BooleanField()
    test = BooleanField()
    interface = SelectField(
        choices=interface_choices, default=lambda: get_interface().language.code
    )

    #: The question that holds back such an update.
    hides_marks: str | None = None

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        if not player.site.store:
            self.school_class.data = self.class_name.data = self.roster.data = ""
        self.pending.data = request.form.get("intent", self.pending.data or "")
        if "mend" in request.form or "columns" in request.form:
            self.pending.data = self.pending.data or UPDATE

    @cached_property
    def existing(self) -> LoadedSet | None:
        """The set that the page was about, if it is still there."""
        with suppress(MissingError):
            return open_for_teacher(self.set.data) if self.set.data else None
        return None

    @property
    def is_update(self) -> bool:
        return bool(self.existing) and self.pending.data == UPDATE

    @property
    def is_stored(self) -> bool:
        """Whether the set will be in the store. One that is in its link stays there."""
        return bool(self.existing.stored if self.existing and self.is_update else player.site.store)

    def start_from(self, loaded: LoadedSet) -> None:
        """Make this the form of a set that now exists."""
        self.version.data = digest(_what_is_shown(loaded.word_set))
        self.set.data = teachers_token(loaded)
        self.pending.data = self.warned_of.data = ""
        self.renew_page()
        self.school_class.data = loaded.class_id
        self.list_classes()

    def played(self, entry: Entry) -> str:
        """Give the letters that pupils type for an entry."""
        return self._played_language.letters_of(entry.spelling)

    @cached_property
    def _played_language(self) -> Language:
        language, spellings = self.edition.language, (entry.spelling for entry in self.entries)
        return with_accents(language, spellings) if self.accents.data else language

    def unlisted(self, *, has_dictionary: bool) -> list[str]:
        """The words that take any letters, although the teacher asked for real ones."""
        lexicon = self.edition.lexicon
        return [
            entry.spelling
            for entry in ([] if self.any_letters.data else self.entries)
            if lexicon.has_dictionary(len(entry.word)) == has_dictionary
            and not (has_dictionary and lexicon.is_listed(entry.word))
        ]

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
        if not self.reading:
            return None
        return Question.about(self.reading, self.edition, counts_accents=self.accents.data)

    @property
    def must_ask(self) -> bool:
        question, answers = self.question, request.form.getlist("answered")
        return question is not None and not any(map(question.is_answered_by, answers))

    def word_set(self, count: int | None = None) -> WordSet:
        """The set, or its first `count` words."""
        word_set = WordSet(
            language=self.edition.code,
            title=self.title.data or "",
            rules=self.rules,
            allows_hints=self.hints.data == "yes" and not self.test.data,
            is_shuffled=self.order.data == "shuffled",
            words=tuple(SetWord(e.spelling, e.riddle, e.article) for e in self.entries[:count]),
            interface=self.interface.data,
            most_played=self.count.data or 0,
            is_for_young=self.young.data,
            shows_words=self.look.data and not self.test.data,
            counts_accents=self.accents.data,
            is_spoken=self.hear.data,
            is_test=self.test.data,
            # As long as the one that it will get.
            id=CODE_LETTERS[:CODE_LENGTH],
        )
        if self.existing and self.is_update:
            return self.existing.updated(word_set, self.edition.language)
        return word_set

    def validate(self, extra_validators: object = None) -> bool:
        """Check the fields, and last the whole list. It may raise `StoreError`."""
        if super().validate() and (fault := self._fault_in_list()):
            self.words.errors = [fault]
        if not self.errors and self.is_update and self.existing and self.existing.stored:
            self.hides_marks = self._warning_of_hidden_marks(self.existing)
        return not (self.errors or self.hides_marks)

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
        if self.set.data and not self.existing and self.pending.data == UPDATE:
            self.set.data = self.pending.data = ""
            return _("That set has been deleted. You can make a new one from this list.")
        if self.existing and self.pending.data == UNSAID:
            return _("Choose below whether to update this set, or to make a new one.")
        if self.existing and self.is_update and (fault := self._fault_in_update(self.existing)):
            return fault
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

    def _fault_in_update(self, existing: LoadedSet) -> str | None:
        if len(self.word_set(MOST_WORDS).slots) > MOST_SLOTS:
            return _("This set has had too many different words. Make a new set from it.")
        if not existing.stored and (self.pupils or self.school_class.data):
            return _("This set uses hand-in codes. To give it to a class, make a new set from it.")
        shown = _what_is_shown(existing.word_set)
        # A double click finds its own change made already.
        if _what_is_shown(self.word_set()) != shown:
            self.check_version(shown)
        return None

    def _warning_of_hidden_marks(self, existing: LoadedSet) -> str | None:
        """Ask, once, before an update that drops the words which most of the marks are for."""
        kept = load(self.word_set(MOST_WORDS)).words.keys()
        warned_of, self.warned_of.data = self.warned_of.data, digest(sorted(kept))
        if warned_of == self.warned_of.data or existing.words.keys() <= kept:
            return None
        reports = player.classroom.results.read([each.set for each in in_every_class(existing)])
        words = [word for report in reports for word in report.words]
        marks = sum(word.played for word in words)
        hidden = sum(word.played for word in words if word.slot not in kept)
        if 2 * hidden <= marks:
            return None
        return _(
            "This update drops words that have {some} of the set’s {all} marks, and those would be "
            "hidden. A new set would leave them as they are.",
            some=number(hidden),
            all=number(marks),
        )

    def _is_too_long(self, count: int) -> bool:
        return not self.is_stored and len(pupils_link(load(self.word_set(count)))) > LONGEST_LINK


def _what_is_shown(word_set: WordSet) -> WordSet:
    return word_set._replace(source=Source())
