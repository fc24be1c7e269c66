"""A group on a phone."""

import pytest

from tests.browser.tab import PHONE, expect

pytestmark = pytest.mark.slow


def test_a_result_with_five_groups_has_its_buttons_on_the_first_screen(visit, script):
    tab = visit("/groups", PHONE, touch=True, script=script)
    for number in range(5):
        tab.open("/groups").fill(title=f"The Thursday Night Quiz Team {number}", name="Ana").enter()
    tab.open("/daily").guess("crane", "moist", "bulky", "pudgy", "wharf", "float")
    expect(tab.page.locator("#standings a")).to_have_count(5)
    expect(tab.page.locator("#share-button")).to_be_in_viewport(ratio=1)
    expect(tab.press("Team 4").page.locator("#group-today .row")).to_have_count(6)
    assert tab.overflow[0] == 0
