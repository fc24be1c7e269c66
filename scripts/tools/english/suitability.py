"""Which of WordNet's meanings are fit to show to children."""

import re

from tools.english.wordnet import Sense

# WordNet marks only some of its offensive senses, and none that are merely adult or demeaning.
# Each entry matches from the start of a word. The later ones each pick out a single sense.
UNFIT_MEANING = re.compile(
    r"""\b(
        (homo|hetero|bi)?sexual | sex[ -](appeal|act|organ) | (have|having|for)\ sex | sexy
        | intercourse | copulat | coitus | erotic | genital | penis | vagina | testic | scrotum
        | orgasm | masturbat | ejaculat | semen\b | prostitut | whore | brothel | pornograph
        | rap(e|ing)\b | incest | lust(s|ful)?\b | lewd | lascivious | promiscu | seduc
        | adulter[eoy] | virgin(s|ity)?\b | unchaste | (un)?castrat | contracept | effemina
        | indecen | nakedness | nude | striptease | sensuality | dissolute | suicide
        | heroin\b | cocaine | marijuana | cannabis | amphetamine | recreational\ drug
        | negro | uncivilized | preliterate | subnormal | mentally\ (irregular|retarded)
        | (offensive|disparaging|pejorative|dismissive|coarse|obscene|vulgar|slang)\ (term|name)
        | derogatory | ethnic\ slur | obscene\ expression | street\ name
        | terms\ for\ a\ \(young\)\ woman | nagging\ .*woman | very\ pretty\ girl
        | woman\ who\ jilts | underpants\ for | in\ the\ buttocks | keenly\ excited | urinate,
        | unusual\ or\ deformed | unable\ to\ speak$ | person\ who\ does\ not\ talk
        | mental\ unfitness | someone\ deranged | Indian\ warrior | in\ small\ tight\ curls
        | kill\ by\ throwing
    )""",
    re.IGNORECASE | re.VERBOSE,
)
#: A qualifier that a meaning can do without.
ASIDE = re.compile(r" \((especially|often|usually) [^()]*\)|^uncastrated ")


def fit_meaning(sense: Sense) -> str | None:
    """The meaning, if it is fit. An unfit aside is cut, so that MAIDEN keeps its main sense."""
    meaning = ASIDE.sub(lambda m: "" if UNFIT_MEANING.search(m[0]) else m[0], sense.meaning)
    return None if sense.offensive or UNFIT_MEANING.search(meaning) else meaning
