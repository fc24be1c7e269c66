"""Whole games in Chromium, with JavaScript off."""

import pytest
from playwright.sync_api import expect

from tests.browser.tab import LAPTOP, PHONE


def test_a_win_by_typing(visit):
    tab = visit().type("cranx")
    tab.page.keyboard.press("Backspace")
    tab.guess("e", "FLOAT")
    assert (tab.status, tab.guesses) == ("won", ["crane", "float"])
    expect(tab.page.get_by_text("You won in 2 guesses!")).to_be_focused()


def test_a_loss_at_a_level_chosen_on_the_board(visit):
    tab = visit().press("Hard").guess("crane", "moist", "bulky", "fjord")
    assert (tab.status, tab.page.inner_text("#answer")) == ("lost", "FLOAT")


def test_giving_up_asks_first(visit):
    tab = visit()
    tab.page.get_by_text("Give up", exact=True).click()
    expect(tab.page.get_by_text("counts as a loss")).to_be_visible()
    assert tab.status == "playing"
    assert tab.press("Give up and see the word").status == "lost"


def test_back_to_a_refusal_or_a_new_link_shows_the_page_again(visit):
    tab = visit().guess("zzzzz", "crane")
    tab.page.go_back()
    expect(tab.page.get_by_role("alert")).to_contain_text("ZZZZZ")
    tab.challenge("zoe").press("Open the challenge").page.go_back()
    expect(tab.page.locator("#challenge-link")).to_be_visible()


def test_a_long_word_shows_whole_and_is_refused(visit):
    for size in (PHONE, LAPTOP):
        tab = visit(size=size).type("floating")
        field = tab.page.locator("[name=guess]")
        assert field.evaluate("input => input.scrollWidth <= input.clientWidth")
        expect(tab.enter().page.get_by_role("alert")).to_contain_text("“FLOATING” is too long")
        assert tab.guesses == []


def test_mouse_keys_and_typing_mix(visit):
    tab = visit().type("f")
    with tab.page.expect_navigation():
        tab.page.click("button[value=l]")
    assert tab.tapped == "fl"
    assert tab.guess("oat").status == "won"


def test_a_click_beside_the_board_returns_to_typing(visit):
    tab = visit()
    tab.page.keyboard.press("Tab")
    tab.page.mouse.click(100, 300)
    assert tab.guess("float").status == "won"


def test_fast_taps_arrive_whole_on_a_slow_network(visit):
    tab = visit(size=PHONE, touch=True)
    network = tab.page.context.new_cdp_session(tab.page)
    network.send("Network.enable")
    slow = {"offline": False, "latency": 300, "downloadThroughput": -1, "uploadThroughput": -1}
    network.send("Network.emulateNetworkConditions", slow)
    for word in ("APPLE", "MOIST", "FLOAT"):
        tab.tap(*word, gap=120).tap_enter()
    assert tab.guesses == ["apple", "moist", "float"]


def test_tapped_letters_can_be_edited_before_and_after_a_refusal(visit):
    tab = visit(size=PHONE, touch=True).tap("Delete", *"FX", "Delete", *"LOAZQ")
    assert tab.tapped == "floaz"
    expect(tab.tap_enter().page.get_by_role("alert")).to_contain_text("FLOAZ")
    assert tab.tap("Delete", "T").tap_enter().status == "won"


def test_two_tabs_reload_and_back_spend_no_turn(visit):
    one = visit()
    other = one.another()
    one.page.bring_to_front()
    one.guess("crane")
    one.page.reload()
    one.page.go_back()
    assert one.guesses == ["crane"]
    other.page.bring_to_front()
    expect(other.guess("moist").page.get_by_role("alert")).to_contain_text("out of date")
    assert other.guess("moist").guesses == ["crane", "moist"]


@pytest.mark.parametrize("size", [PHONE, LAPTOP], ids=["phone", "laptop"])
@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_the_board_and_keyboard_fit_without_scrolling(visit, size, level):
    tab = visit(size=size, touch=size == PHONE)
    for length in (4, 5, 6, 7, 8, 12):
        word = "abcdefghijkl"[:length]
        tab.challenge(word, level).press("Open the challenge")
        assert tab.overflow == (0, 0)
        tab.guess(word[1:] + "z", word[:0:-1] + "y", "q")
        assert tab.overflow == (0, 0)
        # A full row must not scroll its letters out of their tiles.
        assert tab.type(word).page.locator("[name=guess]").evaluate("i => i.scrollLeft") == 0


def test_the_theme_follows_the_system_unless_chosen(visit):
    def background(tab):
        return tab.page.evaluate("getComputedStyle(document.body).backgroundColor")

    light, dark = visit(color_scheme="light"), visit(color_scheme="dark")
    colours = background(light), background(dark)
    assert colours[0] != colours[1]
    for tab, theme in ((light, "dark"), (dark, "light")):
        tab.open("/settings").page.check(f"[value={theme}]")
        tab.press("Save")
    assert (background(dark), background(light)) == colours


@pytest.mark.parametrize(
    ("motion", "flips"), [("no-preference", ["none", "flip"]), ("reduce", ["none"] * 2)]
)
def test_only_the_newest_row_flips(visit, motion, flips):
    tiles = (
        visit(reduced_motion=motion)
        .guess("crane", "moist")
        .page.locator("#board [data-clue]:first-child")
    )
    assert tiles.evaluate_all("all => all.map(t => getComputedStyle(t).animationName)") == flips


def test_one_tap_selects_the_whole_share_block(visit):
    tab = visit(size=PHONE).guess("crane", "float")
    tab.page.click("#share")
    assert tab.page.evaluate("String(getSelection())").strip() == tab.page.text_content("#share")
