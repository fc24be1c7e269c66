"""What a request costs `wordle-web serve` when a whole school plays flat out, beside a few."""

import asyncio
import os
import re
from collections.abc import Mapping
from itertools import product
from pathlib import Path
from statistics import median
from urllib.parse import urlencode, urlsplit

from tools.trial.servers import Server, free_port, start_line
from tools.trial.sharing import link_in
from tools.trial.visitor import Visitor, expect, hidden_fields

FEW, MANY = 10, 300
#: Both crowds play this many words in all, each with a wrong guess, the answer and Next.
WORDS_PLAYED, RUNS = 900, 3
WORDS = ["".join(letters) for letters in product("bcdfghjklm", "bcdfghjklm", "x")]
WAIT_SECONDS = 120


class Pupil:
    """Plays on one connection, as a browser with the script does, but with no pause."""

    requests = 0

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer
        self._cookies: dict[str, str] = {}

    async def send(self, path: str, fields: Mapping[str, str] | None = None) -> str:
        body = urlencode(fields or {})
        self._writer.write(
            f"{'POST' if fields else 'GET'} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            f"Cookie: {'; '.join(self._cookies.values())}\r\nPrefer: return=representation\r\n"
            "Content-Type: application/x-www-form-urlencoded\r\n"
            f"Content-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        head = (await self._reader.readuntil(b"\r\n\r\n")).decode()
        Pupil.requests += 1
        self._cookies |= {n: pair for pair, n in re.findall("Set-Cookie: (([^=]+)=[^;]*)", head)}
        page = await self._reader.readexactly(int(re.findall(r"Content-Length: (\d+)", head)[0]))
        moved = re.findall(r"\nLocation: (\S+)", head)
        return await self.send(moved[0]) if moved else page.decode()

    async def submit(self, page: str, **fields: str) -> str:
        [action] = re.findall(r'<form [^>]*action="([^"]*)"', page)
        return await self.send(action, hidden_fields(page) | fields)


async def play(server: Server, path: str, count: int) -> float:
    """Let so many pupils play a set, and give the server's CPU time for a request."""

    async def arrive(number: int) -> tuple[Pupil, str]:
        pupil = Pupil(*await asyncio.open_connection("127.0.0.1", server.port))
        return pupil, await pupil.submit(await pupil.send(path), name=f"Pupil {number}")

    async def play_words(pupil: Pupil, page: str) -> None:
        for word in WORDS[: WORDS_PLAYED // count]:
            page = await pupil.submit(await pupil.submit(page, guess="qqq"), guess=word)
            page = await pupil.submit(page, next="y")

    async with asyncio.timeout(WAIT_SECONDS):
        pupils = await asyncio.gather(*map(arrive, range(count)))
        seconds, requests = cpu_seconds(server), Pupil.requests
        await asyncio.gather(*(play_words(*each) for each in pupils))
    return (cpu_seconds(server) - seconds) / (Pupil.requests - requests)


def cpu_seconds(server: Server) -> float:
    """Read a process's user and system time, as Linux gives them."""
    fields = Path(f"/proc/{server.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def lesson(server: Server, count: int) -> float:
    """Time one lesson on a new set, and check that the teacher has every word."""
    teacher = Visitor(f"http://127.0.0.1:{server.port}/")
    made = teacher.submit(teacher.open("sets"), words="\n".join(WORDS), language="en")
    code = urlsplit(link_in(made, "set-link")).path.removeprefix("/j/")
    seconds = asyncio.run(play(server, f"/s/{code}", count))
    report = teacher.open(f"{link_in(made, 'teacher-link')}/report")
    expect(len(report.find_all('data-guesses="2"')), WORDS_PLAYED)
    return seconds


def measure_load(folder: Path) -> None:
    server = start_line("wordle-web serve", free_port(), folder, {"WORDLE_DATA": "data"})
    try:
        lesson(server, FEW)
        runs = [(lesson(server, FEW), lesson(server, MANY)) for _ in range(RUNS)]
    finally:
        server.kill()
    expect(re.findall(".*ERROR.*", server.log.read_text()), [])
    few, many = (median(run[n] for run in runs) * 1000 for n in range(2))
    ratio = median(busy / quiet for quiet, busy in runs)
    print(
        f"A request to `serve`: {few:.2f} ms of CPU with {FEW} pupils at once, {many:.2f} with "
        f"{MANY}: {ratio:.2f} times"
    )
