"""The rules of the game in words: names, refusals and what the clues prove."""

from unicodedata import decomposition

from wordle_web.game import (
    Clue,
    ClueRule,
    Fault,
    Game,
    GuessError,
    Knowledge,
    LetterCount,
    Level,
    Row,
)
from wordle_web.game.knowledge import MissingAt, RuledOutAt, TooFew, TooMany
from wordle_web.languages import Language
from wordle_web.messages.i18n import N_, _, all_of, ngettext, one_of

LONGEST_QUOTE = 40

# Translators: a letter's place in a word, as in "the 3rd letter".
_ORDINALS = N_("1st 2nd 3rd 4th 5th 6th 7th 8th 9th 10th 11th 12th 13th 14th 15th")
# Translators: how many copies of a letter, as in "two Es". Digits are fine.
_NUMBERS = N_(
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
)
_CLUES = {
    # Translators: a tile, read out: the letter is in the right place.
    Clue.CORRECT: N_("correct"),
    # Translators: a tile, read out: the letter is in the word, in another place.
    Clue.PRESENT: N_("present"),
    # Translators: a tile, read out: the letter is not in the word.
    Clue.ABSENT: N_("absent"),
}
_LEVELS = {Level.EASY: N_("Easy"), Level.NORMAL: N_("Normal"), Level.HARD: N_("Hard")}
_CLUE_RULES = {
    ClueRule.FREE: N_("Free"),
    # Translators: the rule that every letter found must be used again. It is also a small button.
    ClueRule.REUSE: N_("Keep letters"),
    ClueRule.STRICT: N_("Strict"),
}
_RULE_MEANINGS = {
    ClueRule.FREE: N_("Guess any word."),
    ClueRule.REUSE: N_("Use every letter found, and keep green (✓) ones in place."),
    ClueRule.STRICT: N_("Each guess must fit all the colours so far."),
}
# Translators: praise for a win in one guess, then in two, and so on.
_PRAISE = (
    N_("Incredible!"),
    N_("Brilliant!"),
    N_("Excellent!"),
    N_("Well done!"),
    N_("Good work!"),
)
_PARTS_OF_SPEECH = {
    N_("noun"),
    N_("verb"),
    N_("adjective"),
    N_("adverb"),
    N_("conjunction"),
    N_("determiner"),
    N_("interjection"),
    N_("preposition"),
    N_("pronoun"),
}


def clue_name(clue: Clue) -> str:
    return _(_CLUES[clue])


def level_name(level: Level) -> str:
    return _(_LEVELS[level])


def rule_name(rule: ClueRule) -> str:
    return _(_CLUE_RULES[rule])


def rule_meaning(rule: ClueRule) -> str:
    return _(_RULE_MEANINGS[rule])


def part_of_speech(part: str) -> str:
    return _(part) if part in _PARTS_OF_SPEECH else part


def guesses(count: int) -> str:
    return ngettext("{count} guess", "{count} guesses", count)


def hints(count: int) -> str:
    return ngettext("{count} hint", "{count} hints", count)


def labelled(label: str, value: str) -> str:
    return _("{label}: {value}", label=label, value=value)


def ordinal(place: int) -> str:
    """
    >>> ordinal(0), ordinal(11)
    ('1st', '12th')
    """
    return _(_ORDINALS).split()[place]


def quoted_word(text: str, language: Language) -> str:
    """Repeat what someone typed, short enough and safe to print."""
    shown = "".join(char if char.isprintable() else "?" for char in text[:LONGEST_QUOTE])
    # Translators: use your language's own quotation marks.
    return _(
        "“{text}”",
        text=language.upper(language.with_final(shown)) + "…" * (len(text) > LONGEST_QUOTE),
    )


def ending(game: Game) -> str:
    if game.won_in:
        return ngettext("You won in {count} guess!", "You won in {count} guesses!", game.won_in)
    return _("You gave up") if game.gave_up else _("Out of guesses")


def praise(game: Game) -> str:
    if not game.won_in:
        return ""
    if not game.guesses_left:
        return _("Just in time!")
    return _(_PRAISE[min(game.won_in, len(_PRAISE)) - 1])


def why_refused(error: GuessError, language: Language) -> str:
    sentences = [_fault(error, language)]
    if error.fault in {Fault.TOO_LONG, Fault.NOT_A_WORD}:
        sentences += [
            _(
                "If you mean {letter}, do not type {letters}: it has its own key.",
                letter=language.upper(letter),
                letters=language.upper(letters),
            )
            for letter, letters in language.spelled_out.items()
            if letters in error.word
        ]
    if error.fault is Fault.TOO_SHORT and error.word:
        sentences += untyped_marks(language)
    return " ".join(sentences)


def untyped_marks(language: Language) -> list[str]:
    """Why a word may have fewer letters than its speakers type."""
    return [_("An apostrophe does not count as a letter.")] if language.folds.get("'") == "" else []


def _fault(error: GuessError, language: Language) -> str:
    word = quoted_word(error.word, language)
    match error.fault:
        case Fault.TOO_SHORT | Fault.TOO_LONG:
            return _wrong_length(error, word)
        case Fault.NOT_LETTERS:
            letters = alphabet(language)
            return _("{word} must use only the letters {letters}.", word=word, letters=letters)
        case Fault.NOT_A_WORD:
            return _("{word} is not in the word list.", word=word)
        case Fault.ALREADY_TRIED:
            return _("You have already tried {word}.", word=word)
        case Fault.CLUE_RULE:
            return _broken_rule(error, word, language)
        case Fault.GAME_OVER:
            return _("This game is over.")


def alphabet(language: Language) -> str:
    """Name the letters as their readers do: accented ones at the end are no part of "A to Z"."""
    letters = language.upper(language.letters)
    accented = "".join(filter(decomposition, letters))
    usual = letters.rstrip(accented) or letters
    ends = _("{first} to {last}", first=usual[0], last=usual[-1])
    return all_of([ends, *letters[len(usual) :]])


def _wrong_length(error: GuessError, word: str) -> str:
    shortest, longest = error.lengths[0], error.lengths[-1]
    if shortest == longest:
        letters = ngettext("{count} letter", "{count} letters", longest)
    else:
        letters = _("{shortest} to {longest} letters", shortest=shortest, longest=longest)
    if not error.word:
        # Translators: {letters} is "5 letters" or "3 to 12 letters", here and in the next two.
        return _("Type a word of {letters} first.", letters=letters)
    if error.fault is Fault.TOO_SHORT:
        return _("{word} is too short: use {letters}.", word=word, letters=letters)
    return _("{word} is too long: use {letters}.", word=word, letters=letters)


def _broken_rule(error: GuessError, word: str, language: Language) -> str:
    values = {"word": word, "letter": language.upper(error.breach.letter if error.breach else "")}
    match error.breach:
        case MissingAt(place=place):
            message = N_("You cannot play {word}: keep {letter} as the {place} letter.")
            values["place"] = ordinal(place)
        case RuledOutAt(place=place):
            message = N_(
                "You cannot play {word}: you know that {letter} is not the {place} letter."
            )
            values["place"] = ordinal(place)
        case TooFew(copies=1):
            message = N_("You cannot play {word}: use the {letter} that you found.")
        case TooFew(copies=copies):
            message = N_("You cannot play {word}: use the {copies} that you found.")
            values["copies"] = _copies(copies, values["letter"])
        case TooMany(copies=copies) if copies:
            message = N_("You cannot play {word}: you know that the answer has only {copies}.")
            values["copies"] = _copies(copies, values["letter"])
        case _:
            message = N_("You cannot play {word}: you know that the answer has no {letter}.")
    return _(message, **values)


def _copies(count: int, letter: str) -> str:
    number = _(_NUMBERS).split()[count - 1]
    # Translators: the {copies} of other messages, as in "one A" and "two Es".
    return ngettext("{count} {letter}", "{count} {letter}s", count, count=number, letter=letter)


def pattern(known: Knowledge, language: Language) -> str:
    """The placed letters, such as "_ _ O _ T"."""
    return language.upper(" ".join([known.placed.get(n, "_") for n in range(known.length)]))


def knowledge(known: Knowledge, language: Language) -> str:
    """Sentences that say what `pattern` cannot."""
    counts = sorted(known.counts, key=lambda count: language.letters.find(count.letter))
    sentences = [_letter_count(count, language) for count in counts]
    if absent := sorted(known.absent, key=language.letters.find):
        sentences.append(_("Not in the word: {letters}", letters=language.upper(" ".join(absent))))
    return " ".join(sentences)


def _letter_count(count: LetterCount, language: Language) -> str:
    copies = _copies(count.copies, language.upper(count.letter))
    if not count.not_at:
        return _("Exactly {copies}.", copies=copies)
    places = one_of([ordinal(place) for place in count.not_at])
    if count.is_exact:
        # Translators: as in "Exactly one A, not 1st, 3rd or 5th."
        return _("Exactly {copies}, not {places}.", copies=copies, places=places)
    return _("At least {copies}, not {places}.", copies=copies, places=places)


def row_aloud(row: Row, language: Language) -> str:
    """A row as a screen reader should say it: "CAT: C correct, A absent, T present."."""
    word = language.upper(language.with_final(row.guess))
    tiles = [f"{letter} {clue_name(clue)}" for letter, clue in zip(word, row.clues, strict=True)]
    return f"{word}: {', '.join(tiles)}."


def revealed_letters(game: Game, language: Language) -> str:
    """The letters that hints gave away, until the player has them in place."""
    return " ".join(
        _(
            "The {place} letter is {letter}.",
            place=ordinal(place),
            letter=language.upper(game.answer[place]),
        )
        for place, _turn in game.revealed
        if place not in game.known.placed
    )
