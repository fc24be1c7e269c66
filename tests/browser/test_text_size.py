"""Larger text, by zoom or by the browser's setting, never gives smaller letters."""

import pytest

from tests.browser.tab import LAPTOP, PHONE, TABLET, expect

pytestmark = pytest.mark.slow

SCALES = (1, 1.1, 1.25, 1.5, 2, 3)
SIZES = """() => [".tile", "#clue", ".key button"].map(selector => document.querySelector(selector))
    .filter(Boolean).map(each => parseFloat(getComputedStyle(each).fontSize))"""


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
    assert tab.overflow[0] == 0 < tab.overflow[1]
    for word in ("CRANE", "MOIST", "BULKY", "FJORD", "VIXEN"):
        row, dock = (tab.tap(*word).page.locator(s).bounding_box() for s in (".live", ".dock"))
        assert 0 <= row["y"] <= dock["y"] - row["height"]
        tab.tap_enter()
    expect(tab.tap(*"FLOAT").tap_enter().page.locator("#result h2")).to_be_in_viewport()


@pytest.mark.parametrize(("size", "scale"), [(PHONE, 1.5), ((360, 560), 1.5), (PHONE, 2)], ids=str)
def test_large_text_shows_the_live_row_what_is_said_and_the_keys(visit, script, size, scale):
    tab = set_text(visit(size=size, touch=True, script=script), scale)
    for word in ("ZZZZZ", "CRANE", "MOIST", "BULKY", "ZZZZZ"):
        tab.guess(word)
        row, dock = (tab.page.locator(s).bounding_box() for s in (".live", ".dock"))
        assert 0 <= row["y"] <= dock["y"] - row["height"], word
        expect(tab.page.locator(".keyboard")).to_be_in_viewport(ratio=1)
    expect(tab.page.get_by_role("alert")).to_be_in_viewport(ratio=0.9)
    on_top = "({x, y}) => !!document.elementFromPoint(x, y + 1).closest('.dock')"
    assert tab.page.evaluate(on_top, dock), "a tap would land on what the dock hides"


def test_a_refusal_leaves_enter_on_a_phone_on_its_side(visit, script):
    tab = visit(size=(640, 280), touch=True, script=script).guess("zzzzz")
    expect(tab.page.locator(".wide").first).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("path", ["/stats/bring", "/transfer", "/sets", "/settings", "/daily"])
def test_no_field_is_small_enough_for_an_iphone_to_zoom(visit, path):
    tab = visit(path, (320, 480))
    fields = tab.page.locator("textarea, select, input:not([type=radio], [type=checkbox]):visible")
    sizes = fields.evaluate_all("all => all.map(each => getComputedStyle(each).fontSize)")
    assert min(float(size.removesuffix("px")) for size in sizes) >= 16
