"""What the coach says: why it suggests a guess, and what it makes of the player's."""

from wordle_web.coach import (
    Count,
    Ending,
    Hint,
    Listing,
    Rarity,
    Review,
    RowReview,
    Style,
    Verdict,
)
from wordle_web.coach.verdicts import PRAISE
from wordle_web.languages import Lexicon
from wordle_web.messages.i18n import _, ngettext, number

#: A win is called lucky when it was one chance in this many, or more.
LONG_ODDS = 4


def count(fact: Count) -> str:
    """
    >>> count(Count(7, is_certain=True))
    '7 answers are still possible.'
    """
    if not fact.remaining:
        return _(
            "No word that the coach knows fits these colours. "
            "The answer may be a name, or another word that is not in the dictionary."
        )
    if fact.is_certain:
        return ngettext(
            "{count} answer is still possible.",
            "{count} answers are still possible.",
            fact.remaining,
        )
    return ngettext(
        "The coach knows {count} word that fits, but the answer may be one it does not know.",
        "The coach knows {count} words that fit, but the answer may be one it does not know.",
        fact.remaining,
    )


def reason(hint: Hint) -> str:
    """Why the coach suggests this word. It follows "Try CRANE.", so the word is "it"."""
    if not hint.guesses_left:
        return _("This game is over, so there is nothing to suggest.")
    if hint.guess is None:
        return _("No word that the coach knows could be the answer.")
    return _join(_sure_reason(hint) if hint.is_certain else _unsure_reason(hint), _rarity(hint))


def _sure_reason(hint: Hint) -> str:
    if hint.remaining == 1:
        return _("It is the only answer left.")
    if hint.guesses_left == 1:
        return _("This is your last guess, so try a word that could be the answer.")
    if hint.expected == 1 and hint.could_win:
        return _("It could be the answer. If it is not, its colours will show the right word.")
    if hint.expected == 1 and not hint.is_off_list:
        return _("It cannot be the answer, but its colours will show the right word.")
    # A child counts words in whole numbers, but "to 1" would sound like a promise.
    is_for_people, is_nearly_one = hint.style is Style.FAMILIAR, round(hint.expected) == 1
    if is_for_people and is_nearly_one and hint.could_win:
        return _("It could be the answer. If it is not, it will probably show the right word.")
    if is_for_people and is_nearly_one and not hint.is_off_list:
        return _("It cannot be the answer, but its colours will probably show the right word.")
    decimals = 0 if is_for_people and not is_nearly_one else 1
    return _reason_on_average(hint, number(hint.expected, decimals))


def _reason_on_average(hint: Hint, left: str) -> str:
    if hint.could_win:
        return ngettext(
            "It could be the answer, and on average it cuts the {count} possible answer to {left}.",
            "It could be the answer, and on average it cuts the {count} possible answers to "
            "{left}.",
            hint.remaining,
            left=left,
        )
    if hint.is_off_list:
        return ngettext(
            "It fits the colours, but the game never picks it. "
            "On average it cuts the {count} possible answer to {left}.",
            "It fits the colours, but the game never picks it. "
            "On average it cuts the {count} possible answers to {left}.",
            hint.remaining,
            left=left,
        )
    return ngettext(
        "It cannot be the answer, but on average it cuts the {count} possible answer to {left}.",
        "It cannot be the answer, but on average it cuts the {count} possible answers to {left}.",
        hint.remaining,
        left=left,
    )


def _unsure_reason(hint: Hint) -> str:
    """Give a reason from the clues alone, since the answer may be on no list."""
    if hint.could_win:
        return _("It fits all you know, so it could be the answer.")
    return _("It cannot be the answer, but it tries useful letters.")


def _rarity(hint: Hint) -> str:
    match hint.rarity:
        case Rarity.AVOIDS_LOSS:
            return _("It is a rare word, but it makes you less likely to run out of guesses.")
        case Rarity.NO_FAMILIAR_WORD_FITS:
            return _("No everyday word fits, so this one may be rare.")
        case None:
            return ""


def narrowing(row: RowReview) -> str:
    """The line that leads a row. Empty when the row is not counted."""
    if not row.is_counted:
        return ""
    if row.is_win:
        return ngettext("{count} word left → solved", "{count} words left → solved", row.before)
    return ngettext(
        "{before} → {count} word left",
        "{before} → {count} words left",
        row.after,
        before=number(row.before),
    )


def verdict(row: RowReview, lexicon: Lexicon) -> str:
    """Judge a row, and name the coach's word. A page sets that in bold, and so joins its own."""
    word = lexicon.in_capitals(row.coach_alternative) if row.coach_alternative else ""
    return _join(
        judgement(row, lexicon), word and _("The coach would have tried {word}.", word=word)
    )


def judgement(row: RowReview, lexicon: Lexicon) -> str:
    if row.is_win:
        return _win(row)
    sentences = [_choice(row.verdict)]
    if row.is_off_list:
        off_list = _(
            "{word} fits the colours, but the game picks its answers from a shorter list of words, "
            "and the coach counts only those.",
            word=lexicon.in_capitals(row.row.guess),
        )
        said_it_fitted = row.verdict in {Verdict.FITTED, Verdict.LAST_GUESS_FITTED}
        sentences = [off_list] if said_it_fitted else [*sentences, off_list]
    return _join(*sentences)


def _win(row: RowReview) -> str:
    """Word a winning row. It earns praise where that is due, and is never marked down."""
    is_certain = row.listing is Listing.ANSWER_LIST
    if row.listing is Listing.UNLISTED:
        return _("Solved, with a word that the coach did not expect.")
    if row.before == 1:
        return _("Solved, with the only answer left.") if is_certain else _("Solved.")
    praise = _choice(row.verdict) if row.verdict in PRAISE else ""
    if not is_certain:
        return _join(praise, _("Solved."))
    if row.before >= LONG_ODDS:
        return _join(praise, _("Solved, on a lucky 1 in {odds} chance.", odds=number(row.before)))
    return _join(praise, _("Solved, on a 1 in {odds} chance.", odds=number(row.before)))


def _choice(verdict: Verdict) -> str:
    return {
        Verdict.OWN_PICK: _("The coach would have played this too."),
        Verdict.EXCELLENT: _("An excellent guess."),
        Verdict.GOOD: _("A good guess."),
        Verdict.FAIR: _("A fair guess."),
        Verdict.WEAK: _("A weak guess."),
        Verdict.RISKY: _("A risky guess: it made running out of guesses more likely."),
        Verdict.CAUTIOUS: _(
            "A careful guess, but one of the few words left might have won at once."
        ),
        Verdict.WASTED: _("This guess could not tell you anything new."),
        Verdict.MISSED: _("Only one answer was left, and this was not it."),
        Verdict.LAST_GUESS_FITTED: _("A good last guess: it fitted all the colours."),
        Verdict.LAST_GUESS_DID_NOT_FIT: _(
            "A last guess should fit all you know, and this one did not."
        ),
        Verdict.FITTED: _("It fitted all you knew, so it was worth a try."),
        Verdict.TRIED_NEW_LETTERS: _("It could not be the answer, but it tried new letters."),
        Verdict.DID_NOT_FIT: _("It did not fit what you knew, so it could not win."),
    }[verdict]


def summary(review: Review, lexicon: Lexicon) -> str:
    """The game in one line: how it ended, how the coach did, and what to learn."""
    if review.listing is Listing.UNLISTED:
        return _join(
            _ending(review), _("The coach does not know this word, so it gives no scores.")
        )
    return _join(_ending(review), _coach_ending(review), _lesson(review, lexicon))


def _ending(review: Review) -> str:
    guesses = len(review.rows)
    if review.ending is Ending.WON:
        return ngettext(
            "You solved it in {count} guess.", "You solved it in {count} guesses.", guesses
        )
    if review.ending is Ending.LOST:
        return _("You ran out of guesses.")
    if not guesses:
        return _("You gave up before your first guess.")
    return ngettext(
        "You gave up after {count} guess.", "You gave up after {count} guesses.", guesses
    )


def _coach_ending(review: Review) -> str:
    if not review.coach_won:
        return _("The coach did not find this word.")
    return ngettext(
        "The coach took {count} guess.", "The coach took {count} guesses.", len(review.coach_rows)
    )


def _lesson(review: Review, lexicon: Lexicon) -> str:
    if mistake := review.worst_mistake:
        return _("Take another look at {word}.", word=lexicon.in_capitals(mistake.row.guess))
    is_worth_saying = review.is_flawless and len(review.rows) > 1
    return _("Every guess was a good one.") if is_worth_saying else ""


def _join(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
