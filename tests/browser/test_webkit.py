"""A short game in WebKitGTK, the nearest engine to Safari's that Linux has."""

import json
import os
import shutil
import time
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from tests.processes import serving
from tools.trial.servers import Server, free_port

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(
        not (shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")),
        reason="apt-get install webkit2gtk-driver xvfb xauth",
    ),
]

ENTER, BACKSPACE = "\ue007", "\ue003"


class WebKit:
    """As much of the WebDriver protocol as a game needs."""

    def __init__(self, port):
        self._url = f"http://127.0.0.1:{port}/session"
        self._url += "/" + self.send("", capabilities={})["sessionId"]

    def send(self, path, **body):
        request = Request(self._url + path, json.dumps(body).encode())
        with build_opener(ProxyHandler({})).open(request, timeout=60) as reply:
            return json.load(reply)["value"]

    def wait_for(self, condition):
        deadline = time.monotonic() + 30
        script = f"return document.readyState == 'complete' && Boolean({condition})"
        while time.monotonic() < deadline:
            try:
                if self.send("/execute/sync", script=script, args=[]):
                    return self
            except HTTPError:
                continue  # The page is changing.
        pytest.fail(f"WebKit never showed: {condition}")

    def shows(self, selector):
        return self.wait_for(f"document.querySelector({selector!r})")

    def type(self, text):
        self.wait_for("document.activeElement.id == 'guess'")
        keys = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self.send("/actions", actions=[{"type": "key", "id": "keys", "actions": keys}])
        return self

    def click(self, selector):
        """With the pointer, on whatever lies over the element."""
        element = self.send("/element", using="css selector", value=selector)
        steps = [{"type": "pointerMove", "origin": element, "x": 0, "y": 0}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.send("/actions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])
        return self


@pytest.fixture
def webkit(tmp_path):
    port = free_port()
    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]
    environment = {"HOME": str(tmp_path), "no_proxy": "127.0.0.1"}
    if os.geteuid() == 0:
        # WebKit's sandbox needs namespaces that a container's root may lack.
        environment["WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS"] = "1"
    driver = Server(command, port, tmp_path, **environment)
    try:
        yield WebKit(port)
    finally:
        driver.kill()


def test_a_short_game(site, webkit, script):
    with serving(site("float", SCRIPT=script)) as url:
        webkit.send("/url", url=f"{url}/daily")
        # Enter must play the word, and not press Hint.
        webkit.type(f"cranx{BACKSPACE}e{ENTER}").shows("[aria-label='Guess 1: crane']")
        webkit.wait_for("!document.querySelector('#hint')")
        for key in ["f", "l", "x", "delete", "o", "a", "t"]:
            webkit.click(f"[name=key][value={key}]")
        webkit.click(".wide button").shows("[data-status=won]")
        webkit.send("/url", url=f"{url}/forget")
        webkit.click(".danger").shows("#message")
        if script:
            webkit.send("/back")
            webkit.shows(".danger").send("/back")
            webkit.shows("[data-status=playing]:not(:has([data-clue]))")
