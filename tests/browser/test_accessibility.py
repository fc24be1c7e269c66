"""axe-core on every page and board state, and games played without a mouse or colours."""

import re
from urllib.parse import urlsplit

import pytest

from tests.browser.tab import LAPTOP, PHONE, expect
from tests.processes import needs

pytestmark = pytest.mark.slow

WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


def with_a_store(tab, site):
    yield tab.open(f"{site}/groups").fill(title="Third-floor Accounts", name="Maximiliane" * 3)
    yield tab.enter()
    yield tab.press("Play Daily").guess("crane", "float")
    yield tab.press("Third-floor")
    group = tab.page.url
    yield tab.press("Group settings").menu("Leave the group")
    own_link = tab.page.input_value("#own-link")
    tab.page.context.clear_cookies(name=re.compile(rf"-{urlsplit(site).port}\b"))
    yield tab.open(own_link)
    yield tab.open(group).fill(name="Bartholomew Featherstonehaugh")
    yield tab.enter()
    yield tab.open(f"{site}/sets").menu("Add a class").menu("Options")
    tab.page.check("[name=look]")
    yield tab.fill(words="don't - do not\nsaid", roster="Zoë\nAli Khan").press("Make the link")
    teachers = tab.page.url
    yield tab.press("Show the poster")
    yield tab.open(teachers).press("Try the set").fill(name="Aly")
    yield tab.enter()
    yield tab.press("Go on as a newcomer")
    yield tab.press("Cover").give_up()
    yield tab.open(f"{teachers}/report")
    yield tab.press("Aly")
    yield tab.open(f"{site}/sets")
    yield tab.press("Class 1").menu("Add pupils").menu("Let pupils tap")
    tab.page.check("[name=tap_names]")
    class_page = tab.press("Save").page.url
    yield tab.press("Ali Khan")
    yield tab.open(class_page).menu("Add pupils").fill(roster="Ivy\tLi\tF\nKim\tRoy\tF")
    yield tab.press("Add to the class")
    tab.press("Make a word set").menu("Options").fill(words="said\nchip")
    for option in ("young", "hear", "accents"):
        tab.page.check(f"[name={option}]")
    yield tab.press("Make the link")
    yield tab.press("the class’s address")
    yield tab.press("Ivy")
    yield tab.press("Word set")
    yield tab.press("See the word")
    yield tab.open(f"{site}/j").fill(code="CCCC").press("Join")


def every_state(tab, address):
    """Walk through a site with no store, stopping at each page and state, and then one with."""
    yield tab.open("/")
    yield tab.guess("about", "crane")
    yield tab.guess("zzzzz")
    yield tab.press("Hint")
    yield tab.press("Reveal a letter").type("floating")
    for name in ("Give up", "What you know", "More"):
        yield tab.menu(name)
        tab.page.click(".menu[open] > summary")
    yield tab.open("/new")
    yield tab.open("/").guess("float")
    yield tab.press("Review")
    yield tab.open("/analyse").press("Review the game")
    yield tab.fill(guesses="crane qwert gloat").press("Review the game")
    yield tab.press("See what they will see")
    yield tab.open("/daily/2026-01-05/review")
    yield tab.open("/daily")
    yield tab.guess("float")
    yield tab.press("Review").open("/stats").menu("These dailies").menu("These reviews")
    yield tab.open("/daily/2026-01-01").give_up()
    tab.open("/daily/2026-01-02").guess("float").open("/daily/2026-01-03").guess("crane")
    yield tab.open("/daily/2026-01-04")
    yield tab.open("/archive?month=2026-01")
    yield tab.challenge("r2d2")
    yield tab.challenge("hippopotamus", "easy", "A river horse")
    yield tab.press("Open the challenge").guess("abcdefghijkl")
    yield tab.give_up().press("Review")
    yield tab.open("/transfer").menu("Paste a code").press("Check the code")
    tab.open("/transfer").menu("Get a transfer code").menu("Paste a code")
    yield tab.fill(code=tab.page.input_value("#transfer-code"))
    yield tab.press("Check the code")
    yield tab.press("Yes")
    for path in (
        "/archive",
        "/settings",
        "/settings/time-zone",
        "/forget",
        "/help",
        "/credits",
        "/nowhere",
    ):
        yield tab.open(path)
    yield tab.open("/stats/bring").press("Check the figures")
    yield tab.open("/sets")
    link = tab.word_set("a sea dog\tit swims\nx\ttoo short\ncat\tit purrs", "Week 3")
    teachers_link = tab.page.get_attribute("#teacher-link", "href")
    yield tab.menu("Change the set").menu("Options")
    tab.page.fill("[name=words]", "año")
    yield tab.press("Update this set")
    yield tab.open(f"{teachers_link}/worksheet")
    yield tab.open(f"{link}/poster")
    yield tab.begin(link).guess("seacat")
    yield tab.guess("seadog")
    yield tab.press("Next").give_up().press("Next")
    code = tab.page.input_value("#hand-in-code")
    tab.open(f"{teachers_link}/report").page.fill("[name=codes]", f"{code} {code[:50]}")
    yield tab.press("Add to the results")
    yield from with_a_store(tab, address)
    tab.open("/settings").page.check("[name=own_keyboard]")
    yield tab.press("Save").open("/daily/2026-01-03")


@pytest.mark.parametrize(
    ("scheme", "high_contrast", "size", "script"),
    [
        ("light", False, PHONE, True),
        ("dark", False, LAPTOP, False),
        ("light", True, LAPTOP, True),
        ("dark", True, PHONE, False),
    ],
)
def test_axe_finds_no_violation(
    visit, address, address_with_no_store, scheme, high_contrast, size, script
):
    axe = needs("axe_playwright_python.sync_playwright").Axe()
    # axe needs JavaScript, so the game's own script is kept out by other means.
    options = {"bypass_csp": True, "color_scheme": scheme, "base_url": address_with_no_store}
    tab = visit("/", size, size == PHONE, script=True, **options)
    if not script:
        tab.page.route("**/comfort.js*", lambda route: route.abort())
    tab.open("/settings")
    tab.page.set_checked("[name=high_contrast]", high_contrast)
    reports = []
    for _ in every_state(tab.press("Save"), address):
        results = axe.run(tab.page, options={"runOnly": WCAG_22_AA})
        if results.violations_count:
            reports.append(f"{tab.page.title()}\n{results.generate_report()}")
    assert not reports, "\n".join(reports)


def test_nothing_scrolls_sideways_at_320_px(visit, address, address_with_no_store):
    for tab in every_state(visit(size=(320, 568), base_url=address_with_no_store), address):
        assert tab.overflow[0] == 0, tab.page.title()


def tab_to(tab, text, key="Tab"):
    for _ in range(20):
        tab.page.keyboard.press(key)
        if tab.page.locator(":focus", has_text=text).count():
            expect(tab.page.locator(":focus")).to_be_in_viewport()
            return tab
    pytest.fail(f"the keyboard cannot reach {text!r}")


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"size": (683, 325), "device_scale_factor": 2},
        {"size": (320, 568)},
        {"forced_colors": "active"},
    ],
    ids=["laptop", "200% zoom", "320 px", "forced colours"],
)
def test_a_whole_game_by_keyboard_alone(visit, options, script):
    tab = tab_to(visit(script=script, **options), "Easy").enter().guess("about")
    tab_to(tab, "Hint", "Shift+Tab").enter()
    expect(tab.page.locator("[name=guess]")).to_be_in_viewport()
    assert tab.guess("float").status == "won"
    assert tab_to(tab, "New game").enter().status == "playing"
    assert tab.overflow[0] == 0


def test_clues_differ_by_mark_in_forced_colours(visit):
    tiles = visit(forced_colors="active").guess("about").page.locator("#board [data-clue]")
    marks = tiles.evaluate_all("all => all.map(t => ({...getComputedStyle(t, '::after')}))")
    present, absent, correct, *_ = marks
    assert [mark["content"] for mark in (present, absent, correct)] == ['""', "none", '""']
    assert len({present["clipPath"], correct["clipPath"], "none"}) == 3
    assert all(mark["backgroundColor"] == mark["color"] for mark in (present, correct))


def test_a_screen_reader_meets_each_result_where_the_focus_lands(visit):
    tab = visit().guess("about")
    focus = tab.page.locator(":focus")
    expect(focus).to_have_accessible_name("Guess 2 of 6, 5 letters")
    expect(focus).to_have_accessible_description(
        "ABOUT: A present, B absent, O correct, U absent, T correct."
    )
    assert "Not in the word: B U" in tab.menu("What you know").page.locator("main").aria_snapshot()
    tab.open("/").guess("float")
    expect(focus).to_have_accessible_description("The word was FLOAT")
