"""A database behind a network that fails on demand."""

import socket
from contextlib import suppress
from threading import Thread

from sqlalchemy import make_url


class Relay:
    """A proxy on loopback. A connection that it has let hang never recovers."""

    def __init__(self, url):
        self._target = make_url(url)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = self._target.set(port=self._listener.getsockname()[1]).render_as_string(False)
        self.state = "up"
        self._sockets, self._silenced = [], set()
        Thread(target=self._accept, daemon=True).start()

    def set(self, state):
        """Be "up", "refuse" or "hang"."""
        self.state = state
        if state == "refuse":
            for each in self._sockets:
                with suppress(OSError):
                    each.shutdown(socket.SHUT_RDWR)

    def drop_connections(self, *, is_silent):
        """Drop those that are open, as a gateway does, and go on taking new ones."""
        if is_silent:
            self._silenced.update(self._sockets)
        else:
            self.set("refuse")
            self.set("up")

    def close(self):
        self.set("refuse")
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                near = self._listener.accept()[0]
                if self.state == "refuse":
                    near.close()
                    continue
                far = socket.create_connection((self._target.host, self._target.port))
                self._sockets += [near, far]
                for ends in ((near, far), (far, near)):
                    Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink):
        with suppress(OSError):
            while (data := source.recv(2**16)) and self.state == "up":
                if source not in self._silenced:
                    sink.sendall(data)
