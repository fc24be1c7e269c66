"""A real browser tab, driven as a person would: by keys, taps and visible text."""

from playwright.sync_api import expect

PHONE = (360, 640)
LAPTOP = (1366, 650)


class Tab:
    def __init__(self, page):
        self.page = page

    def open(self, path):
        self.page.goto(path)
        return self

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
    def tapped(self):
        return "".join(self.page.locator(".live b:visible").all_text_contents())

    def type(self, text):
        """Typing goes wherever the focus is, which must be the live row, with no click."""
        expect(self.page.locator("[name=guess]")).to_be_focused()
        self.page.keyboard.type(text)
        return self

    def enter(self):
        with self.page.expect_navigation():
            self.page.keyboard.press("Enter")
        return self

    def guess(self, *words):
        for word in words:
            self.type(word).enter()
        return self

    def press(self, name):
        with self.page.expect_navigation():
            self.page.locator("main :is(a, button):visible", has_text=name).first.click()
        return self

    def give_up(self):
        self.page.locator("summary", has_text="Give up").click()
        return self.press("Give up and see the word")

    def tap(self, *keys, gap=0):
        """Tap where the keys are drawn, whatever lies there."""
        boxes = [
            self.page.locator(".keyboard").get_by_text(key, exact=True).bounding_box()
            for key in keys
        ]
        for box in boxes:
            self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            self.page.wait_for_timeout(gap)
        return self

    def tap_enter(self):
        with self.page.expect_navigation():
            return self.tap("Enter")

    def challenge(self, word, level="normal", clue=""):
        self.open("/challenge")
        self.page.fill("[name=word]", word)
        self.page.fill("[name=clue]", clue)
        self.page.check(f"[value={level}]")
        self.page.check("[name=any_letters]")
        return self.press("Make the link")

    @property
    def overflow(self):
        """How far the page scrolls, across and down."""
        size = self.page.viewport_size
        scroll = self.page.evaluate(
            "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        )
        return scroll[0] - size["width"], scroll[1] - size["height"]
