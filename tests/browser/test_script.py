"""The comfort that only the optional script gives."""

from datetime import datetime
from functools import partial
from zoneinfo import ZoneInfo

import pytest

from tests.browser.tab import expect
from wordle_web.languages.daily import puzzle_number

pytestmark = pytest.mark.slow


@pytest.fixture
def visit(visit):
    return partial(visit, script=True)


def test_a_refused_word_can_be_mended_or_typed_over(visit):
    tab = visit().guess("moisr").keys("Backspace").guess("t")
    tab.guess("ceane").keys(*["ArrowLeft"] * 3, "Backspace", "r")
    assert tab.row == "crane"
    assert tab.enter().guess("zzzzz", "floa", "t").guesses == ["moist", "crane", "float"]


@pytest.mark.parametrize("refused", ["c", "cran", "cranz", "cranes"])
def test_typing_a_whole_word_after_any_refusal_plays_that_word(visit, refused):
    assert visit().guess(refused, "float").guesses == ["float"]


def test_enter_plays_the_word_after_giving_up_is_cancelled(visit):
    tab = visit().type("float")
    tab.page.get_by_role("button", name="Give up", exact=True).click()
    tab.page.get_by_role("button", name="Cancel").click()
    assert tab.guess("").status == "won"


def test_clicks_typing_and_backspace_edit_one_row(visit):
    tab = visit().tap(*"CRX").keys("Backspace", *"ane")
    assert tab.row == "crane"
    assert tab.enter().guesses == ["crane"]


@pytest.mark.parametrize("button", ["Hint", "Easy"])
def test_a_half_typed_word_outlasts_a_button(visit, button):
    tab = visit().type("fx").press(button).keys("Backspace")
    assert tab.row == "f"
    tab.keys("Tab")
    tab.page.get_by_role("button", name="Use my own keyboard").focus()
    assert tab.enter().guess("loat").status == "won"


def test_typing_works_from_anywhere_but_takes_no_shortcut_or_other_field(visit):
    tab = visit()
    tab.page.get_by_role("button", name="More").click()
    tab.keys("Control+b", "Alt+x")
    expect(tab.page.get_by_role("button", name="More")).to_be_focused()
    assert tab.keys(*"flo").row == "flo"
    tab.page.mouse.click(1300, 20)
    tab.keys(*"at").page.mouse.click(1300, 20)
    assert tab.enter().status == "won"
    tab.open("/challenge").page.locator("[name=word]").press_sequentially("zoe")
    assert tab.page.input_value("[name=word]") == "zoe"


def test_keys_pressed_while_the_next_board_loads_are_kept(visit):
    tab, held = visit(), []
    tab.page.route("**/", lambda route: held.append(route), times=1)
    tab.type("crane")
    # The reply waits for the keys, so that none can fall in the instant when the pages change.
    with tab.page.expect_navigation():
        tab.keys("Enter", *"moisx", "Backspace", "t")
        # Playwright reports the request only while it is being called.
        for _ in range(1000):
            if held:
                break
            tab.keys("Shift")
        held[0].continue_()
    assert (tab.guesses, tab.row) == (["crane"], "moist")


@pytest.mark.parametrize("moment", ["readystatechange", "load"])
def test_a_key_that_the_browser_dropped_is_known_by_its_release(visit, moment):
    tab = visit()
    release = "dispatchEvent(new KeyboardEvent('keyup', {key: 'm', code: 'KeyM'}))"
    target = "window" if moment == "load" else "document"
    listen = f"{target}.addEventListener('{moment}', () => {release}, {{once: true}})"
    tab.page.add_init_script(f"Date.now = () => 0; {listen}")
    tab.type("cran").page.keyboard.down("e")
    tab.enter().page.keyboard.up("e")
    assert (tab.guesses, tab.row) == (["crane"], "m")


def test_it_makes_no_request(visit):
    tab, requests = visit(), []
    tab.page.on("request", lambda request: requests.append(request))
    tab.tap(*"FLO").guess("at").page.get_by_role("button", name="Copy").first.click()
    pages = [each.method for each in requests if "/static/" not in each.url]
    assert pages == ["POST", "GET"]


def test_copy_works_without_the_clipboard_api_and_share_uses_the_phones_sheet(visit):
    tab = visit()
    tab.page.add_init_script(
        "delete Navigator.prototype.clipboard; navigator.share = async (data) => window.sent = data"
    )
    text = tab.open("/daily").guess("float").page.input_value("#share")
    tab.page.get_by_role("button", name="Share").click()
    assert tab.page.evaluate("sent.text") == text
    tab.page.get_by_role("button", name="Copy").first.click()
    expect(tab.page.get_by_role("button", name="Copied")).to_be_visible()
    tab.open("/transfer").page.locator("[name=code]").press("Control+v")
    assert tab.page.input_value("[name=code]") == text


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_the_first_daily_is_the_browsers_own_day(visit, zone):
    """At any hour, one of these zones is on another day than the server."""
    before = puzzle_number(datetime.now(ZoneInfo(zone)).date())
    tab = visit("/daily", timezone_id=zone)
    expect(tab.page.get_by_text("Choose your time zone")).to_be_hidden()
    assert tab.guess("crane").guesses == ["crane"]
    after = puzzle_number(datetime.now(ZoneInfo(zone)).date())
    assert before <= int(tab.page.inner_text("h1").split()[1]) <= after
