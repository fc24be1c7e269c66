"""Take the README's picture, docs/screenshot.png. It needs Chromium on PATH."""

import shutil
from base64 import b64encode
from pathlib import Path
from threading import Thread

from playwright.sync_api import Browser, sync_playwright
from werkzeug.serving import make_server

from wordle_web import create_app

PICTURE = Path(__file__).resolve().parent.parent / "docs" / "screenshot.png"
PHONE_STYLE = "width: 300px; margin: 12px; border: 1px solid #888; border-radius: 14px"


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
        with page.expect_navigation():
            page.keyboard.press("Enter")
    if typed:
        page.fill("#guess", typed)
    data = b64encode(page.screenshot()).decode()
    return f'<img style="{PHONE_STYLE}" src="data:image/png;base64,{data}">'


def main() -> None:
    server = make_server("127.0.0.1", 0, create_app({"SECRET_KEY": "screenshot"}), threaded=True)
    Thread(target=server.serve_forever, daemon=True).start()
    url = f"http://127.0.0.1:{server.port}/daily/2026-01-01"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        playing = phone(browser, url, dark=False, guesses=["stare", "fruit"], typed="wri")
        won = phone(browser, url, dark=True, guesses=["stare", "fruit", "wrist"])
        page = browser.new_page(device_scale_factor=1.5)
        page.set_content(f'<div style="display: inline-flex">{playing}{won}</div>')
        page.locator("div").screenshot(path=PICTURE, omit_background=True)


if __name__ == "__main__":
    main()
