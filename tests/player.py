"""A player with a browser of sorts: it keeps cookies, and sends forms as a page has them."""

import re
from functools import cached_property
from urllib.parse import urlsplit

from bs4 import BeautifulSoup

SYMBOLS = {"correct": "G", "present": "Y", "absent": "-"}
#: Most of a board is the unpicked letters of its tiles and the labels that pick them. A form sends
#: neither, and parsing them would take most of a test's time.
UNSENT = re.compile(
    r'<input type="radio" hidden [^>]*">(<b>.</b>)?|<span class="taps">.*?</span>|<svg.*?</svg>'
)


class Page:
    """One tab. It stays as it was loaded, so an old one can be submitted later."""

    def __init__(self, player, response, sent=None):
        self.player = player
        self.sent = sent if response.request.method == "POST" else None
        self.response = response

    @cached_property
    def html(self):
        return BeautifulSoup(UNSENT.sub("", self.response.text), "html.parser")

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
        return self.html.find(id="board")["data-status"]

    @property
    def rows(self):
        """The played rows, such as "crane --G--"."""
        return [
            row["aria-label"].rpartition(" ")[2]
            + " "
            + "".join(SYMBOLS[tile["data-clue"]] for tile in row.find_all("span"))
            for row in self.html.find(id="board").find_all(role="group")
        ]

    @property
    def size(self):
        rows = self.html.select("#board .row")
        return len(rows), len(rows[0].select(".tile"))

    @property
    def row(self):
        """The letters in the live row."""
        return "".join(radio["value"] for radio in self.html.select("#board [checked]"))

    @property
    def share(self):
        return self.html.find(id="share").get_text()

    def fields(self, form=None):
        form = form or self.html.form
        fields = {
            field["name"]: field.get("value", "")
            for field in form.find_all("input", attrs={"name": True})
            if field["type"] not in {"radio", "checkbox", "file"} or field.has_attr("checked")
        }
        for select in form.find_all("select"):
            fields[select["name"]] = (select.find(selected=True) or select.option)["value"]
        for area in form.find_all("textarea", attrs={"name": True}):
            fields[area["name"]] = re.sub(r"\A\r?\n", "", area.get_text())
        return fields

    def submit(self, **changes):
        """Send the form that has these fields, or else the first. A value of None unticks a box."""
        fields = (self.html.select_one(f"form [name='{name}']") for name in changes)
        field = next(filter(None, fields), None)
        return self._send(field.find_parent("form") if field else self.html.form, changes)

    def press(self, label, **changes):
        buttons = self.html.select("button:not(.unseen)") + self.html.select("button")
        button = next(b for b in buttons if b.get_text().startswith(label))
        sent = {button["name"]: button["value"]} if button.get("name") else {}
        return self._send(button.find_parent("form"), changes | sent, button.get("formaction"))

    def _send(self, form, changes, action=None):
        data = {name: v for name, v in (self.fields(form) | changes).items() if v is not None}
        return self.player.request("POST", action or form["action"], data=data)

    def follow(self, label):
        links = self.html.select("main a") + self.html.select("header a")
        link = next(a for a in links if label in a.get_text())
        return self.player.open(link["href"])

    def again(self):
        """Make the same request again, as Back does, and agree to resend a form."""
        request = self.response.request
        return self.player.request(request.method, request.url, data=self.sent)

    def guess(self, *words):
        page = self
        for word in words:
            page = page.submit(guess=word)
        return page


class Player:
    def __init__(self, app, cookie=None, **request_options):
        self.client = app.test_client()
        self.request_options = request_options
        if cookie:
            self.client.set_cookie("wordle", cookie)

    def at(self, app, **request_options):
        """The same browser at another site, or at the same one after a restart."""
        same = Player(app, **request_options)
        same.client._cookies = self.client._cookies
        return same

    @property
    def cookie(self):
        return self.client.get_cookie("wordle").value

    @property
    def cookies(self):
        return {cookie.key: cookie.value for cookie in self.client._cookies.values()}

    def request(self, method, path, **options):
        options = self.request_options | options
        if "://" in path:
            options.pop("base_url", None)
        # A page's own addresses have the site's prefix in them already.
        path = path.removeprefix(urlsplit(options.get("base_url", "")).path.rstrip("/"))
        response = self.client.open(path, method=method, follow_redirects=True, **options)
        return Page(self, response, options.get("data"))

    def open(self, path="/"):
        return self.request("GET", path)

    def new_game(self, **options):
        return self.open("/new").submit(**options)

    def set(self, **preferences):
        return self.open("/settings").submit(**preferences)

    def challenge(self, word, prefix="", **options):
        page = self.open(f"{prefix}/challenge").submit(word=word, **options)
        return page.html.select_one("a#challenge-link")["href"]

    def word_set(self, words, prefix="", **options):
        page = self.open(f"{prefix}/sets").submit(words=words, **options)
        return page.html.select_one("a#set-link")["href"]

    def begin(self, link, name="Ana"):
        """Open a link as a pupil who gives her name. A challenge's needs none."""
        if "/c/" in link:
            return self.open(link)
        page = self.open(link).submit(name=name)
        return page.submit(newcomer="y") if page.html.select("button[name=newcomer]") else page

    def stats(self, kind, prefix=""):
        """Played, wins, streak and best streak."""
        card = self.open(f"{prefix}/stats").response.text.partition(f'id="{kind}-stats"')[2]
        names = ["played", "wins", "streak", "best-streak"]
        return tuple(int(re.search(rf'data-stat="{name}">(\d+)', card)[1]) for name in names)

    def transfer_code(self, prefix=""):
        return self.open(f"{prefix}/transfer").text("#transfer-code")

    def transfer_link(self, prefix=""):
        return self.open(f"{prefix}/transfer").html.select_one("a#transfer-link")["href"]

    def transfer(self, code):
        return self.open("/transfer").submit(code=code).submit(confirmed="y")
