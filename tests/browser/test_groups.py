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


def test_long_names_stay_whole_and_back_finds_a_refused_one(visit, script):
    names = [f"Maria-Magdalena von Hohenzollern {end}" for end in ("senior", "junior")]
    maker = visit("/groups", PHONE, script=script).fill(title="Office", name=names[0]).enter()
    tab = visit(maker.page.get_attribute("#group-link", "href"), PHONE, script=script)
    tab.fill(name=names[0]).enter().fill(name=names[1]).enter()
    for name in tab.page.locator(".golf bdi").all():
        assert name.evaluate("name => name.scrollHeight <= name.clientHeight + 1")
    tab.page.go_back()
    expect(tab.page.get_by_role("alert")).to_contain_text("has that name")
