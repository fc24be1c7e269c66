"""A teacher's class: its pupils, and the sets that it has been given."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cached_property, reduce
from typing import Self

from wordle_web.classroom.errors import NameTakenError, TooManyPupilsError
from wordle_web.classroom.pupils import Pupil, is_part_of
from wordle_web.names import name_key

MOST_PUPILS, MOST_SETS = 500, 200


@dataclass(frozen=True)
class SchoolClass:
    name: str
    pupils: tuple[Pupil, ...]
    #: The codes of its sets, oldest first.
    sets: tuple[str, ...] = ()
    #: Those of them that are closed, so that listing the others need not read them all.
    closed: tuple[str, ...] = ()
    #: The code in its pupils' address. Empty until a class from release 1.3 is next opened.
    code: str = ""
    taps_names: bool = False

    @cached_property
    def by_id(self) -> dict[str, Pupil]:
        return {id_: pupil for pupil in self.pupils for id_ in pupil.ids}

    @property
    def open_sets(self) -> list[str]:
        return [code for code in self.sets if code not in self.closed]

    def pupils_called(self, typed: str) -> list[Pupil]:
        """Give the pupils whom a typed name fits. A whole name goes before a part of a longer one.

        >>> five = SchoolClass("5B", tuple(map(Pupil.named, ["Ali", "Ali Khan", "Zoë Khan"])))
        >>> [[each.name for each in five.pupils_called(t)] for t in ("zoe", "ali", "Khan", "Bo")]
        [['Zoë Khan'], ['Ali'], ['Ali Khan', 'Zoë Khan'], []]
        """
        fitting = [p for p in self.pupils if any(is_part_of(typed, name) for name in p.names)]
        whole = [p for p in fitting if any(is_part_of(name, typed) for name in p.names)]
        exact = [pupil for pupil in whole if name_key(pupil.name) == name_key(typed)]
        ids = Pupil.named(typed).id, Pupil.newcomer(typed).id
        once_called = next(filter(None, map(self.by_id.get, ids)), None)
        return exact or whole or fitting or ([once_called] if once_called else [])

    def with_work_as(self, pupil: Pupil, typed: str) -> Pupil:
        """Give a pupil the work that was done under a name that she typed, before it fitted her."""
        newcomers = self.lacking([Pupil.named(typed), Pupil.newcomer(typed)])
        return reduce(Pupil.merged_with, newcomers, pupil)

    def likeliest(self, typed: str) -> Pupil | None:
        """Suggest whom a newcomer may be: the one pupil with a name like hers."""
        keys = {name_key(pupil.name): pupil for pupil in self.pupils}
        found = (
            self.pupils_called(typed)
            or [pupil for pupil in self.pupils if is_part_of(pupil.name, typed)]
            or [keys[key] for key in get_close_matches(name_key(typed), keys, cutoff=0.8)]
        )
        return found[0] if len(found) == 1 else None

    def lacking(self, pupils: Iterable[Pupil]) -> list[Pupil]:
        """Give those of some pupils who are not on the list, under this name or an earlier one."""
        return [pupil for pupil in pupils if pupil.id not in self.by_id]

    def with_pupils(self, pupils: Iterable[Pupil]) -> Self:
        """Add those who are not on the list yet, or raise `TooManyPupilsError`."""
        everyone = (*self.pupils, *self.lacking(pupils))
        if len(everyone) > MOST_PUPILS:
            raise TooManyPupilsError
        return replace(self, pupils=everyone)

    def without_pupils(self, ids: Collection[str]) -> Self:
        return replace(self, pupils=tuple(each for each in self.pupils if each.id not in ids))

    def with_pupil_renamed(self, id_: str, name: str) -> Self:
        """Rename a pupil, or raise `NameTakenError`. A newcomer who typed that name becomes her."""
        if not (pupil := self.by_id.get(id_)):
            return self
        taken = (each for other in self.pupils if other != pupil for each in other.names)
        if name_key(name) in map(name_key, taken):
            raise NameTakenError(name)
        renamed = self.with_work_as(pupil._replace(name=name), name)
        # She may go on typing her old name, which must not come to fit a classmate alone.
        is_covered = is_part_of(pupil.name, name)
        return self._with(
            renamed if is_covered else renamed.merged_with(Pupil(pupil.id, pupil.name))
        )

    def with_merged(self, other: Pupil, into: str) -> Self:
        """Make a pupil or a newcomer one with the pupil whose id is `into`."""
        kept, other = self.by_id.get(into), self.by_id.get(other.id, other)
        if not kept or kept == other:
            return self
        return self.without_pupils({other.id})._with(kept.merged_with(other))

    def without_spelling(self, id_: str, spelling: str) -> Self:
        """Take back a name that was accepted for a pupil. Results begun as a newcomer leave her."""
        if not (pupil := self.by_id.get(id_)):
            return self
        spellings = tuple(each for each in pupil.spellings if each != spelling)
        other_ids = tuple(
            each for each in pupil.other_ids if name_key(each[1]) != name_key(spelling)
        )
        return self._with(pupil._replace(spellings=spellings, other_ids=other_ids))

    def with_set(self, code: str, *, is_closed: bool) -> Self:
        """Put a set last in the list unless it is there, and note whether it is closed."""
        sets = self.sets if code in self.sets else (*self.sets, code)
        closed = tuple(each for each in self.closed if each != code)
        return replace(self, sets=sets, closed=(*closed, code) if is_closed else closed)

    def without_set(self, code: str) -> Self:
        sets = tuple(each for each in self.sets if each != code)
        return replace(self, sets=sets, closed=tuple(each for each in self.closed if each != code))

    def _with(self, changed: Pupil) -> Self:
        pupils = (changed if each.id == changed.id else each for each in self.pupils)
        return replace(self, pupils=tuple(pupils))


#: Stands in where a set has no class, so that everyone is a newcomer.
NO_CLASS = SchoolClass("", ())
