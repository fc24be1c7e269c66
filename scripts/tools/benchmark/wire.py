"""What `wordle-web serve` really sends, and what a guess costs a browser on a slow link."""

import re
import shutil
import socket
import subprocess
import sys
import time
import venv
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from gzip import decompress
from itertools import product
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, Page, ViewportSize, sync_playwright

from tools.benchmark.link import round_trip, slow_link
from tools.trial.servers import ROOT, Server, free_port
from wordle_web.languages import BUNDLED_CODES

GAMES = 4
#: None of these is the answer of the puzzle that is played.
GUESSES = ("crane", "moist", "bulky", "fjord", "vixen")
PHONE = ViewportSize(width=360, height=640)
#: A school's tablet is about this many times slower.
SLOWED = 4
#: Long enough for a row to turn over.
FLIP_MS = 1200
#: Notes the time from the next key to the end of the frame that has one more played row.
TIME_THE_COLOURS = """() => {
    const rows = () => document.querySelectorAll("#board [role=group]").length, before = rows();
    window.timed = new Promise((done) => addEventListener("keydown", ({timeStamp}) => {
        const afterFrame = () => setTimeout(() => done(performance.now() - timeStamp));
        new MutationObserver(() => rows() > before && requestAnimationFrame(afterFrame))
            .observe(document.body, {childList: true, subtree: true});
    }, {once: true, capture: true}));
}"""


class Cost(NamedTuple):
    """One guess, in milliseconds."""

    to_colours: float
    #: The page's main thread, from Enter until the row has turned over.
    work: float
    style: float


def fetch(port: int, path: str) -> tuple[bytes, int]:
    """A reply's text, and its bytes on the wire with the headers. Gzip is the larger encoding."""
    with socket.create_connection(("127.0.0.1", port)) as connection:
        headers = "Host: localhost\r\nAccept-Encoding: gzip\r\nConnection: close"
        connection.sendall(f"GET {path} HTTP/1.1\r\n{headers}\r\n\r\n".encode())
        reply = b"".join(iter(lambda: connection.recv(2**16), b""))
    return decompress(reply.partition(b"\r\n\r\n")[2]), len(reply)


def weigh_first_board(port: int, path: str) -> None:
    html, size = fetch(port, path)
    files = re.findall(r'(?:rel="stylesheet" href|script src)="([^"]+)', html.decode())
    total = size + sum(fetch(port, file)[1] for file in files)
    print(f"First board at {path}: {1 + len(files)} requests, {total:,} bytes; the page {size:,}")


@contextmanager
def served(python: str, folder: Path) -> Iterator[int]:
    port = free_port()
    command = [python, "-m", "wordle_web", "serve", "--port", str(port)]
    path = str(ROOT) if python == sys.executable else ""
    server = Server(command, port, folder, WORDLE_SECRET_KEY="benchmark" * 4, PYTHONPATH=path)
    try:
        yield port
    finally:
        server.kill()


def install(revision: str, folder: Path) -> str:
    """Give a Python that has another revision of the game."""
    archive, python = folder / "other.tar", str(folder / "other" / "bin" / "python")
    subprocess.check_call(["git", "archive", "--prefix=other/", "-o", archive, revision], cwd=ROOT)
    venv.create(folder / "other", with_pip=True)
    subprocess.check_call([python, "-m", "pip", "install", "--quiet", archive])
    return python


@contextmanager
def board(browser: Browser, port: int, *, script: bool) -> Iterator[Page]:
    with browser.new_page(java_script_enabled=script, viewport=PHONE) as page:
        page.goto(f"http://127.0.0.1:{port}/daily/2026-01-01")
        yield page


def scripted_guesses(page: Page, slowed: int) -> Iterator[Cost]:
    tools = page.context.new_cdp_session(page)
    tools.send("Performance.enable")
    tools.send("Emulation.setCPUThrottlingRate", {"rate": slowed})

    def spent() -> list[float]:
        metrics = {m["name"]: m["value"] for m in tools.send("Performance.getMetrics")["metrics"]}
        return [1000 * metrics[name] for name in ("TaskDuration", "RecalcStyleDuration")]

    for word in GUESSES:
        page.keyboard.type(word)
        page.evaluate(TIME_THE_COLOURS)
        page.wait_for_timeout(400)
        before = spent()
        page.keyboard.press("Enter")
        to_colours = page.evaluate("timed")
        page.wait_for_timeout(FLIP_MS)
        yield Cost(to_colours, *(now - then for now, then in zip(spent(), before, strict=True)))


def unscripted_guesses(page: Page) -> Iterator[float]:
    """The milliseconds until the coloured row is in the page."""
    for turn, word in enumerate(GUESSES, 1):
        page.fill("#guess", word)
        start = time.perf_counter()
        page.keyboard.press("Enter")
        # Playwright's own waiting looks only every tenth of a second.
        while page.locator("#board [role=group]").count() < turn:
            time.sleep(0.002)
        yield 1000 * (time.perf_counter() - start)
        page.wait_for_load_state()


def measure_guesses(browser: Browser, ports: dict[str, int]) -> None:
    trip = 1000 * round_trip(next(iter(ports.values())))
    scripted: dict[tuple[int, str], list[Cost]] = defaultdict(list)
    unscripted: dict[str, list[float]] = defaultdict(list)
    # The versions take turns, so that a slow spell of the machine falls on both.
    for _game, (name, port) in product(range(GAMES), ports.items()):
        for slowed in (1, SLOWED):
            with board(browser, port, script=True) as page:
                scripted[slowed, name] += scripted_guesses(page, slowed)
        with board(browser, port, script=False) as page:
            unscripted[name] += unscripted_guesses(page)
    for (slowed, name), costs in sorted(scripted.items()):
        to_colours, work, style = map(median, zip(*costs, strict=True))
        print(
            f"Scripted guess, {name}, CPU slowed {slowed} times: colours in "
            f"{to_colours / trip:.2f} round trips ({to_colours:.0f} ms); the browser works "
            f"{work:.0f} ms, {style:.0f} of them on style"
        )
    for name, times in unscripted.items():
        wait = median(times)
        print(f"Guess with no script, {name}: {wait / trip:.2f} round trips ({wait:.0f} ms)")


def measure_wire(folder: Path, against: str | None) -> None:
    pythons = {"this tree": sys.executable}
    if against:
        pythons[against] = install(against, folder)
    with ExitStack() as stack, sync_playwright() as playwright:
        ports = {name: stack.enter_context(served(each, folder)) for name, each in pythons.items()}
        for code in BUNDLED_CODES:
            weigh_first_board(ports["this tree"], f"/{code}/daily")
        measure_guesses(
            playwright.chromium.launch(executable_path=shutil.which("chromium")),
            {name: stack.enter_context(slow_link(port)) for name, port in ports.items()},
        )
