"""What `wordle-web serve` really sends, and how long a guess takes on a slow link."""

import re
import shutil
import socket
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from gzip import decompress
from http.client import HTTPConnection
from pathlib import Path
from queue import SimpleQueue
from statistics import median
from threading import Thread

from playwright.sync_api import Browser, Request, sync_playwright

from tools.trial.servers import Server, free_port
from wordle_web.languages import BUNDLED_CODES

#: A slow phone link: seconds each way, and bytes a second.
DELAY, SPEED = 0.075, 1_600_000 / 8
GAMES = 4
#: None of these is the answer of the puzzle that is played.
GUESSES = ("crane", "moist", "bulky", "fjord", "vixen")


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


def carry(source: socket.socket, sink: socket.socket) -> None:
    """Pass bytes on one way, each piece when the link would have delivered it."""
    pieces: SimpleQueue[tuple[float, bytes]] = SimpleQueue()

    def deliver() -> None:
        with suppress(OSError):
            for due, data in iter(pieces.get, (0, b"")):
                time.sleep(max(0, due - time.monotonic()))
                sink.sendall(data)
            sink.shutdown(socket.SHUT_WR)

    Thread(target=deliver, daemon=True).start()
    busy_until = 0.0
    with suppress(OSError):
        while data := source.recv(1460):
            busy_until = max(busy_until, time.monotonic()) + len(data) / SPEED
            pieces.put((busy_until + DELAY, data))
    pieces.put((0, b""))


@contextmanager
def slow_link(port: int) -> Iterator[int]:
    """A delaying proxy on loopback, and its port."""

    def accept() -> None:
        with suppress(OSError):
            while True:
                ends = listener.accept()[0], socket.create_connection(("127.0.0.1", port))
                for source, sink in (ends, ends[::-1]):
                    sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    Thread(target=carry, args=(source, sink), daemon=True).start()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        Thread(target=accept, daemon=True).start()
        yield listener.getsockname()[1]


def round_trip(port: int) -> float:
    connection, seconds = HTTPConnection("127.0.0.1", port), []
    for _ in range(9):
        start = time.perf_counter()
        connection.request("GET", "/healthz")
        connection.getresponse().read()
        seconds.append(time.perf_counter() - start)
    return median(seconds)


def enter_to_colours(browser: Browser, port: int, *, script: bool) -> tuple[float, float]:
    """The median seconds until the coloured row is in the page, and the requests for a guess."""
    seconds: list[float] = []
    requests: list[Request] = []
    for _ in range(GAMES):
        page = browser.new_page(java_script_enabled=script, reduced_motion="reduce")
        page.goto(f"http://127.0.0.1:{port}/daily/2026-01-01")
        page.on("request", lambda request: requests.append(request))
        for turn, word in enumerate(GUESSES, 1):
            page.fill("#guess", word)
            start = time.perf_counter()
            page.keyboard.press("Enter")
            # Playwright's own waiting looks only every tenth of a second.
            while page.locator("#board [role=group]").count() < turn:
                time.sleep(0.002)
            seconds.append(time.perf_counter() - start)
            page.wait_for_load_state()
        page.close()
    return median(seconds), sum("/static/" not in each.url for each in requests) / len(seconds)


def measure_wire(folder: Path) -> None:
    port = free_port()
    command = [sys.executable, "-m", "wordle_web", "serve", "--port", str(port)]
    server = Server(command, port, folder, WORDLE_SECRET_KEY="benchmark")
    try:
        for code in BUNDLED_CODES:
            weigh_first_board(port, f"/{code}/daily")
        with slow_link(port) as slow_port, sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            trip = round_trip(slow_port)
            for script in (True, False):
                seconds, requests = enter_to_colours(browser, slow_port, script=script)
                print(
                    f"Enter to colours, script {'on' if script else 'off'}: {requests:g} requests, "
                    f"{seconds / trip:.2f} round trips ({seconds * 1000:.0f} ms)"
                )
    finally:
        server.kill()
