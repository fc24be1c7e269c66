"""The comfort that only the optional script gives."""

from datetime import UTC, datetime, timedelta
from functools import partial
from zoneinfo import ZoneInfo

import pytest
import time_machine

from tests.browser.tab import PHONE, expect
from tests.processes import serving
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


@pytest.mark.parametrize("refused", ["cranz", "cranes"])
def test_typing_a_whole_word_after_a_refused_full_row_plays_that_word(visit, refused):
    assert visit().guess(refused, "float").guesses == ["float"]


def test_a_refused_word_can_still_be_typed_over_after_a_hint(visit):
    assert visit().guess("mounx").press("Hint").type("crane").row == "crane"


def test_enter_plays_the_word_after_giving_up_is_cancelled(visit):
    tab = visit().type("float").menu("Give up").menu("Cancel")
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
    tab = visit().menu("More").keys("Control+b", "Alt+x")
    expect(tab.page.locator("#more summary")).to_be_focused()
    assert tab.keys(*"flo").row == "flo"
    tab.page.mouse.click(1300, 20)
    tab.keys(*"at").page.mouse.click(1300, 20)
    assert tab.enter().status == "won"
    tab.open("/challenge").page.locator("[name=word]").press_sequentially("zoe")
    assert tab.page.input_value("[name=word]") == "zoe"


def test_copy_works_without_the_clipboard_api_and_share_uses_the_phones_sheet(visit):
    tab = visit()
    tab.page.add_init_script(
        "delete Navigator.prototype.clipboard; navigator.share = async (data) => window.sent = data"
    )
    text = tab.open("/daily").guess("float").page.input_value("#share")
    tab.page.click("#share-button")
    assert tab.page.evaluate("sent.text") == text
    tab.page.get_by_text("More ways to share").click()
    tab.page.get_by_role("button", name="Copy").first.click()
    expect(tab.page.get_by_role("button", name="Copied")).to_be_visible()
    tab.open("/transfer").menu("Paste a code").page.locator("[name=code]").press("Control+v")
    assert tab.page.input_value("[name=code]") == text


def test_with_no_share_sheet_the_share_button_copies_and_stays_in_view(visit):
    tab = visit(size=PHONE)
    tab.page.add_init_script("delete Navigator.prototype.share")
    text = tab.open("/daily").guess("float").page.input_value("#share")
    tab.page.click("#share-button")
    expect(tab.page.get_by_role("link", name="Copied")).to_be_in_viewport()
    tab.open("/transfer").menu("Paste a code").page.locator("[name=code]").press("Control+v")
    assert tab.page.input_value("[name=code]") == text


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_the_first_daily_is_the_browsers_own_day(visit, zone):
    """At any hour, one of these zones is on another day than the server."""
    before = puzzle_number(datetime.now(ZoneInfo(zone)).date())
    tab = visit("/daily", timezone_id=zone)
    shown = int(tab.page.locator("h1:visible").inner_text().split()[1])
    assert before <= shown <= puzzle_number(datetime.now(ZoneInfo(zone)).date())


@pytest.mark.parametrize("guesses", [[], ["float"]], ids=["untouched", "finished"])
def test_a_tab_that_is_resumed_next_morning_shows_the_new_daily(visit, guesses):
    with time_machine.travel(datetime(2026, 3, 2, 20, tzinfo=UTC)) as clock:
        tab = visit("/settings")
        tab.page.select_option("[name=timezone]", "Europe/London")
        tab.press("Save").open("/daily").guess(*guesses)
        clock.shift(timedelta(hours=12))
        expect(tab.resume().page.locator("h1")).to_contain_text("Daily 62")
        assert tab.guess("crane").guesses == ["crane"]


def test_a_scripted_board_has_no_radios_and_a_guess_keeps_what_did_not_change(visit):
    tab = visit()
    key = tab.page.locator("[name=key][value=q]").element_handle()
    for _ in range(2):
        assert tab.page.locator("[type=radio], .taps").count() == 0
        tab.guess("crane")
    assert key.evaluate("key => key.isConnected")


def test_letters_follow_a_word_that_was_too_short_and_a_space_fills_no_tile(visit):
    tab = visit().guess("moun").keys("d", " ")
    assert (tab.row, tab.page.input_value("#guess")) == ("mound", "mound")
    assert tab.keys("d").row == "moundd"
    assert tab.keys("Backspace").enter().guesses == ["mound"]


@pytest.mark.parametrize("way", ["keys", "tap"])
def test_a_click_on_a_tile_lets_one_letter_be_changed(visit, way):
    tab = visit().type("stare")
    tab.page.locator(".live .tile").nth(1).click()
    getattr(tab, way)("H")
    assert tab.row == "share"
    getattr(tab, way)("O")
    assert (tab.row, tab.enter().guesses) == ("shore", ["shore"])


@pytest.fixture
def everywhere(bundled_app, visit):
    with serving(bundled_app) as url:
        yield partial(visit, base_url=url)


@pytest.mark.parametrize(
    ("code", "typed", "shown"),
    [("de", "weiß", "weiss"), ("de", "GROẞ", "gross"), ("fr", "cœur", "coeur")],
)
def test_a_letter_that_plays_as_two_fills_two_tiles(everywhere, code, typed, shown):
    tab = everywhere(f"/{code}/daily/2026-01-01").type(typed)
    assert (tab.row, tab.enter().guesses) == (shown, [shown])


def test_a_dead_key_starts_a_new_word_after_a_refusal(everywhere):
    tab = everywhere("/es/daily/2026-01-01").guess("zzzzz")
    keyboard = tab.page.context.new_cdp_session(tab.page)
    keyboard.send("Input.imeSetComposition", {"text": "´", "selectionStart": 1, "selectionEnd": 1})  # noqa: RUF001
    keyboard.send("Input.insertText", {"text": "á"})
    assert tab.type("rbol").row == "árbol"


def test_an_icon_on_an_iphone_offers_the_transfer_code(visit):
    tab = visit(
        "/daily", PHONE, user_agent="Mozilla/5.0 (iPhone; CPU iPhone OS 18_7 like Mac OS X)"
    )
    offer = tab.page.get_by_role("link", name="Bring yours from the browser")
    expect(offer).to_be_hidden()
    tab.page.add_init_script("navigator.standalone = true")
    tab.open("/daily").press("Bring yours")
    assert tab.page.url.endswith("/transfer")
