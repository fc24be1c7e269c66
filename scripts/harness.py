"""What the benchmark measures with: a bare WSGI caller, a CPU stopwatch and the floor."""

import time
from collections.abc import Callable
from io import BytesIO
from typing import Any, NamedTuple

from flask import Flask, render_template, session
from flask_wtf import FlaskForm
from jinja2 import DictLoader
from werkzeug.test import EnvironBuilder
from wtforms import StringField
from wtforms.validators import DataRequired


class Reply(NamedTuple):
    status: int
    text: str
    cookie: str
    seconds: float


def call(app: Flask, path: str, cookie: str = "", **request: Any) -> Reply:
    """Time one request inside the app alone. A test client's own cost would flatter every ratio."""
    method = "POST" if request else "GET"
    environ = EnvironBuilder(
        path, method=method, headers=[("Cookie", cookie)], **request
    ).get_environ()
    environ["wsgi.input"] = BytesIO(environ["wsgi.input"].read())
    started: list[Any] = []

    def start_response(status: str, headers: list[tuple[str, str]], *_: Any) -> Any:
        started.extend([int(status[:3]), dict(headers)])

    start = time.process_time()
    body = b"".join(app(environ, start_response))
    seconds = time.process_time() - start
    status, headers = started
    if status >= 400:
        raise RuntimeError(f"{method} {path} gave {status}: {body[:200]!r}")
    return Reply(status, body.decode(), headers.get("Set-Cookie", cookie).split(";")[0], seconds)


class OneField(FlaskForm):  # type: ignore[misc]  # Flask-WTF has no type annotations
    guess = StringField(validators=[DataRequired()])


def make_floor() -> Callable[[], float]:
    """The unit of cost: load and save a session, validate one field with CSRF, render a line."""
    app = Flask("floor")
    app.secret_key = "floor"
    app.jinja_env.loader = DictLoader({"line.html": "<p>{{ text }}</p>"})

    @app.route("/", methods=["GET", "POST"])
    def view() -> str:
        form = OneField()
        if not form.validate_on_submit():
            return str(form.csrf_token.current_token)
        session["guess"] = form.guess.data
        return render_template("line.html", text=form.guess.data)

    first = call(app, "/")

    def floor() -> float:
        reply = call(app, "/", first.cookie, data={"csrf_token": first.text, "guess": "crane"})
        if reply.text != "<p>crane</p>":
            raise RuntimeError("the floor's form did not validate")
        return reply.seconds

    return floor
