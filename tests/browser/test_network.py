"""The script's one request for a move, on a network that is slow or fails."""

import re
from threading import Event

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
    history, board = tab.begin(link).page.evaluate("history.length"), tab.page.url
    network.requests.clear()
    tab.guess("dog").press("Hint").guess("cat").press("Next").give_up().press("Next")
    assert network.requests == ["POST"] * 6
    assert (tab.page.url, tab.page.evaluate("history.length")) == (
        board.replace("?", "/summary?"),
        history,
    )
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


@pytest.mark.parametrize("how", ["502", "cut"])
def test_a_failed_guess_stays_in_the_row_and_enter_plays_it_once(tab, network, how):
    network.fail(how)
    expect_failure(tab.type("bulky").keys("Enter"))
    assert (tab.row, tab.guesses) == ("bulky", [])
    assert tab.enter().guesses == ["bulky"]
    assert (tab.row, tab.page.get_by_role("alert").count()) == ("", 0)


def test_a_reply_may_take_nine_seconds_but_not_for_ever(tab, network):
    tab.page.clock.install()
    network.fail("slow")
    with tab.new_page():
        tab.type("crane").keys("Enter").page.clock.fast_forward(9000)
        expect(tab.page.locator("#waiting")).to_be_visible()
        expect(tab.page.locator(".live .tile").first).to_have_css("border-style", "dashed")
        network.release()
    expect(tab.page.locator("#waiting")).to_be_hidden()
    network.fail("hang")
    tab.type("bulky").keys("Enter").page.clock.fast_forward(31_000)
    expect_failure(tab)
    assert tab.enter().guesses == ["crane", "bulky"]


@pytest.mark.parametrize("way", ["keys", "tap"])
@pytest.mark.parametrize("typed_by_then", [0, 3, 5])
def test_a_failed_word_and_the_next_keep_their_own_rows(tab, network, way, typed_by_then):
    network.fail("hang")
    getattr(tab.type("fjord").keys("Enter"), way)(*"WALTZ"[:typed_by_then])
    network.release()
    expect_failure(tab)
    assert getattr(tab, way)(*"WALTZ"[typed_by_then:]).letters == ["fjord", "waltz"]
    assert (tab.enter().guesses, tab.row) == (["fjord"], "waltz")


@pytest.mark.parametrize("ending", ["502", "stop"])
def test_a_word_entered_behind_a_failed_one_is_kept_and_not_played(tab, network, ending):
    network.fail("hang")
    tab.type("bulky").keys("Enter", *"wight", "Enter")
    network.release() if ending == "502" else tab.page.evaluate("stop()")
    expect_failure(tab)
    assert tab.letters == ["bulky", "wight"]
    assert tab.keys(*["Backspace"] * 5).tap("Delete", "S").letters == ["bulks"]
    tab.open("/help").page.go_back()
    assert (tab.guesses, network.requests.count("POST")) == ([], 1)


def test_enter_waits_for_the_reply_and_closes_its_row(tab, network):
    network.fail("slow")
    tab.type("crane").keys("Enter", "Enter", *"moisx", "Backspace").tap("T", "Enter", "F").keys("l")
    assert tab.letters == ["crane", "moist"]
    expect(tab.page.locator(".live + .row .tile").first).to_have_css("border-style", "dashed")
    network.release()
    expect(tab.page.locator("#board [role=group]")).to_have_count(2)
    assert (tab.letters, network.requests.count("POST")) == (["crane", "moist"], 2)


@pytest.mark.parametrize("way", ["keys", "tap"])
def test_a_hanging_site_says_the_wait_each_result_and_the_keys_it_did_not_take(tab, network, way):
    network.fail("slow")
    tab.type("crane").keys("Enter", *"moist", "Enter")
    expect(tab.page.locator("#waiting")).to_be_visible()
    getattr(tab, way)(*"BULKY")
    untaken = tab.page.locator("#untaken")
    expect(untaken).to_have_text("Not taken while the site was busy: bulky", ignore_case=True)
    network.release()
    expect(tab.page.locator("#board [role=group]")).to_have_count(2)
    expect(untaken).to_be_visible()
    said = tab.page.locator("#announcer").inner_text()
    assert re.search("(?s)Waiting for the site.*Not taken.*CRANE: C absent.*MOIST: M absent", said)
    expect(tab.guess("bulky").page.locator("#untaken")).to_be_hidden()


@pytest.mark.parametrize("refused", ["cranz", "cran", "cranes"])
def test_a_word_behind_a_refused_one_takes_its_row_and_the_page_says_so(tab, network, refused):
    network.fail("slow")
    tab.type(refused).keys("Enter", *"moist", "Enter")
    network.release()
    expect(tab.page.locator("main").get_by_text(f"Not played: {refused}")).to_be_visible()
    assert (tab.letters, tab.enter().guesses) == (["moist"], ["moist"])


def test_a_word_is_named_when_it_leaves_its_row_for_any_other_reason(tab, network):
    network.fail("502")
    expect_failure(tab.type("fjord").keys("Enter"))
    assert "Not played: FJORD" in tab.type("wal").press("Hint").page.inner_text("main")
    tab.page.context.clear_cookies()
    assert tab.type("tz").enter().row == "waltz"


def test_a_word_that_landed_is_not_said_to_be_unplayed(tab, network):
    network.fail("cut")
    expect_failure(tab.type("fjord").keys("Enter"))
    assert "Not played" not in tab.type("wal").press("Hint").page.inner_text("main")
    assert tab.letters == ["fjord", "wal"]


def test_a_tab_that_is_resumed_keeps_a_failed_word_and_is_silent_offline(tab, network):
    network.fail("502")
    expect_failure(tab.open("/daily").type("fjord").keys("Enter"))
    assert tab.resume().keys(*"wal").letters == ["fjord", "wal"]
    tab.enter().keys(*["Backspace"] * 3).guess("float").page.context.set_offline(True)
    expect(tab.resume().page.locator("#failed")).to_be_hidden()


def test_a_result_that_is_resumed_on_its_own_day_stays_where_it_was_scrolled_to(visit):
    tab = visit("/daily", PHONE, script=True).guess("float").menu("Your stats")
    tab.page.evaluate("scrollTo(0, 300)")
    assert tab.resume().page.evaluate("scrollY") == 300


@pytest.mark.parametrize("mend", [["Backspace", "t"], "float"], ids=["mended", "typed over"])
def test_the_last_row_takes_no_letters_behind_it(tab, network, mend):
    tab.press("Hard").guess("crane", "moist", "bulky")
    network.fail("hang")
    tab.type("floax").keys("Enter", *"ab")
    network.release()
    expect_failure(tab)
    assert tab.keys(*mend).enter().status == "won"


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
    tab.begin(tab.word_set("cat\nbadger")).guess("cat")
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
    played = tab.page.locator("#board [role=group]")
    for number, word in enumerate(words):
        # Only one word can be typed ahead of a reply, so a slow server must not let two be.
        if number > 1:
            played.nth(number - 2).wait_for()
        tab.tap(*word, scatter=True)
        tab.tap("Enter", scatter=True) if script else tab.tap_enter()
    expect(played).to_have_count(7)
    assert tab.guesses == [word.lower() for word in words]


def test_a_first_visit_is_playable_with_no_file_and_the_next_page_asks_for_none(visit, app):
    asked, let_through = [], Event()

    def slow_files(environ, start_response):
        if environ["PATH_INFO"].endswith((".css", ".js")):
            asked.append(environ["PATH_INFO"])
            let_through.wait(30)
        return app(environ, start_response)

    with serving(slow_files) as url:
        tab = visit("about:blank", script=True, base_url=url)
        tab.page.goto("/", wait_until="domcontentloaded")
        expect(tab.page.locator("html.script .tile").first).to_have_css("border-width", "2px")
        let_through.set()
        tab.page.wait_for_load_state("networkidle")
        assert tab.open("/daily").guess("float").status == "won"
    assert sorted(asked) == ["/static/comfort.js", "/static/game.css"]
