"""The day's figures and the charts, on a phone."""

from datetime import UTC, datetime

import pytest

from tests.browser.tab import PHONE, expect
from tests.browser.test_accessibility import WCAG_22_AA
from tests.daily.editor import editors_link
from tests.figures.crowd import count_game
from tests.processes import needs, serving
from wordle_web.languages.daily import puzzle_number

pytestmark = pytest.mark.slow


@pytest.fixture
def crowded_site(site, tmp_path):
    """Gives its address, and its editor's page. Each of its last days has figures."""
    (tmp_path / "days.csv").write_text("date,word\n2026-01-01,first\n")
    app = site("float", CALENDAR=tmp_path / "days.csv", TIMEZONE="UTC")
    today = puzzle_number(datetime.now(UTC).date())
    for number in range(today - 1, today + 2):
        for n in range(50):
            count_game(app, str(n), number, n % 7 or None)
    with serving(app) as url:
        yield url, editors_link(tmp_path / "days.csv").removeprefix("http://localhost")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_they_fit_and_pass_axe(visit, crowded_site, scheme):
    axe, (url, editors_page) = needs("axe_playwright_python.sync_playwright").Axe(), crowded_site
    options = {"runOnly": WCAG_22_AA}
    tab = visit("/daily", PHONE, script=True, base_url=url, color_scheme=scheme, bypass_csp=True)
    tab.guess("crane", "moist", "bulky", "pudgy", "wharf", "float")
    expect(tab.page.locator("#day-figures")).to_be_in_viewport(ratio=0.9)
    for path in ("/daily", "/stats", editors_page):
        tab.open(path)
        expect(tab.page.locator(".spread, .plot").first).to_be_visible()
        assert (tab.overflow[0], axe.run(tab.page, options=options).response["violations"]) == (
            0,
            [],
        )
