"""Word sets in words: how a teacher's list was read, and how a pupil did."""

from typing import NamedTuple

from wordle_web.classroom import Attempt, LoadedSet, SetWord
from wordle_web.game import ClueRule
from wordle_web.messages.game import alphabet, guesses, hints, labelled, rule_name
from wordle_web.messages.i18n import Interface, _, force_locale, get_locale, ngettext
from wordle_web.wordlists.facts import SET_LIMITS, Doubt, Reason
from wordle_web.wordlists.files import Look
from wordle_web.wordlists.judging import said_once
from wordle_web.wordlists.mending import Way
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


def how_played(loaded: LoadedSet) -> str:
    """Tell a teacher in a line how her set will be played."""
    word_set, rules = loaded.word_set, loaded.word_set.rules
    has_hints = word_set.allows_hints and not word_set.is_for_young
    facts = {
        _("as a test, with no practice and no answers shown"): word_set.is_test,
        _("each word is shown first"): word_set.shows_words,
        _("each word can be heard"): word_set.is_spoken,
        _("accents count"): bool(loaded.played_language.extra_letters),
        _("on a young child’s board"): word_set.is_for_young,
        _("{some} of the {all} words", some=loaded.dealt, all=len(word_set.words)): (
            loaded.dealt < len(word_set.words)
        ),
        _("shuffled"): word_set.is_shuffled,
        guesses(rules.level.guesses): True,
        _("real words only"): not rules.any_letters,
        rule_name(rules.clue_rule): rules.clue_rule is not ClueRule.FREE,
        _("with hints") if has_hints else _("no hints"): True,
        _("a missed word is shown"): not word_set.is_test,
    }
    return labelled(
        _("How it is played"), " · ".join(fact for fact, is_so in facts.items() if is_so)
    )


class Doubts(NamedTuple):
    """The lines that are in doubt for one reason."""

    reason: Reason
    why: str
    #: Each has the doubt that is shown, and then any more that are like it.
    lines: list[list[Doubt]]


def doubts(reading: Reading) -> list[Doubts]:
    """Group the lines in doubt by their reasons, those that matter most first."""
    letters = SET_LIMITS.letters
    reasons = {
        Reason.MAYBE_REVERSED: _("Are your words in the other column?"),
        Reason.TABLE_WITH_NO_CLUES: _("This is a table, but no clues were read from it."),
        Reason.PHRASES_WITH_NO_CLUES: _("Most lines are several words, and none has a clue."),
        Reason.MAYBE_LABEL: _(
            "These lines may start with a label, and not with a word. If so, delete the labels."
        ),
        Reason.MAYBE_HEADING: _("This may be a heading."),
        Reason.NO_CLUE: _("This has no clue, and most of your words have one."),
        Reason.ODD_PHRASE: _("This is several words, in a list of single words."),
        Reason.DROPPED_MARK: _(
            "A mark was dropped from this, so it may not be the word that you meant."
        ),
        Reason.CUT: _("Only part of this is played. Give each word that you want its own line."),
        Reason.UNUSED_COLUMN: _("This cell is not used."),
        Reason.FORMATTED_NUMBER: _(
            "This number may look different in your workbook. Write it as pupils should see it."
        ),
        Reason.HEADING: _("This was taken for a heading."),
        Reason.OTHER_CHARACTERS: _(
            "A word can only have the letters {letters}.", letters=alphabet(reading.language)
        ),
        Reason.TOO_SHORT: _("A word needs at least {least} letters.", least=letters[0]),
        Reason.TOO_LONG: _("A word can have at most {most} letters.", most=letters[-1]),
        Reason.NO_WORD: _("There is no word on this line."),
        Reason.DUPLICATE: _("This word is already in the list."),
        Reason.BLOCKED: _("This site does not allow this word as an answer."),
    }
    groups = {each: [d for d in reading.doubts if d.reason is each] for each in reasons}
    return [
        Doubts(each, reasons[each], said_once(lines)) for each, lines in groups.items() if lines
    ]


def mend_label(way: Way, doubt: Doubt) -> str:
    labels = {
        Way.PICTURE_IS_CLUE: _("The picture is its clue"),
        Way.REST_IS_CLUE: _("What follows the first word is its clue"),
        Way.LEAVE_OUT: _("Leave it out") if doubt.played else _("Yes, it is a heading"),
        Way.JOIN: _("It belongs to the clue above"),
        Way.FIRST_WORD: _("Play only the first word"),
        Way.SPLIT: _("Play each word by itself"),
        Way.ACCEPT: _("It is right as it is"),
    }
    return labels[way]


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
