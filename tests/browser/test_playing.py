"""Whole games and a player's slips in Chromium, with the optional script off and on."""

from contextlib import nullcontext

import pytest

from tests.browser.tab import LAPTOP, PHONE, expect
from tests.processes import FIXTURES, serving

slow = pytest.mark.slow


def test_a_win_by_typing(visit, script):
    tab = visit(script=script).type("cranx").keys("Backspace").guess("e", "FLOAT")
    assert (tab.status, tab.guesses) == ("won", ["crane", "float"])
    expect(tab.page.get_by_text("You won in 2 guesses!")).to_be_focused()


@slow
def test_a_loss_at_a_level_chosen_on_the_board(visit, script):
    tab = visit(script=script).press("Hard").guess("crane", "moist", "bulky", "fjord")
    assert (tab.status, tab.page.inner_text("#answer")) == ("lost", "FLOAT")


@slow
def test_giving_up_asks_first_and_cancelling_keeps_the_word(visit, script):
    tab = visit(script=script).type("flo")
    expect(tab.menu("Give up").page.get_by_text("counts as a loss")).to_be_visible()
    assert (tab.menu("Cancel").status, tab.row) == ("playing", "flo")
    assert tab.give_up().status == "lost"


@slow
def test_the_menu_closes_on_a_click_outside_or_with_the_script_on_escape(visit, script):
    tab = visit(script=script).guess("crane")
    closers = [lambda: tab.page.mouse.click(30, 500), lambda: tab.keys("Escape")]
    for close in closers[: 1 + script]:
        expect(tab.menu("More").page.locator(".menu[open] > div")).to_be_in_viewport(ratio=1)
        close()
        expect(tab.page.locator(".menu[open]")).to_have_count(0)
    tab.page.mouse.click(30, 500)
    assert tab.guess("float").status == "won"


@slow
@pytest.mark.parametrize("way", ["typed", "tapped"])
def test_what_the_row_shows_after_a_refusal_is_what_plays(visit, script, way):
    def refused():
        tab = visit(script=script)
        tab.guess("mounx") if way == "typed" else tab.tap(*"MOUNX").tap_enter()
        assert tab.row == "mounx"
        return tab

    expect(refused().enter().page.get_by_role("alert")).to_contain_text("MOUNX")
    tab = refused().type("mound")
    assert (tab.row, tab.enter().guesses) == ("mound", ["mound"])
    tab = refused()
    if way == "typed":
        with nullcontext() if script else tab.new_page():
            tab.tap("Delete")
        tab.type("d")
    else:
        tab.tap("Delete", "D")
    assert (tab.row, tab.tap_enter().guesses) == ("mound", ["mound"])


@slow
@pytest.mark.parametrize("size", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_a_long_word_shows_whole_and_is_refused(visit, script, size):
    tab = visit(size=size, script=script).type("floating")
    assert tab.row == "floating"
    assert tab.page.locator("#guess").evaluate("input => input.scrollWidth <= input.clientWidth")
    expect(tab.enter().page.get_by_role("alert")).to_contain_text("“FLOATING” is too long")
    assert tab.guess("float").guesses == ["float"]


@slow
def test_with_no_script_the_board_says_when_typing_is_paused_and_any_click_resumes_it(visit):
    tab = visit()
    paused = tab.page.get_by_text("Typing is paused")
    for x, y in [(30, 60), (1300, 620), (683, 100), (560, 65), (400, 480), (100, 580)]:
        expect(paused).to_be_hidden()
        tab.keys("Tab")
        expect(paused).to_be_visible()
        tab.page.mouse.click(x, y)
    assert tab.guess("float").status == "won"


@slow
def test_with_no_script_a_click_in_the_row_or_a_leading_space_moves_nothing(visit):
    tab = visit().type(" flo")
    first = tab.page.locator(".live .tile").first.bounding_box()
    tab.page.mouse.click(first["x"] + 5, first["y"] + 20)
    spacing = "e => [getComputedStyle(e).wordSpacing, e.matches(':valid')]"
    word_spacing, is_valid = tab.page.locator("#guess").evaluate(spacing)
    assert is_valid
    assert float(word_spacing.removesuffix("px")) < -first["width"]
    assert tab.guess("at").status == "won"


@slow
def test_keys_and_typing_mix(visit, script):
    tab = visit(script=script).type("floats")
    if script:
        tab.tap("Delete")
    else:
        with tab.new_page():
            tab.tap("Delete")
    assert tab.row == "float"
    assert tab.tap("Delete", "T").tap_enter().status == "won"


@slow
@pytest.mark.parametrize("touch", [False, True], ids=["mouse", "finger"])
def test_fast_keys_arrive_whole_on_a_slow_network(visit, script, touch):
    tab = visit(size=PHONE if touch else LAPTOP, touch=touch, script=script).slow_down()
    for word in ("APPLE", "MOIST", "FLOAT"):
        tab.tap(*word, gap=120).tap_enter()
    assert tab.guesses == ["apple", "moist", "float"]


@slow
def test_tapped_letters_can_be_edited_before_and_after_a_refusal(visit, script):
    tab = visit(size=PHONE, touch=True, script=script).tap("Delete", *"FX", "Delete", *"LOAZQ")
    assert tab.row == "floaz"
    expect(tab.tap_enter().page.get_by_role("alert")).to_contain_text("FLOAZ")
    assert tab.tap("Delete", "T").tap_enter().status == "won"


@slow
def test_two_tabs_reload_and_back_spend_no_turn(visit, script):
    one = visit(script=script)
    other = one.another()
    one.page.bring_to_front()
    one.guess("crane", "zzzzz").page.reload()
    one.open("/help").page.go_back() if script else one.page.go_back()
    assert (one.guesses, one.page.get_by_role("alert").count()) == (["crane"], 0)
    other.page.bring_to_front()
    expect(other.guess("moist").page.get_by_role("alert")).to_contain_text("out of date")
    assert other.guess("moist").guesses == ["crane", "moist"]


@slow
def test_back_shows_a_new_link_or_set_again(visit):
    tab = visit().challenge("zoe").press("Open the challenge")
    tab.page.go_back()
    expect(tab.page.locator("#challenge-link")).to_be_visible()
    tab.open(tab.word_set("badger - it digs"))
    tab.page.go_back(wait_until="commit")
    expect(tab.page.locator("#set-link")).to_be_visible()


@slow
def test_after_forget_me_back_shows_nothing_of_the_last_player(visit, script):
    tab = visit("/daily", script=script).guess("cranz", "crane", "float")
    tab.page.get_by_text("More ways to share").click()
    tab.press("Challenge a friend with").press("Make the link").word_set("badger - it digs")
    tab.open("/settings").page.check("[value=dark]")
    tab.press("Save").open("/transfer").menu("Paste a code")
    tab.page.fill("[name=code]", tab.page.input_value("#transfer-code"))
    tab.press("Check the code").press("Yes").open("/forget").press("Yes, forget me")
    seen = "document.documentElement.outerHTML + [...document.forms].map(f => [...new FormData(f)])"
    history = tab.page.evaluate("history.length")
    assert history > 10
    for _ in range(history - 2):
        try:
            tab.page.go_back()
        except Exception as error:
            # A page that answered a POST is gone, and the browser offers to send it again.
            assert "ERR_CACHE_MISS" in str(error)  # noqa: PT017
            tab.page.wait_for_url("chrome-error://*/")
            continue
        shown = tab.page.evaluate(seen).lower()
        secrets = [
            "cranz",
            "crane",
            "float",
            "/c/gaaa",
            "/s/gaaa",
            'data-theme="dark"',
            "theme,dark",
        ]
        assert [secret for secret in secrets if secret in shown] == [], tab.page.url


@slow
@pytest.mark.parametrize(
    ("code", "tapped", "played", "typed"),
    [
        ("el", "ΗΛΙΟΣ", "ΗΛΙΟΣ", "λόγος"),
        ("tr", "SİNİR", "SİNİR", "SINIF"),
        ("he", "שלומכ", "שלומך", "שולחן"),  # A played word ends in its letter's final form.
    ],
)
def test_a_hosts_own_alphabet(visit, site, script, code, tapped, played, typed):
    with serving(site(LANGUAGE=FIXTURES / "languages" / code)) as url:
        tab = visit("/daily", base_url=url, script=script).tap(*tapped)
        assert "".join(tab.page.locator(".live .tile").all_inner_texts()) == tapped
        tiles = tab.tap_enter().page.locator("#board [data-clue]")
        assert "".join(tiles.all_inner_texts()) == played
        is_right_to_left = tiles.first.bounding_box()["x"] > tiles.last.bounding_box()["x"]
        assert is_right_to_left == (code == "he")
        assert tab.guess(typed).status == "won"
