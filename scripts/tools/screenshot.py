"""Draw the README's picture, the link preview and the icons. It needs Chromium on PATH."""

import shutil
from base64 import b64encode
from pathlib import Path
from threading import Thread

from playwright.sync_api import Browser, sync_playwright
from werkzeug.serving import make_server

from wordle_web import create_app
from wordle_web.web.info import ICON_SIZES

ROOT = Path(__file__).resolve().parents[2]
PHONE_STYLE = "width: 300px; margin: 12px; border: 1px solid #888; border-radius: 14px"
PAPER = "margin: 0; height: 100vh; display: grid; place-content: center; background: #fbfaf7"
#: Clues with no letters, so that one picture suits every language, site name and day.
PREVIEW_ROWS = ("-Y--Y", "Y-G-G", "GGGGG")
COLOURS = {"G": "#2c7d47", "Y": "#e5b53a", "-": "#69707a"}


def phone(browser: Browser, url: str, *, dark: bool, guesses: list[str], typed: str = "") -> str:
    page = browser.new_page(
        viewport={"width": 390, "height": 720},
        device_scale_factor=2,
        color_scheme="dark" if dark else "light",
        reduced_motion="reduce",
    )
    page.goto(url)
    for guess in guesses:
        page.fill("#guess", guess)
        page.keyboard.press("Enter")
        page.get_by_role("group", name=guess).wait_for()
    if typed:
        page.fill("#guess", typed)
    data = b64encode(page.screenshot()).decode()
    return f'<img style="{PHONE_STYLE}" src="data:image/png;base64,{data}">'


def draw_readme_picture(browser: Browser) -> None:
    server = make_server(
        "127.0.0.1", 0, create_app({"SECRET_KEY": "screenshot" * 4}), threaded=True
    )
    Thread(target=server.serve_forever, daemon=True).start()
    url = f"http://localhost:{server.port}/daily/2026-01-01"
    playing = phone(browser, url, dark=False, guesses=["stare", "fruit"], typed="wri")
    won = phone(browser, url, dark=True, guesses=["stare", "fruit", "wrist"])
    page = browser.new_page(device_scale_factor=1.5)
    page.set_content(f'<div style="display: inline-flex">{playing}{won}</div>')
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
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        draw(browser, "preview.png", 1200, 630, f'<div style="{grid}">{tiles}</div>')
        for size in ICON_SIZES:
            html = f'<div style="display: grid; width: 60vw">{icon}</div>'
            draw(browser, f"icon-{size}.png", size, size, html)
        draw_readme_picture(browser)
