import shutil

import pytest

from tests.browser.tab import Tab
from tests.processes import needs, serving


@pytest.fixture(scope="session")
def chromium():
    path = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("chrome")
    return path or pytest.skip("put Chromium on PATH, as in: apt-get install chromium")


@pytest.fixture(scope="package")
def browser(chromium):
    with needs("playwright.sync_api").sync_playwright() as playwright:
        # Playwright turns the back-forward cache off, and real browsers have it on.
        unwanted = ["--disable-back-forward-cache"]
        yield playwright.chromium.launch(executable_path=chromium, ignore_default_args=unwanted)


@pytest.fixture(scope="package")
def address(app):
    with serving(app) as url:
        yield url


@pytest.fixture(scope="package")
def address_with_no_store(app_with_no_store):
    with serving(app_with_no_store) as url:
        yield url


@pytest.fixture(scope="package")
def address_in_every_language(bundled_app):
    with serving(bundled_app) as url:
        yield url


@pytest.fixture(params=[False, True], ids=["no script", "script"])
def script(request):
    return request.param


@pytest.fixture
def visit(browser, address):
    """Opens the site as a new visitor, with JavaScript off unless a test turns it on."""
    contexts, errors = [], []

    def open_tab(path="/", size=(1366, 650), touch=False, script=False, **options):
        viewport = {"width": size[0], "height": size[1]}
        defaults = {"java_script_enabled": script, "reduced_motion": "reduce", "base_url": address}
        context = browser.new_context(
            viewport=viewport, has_touch=touch, is_mobile=touch, **(defaults | options)
        )
        context.on("weberror", lambda error: errors.append(error.error))
        contexts.append(context)
        return Tab(context.new_page()).open(path)

    yield open_tab
    for context in contexts:
        context.close()
    assert errors == []
