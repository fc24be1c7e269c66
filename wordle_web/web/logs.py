"""A link is the only credential, so none may reach a log."""

import logging
import re

from flask import Flask

#: What servers call the loggers that repeat a request's address.
SERVER_LOGS = ("werkzeug", "waitress", "gunicorn.access", "gunicorn.error")
#: What follows the first step of each route that has a token.
TOKEN = re.compile(r"(/(?:[cegjkmst]|games|transfer)/+)[^/\s?\"]+", re.IGNORECASE)


def init_app(app: Flask) -> None:
    for name in SERVER_LOGS:
        logging.getLogger(name).addFilter(_hide_tokens)
    app.logger.addFilter(_hide_tokens_in_errors)


def _hide_tokens(record: logging.LogRecord) -> bool:
    record.msg, record.args = TOKEN.sub(r"\1...", record.getMessage()), ()
    return True


def _hide_tokens_in_errors(record: logging.LogRecord) -> bool:
    """Flask names the address of a request that failed. Our own lines name files, such as /t/a."""
    return not record.exc_info or _hide_tokens(record)
