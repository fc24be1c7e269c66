"""Word sets in words: how a teacher's list was read, and how a pupil did."""

from wordle_web.messages.game import alphabet, guesses, hints, labelled
from wordle_web.messages.i18n import Interface, _, force_locale, ngettext
from wordle_web.state import Attempt, SetWord
from wordle_web.wordlists import Reason
from wordle_web.wordlists.sets import FEWEST_LETTERS, MOST_LETTERS, SetLine, SetList, Table

LONGEST_LABEL = 40


def score(played: list[tuple[SetWord, Attempt]], dealt: int) -> str:
    found = sum(bool(attempt.outcome) for _word, attempt in played)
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


def left_out(found: SetList) -> dict[str, list[SetLine]]:
    """The lines that give no word, under each reason."""
    reasons = {
        Reason.OTHER_CHARACTERS: _(
            "A word can only have the letters {letters}.", letters=alphabet(found.language)
        ),
        Reason.TOO_SHORT: _("A word needs at least {least} letters.", least=FEWEST_LETTERS),
        Reason.TOO_LONG: _("A word can have at most {most} letters.", most=MOST_LETTERS),
        Reason.NO_WORD: _("There is no word on this line."),
        Reason.DUPLICATE: _("This word is already in the list."),
        Reason.BLOCKED: _("This site does not allow this word as an answer."),
    }
    groups = {
        why: [n for n in found.left_out if n.reason is reason] for reason, why in reasons.items()
    }
    return {why: lines for why, lines in groups.items() if lines}


def columns(table: Table) -> dict[int, str]:
    """A label for each column, from its first cells."""
    tops = {number: ", ".join(table.cells(number)[:3]) for number in table.numbers}
    return {n: labelled(str(n), top[:LONGEST_LABEL] + "…") for n, top in tops.items()}


def truth_values(interface: Interface) -> dict[str, str]:
    """A spreadsheet turns these words of its own language into values, and saves no spelling."""
    with force_locale(interface):
        # Translators: as a spreadsheet in your language shows them.
        return {"TRUE": _("TRUE"), "FALSE": _("FALSE")}
