"""A site behind a network that fails on demand, the same for every browser."""

from threading import Event

from werkzeug import Request, Response


class Flaky:
    """WSGI middleware that lists the requests for pages, and can spoil the next POST."""

    def __init__(self, app):
        self._app, self._how, self._released = app, None, Event()
        self.requests = []

    def fail(self, how):
        """A "502"; "hang" or be "slow" until released; or "cut" the reply of a move that landed."""
        self._how = how
        self._released.clear()

    def release(self):
        self._released.set()

    def __call__(self, environ, start_response):
        request, how = Request(environ), None
        if not request.path.startswith(("/static/", "/manifest")):
            self.requests.append(request.method)
        if request.method == "POST":
            how, self._how = self._how, None
        if how in {"hang", "slow"}:
            self._released.wait(30)
        if how in {"hang", "502"}:
            return Response("Bad gateway", 502)(environ, start_response)
        body = self._app(environ, start_response)
        return [b"".join(body)[:100]] if how == "cut" else body
