"""Draw the README's picture, the link preview and the icons. It needs Chromium on PATH."""

import shutil
from base64 import b64encode
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

import time_machine
from playwright.sync_api import Browser, Page, sync_playwright
from werkzeug.serving import make_server

from wordle_web import create_app
from wordle_web.coach import Position
from wordle_web.game import score
from wordle_web.languages.daily import puzzle_number
from wordle_web.site import EXTENSION, Site
from wordle_web.web.info import ICON_SIZES

ROOT = Path(__file__).resolve().parents[2]
PHONE_STYLE = "width: 300px; margin: 12px; border: 1px solid #888; border-radius: 14px"
PAPER = "margin: 0; height: 100vh; display: grid; place-content: center; background: #fbfaf7"
#: Clues with no letters, so that one picture suits every language, site name and day.
PREVIEW_ROWS = ("-Y--Y", "Y-G-G", "GGGGG")
MONDAY = datetime(2026, 1, 5, 13, tzinfo=UTC)
OPENERS = {"Otter": "stare", "Heron": "audio", "Badger": "house", "Wren": "plumb"}
COLOURS = {"G": "#2c7d47", "Y": "#e5b53a", "-": "#69707a"}


def phone(browser: Browser, site: str, *, dark: bool) -> Page:
    return browser.new_page(
        base_url=site,
        viewport={"width": 390, "height": 720},
        device_scale_factor=2,
        color_scheme="dark" if dark else "light",
        reduced_motion="reduce",
        timezone_id="UTC",
    )


def play(page: Page, path: str, guesses: Iterable[str]) -> Page:
    page.goto(path)
    for guess in guesses:
        page.fill("#guess", guess)
        page.keyboard.press("Enter")
        page.get_by_role("group", name=guess).wait_for()
    return page


def send(page: Page, path: str, **fields: str) -> Page:
    page.goto(path)
    for name, text in fields.items():
        page.fill(f"[name={name}]", text)
    page.keyboard.press("Enter")
    page.locator("#group-week").wait_for()
    return page


def group_on_its_third_day(browser: Browser, address: str, site: Site) -> Page:
    """Each member has an opener of her own, and then follows the coach."""
    maker, *others = pages = [phone(browser, address, dark=False) for _ in OPENERS]
    names = iter(OPENERS)
    with time_machine.travel(MONDAY) as clock:
        link = send(maker, "/groups", title="Riverbank", name=next(names)).url
        maker.get_by_role("button", name="I have kept my link").click()
        for page in others:
            send(page, link, name=next(names))
        for day in range(3):
            clock.move_to(MONDAY + timedelta(days=day))
            answer = site.dealers["en"].deal(puzzle_number(MONDAY.date()) + day).word
            scorer = partial(score, answer=answer)
            playing = pages[:2] if day == 2 else pages
            for page, opener in zip(playing, OPENERS.values(), strict=False):
                rows = site.own.coach.play(Position(5), scorer, opener, familiar=True)
                play(page, "/daily", (row.guess for row in rows))
        maker.goto(link)
    return maker


def draw_readme_picture(browser: Browser, data: str) -> None:
    app = create_app({"SECRET_KEY": "screenshot" * 4, "DATA": data, "TIMEZONE": "UTC"})
    server = make_server("127.0.0.1", 0, app, threaded=True)
    Thread(target=server.serve_forever, daemon=True).start()
    address, path = f"http://localhost:{server.port}", "/daily/2026-01-01"
    playing = play(phone(browser, address, dark=False), path, ["stare", "fruit"])
    playing.fill("#guess", "wri")
    won = play(phone(browser, address, dark=True), path, ["stare", "fruit", "wrist"])
    group = group_on_its_third_day(browser, address, app.extensions[EXTENSION])
    shots = (b64encode(each.screenshot()).decode() for each in (playing, won, group))
    html = "".join(f'<img style="{PHONE_STYLE}" src="data:image/png;base64,{s}">' for s in shots)
    page = browser.new_page(device_scale_factor=1.5)
    page.set_content(f'<div style="display: inline-flex">{html}</div>')
    page.locator("div").screenshot(path=ROOT / "docs" / "screenshot.png", omit_background=True)


def draw(browser: Browser, name: str, width: int, height: int, html: str) -> None:
    page = browser.new_page(viewport={"width": width, "height": height})
    page.set_content(f'<body style="{PAPER}">{html}')
    page.screenshot(path=ROOT / "static" / name)


def main() -> None:
    icon = (ROOT / "static" / "favicon.svg").read_text()
    tile = '<i style="height: 112px; border-radius: 12px; background: {}"></i>'
    tiles = "".join(tile.format(COLOURS[clue]) for row in PREVIEW_ROWS for clue in row)
    grid = "display: grid; grid-template-columns: repeat(5, 112px); gap: 10px"
    with sync_playwright() as playwright, TemporaryDirectory() as data:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        draw(browser, "preview.png", 1200, 630, f'<div style="{grid}">{tiles}</div>')
        for size in ICON_SIZES:
            html = f'<div style="display: grid; width: 60vw">{icon}</div>'
            draw(browser, f"icon-{size}.png", size, size, html)
        draw_readme_picture(browser, data)
