"""Taking private links out of logs. A link is the only credential, so none may reach one."""

import logging
import re

from flask import Flask

from wordle_web.access import is_private

#: What servers call the loggers that repeat a request's address.
SERVER_LOGS = ("werkzeug", "waitress", "gunicorn.access", "gunicorn.error")

#: The steps that a token or someone's id follows, such as "g". Loggers are shared by all apps.
_steps_before_tokens: set[str] = set()


def init_app(app: Flask) -> None:
    """Call this once the app has all its routes."""
    for rule in app.url_map.iter_rules():
        if is_private(app, rule.endpoint):
            _steps_before_tokens.update(re.findall(r"/(\w+)/<", rule.rule))
    for name in SERVER_LOGS:
        logging.getLogger(name).addFilter(_hide_tokens)
    app.logger.addFilter(_hide_tokens_in_errors)


def _hide_tokens(record: logging.LogRecord) -> bool:
    steps = "|".join(sorted(_steps_before_tokens))
    token = rf'(?i)(/(?:{steps})/+)[^/\s?"]+'
    record.msg, record.args = re.sub(token, r"\1...", record.getMessage()), ()
    return True


def _hide_tokens_in_errors(record: logging.LogRecord) -> bool:
    """Flask names the address of a request that failed. Our own lines name files, such as /t/a."""
    return not record.exc_info or _hide_tokens(record)
