"""A player with a browser of sorts: it keeps a cookie, and sends forms as a page has them."""

from bs4 import BeautifulSoup

SYMBOLS = {"correct": "G", "present": "Y", "absent": "-"}


class Page:
    """One tab. It stays as it was loaded, so an old one can be submitted later."""

    def __init__(self, player, response):
        self.player = player
        self.response = response
        self.html = BeautifulSoup(response.text, "html.parser")

    def text(self, selector="main"):
        element = self.html.select_one(selector)
        return " ".join(element.get_text().split()) if element else None

    @property
    def path(self):
        return self.response.request.path

    @property
    def alert(self):
        return self.text("[role=alert]")

    @property
    def status(self):
        return self.html.select_one("#board")["data-status"]

    @property
    def rows(self):
        """The played rows, such as "crane --G--"."""
        rows = [row.select("[data-clue]") for row in self.html.select("#board .row")]
        return [
            "".join(tile.get_text().lower() for tile in tiles)
            + " "
            + "".join(SYMBOLS[tile["data-clue"]] for tile in tiles)
            for tiles in rows
            if tiles
        ]

    @property
    def size(self):
        rows = self.html.select("#board .row")
        return len(rows), len(rows[0].select(".tile"))

    @property
    def tapped(self):
        return "".join(radio["value"] for radio in self.html.select("#board [checked]"))

    @property
    def share(self):
        return self.html.select_one("#share").get_text()

    def fields(self):
        form = self.html.select_one("form")
        fields = {
            field["name"]: field.get("value", "")
            for field in form.select("input[name]")
            if field["type"] not in {"radio", "checkbox"} or field.has_attr("checked")
        }
        for select in form.select("select"):
            fields[select["name"]] = select.select_one("[selected]")["value"]
        return fields

    def submit(self, **changes):
        """Send the page's form. A value of None unticks a box."""
        data = {name: v for name, v in (self.fields() | changes).items() if v is not None}
        action = self.html.select_one("form")["action"]
        return Page(self.player, self.player.client.post(action, data=data, follow_redirects=True))

    def press(self, label, **changes):
        button = next(b for b in self.html.select("button") if b.get_text().startswith(label))
        return self.submit(
            **changes, **({button["name"]: button["value"]} if button.get("name") else {})
        )

    def follow(self, label):
        link = next(a for a in self.html.select("main a") if label in a.get_text())
        return self.player.open(link["href"])

    def guess(self, *words):
        page = self
        for word in words:
            page = page.submit(guess=word)
        return page


class Player:
    def __init__(self, app, cookie=None):
        self.client = app.test_client()
        if cookie:
            self.client.set_cookie("wordle", cookie)

    @property
    def cookie(self):
        return self.client.get_cookie("wordle").value

    def open(self, path="/"):
        return Page(self, self.client.get(path, follow_redirects=True))

    def new_game(self, **options):
        return self.open("/new").submit(**options)

    def set(self, **settings):
        return self.open("/settings").submit(**settings)

    def challenge(self, word, **options):
        page = self.open("/challenge").submit(word=word, **options)
        return page.html.select_one("a#challenge-link")["href"]

    def stats(self, kind):
        """Played, wins, streak and best streak."""
        page = self.open("/stats")
        names = ["played", "wins", "streak", "best-streak"]
        return tuple(int(page.text(f"#{kind}-stats [data-stat={name}]")) for name in names)

    def transfer_code(self):
        return self.open("/transfer").text("#transfer-code")

    def transfer(self, code):
        return self.open("/transfer").submit(code=code).press("Yes")
