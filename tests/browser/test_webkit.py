"""Games and slips in WebKitGTK, the nearest engine to Safari's that Linux has."""

import json
import os
import random
import shutil
import time
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from tests.browser.network import Flaky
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

    def click(self, selector, x=0, y=0):
        """With the pointer, on whatever lies over the element, or this far from its middle."""
        self.wait_for("document.getAnimations().length == 0")
        element = self.send("/element", using="css selector", value=selector)
        steps = [{"type": "pointerMove", "origin": element, "x": x, "y": y}]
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


def test_taps_on_the_rims_of_keys_and_the_menus(site, webkit, script):
    chance = random.Random(1)
    with serving(site("float", SCRIPT=script)) as url:
        webkit.send("/url", url=url)
        size = "return document.querySelector('.key').getBoundingClientRect().toJSON()"
        for number, word in enumerate(["crane", "moist", "bulky"], 1):
            key = webkit.shows("#guess").send("/execute/sync", script=size, args=[])
            for letter in word:
                x, y = (chance.choice([-1, 1]) * int(key[s] / 2 - 2) for s in ("width", "height"))
                webkit.click(f"[name=key][value={letter}]", x, y)
            webkit.click(".wide button").shows(f"[aria-label='Guess {number}: {word}']")
        webkit.click("#known summary").shows("#known[open]").click("#known summary")
        webkit.shows("#known:not([open])")
        webkit.click("#give-up summary").click("[value=give_up]").shows("[data-status=lost]")


@pytest.mark.parametrize("how", ["502", "hang", "cut"])
def test_a_failed_guess_is_played_once_and_nothing_behind_it(app, webkit, how):
    network = Flaky(app)
    with serving(network) as url:
        webkit.send("/url", url=url)
        network.fail(how)
        webkit.type(f"bulky{ENTER}" + (f"floa{ENTER}" if how == "hang" else "floa"))
        network.release()
        webkit.shows("#failed:not([hidden])").type(ENTER).shows("[aria-label='Guess 1: bulky']")
        webkit.type(f"t{ENTER}").shows("[aria-label='Guess 2: float']")


def test_back_keeps_a_half_typed_list_until_forget_me(app, webkit):
    with serving(app) as url:
        webkit.send("/url", url=f"{url}/sets")
        [box] = webkit.send("/element", using="css selector", value="#words").values()
        webkit.send(f"/element/{box}/value", text="badger")
        webkit.send("/url", url=f"{url}/help")
        webkit.send("/back")
        time.sleep(1)  # Long enough for a reload, were there one.
        webkit.wait_for("document.querySelector('#words').value == 'badger'")
        webkit.send("/url", url=f"{url}/forget")
        webkit.click(".danger").shows("#message").send("/back")
        webkit.shows(".danger").send("/back")
        webkit.wait_for("document.querySelector('#words').value == ''")
