"""The school recipe, with every pupil's connection open at once."""

import tempfile
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from pathlib import Path
from threading import Barrier
from urllib.parse import urlencode

from tools.trial.servers import free_port, start_recipe
from tools.trial.visitor import hidden_fields

PUPILS = 400
GUESSES = ["crane", "moist", "float"]
WAIT_SECONDS = 120
#: The server names its address, its key, its store and what it read, and should say no more.
MOST_LOG_LINES = 7


class Pupil:
    """Keeps one connection for a whole game, as a browser does. Losing it is an error."""

    def __init__(self, port: int) -> None:
        self._connection = HTTPConnection("127.0.0.1", port, timeout=WAIT_SECONDS)
        self._connection.connect()
        self._connection.auto_open = False
        self._cookies: dict[str, str] = {}

    def send(self, fields: dict[str, str] | None = None) -> str:
        cookie = "; ".join(self._cookies.values())
        headers = {"Cookie": cookie, "Content-Type": "application/x-www-form-urlencoded"}
        method, body = ("POST", urlencode(fields)) if fields else ("GET", None)
        self._connection.request(method, "/daily", body, headers)
        reply = self._connection.getresponse()
        for header in reply.headers.get_all("Set-Cookie", []):
            self._cookies[header.partition("=")[0]] = header.partition(";")[0]
        return reply.read().decode()


def play(port: int, everyone: Barrier) -> bool:
    pupil = Pupil(port)
    page = pupil.send()
    for word in GUESSES:
        everyone.wait()
        pupil.send(hidden_fields(page) | {"guess": word})
        page = pupil.send()
    return f"You won in {len(GUESSES)} guesses" in page


def hold_a_school() -> None:
    with tempfile.TemporaryDirectory() as name, ThreadPoolExecutor(PUPILS) as pool:
        (Path(name) / "words.txt").write_text(GUESSES[-1])
        server = start_recipe("A school", free_port(), Path(name))
        try:
            everyone = Barrier(PUPILS, timeout=WAIT_SECONDS)
            won = sum(pool.map(play, [server.port] * PUPILS, [everyone] * PUPILS))
        finally:
            server.kill()
        log = server.log.read_text().splitlines()
    if won < PUPILS or len(log) > MOST_LOG_LINES:
        raise SystemExit("\n".join([f"Failed: {won} of {PUPILS} pupils won. The log:", *log]))
    print(f"{PUPILS} pupils each held a connection open and won. The log has {len(log)} lines.")
