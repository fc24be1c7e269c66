"""What `wordle-web serve` really sends, and what a guess costs a browser on a slow link."""

import shutil
import socket
import subprocess
import sys
import time
import venv
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import product
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, Page, ViewportSize, sync_playwright

from tools.benchmark.link import SPEED, round_trip, slow_link
from tools.trial.servers import ROOT, Server, free_port
from wordle_web.languages import BUNDLED_CODES

GAMES, VISITS = 4, 15
THIS, PUZZLE = "this tree", "/daily/2026-01-01"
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
#: The later of the first paint and the end of the page, after which a key lands in the row.
TIME_THE_BOARD = """() => Math.max(
    performance.getEntriesByName("first-contentful-paint")[0].startTime,
    performance.getEntriesByType("navigation")[0].domContentLoadedEventEnd)"""
REMOVE_STYLES = "[...document.styleSheets].forEach((sheet) => sheet.ownerNode.remove())"


class Cost(NamedTuple):
    """One guess, in milliseconds."""

    to_colours: float
    #: The page's main thread, from Enter until the reply is drawn, and until its row has turned.
    swap: float
    work: float


def weigh(port: int, path: str) -> int:
    """Count a first page's bytes on the wire, with its headers. Gzip is the larger encoding."""
    with socket.create_connection(("127.0.0.1", port)) as connection:
        headers = "Host: localhost\r\nAccept-Encoding: gzip\r\nConnection: close"
        connection.sendall(f"GET {path} HTTP/1.1\r\n{headers}\r\n\r\n".encode())
        return sum(map(len, iter(lambda: connection.recv(2**16), b"")))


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
        page.goto(f"http://127.0.0.1:{port}{PUZZLE}")
        yield page


def scripted_guesses(page: Page, slowed: int) -> Iterator[Cost]:
    tools = page.context.new_cdp_session(page)
    tools.send("Performance.enable")
    tools.send("Emulation.setCPUThrottlingRate", {"rate": slowed})

    def spent() -> float:
        metrics = {m["name"]: m["value"] for m in tools.send("Performance.getMetrics")["metrics"]}
        return 1000 * float(metrics["TaskDuration"])

    for word in GUESSES:
        page.keyboard.type(word)
        page.evaluate(TIME_THE_COLOURS)
        page.wait_for_timeout(400)
        before = spent()
        page.keyboard.press("Enter")
        to_colours, swap = page.evaluate("timed"), spent() - before
        page.wait_for_timeout(FLIP_MS)
        yield Cost(to_colours, swap, spent() - before)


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


def measure_first_visit(browser: Browser, ports: dict[str, int], trip: float) -> None:
    waits: dict[str, list[float]] = defaultdict(list)
    for _visit, (name, port) in product(range(VISITS), ports.items()):
        with board(browser, port, script=True) as page:
            page.wait_for_function("() => performance.getEntriesByType('paint').length > 1")
            waits[name].append(page.evaluate(TIME_THE_BOARD))
    for name, times in waits.items():
        print(f"First visit, {name}: playable in {median(times) / trip:.2f} round trips", end=" ")
        print(f"({median(times):.0f} ms)")
    aim = 1.5 * trip + 1000 * weigh(ports[THIS], PUZZLE) / SPEED
    print(f"The aim, of 1.5 round trips and the page's transfer: {aim:.0f} ms")


def measure_guesses(browser: Browser, ports: dict[str, int], trip: float) -> None:
    scripted: dict[tuple[int, str], list[Cost]] = defaultdict(list)
    unscripted: dict[str, list[float]] = defaultdict(list)
    unstyled: dict[str, list[float]] = defaultdict(list)
    # The versions take turns, so that a slow spell of the machine falls on both.
    for _game, (name, port) in product(range(GAMES), ports.items()):
        for slowed in (1, SLOWED):
            with board(browser, port, script=True) as page:
                scripted[slowed, name] += scripted_guesses(page, slowed)
        with board(browser, port, script=True) as page:
            page.evaluate(REMOVE_STYLES)
            unstyled[name] += (cost.swap for cost in scripted_guesses(page, SLOWED))
        with board(browser, port, script=False) as page:
            unscripted[name] += unscripted_guesses(page)
    for (slowed, name), costs in sorted(scripted.items()):
        to_colours, swap, work = map(median, zip(*costs, strict=True))
        print(
            f"Scripted guess, {name}, CPU slowed {slowed} times: colours in "
            f"{to_colours / trip:.2f} round trips ({to_colours:.0f} ms); the browser works "
            f"{swap:.0f} ms until then, and {work:.0f} ms until the row has turned"
        )
    for name, times in unstyled.items():
        ratio = median(cost.swap for cost in scripted[SLOWED, name]) / median(times)
        print(f"The swap, {name}, CPU slowed: {ratio:.2f} times the same with no styles")
    for name, times in unscripted.items():
        wait = median(times)
        print(f"Guess with no script, {name}: {wait / trip:.2f} round trips ({wait:.0f} ms)")


def measure_wire(folder: Path, against: str | None) -> None:
    pythons = {THIS: sys.executable}
    if against:
        pythons[against] = install(against, folder)
    with ExitStack() as stack, sync_playwright() as playwright:
        ports = {name: stack.enter_context(served(each, folder)) for name, each in pythons.items()}
        for code in BUNDLED_CODES:
            print(f"First board in {code}: {weigh(ports[THIS], f'/{code}/daily'):,} bytes")
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        links = {name: stack.enter_context(slow_link(port)) for name, port in ports.items()}
        trip = 1000 * round_trip(links[THIS])
        measure_first_visit(browser, links, trip)
        measure_guesses(browser, links, trip)
