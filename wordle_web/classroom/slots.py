"""Every word that a set has ever had keeps one *slot*, and results are kept by slot.

So an update keeps the results of the words that remain. A slot is named by its word's letters, as
"papa" is. Where that is not enough, its spelling follows: "papa:papá".
"""

from collections import Counter, defaultdict
from collections.abc import Sequence

from wordle_web.languages import Language


def letters_in(slot: str) -> str:
    return slot.partition(":")[0]


def slots_of(spellings: Sequence[str], known: Sequence[str], language: Language) -> list[str]:
    """Name each word's slot. Of two with the same letters, the last has the plain name."""
    names: list[str] = []
    for spelling in reversed(spellings):
        full = _full_name(spelling, language)
        is_plain = full not in known and letters_in(full) not in names
        names.append(letters_in(full) if is_plain else full)
    return names[::-1]


def all_slots(
    spellings: Sequence[str], known: Sequence[str], language: Language
) -> tuple[str, ...]:
    """Give the slots that are known, and after them those that these words add."""
    new = [name for name in slots_of(spellings, known, language) if name not in known]
    # Release 1.3 played only the last of two such words, and kept it in the first one's place.
    alike = defaultdict(list)
    for name in new:
        alike[letters_in(name)].append(name)
    return (*known, *(alike[letters_in(name)].pop() for name in new))


def slots_after_update(
    slots: Sequence[str],
    before: Sequence[str],
    after: Sequence[str],
    language: Language,
    *,
    counts_accents: bool,
) -> tuple[str, ...]:
    """Give a set's slots once its words change. No word takes the results of a different one."""
    new = {_full_name(spelling, language) for spelling in after}
    counts = Counter(map(letters_in, new))
    renamed = {}
    for name, spelling in zip(slots_of(before, slots, language), before, strict=True):
        full = _full_name(spelling, language)
        others = counts[letters_in(full)] - (full in new)
        if others and (full in new or counts_accents):
            renamed[name] = full
    return all_slots(after, [renamed.get(name, name) for name in slots], language)


def _full_name(spelling: str, language: Language) -> str:
    return f"{language.letters_of(spelling)}:{'_'.join(language.as_written(spelling).split())}"
