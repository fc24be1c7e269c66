"""A real browser tab, driven as a person would: by keys, taps and visible text."""

import random
from contextlib import contextmanager

from tests.processes import needs

PHONE = (360, 640)
TABLET = (768, 1024)
LAPTOP = (1366, 650)
#: Outside `main`, of which the script keeps whatever a reply has too.
MARK_AS_OLD = """() => {
    document.body.dataset.old = "";
    window.watcher?.disconnect();
    const announcer = document.querySelector("#announcer");
    const isAnswered = () => announcer.textContent && !document.querySelector(".busy");
    const unmark = () => isAnswered() && delete document.body.dataset.old;
    window.watcher = new MutationObserver(unmark);
    if (announcer) watcher.observe(announcer, {childList: true});
}"""


def expect(locator):
    return needs("playwright.sync_api").expect(locator)


class Tab:
    def __init__(self, page):
        self.page = page
        self._chance = random.Random(1)

    def open(self, path):
        self.page.goto(path)
        return self._settled()

    def another(self):
        return Tab(self.page.context.new_page()).open(self.page.url)

    @property
    def status(self):
        return self.page.get_attribute("#board", "data-status")

    @property
    def guesses(self):
        rows = self.page.locator("#board .row:has([data-clue])")
        return [text.lower() for text in rows.all_text_contents()]

    @property
    def row(self):
        """The letters that can be seen in the live row."""
        return self.page.evaluate(
            """() => {
                const field = document.querySelector("#guess");
                const tiles = [...document.querySelectorAll(".live .tile")];
                const isClear = getComputedStyle(field).color == "rgba(0, 0, 0, 0)";
                const typed = isClear ? "" : field.value;
                const inTiles = field.matches(":invalid") ? [] : tiles.map(t => t.innerText);
                const misfit = document.querySelector(".misfit");
                if (misfit?.checkVisibility()) return misfit.innerText.toLowerCase();
                return (inTiles.join("") + typed).toLowerCase();
            }"""
        )

    @property
    def letters(self):
        """The rows that have letters in them, played or not."""
        rows = self.page.locator("#board .row").all_inner_texts()
        return [word for row in rows if (word := "".join(row.split()).lower())]

    def slow_down(self, milliseconds=300):
        network = self.page.context.new_cdp_session(self.page)
        network.send("Network.enable")
        speeds = {"downloadThroughput": -1, "uploadThroughput": -1}
        slow = {"offline": False, "latency": milliseconds, **speeds}
        network.send("Network.emulateNetworkConditions", slow)
        return self

    def keys(self, *keys):
        """Press keys, wherever the focus is."""
        for key in keys:
            self.page.keyboard.press(key)
        return self

    def type(self, text):
        """Typing goes wherever the focus is, which must be the live row, with no click."""
        expect(self.page.locator("[name=guess]")).to_be_focused()
        self.page.keyboard.type(text)
        return self

    @contextmanager
    def new_page(self):
        """Wait for the server's reply, whether it is loaded or put in place."""
        self.page.evaluate(MARK_AS_OLD)
        yield
        self.page.locator("body:not([data-old]) main").wait_for()
        self.page.wait_for_load_state()
        self._settled()

    def enter(self):
        with self.new_page():
            return self.keys("Enter")

    def guess(self, *words):
        for word in words:
            self.type(word).enter()
        return self

    def press(self, name):
        with self.new_page():
            self.page.locator(
                "main :is(a, button):not(.unseen):visible", has_text=name
            ).first.click()
        return self

    def fill(self, **fields):
        for name, text in fields.items():
            self.page.fill(f"[name={name}]", text)
        return self

    def menu(self, name):
        self.page.locator("summary", has_text=name).click()
        return self

    def _settled(self):
        """Until it has drawn a page, Chromium focuses nothing and drops keys."""
        self.page.screenshot(clip={"x": 0, "y": 0, "width": 1, "height": 1}, caret="initial")
        return self

    def resume(self):
        """Come back to the tab from another app."""
        self.page.evaluate("document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))")
        expect(self.page.locator("html.busy")).to_have_count(0)
        return self

    def give_up(self):
        return self.menu("Give up").press("Give up and see the word")

    def tap(self, *keys, gap=0, scatter=False):
        """Tap or click where the keys are drawn, whatever lies there: the middle, or the rim."""
        is_touch = self.page.evaluate("navigator.maxTouchPoints")
        press = self.page.touchscreen.tap if is_touch else self.page.mouse.click
        boxes = self.page.evaluate(
            """() => Object.fromEntries([...document.querySelectorAll(".key")].map(
                key => [key.textContent, key.getBoundingClientRect().toJSON()]))"""
        )
        for key in keys:
            box = boxes[key]
            across, down = (
                self._chance.choice([0.04, 0.5, 0.94]) if scatter else 0.5 for _ in "xy"
            )
            press(box["x"] + box["width"] * across, box["y"] + box["height"] * down)
            self.page.wait_for_timeout(gap)
        return self

    def middle(self, selector):
        box = self.page.locator(selector).first.bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def roll(self, *selectors):
        """Touch these with two thumbs, each coming down before the other lifts."""
        tools, down = self.page.context.new_cdp_session(self.page), []
        points = [{"id": n % 2, **self.middle(each)} for n, each in enumerate(selectors)]
        for point in points:
            down.append(point)
            tools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": down})
            if len(down) > 1:
                lifted = [down.pop(0)]
                tools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": lifted})
        tools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        return self

    def tap_enter(self):
        with self.new_page():
            return self.tap("Enter")

    def challenge(self, word, level="normal", clue=""):
        self.open("/challenge")
        self.page.fill("[name=word]", word)
        self.page.fill("[name=clue]", clue)
        self.page.check(f"[value={level}]")
        return self.press("Make the link")

    def begin(self, link):
        """Open a set's link, and give a name."""
        return self.open(link).fill(name="Ana").press("Start")

    def word_set(self, words, title="", options=(), language="en"):
        self.open("/sets").menu("Options").page.select_option("[name=language]", language)
        for option in options:
            self.page.check(f"[name={option}]")
        self.page.fill("[name=words]", words)
        self.page.fill("[name=title]", title)
        return self.press("Make the link").page.get_attribute("#set-link", "href")

    @property
    def overflow(self):
        """How far the page scrolls, across and down."""
        size = self.page.viewport_size
        scroll = self.page.evaluate(
            "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        )
        return scroll[0] - size["width"], scroll[1] - size["height"]
