"""A slow phone link, as a proxy on loopback."""

import socket
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from queue import SimpleQueue
from statistics import median
from threading import Thread

#: Seconds each way, and bytes a second.
DELAY, SPEED = 0.075, 1_600_000 / 8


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
