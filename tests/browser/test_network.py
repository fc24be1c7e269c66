"""The script's one request for a move, on a network that is slow or fails."""

import pytest

from tests.browser.network import Flaky
from tests.browser.tab import PHONE, expect
from tests.processes import serving

pytestmark = pytest.mark.slow


@pytest.fixture
def network(app):
    flaky = Flaky(app)
    with serving(flaky) as flaky.url:
        yield flaky
        flaky.release()


@pytest.fixture
def tab(visit, network):
    return visit(script=True, base_url=network.url)


def expect_failure(tab):
    expect(tab.page.get_by_role("alert")).to_contain_text("did not answer", timeout=20_000)


def test_every_move_is_one_request_and_leaves_the_history_alone(tab, network):
    link = tab.word_set("cat\nbadger")
    history = tab.open(link).page.evaluate("history.length")
    network.requests.clear()
    tab.guess("dog").press("Hint").guess("cat").press("Next").give_up().press("Next")
    assert network.requests == ["POST"] * 6
    assert (tab.page.url, tab.page.evaluate("history.length")) == (link, history)
    assert tab.page.title().startswith("Word set")
    expect(tab.page.locator("#set-summary table")).to_have_css("border-collapse", "collapse")


def test_the_title_focus_and_announcement_follow_the_game(tab):
    announcer = tab.page.locator("#announcer").element_handle()
    tab.guess("about")
    assert tab.page.title().startswith("Practice, guess 2 of 6")
    assert announcer.inner_text() == "ABOUT: A present, B absent, O correct, U absent, T correct."
    tab.guess("zzzzz")
    assert "not in the word list" in announcer.inner_text()
    tab.guess("float")
    assert "The word was FLOAT" in announcer.inner_text()
    expect(tab.page.get_by_role("heading", name="You won in 2 guesses!")).to_be_focused()
    tab.open("/help").page.go_back()
    assert tab.status == "won"


@pytest.mark.parametrize("how", ["502", "hang", "cut"])
def test_a_failed_guess_stays_in_the_row_and_enter_plays_it_once(tab, network, how):
    network.fail(how)
    expect_failure(tab.type("bulky").keys("Enter"))
    assert (tab.row, tab.guesses) == ("bulky", [])
    assert tab.enter().guesses == ["bulky"]
    assert (tab.row, tab.page.get_by_role("alert").count()) == ("", 0)


@pytest.mark.parametrize("ending", ["502", "stop"])
def test_nothing_entered_behind_a_failed_guess_is_played(tab, network, ending):
    network.fail("hang")
    tab.type("bulky").keys("Enter", *"wight", "Enter")
    network.release() if ending == "502" else tab.page.evaluate("stop()")
    expect_failure(tab)
    assert tab.keys("Backspace").row == "bulk"
    tab.open("/help").page.go_back()
    assert (tab.guesses, network.requests.count("POST")) == ([], 1)


def test_words_entered_ahead_of_a_slow_reply_are_shown_and_then_played(tab, network):
    network.fail("slow")
    tab.type("crane").keys("Enter", "Enter", *"moisx", "Backspace").tap("T", "Enter", "F").keys("l")
    assert "".join(tab.page.inner_text("#board").split()) == "CRANEMOISTFL"
    network.release()
    expect(tab.page.locator("#board [role=group]")).to_have_count(2)
    assert (tab.guesses, tab.row) == (["crane", "moist"], "fl")


def test_a_word_entered_behind_a_refused_one_waits_to_be_seen(tab, network):
    network.fail("slow")
    tab.type("cranz").keys("Enter", *"moist", "Enter")
    network.release()
    expect(tab.page.get_by_role("alert")).to_contain_text("CRANZ")
    assert (tab.guesses, tab.row) == ([], "moist")


@pytest.mark.parametrize("is_slow", [False, True])
@pytest.mark.parametrize(
    ("sent", "then", "row"),
    [("cranx", ["Delete", "E"], "crane"), ("moun", "DD", "mound"), ("cranx", "MO", "mo")],
)
def test_keys_after_a_refusal_do_the_same_at_any_speed(tab, network, is_slow, sent, then, row):
    network.fail("slow")
    with tab.new_page():
        tab.type(sent).keys("Enter").tap(*then * is_slow)
        network.release()
    assert tab.tap(*then * (not is_slow)).row == row


def test_a_word_entered_behind_a_hint_is_played_and_other_buttons_look_busy(tab, network):
    network.fail("slow")
    hint = tab.type("crane").page.get_by_role("button", name="Hint")
    hint.click()
    expect(hint).to_have_css("opacity", "0.4")
    tab.tap("Enter")
    network.release()
    expect(tab.page.locator("#board [role=group]")).to_have_count(1)
    assert (tab.guesses, tab.row) == (["crane"], "")


def test_next_can_be_tried_again_and_keeps_the_keys_pressed_meanwhile(tab, network):
    tab.open(tab.word_set("cat\nbadger")).guess("cat")
    network.fail("502")
    tab.page.get_by_role("button", name="Next").click()
    expect_failure(tab)
    network.fail("slow")
    with tab.new_page():
        tab.keys("Enter", *"bax", "Backspace", "d")
        network.release()
    assert tab.row == "bad"


@pytest.mark.parametrize("menu", ["What you know", "Give up"])
def test_an_open_menu_takes_no_tap_from_the_keys(visit, script, menu):
    tab = visit(size=PHONE, touch=True, script=script).guess("crane").menu(menu)
    assert tab.tap(*"MOUND").row == "mound"


@pytest.mark.parametrize("touch", [False, True], ids=["mouse", "finger"])
def test_no_scattered_tap_is_lost_while_pages_change(visit, network, script, touch):
    words = ["CRANE", "MOIST", "BULKY", "FJORD", "VIXEN", "GLYPH", "WALTZ"]
    tab = visit(size=PHONE, touch=touch, script=script, base_url=network.url).press("Easy")
    for word in words:
        tab.tap(*word, scatter=True)
        tab.tap("Enter", scatter=True) if script else tab.tap_enter()
    expect(tab.page.locator("#board [role=group]")).to_have_count(7)
    assert tab.guesses == [word.lower() for word in words]
