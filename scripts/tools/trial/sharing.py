"""The trial's pupils and its group, each of whose results must be in the store once."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from tools.trial.visitor import Page, Visitor, expect

PUPILS, MEMBERS = 300, 12
#: One for each thing that befalls the site. The daily is FLOAT.
WORDS = ["cat", "hen", "fox", "owl", "bee", "ram"]


def link_in(page: Page, id_: str) -> str:
    [link] = page.find_all(f'id="{id_}"[^>]*href="([^"]+)"')
    return link


class Sharers:
    def __init__(self, new_visitor: Callable[[], Visitor], pool: ThreadPoolExecutor) -> None:
        self._pool, self._round = pool, 0
        self._names = [f"Pupil {number}" for number in range(PUPILS)]
        self._teacher = teacher = new_visitor()
        words, roster = "\n".join(WORDS), "\n".join(self._names)
        made = teacher.submit(teacher.open("sets"), words=words, roster=roster, language="en")
        self._report, set_link = (
            f"{link_in(made, 'teacher-link')}/report",
            link_in(made, "set-link"),
        )
        made = teacher.submit(teacher.open("groups"), title="Staff", name="Maker")
        self._group = link_in(made, "group-link")

        def arrive(link: str, name: str) -> tuple[Visitor, Page]:
            visitor = new_visitor()
            return visitor, visitor.submit(visitor.open(link), name=name)

        self._pupils = list(pool.map(lambda name: arrive(set_link, name), self._names))
        self._members = [arrive(self._group, f"Member {n}")[0] for n in range(MEMBERS)]

    @contextmanager
    def playing(self) -> Iterator[None]:
        """Meanwhile every pupil plays her next word, and two more members play the daily."""
        word, members = WORDS[self._round], self._members[self._round :: len(WORDS)]

        def play_word(pupil: tuple[Visitor, Page]) -> tuple[Visitor, Page]:
            visitor, board = pupil
            return visitor, visitor.submit(visitor.submit(board, guess=word), next="y")

        def play_daily(member: Visitor) -> Page:
            return member.submit(member.open("daily"), guess="float")

        dailies, pupils = (
            self._pool.map(play_daily, members),
            self._pool.map(play_word, self._pupils),
        )
        yield
        self._pupils, self._round = list(pupils), self._round + 1
        expect([page.guesses for page in dailies], [["float"]] * len(members))

    def check(self) -> None:
        """Each comes back once, as anyone would whose result had met an outage."""
        expect(self._round, len(WORDS))
        list(self._pool.map(lambda pupil: pupil[0].open(pupil[1].url), self._pupils))
        list(self._pool.map(Visitor.open, self._members))
        report = self._teacher.open(self._report)
        expect(report.find_all('data-pupil="([^"]*)"'), self._names)
        expect(report.find_all('data-guesses="([^"]*)"'), ["1"] * PUPILS * len(WORDS))
        group = self._teacher.open(self._group)
        expect(group.find_all(r'data-state="won">(\d)'), ["1"] * MEMBERS)
        print(f"Each result of {PUPILS} pupils and of a group of {MEMBERS} is in the store once.")
