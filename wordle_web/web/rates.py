"""How often one address may make or upload something. Playing and the API have no limit."""

import time
from datetime import timedelta
from typing import cast

from flask import Flask, Response, after_this_request, current_app, request
from limits import parse_many
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter, RateLimiter
from wtforms import ValidationError

from wordle_web.messages.dates import duration
from wordle_web.messages.i18n import _

#: A whole school has one address. Each process counts for itself.
MAKING = parse_many("1200 per minute; 12000 per hour")
#: A larger request counts once for each of these.
BYTES_COUNTED_AS_ONE = 25_000


def init_app(app: Flask) -> None:
    app.extensions["rates"] = FixedWindowRateLimiter(MemoryStorage())


def count_making() -> None:
    """Count a form, or refuse it as a validator does, so that its page keeps what was typed."""
    limiter, address = cast(RateLimiter, current_app.extensions["rates"]), request.remote_addr or ""
    cost = 1 + (request.content_length or 0) // BYTES_COUNTED_AS_ONE
    passed = next((rate for rate in MAKING if not limiter.hit(rate, address, cost=cost)), None)
    if not passed:
        return
    wait = timedelta(seconds=limiter.get_window_stats(passed, address).reset_time - time.time())

    @after_this_request
    def say_so_to_programs(reply: Response) -> Response:
        reply.status_code, reply.retry_after = 429, wait.seconds + 1
        return reply

    message = _(
        "Too much has been sent from your network just now. Try again in {time}.",
        time=duration(wait),
    )
    raise ValidationError(message)
