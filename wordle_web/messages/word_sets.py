"""Word sets in words: how a teacher's list was read, and how a pupil did."""

from wordle_web.classroom import Attempt, SetWord
from wordle_web.messages.game import alphabet, guesses, hints, labelled
from wordle_web.messages.i18n import Interface, _, force_locale, get_locale, ngettext
from wordle_web.wordlists.facts import SET_LIMITS, Doubt, Reason
from wordle_web.wordlists.files import Look
from wordle_web.wordlists.reader import Reading

LONGEST_LABEL = 40


def words_found(marks: list[tuple[SetWord, Attempt]], dealt: int) -> str:
    found = sum(bool(attempt.outcome) for _word, attempt in marks)
    return ngettext(
        "{found} of {count} word found.", "{found} of {count} words found.", dealt, found=found
    )


def attempt(attempt: Attempt) -> str:
    facts = [guesses(attempt.outcome) if attempt.outcome else _("missed")]
    if attempt.hints:
        facts.append(hints(attempt.hints))
    if attempt.tries > 1:
        # Translators: a noun: the pupil's second or later go at a word.
        facts.append(_("try {number}", number=attempt.tries))
    return ", ".join(facts)


def doubts(reading: Reading) -> dict[str, list[Doubt]]:
    """The lines in doubt, under each reason with its mend."""
    letters = SET_LIMITS.letters
    reasons = {
        Reason.MAYBE_REVERSED: _("Are your words in the other column? If so, choose it below."),
        Reason.MAYBE_LABEL: _(
            "These lines may start with a label, and not with a word. If so, delete the labels."
        ),
        Reason.MAYBE_HEADING: _("This may be a heading. If it is, put a # before it."),
        Reason.CUT: _("Only part of this is played. Give each word that you want its own line."),
        Reason.UNUSED_COLUMN: _("This is the first cell of a column that is not used."),
        Reason.FORMATTED_NUMBER: _(
            "This number may look different in your workbook. Write it as pupils should see it."
        ),
        Reason.HEADING: _("This was taken for a heading. If it is one, put a # before it."),
        Reason.OTHER_CHARACTERS: _(
            "A word can only have the letters {letters}.", letters=alphabet(reading.language)
        ),
        Reason.TOO_SHORT: _("A word needs at least {least} letters.", least=letters[0]),
        Reason.TOO_LONG: _("A word can have at most {most} letters.", most=letters[-1]),
        Reason.NO_WORD: _("There is no word on this line."),
        Reason.DUPLICATE: _("This word is already in the list."),
        Reason.BLOCKED: _("This site does not allow this word as an answer."),
    }
    groups = {why: [d for d in reading.doubts if d.reason is each] for each, why in reasons.items()}
    return {why: lines for why, lines in groups.items() if lines}


def columns(reading: Reading) -> dict[int, str]:
    """A label for each column, from its first cells."""
    table, labels = reading.columns, {}
    for number, column in enumerate(table.filled, 1):
        top = ", ".join(filter(None, [table.header.cell(column), *table.cells(column)[:3]]))
        labels[number] = labelled(str(number), top[:LONGEST_LABEL] + "…")
    return labels


def workbook_look(words_interface: Interface) -> Look:
    """Dates and numbers as the page would have them, and truth values in the words' language."""
    locale = get_locale()
    with force_locale(words_interface):
        # Translators: as a spreadsheet in your language shows them.
        return Look(locale, _("TRUE"), _("FALSE"), skips_hidden=True)
