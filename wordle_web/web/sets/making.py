"""Making a word set: reading a teacher's list, and sealing it into a link."""

import re
from bisect import bisect
from functools import cached_property
from io import BytesIO

from flask import render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import RequestEntityTooLarge
from wtforms import Field, HiddenField, RadioField, StringField, TextAreaField, ValidationError
from wtforms.validators import Length

from wordle_web.languages import LONGEST, SHORTEST
from wordle_web.messages import wordlists as wording
from wordle_web.messages.game import quote
from wordle_web.messages.i18n import _, lazy_gettext, ngettext
from wordle_web.state import SetWord, WordSet, formats
from wordle_web.web.errors import error_page
from wordle_web.web.forms import SetterForm, choices, one_line
from wordle_web.web.http import KEPT_FOR_BACK
from wordle_web.web.links import Link, link_to
from wordle_web.web.notices import see_other
from wordle_web.web.player import player
from wordle_web.wordlists import Entry, Limits, SourceError, WordList, parse, to_csv

LIMITS = Limits(most_bytes=1_000_000, most_unpacked=5_000_000, most_entries=5000)
#: What chat apps, QR codes and servers all take.
LONGEST_LINK = 2000
#: Bounds the cookie that holds a pupil's progress.
MOST_WORDS = 120
LONGEST_TITLE = 60
LONGEST_RIDDLE = 200
#: Above the limit for a list, so that one a little too large is refused beside its text.
LARGEST_REQUEST = 3 * 1024 * 1024


class SetForm(SetterForm):
    words = TextAreaField()
    title = StringField(
        filters=[one_line],
        validators=[
            Length(
                max=LONGEST_TITLE,
                message=lazy_gettext(
                    "The title must be {most} characters or fewer.", most=LONGEST_TITLE
                ),
            )
        ],
    )
    hints = RadioField(choices=choices(["yes", "no"]), default="yes")
    order = RadioField(choices=choices(["listed", "shuffled"]), default="listed")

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
        lexicon = player.edition.lexicon
        return [entry.spelling for entry in self.entries if not lexicon.is_listed(entry.word)]

    @cached_property
    def given_away(self) -> list[str]:
        """The words that their own clues spell out."""
        normalise = player.language.normalise
        return [
            e.spelling for e in self.entries if e.word in re.findall(r"\w+", normalise(e.riddle))
        ]

    def token(self, count: int | None = None) -> str:
        """The sealed set, or its first `count` words."""
        word_set = WordSet(
            language=player.language.code,
            title=self.title.data or "",
            rules=self.rules,
            allows_hints=self.hints.data == "yes",
            is_shuffled=self.order.data == "shuffled",
            words=tuple(SetWord(entry.spelling, entry.riddle) for entry in self.entries[:count]),
        )
        return formats.WORD_SET.dumps(word_set, player.site.sealer)

    def validate_words(self, words: Field) -> None:
        upload, edition = request.files.get("file"), player.edition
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
        return len(link_to(".play", token=self.token(count))) > LONGEST_LINK


def create() -> ResponseReturnValue:
    request.max_content_length = request.max_form_memory_size = LARGEST_REQUEST
    form = SetForm(owner=_owner())
    if form.owner.data and _owner() not in {"", form.owner.data}:
        return see_other(url_for(".create"), "expired")
    link = Link.to(".play", token=form.token()) if form.validate_on_submit() else None
    if "download" in request.form and form.entries:
        table = BytesIO(to_csv(form.entries))
        return send_file(table, "text/csv", as_attachment=True, download_name="words.csv")
    limits = {"shortest": SHORTEST, "longest": LONGEST, "limits": LIMITS}
    page = render_template("sets/create.html", form=form, link=link, **limits)
    return page, KEPT_FOR_BACK if form.is_submitted() else {}


def _owner() -> str:
    """A POST with no cookie may be from another site, and must not be given a new one."""
    if request.method == "POST" and player.cookie.is_first_visit:
        return ""
    player.cookie.begin()
    return player.cookie.player_id[:8]


def refuse_unread(_error: RequestEntityTooLarge) -> ResponseReturnValue:
    advice = _(
        "A list can be at most {size} MB. Go back: your text should still be there. "
        "From Word or a PDF, copy and paste.",
        size=LIMITS.most_bytes // 1_000_000,
    )
    return error_page(413, _("That file is too large"), advice), 413
