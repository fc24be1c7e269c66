"""Larger text never gives smaller letters, and never parts the live row from the keys."""

import pytest

from tests.browser.network import Flaky
from tests.browser.tab import LAPTOP, PHONE, TABLET, expect
from tests.processes import serving

pytestmark = pytest.mark.slow

SCALES = (1, 1.1, 1.25, 1.5, 2, 3)
SIZES = """() => [".tile", "#clue", ".key button"].map(selector => document.querySelector(selector))
    .filter(Boolean).map(each => parseFloat(getComputedStyle(each).fontSize))"""


SCREENS = [(320, 480), (360, 560), PHONE, (540, 360), (640, 280), (667, 375), TABLET, LAPTOP]
LONG_CLUE = "What a cork, a boat, a duck or a swimmer at rest does on the surface of a lake or pond"
#: Whether the first line of an element is on the screen, and in the view of whatever scrolls it.
IS_IN_VIEW = """element => {
    const {top, bottom, left, right} = element.getBoundingClientRect();
    const notes = element.closest(".notes")?.getBoundingClientRect();
    const end = notes ? Math.min(bottom, top + 32) : bottom;
    const isInNotes = !notes || (top >= notes.top - 1 && end <= notes.bottom + 1);
    return isInNotes && top >= 0 && end <= innerHeight + 1 && left >= 0 && right <= innerWidth;
}"""


def hidden(tab, *more):
    """Those of the live row, the keys and `more` that are off the screen, or over the row."""
    parts = {each: tab.page.locator(each).first for each in (".live", ".keyboard", *more)}
    off = [name for name, part in parts.items() if not part.evaluate(IS_IN_VIEW)]
    row, stage = (tab.page.locator(each).bounding_box() for each in (".live", ".stage"))
    return off + [".live"] * (row["y"] + row["height"] > stage["y"] + stage["height"] + 1)


def set_text(tab, scale):
    sizes = {"fontSizes": {"standard": round(16 * scale)}}
    tab.page.context.new_cdp_session(tab.page).send("Page.setFontSizes", sizes)
    return tab.open(tab.page.url)


@pytest.mark.parametrize("size", [PHONE, (667, 375), TABLET, LAPTOP, (1920, 1080)], ids=str)
@pytest.mark.parametrize("word", ["float", "hippopotamus"])
def test_letters_never_shrink(visit, size, word):
    tab = visit(size=size).challenge(word, clue="It swims").press("Open the challenge")
    for guess in (word[::-1], word):
        set_text(tab, 1).page.set_viewport_size({"width": size[0], "height": size[1]})
        usual = tab.guess(guess).page.evaluate(SIZES)
        for scale in SCALES:
            tab.page.set_viewport_size({"width": size[0] // scale, "height": size[1] // scale})
            zoomed = [scale * each for each in tab.page.evaluate(SIZES)]
            assert min(a / b for a, b in zip(zoomed, usual, strict=True)) > 0.99, ("zoom", scale)
        tab.page.set_viewport_size({"width": size[0], "height": size[1]})
        for scale in SCALES:
            larger = set_text(tab, scale).page.evaluate(SIZES)
            assert min(a / b for a, b in zip(larger, usual, strict=True)) > 0.99, ("text", scale)


def test_a_phone_with_large_text_keeps_its_tiles_and_plays_with_no_scrolling_by_hand(visit, script):
    tab = visit("/daily", PHONE, touch=True, script=script)
    usual = tab.page.locator(".tile").first.bounding_box()["height"]
    assert set_text(tab, 1.5).page.locator(".tile").first.bounding_box()["height"] >= usual
    for word in ("CRANE", "MOIST", "BULKY", "FJORD", "VIXEN"):
        assert not hidden(tab.tap(*word))
        tab.tap_enter()
    expect(tab.tap(*"FLOAT").tap_enter().page.locator("#result h2")).to_be_in_viewport()


@pytest.mark.parametrize("scale", [1, 1.5, 2])
def test_the_live_row_the_keys_and_the_message_are_in_view_together(visit, script, scale):
    def check(*more):
        for width, height in SCREENS:
            tab.page.set_viewport_size({"width": width, "height": height})
            assert not hidden(tab, *more), (width, height, tab.guesses)

    tab = visit(touch=True, script=script).challenge("float", "easy", LONG_CLUE)
    set_text(tab.press("Open the challenge"), scale)
    check()
    for word in ("crane", "moist", "bulky", "fjord", "vixen", "glyph", "waltz"):
        tab.guess(word)
        check()
        tab.guess("cat")
        check("[role=alert]")
    for menu in ("What you know", "Give up"):
        tab.open(tab.page.url).menu(menu).page.locator(".keyboard").scroll_into_view_if_needed()
        check()


def test_a_suggestion_leaves_enter_on_a_phone_on_its_side(visit, address_in_every_language, script):
    tab = visit(size=(640, 280), touch=True, script=script, base_url=address_in_every_language)
    assert not hidden(tab.guess("fuzzy").press("Hint").press("Suggest"), "#hint")


@pytest.mark.parametrize("size", [PHONE, (640, 280)], ids=str)
def test_a_slow_or_failed_send_is_said_beside_its_word(visit, app, size):
    network = Flaky(app)
    with serving(network) as url:
        tab = set_text(visit(size=size, touch=True, script=True, base_url=url), 1.5)
        tab.guess("crane", "moist", "bulky")
        network.fail("hang")
        expect(tab.tap(*"FJORD", "Enter").page.locator("#waiting")).to_be_visible()
        assert not hidden(tab, "#waiting")
        network.release()
        expect(tab.page.locator("#failed")).to_be_visible()
        assert not hidden(tab, "#failed")


@pytest.mark.parametrize("scale", [1, 1.5, 2])
def test_the_widest_letters_fit_their_keys(visit, address_in_every_language, scale):
    tab = set_text(visit("/uk/", PHONE, touch=True, base_url=address_in_every_language), scale)
    overflows = "keys => keys.filter(key => key.scrollWidth > key.clientWidth + 2).length"
    assert tab.page.locator(".key button").evaluate_all(overflows) == 0


@pytest.mark.parametrize("path", ["/stats/bring", "/transfer", "/sets", "/settings", "/daily"])
def test_no_field_is_small_enough_for_an_iphone_to_zoom(visit, path):
    tab = visit(path, (320, 480))
    fields = tab.page.locator("textarea, select, input:not([type=radio], [type=checkbox]):visible")
    sizes = fields.evaluate_all("all => all.map(each => getComputedStyle(each).fontSize)")
    assert min(float(size.removesuffix("px")) for size in sizes) >= 16
