"""Pages that keep themselves up to date during a lesson, with no script."""

from flask import after_this_request
from werkzeug import Response

SECONDS_BETWEEN_LOADS = 10


def reload_soon() -> None:
    """Have the browser load this address again. After an outage's error page too, but not a 404."""

    @after_this_request
    def add_header(reply: Response) -> Response:
        if reply.status_code != 404:
            reply.headers["Refresh"] = str(SECONDS_BETWEEN_LOADS)
        return reply
