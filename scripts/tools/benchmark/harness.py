"""What the benchmark measures with: a bare WSGI caller, the floor, and made-up words."""

import logging
import random
import re
import time
from collections import deque
from collections.abc import Callable, Iterable
from statistics import median
from typing import Any, NamedTuple

from flask import Flask, Response, render_template, session
from flask_wtf import FlaskForm
from flask_wtf.csrf import generate_csrf
from jinja2 import DictLoader
from werkzeug.test import EnvironBuilder
from wtforms import StringField
from wtforms.validators import DataRequired

from tools.trial.visitor import hidden_fields
from wordle_web import create_app
from wordle_web.languages import bundled
from wordle_web.site import EXTENSION, Site
from wordle_web.state import Cookie

chance = random.Random(1)


class Reply(NamedTuple):
    status: int
    text: str
    cookie: str
    seconds: float
    location: str


def call(app: Flask, path: str, cookie: str = "", prefer: str = "", **request: Any) -> Reply:
    """Time one request inside the app alone. A test client's own cost would flatter every ratio."""
    method = "POST" if request else "GET"
    environ = EnvironBuilder(
        path, method=method, headers=[("Cookie", cookie), ("Prefer", prefer)], **request
    ).get_environ()
    started: list[Any] = []

    def start_response(status: str, headers: list[tuple[str, str]], *_: Any) -> Any:
        started.extend([int(status[:3]), headers])

    start = time.process_time()
    body = b"".join(app(environ, start_response))
    seconds = time.process_time() - start
    status, headers = started
    if status >= 400:
        raise RuntimeError(f"{method} {path} gave {status}: {body[:200]!r}")
    text, location = body.decode(errors="replace"), dict(headers).get("Location", "")
    return Reply(status, text, with_cookies(cookie, headers), seconds, location)


def with_cookies(cookie: str, headers: Iterable[tuple[str, str]]) -> str:
    """A Cookie header, brought up to date by a reply's headers."""
    fresh = [value.partition(";")[0] for name, value in headers if name == "Set-Cookie"]
    by_name = {pair.partition("=")[0]: pair for pair in [*cookie.split("; "), *fresh] if pair}
    return "; ".join(by_name.values())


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


class Scale:
    """Collects timings, each against floors taken just after it, so that drift cancels out."""

    def __init__(self) -> None:
        self._floor = make_floor()
        self._floors = deque((self._floor() for _ in range(40)), maxlen=15)
        self._ratios: dict[str, list[float]] = {}
        self._seconds: dict[str, list[float]] = {}

    def add(self, name: str, seconds: float) -> None:
        self._floors.extend(self._floor() for _ in range(3))
        self._ratios.setdefault(name, []).append(seconds / median(self._floors))
        self._seconds.setdefault(name, []).append(seconds)

    def report(self, summarise: Callable[[list[float]], float]) -> None:
        for name, ratios in sorted(self._ratios.items()):
            milliseconds = summarise(self._seconds[name]) * 1000
            print(f"{name}: {summarise(ratios):.2f} floors ({milliseconds:.1f} ms)", flush=True)


def submit(app: Flask, page: Reply, prefer: str = "", **fields: str) -> Reply:
    [action] = re.findall(r'<form [^>]*action="([^"]*)"', page.text)
    return call(app, action, page.cookie, prefer, data=hidden_fields(page.text) | fields)


def make_app(**config: object) -> Flask:
    logging.getLogger("wordle_web").setLevel(logging.WARNING)
    return create_app({"SECRET_KEY": "benchmark" * 4, **config})


def site_of(app: Flask) -> Site:
    site: Site = app.extensions[EXTENSION]
    return site


def cookie_with(app: Flask, code: str, *records: Any) -> str:
    """The Cookie header of a player who has saved these records in one language."""
    site = site_of(app)
    with app.test_request_context():
        cookie = Cookie(site.sealer, code, site.own.code)
        generate_csrf()
        cookie.save(*records)
        return with_cookies("", app.process_response(Response()).headers)


def random_words(count: int, length: int) -> set[str]:
    """Made-up words, with letters as common as they are in English."""
    letters = "".join(bundled("en").read_words("answers"))
    words: set[str] = set()
    while len(words) < count:
        words.add("".join(chance.choices(letters, k=length)))
    return words
