"""How `wordle-web serve` handles one connection, where it differs from waitress."""

from typing import Any

from waitress.channel import HTTPChannel
from waitress.task import ErrorTask, WSGITask


def _error_task(channel: Any, request: Any) -> Any:
    """Let the site refuse a body that is too large, with its own page. It goes by the header."""
    if request.error.code != 413 or request.chunked:
        return ErrorTask(channel, request)
    # The rest of the body is still on its way, and must not be taken for another request.
    request.headers["CONNECTION"] = "close"
    return WSGITask(channel, request)


class Channel(HTTPChannel):
    error_task_class = staticmethod(_error_task)  # type: ignore[assignment]

    def writable(self) -> bool:
        """Leave a reply to the thread that is making it, unless that one is waiting for room.

        That thread sends what it can, and wakes the main one when it is done. Until then the main
        thread could only spin on the buffer's lock, and keep the others from running.
        """
        is_left = self.requests and self.total_outbufs_len < self.adj.outbuf_high_watermark
        return self.will_close or (not is_left and bool(super().writable()))
