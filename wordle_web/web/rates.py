"""Refusing uploads and wrong links that come too fast. Playing has no limit."""

from collections.abc import Iterator
from contextlib import contextmanager

from flask import request
from werkzeug.exceptions import TooManyRequests
from wtforms import ValidationError

from wordle_web.web.errors import MissingError, ask_to_wait
from wordle_web.web.quotas import network, quotas

#: A larger request counts once for each of these.
BYTES_COUNTED_AS_ONE = 25_000


def count_upload() -> None:
    """Count a form, or refuse it as a validator does, so that its page keeps what was typed."""
    cost = 1 + (request.content_length or 0) // BYTES_COUNTED_AS_ONE
    for quota in quotas().uploads:
        if wait := quota.spend(network(), cost):
            raise ValidationError(ask_to_wait(wait))


@contextmanager
def counting_wrong_links(*, is_known: bool) -> Iterator[None]:
    """Count a short link that is missing. Past the limit, only one that a browser knows opens."""
    for quota in [] if is_known else quotas().wrong_links:
        if wait := quota.wait_for(network(), 1):
            raise TooManyRequests(ask_to_wait(wait))
    try:
        yield
    except MissingError:
        for quota in quotas().wrong_links:
            quota.spend(network(), 1)
        raise
