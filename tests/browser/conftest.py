import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.tab import Tab
from tests.processes import serving


@pytest.fixture(scope="package")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("chrome")
    if not path:
        pytest.skip("put Chromium on PATH, as in: apt-get install chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture(scope="package")
def address(app):
    with serving(app) as url:
        yield url


@pytest.fixture
def visit(browser, address):
    """Opens the site as a new visitor, with JavaScript off unless a test turns it on."""
    contexts = []

    def open_tab(path="/", size=(1366, 650), touch=False, **options):
        viewport = {"width": size[0], "height": size[1]}
        defaults = {"java_script_enabled": False, "reduced_motion": "reduce", "base_url": address}
        contexts.append(
            browser.new_context(
                viewport=viewport, has_touch=touch, is_mobile=touch, **(defaults | options)
            )
        )
        return Tab(contexts[-1].new_page()).open(path)

    yield open_tab
    for context in contexts:
        context.close()
