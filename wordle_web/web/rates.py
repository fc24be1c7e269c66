"""How often one address may make something, or try a wrong code. Playing has no limit."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import cast

from flask import Flask, Response, after_this_request, current_app, request
from limits import RateLimitItem, parse_many
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter, RateLimiter
from werkzeug.exceptions import TooManyRequests
from wtforms import ValidationError

from wordle_web.messages.dates import duration
from wordle_web.messages.i18n import _
from wordle_web.web.errors import MissingError

#: A whole school has one address. Each process counts for itself.
RATES = parse_many("1200 per minute; 12000 per hour")
#: A larger request counts once for each of these.
BYTES_COUNTED_AS_ONE = 25_000


def init_app(app: Flask) -> None:
    app.extensions["rates"] = FixedWindowRateLimiter(MemoryStorage())


def count_making() -> None:
    """Count a form, or refuse it as a validator does, so that its page keeps what was typed."""
    cost = 1 + (request.content_length or 0) // BYTES_COUNTED_AS_ONE
    passed = next((r for r in RATES if not _limiter().hit(r, *_key("making"), cost=cost)), None)
    if not passed:
        return
    refusal = _refusal(passed, "making")

    @after_this_request
    def say_so_to_programs(reply: Response) -> Response:
        reply.status_code, reply.retry_after = refusal.code, refusal.retry_after
        return reply

    raise ValidationError(refusal.description)


@contextmanager
def counting_wrong_codes(*, is_known: bool) -> Iterator[None]:
    """Count a short link that is missing. Past the limit, only one that a browser knows opens."""
    passed = next((rate for rate in RATES if not _limiter().test(rate, *_key("codes"))), None)
    if passed and not is_known:
        raise _refusal(passed, "codes")
    try:
        yield
    except MissingError:
        for rate in RATES:
            _limiter().hit(rate, *_key("codes"))
        raise


def _refusal(rate: RateLimitItem, counter: str) -> TooManyRequests:
    reset_time = _limiter().get_window_stats(rate, *_key(counter)).reset_time
    wait = timedelta(seconds=reset_time - time.time())
    message = _(
        "Too much has been sent from your network just now. Try again in {time}.",
        time=duration(wait),
    )
    return TooManyRequests(message, retry_after=wait.seconds + 1)


def _limiter() -> RateLimiter:
    return cast(RateLimiter, current_app.extensions["rates"])


def _key(counter: str) -> tuple[str, str]:
    return counter, request.remote_addr or ""
