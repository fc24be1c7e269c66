"""The forms of a word set: the teacher's, and the pupil's steps between words."""

import re
from bisect import bisect
from functools import cached_property

from flask import request
from wtforms import Field, HiddenField, RadioField, StringField, TextAreaField, ValidationError

from wordle_web.messages import wordlists as wording
from wordle_web.messages.game import quote
from wordle_web.messages.i18n import _, ngettext
from wordle_web.state import PuzzleId, SetWord, WordSet, tokens
from wordle_web.web.forms.base import PageForm, RulesForm, choices, one_line
from wordle_web.web.links import link_to
from wordle_web.web.puzzles import SetPuzzle, SetRun
from wordle_web.web.visitor import visitor
from wordle_web.wordlists import Entry, Limits, SourceError, WordList, parse, to_csv

LIMITS = Limits(most_bytes=1_000_000, most_unpacked=5_000_000, most_entries=5000)
#: What chat apps, QR codes and servers all take.
LONGEST_LINK = 2000
#: Bounds the cookie that holds a pupil's progress.
MOST_WORDS = 120
LONGEST_TITLE = 60
LONGEST_RIDDLE = 200
LONGEST_NAME = 40


class SetForm(RulesForm):
    words = TextAreaField()
    title = StringField(filters=[one_line])
    hints = RadioField(choices=choices(["yes", "no"]), default="yes")
    order = RadioField(choices=choices(["listed", "shuffled"]), default="listed")
    any_letters = RadioField(choices=choices(["y", ""]), default="y")

    #: Whose page it was, so that the next person at this browser cannot send it again.
    owner = HiddenField()

    #: What was read, even when it makes no set.
    found: WordList | None = None
    #: Whether a file was read in place of text that is still in the box.
    passed_over_text = False

    @property
    def entries(self) -> list[Entry]:
        return self.found.entries if self.found else []

    @cached_property
    def unlisted(self) -> list[str]:
        """The words that take any letters, although the teacher asked for real ones."""
        if self.any_letters.data:
            return []
        lexicon = visitor().edition.lexicon
        return [entry.spelling for entry in self.entries if not lexicon.is_listed(entry.word)]

    @cached_property
    def given_away(self) -> list[str]:
        """The words that their own clues spell out."""
        normalise = visitor().language.normalise
        return [
            e.spelling for e in self.entries if e.word in re.findall(r"\w+", normalise(e.riddle))
        ]

    def token(self, count: int | None = None) -> str:
        """The sealed set, or its first `count` words."""
        word_set = WordSet(
            language=visitor().language.code,
            title=self.title.data or "",
            rules=self.rules,
            allows_hints=self.hints.data == "yes",
            is_shuffled=self.order.data == "shuffled",
            words=tuple(SetWord(entry.spelling, entry.riddle) for entry in self.entries[:count]),
        )
        return tokens.WORD_SET.seal(visitor().site.sealer, word_set)

    def validate_title(self, title: Field) -> None:
        if len(title.data) > LONGEST_TITLE:
            message = _("The title must be {most} characters or fewer.", most=LONGEST_TITLE)
            raise ValidationError(message)

    def validate_words(self, words: Field) -> None:
        upload, edition = request.files.get("file"), visitor().edition
        has_text = bool((words.data or "").strip())
        if not upload and not has_text:
            raise ValidationError(_("Paste or type your words, or choose a file."))
        try:
            content = upload.read() if upload else words.data
            self.found = parse(content, edition.language, edition.blocked, LIMITS)
        except SourceError as error:
            raise ValidationError(wording.refusal(error)) from None
        if not self.found.entries:
            raise ValidationError(_("No word could be used, so there is no link yet."))
        if upload and has_text:
            self.passed_over_text = True
        elif upload:
            words.data = to_csv(self.found.entries).decode("utf-8-sig")
        for entry in self.found.entries:
            if len(entry.riddle) > LONGEST_RIDDLE:
                word = quote(entry.spelling, edition.language)
                message = _(
                    "The clue for {word} must be {most} characters or fewer.",
                    word=word,
                    most=LONGEST_RIDDLE,
                )
                raise ValidationError(message)

    def validate(self, extra_validators: object = None) -> bool:
        """The link's length depends on every field, so it is checked last."""
        if not super().validate() or not self.found:
            return False
        count = len(self.found.entries)
        if count <= MOST_WORDS and not self._is_too_long(count):
            return True
        fitting = bisect(range(1, min(count, MOST_WORDS) + 1), False, key=self._is_too_long)
        message = ngettext(
            "Only the first {count} of your {total} words fits in one link. "
            "Split the list, or shorten its clues.",
            "Only the first {count} of your {total} words fit in one link. "
            "Split the list, or shorten its clues.",
            fitting,
            total=count,
        )
        self.words.errors = [message]
        return False

    def _is_too_long(self, count: int) -> bool:
        return len(link_to("play.word_set", token=self.token(count))) > LONGEST_LINK


class StepForm(PageForm):
    puzzle = StringField()
    pupil = StringField(name="name", filters=[one_line])
    # The buttons. None of them means that the pupil is signing the summary.
    next = StringField()
    retry = StringField()
    restart = StringField()

    def __init__(self, run: SetRun) -> None:
        super().__init__(pupil=run.progress.pupil)
        self.stamp = str(PuzzleId(SetPuzzle.kind, run.step))
        self._has_summary = run.index is None

    @staticmethod
    def is_sent() -> bool:
        return request.method == "POST" and not {"next", "retry", "restart", "name"}.isdisjoint(
            request.form
        )

    @property
    def is_current(self) -> bool:
        return bool(self.puzzle.data == self.stamp)

    def validate_pupil(self, pupil: Field) -> None:
        """Only the summary can show this error, and it must not show before its time."""
        if self._has_summary and len(pupil.data) > LONGEST_NAME:
            raise ValidationError(
                _("A name must be {most} characters or fewer.", most=LONGEST_NAME)
            )
