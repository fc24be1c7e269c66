"""What fits on which screen, and what moves."""

import shutil
import subprocess

import pytest

from tests.browser.tab import LAPTOP, PHONE, TABLET, expect
from tests.processes import ROOT, serving
from wordle_web.languages import BUNDLED_CODES, bundled

pytestmark = pytest.mark.slow

HOLDS_ITS_TEXT = """element => {
    const text = new Range();
    text.selectNodeContents(element);
    return text.getBoundingClientRect().width <= element.getBoundingClientRect().width + 1;
}"""

LONG_CLUE = (
    "A very large animal that lives in the rivers of Africa, "
    "with enormous teeth and two very tiny ears."
)


@pytest.mark.parametrize("size", [PHONE, LAPTOP, (320, 568), (667, 375), (1920, 1080)], ids=str)
@pytest.mark.parametrize("level", ["easy", "hard"])
def test_the_board_and_keyboard_fit_without_scrolling(visit, size, level):
    tab = visit(size=size, touch=size[0] < 700)
    for length in (4, 5, 8, 12):
        word = "abcdefghijkl"[:length]
        tab.challenge(word, level, LONG_CLUE).press("Open the challenge")
        for guesses in ([], [word[1:] + "z", word[:0:-1] + "y", "q"]):
            across, down = tab.guess(*guesses).overflow
            # The smallest screen scrolls behind its keys before its tiles get any smaller.
            assert (across, down > 0 and size != (320, 568)) == (0, False)
            for part in (".live", ".keyboard"):
                expect(tab.page.locator(part)).to_be_in_viewport(ratio=0.99)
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
    ("motion", "flips"), [("no-preference", ["none", "flip, face-down"]), ("reduce", ["none"] * 2)]
)
def test_only_the_newest_row_flips(visit, motion, flips):
    tiles = (
        visit(reduced_motion=motion)
        .guess("crane", "moist")
        .page.locator("#board [data-clue]:first-child")
    )
    assert tiles.evaluate_all("all => all.map(t => getComputedStyle(t).animationName)") == flips


def animations(tab, selector):
    names = "all => all.map(each => getComputedStyle(each).animationName)"
    return set(tab.page.locator(selector).evaluate_all(names))


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_letter_pops_a_refusal_shakes_and_a_win_bounces_unless_motion_is_reduced(
    visit, script, motion
):
    tab = visit(script=script, reduced_motion=motion).tap("C")
    found = animations(tab, ".live .tile:first-child, .live b:visible")
    found |= animations(tab.tap_enter(), ".live")
    found |= animations(tab.open("/").guess("float"), ".flip .tile, #result")
    moving = {"pop", "shake", "flip, face-down, bounce", "appear"}
    assert found - {"none"} == (set() if motion == "reduce" else moving)


def test_a_mark_waits_for_its_tile_to_turn(visit):
    tab = visit(reduced_motion="no-preference", script=True).guess("crane")
    marks_at = """time => {
        const row = document.querySelector("#board .row");
        row.replaceWith(row.cloneNode(true));
        for (const each of document.getAnimations()) each.currentTime = time;
        const tile = document.querySelector("#board [data-clue=present]");
        const mark = getComputedStyle(tile, "::after");
        return [getComputedStyle(tile).backgroundColor, mark.visibility];
    }"""
    assert tab.page.evaluate(marks_at, 370) == ["rgba(0, 0, 0, 0)", "hidden"]
    assert tab.page.evaluate(marks_at, 390) == ["rgb(229, 181, 58)", "visible"]


@pytest.mark.parametrize("size", [PHONE, LAPTOP, (320, 568)], ids=str)
@pytest.mark.parametrize("length", [5, 12])
def test_a_mark_is_above_its_letter(visit, size, length):
    word = "w" * length
    tab = visit(size=size).challenge(word, "easy", LONG_CLUE).press("Open the challenge")
    room = """tile => {
        const style = getComputedStyle(tile), mark = getComputedStyle(tile, "::after");
        const capital = 0.73 * parseFloat(style.fontSize);
        return (tile.clientHeight - capital) / 2 - parseFloat(mark.top) - parseFloat(mark.height);
    }"""
    assert tab.guess(word[1:] + "a").page.locator("#board .tile").first.evaluate(room) >= 0


def test_forced_dark_mode_changes_nothing(visit):
    tab = visit("/settings", color_scheme="dark")
    tab.page.check("[value=light]")
    row = tab.press("Save").open("/").guess("about").page.locator("#board .row").first
    before, tools = row.screenshot(), tab.page.context.new_cdp_session(tab.page)
    tools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert row.screenshot() == before


@pytest.mark.parametrize("size", [(640, 280), (667, 375)], ids=str)
@pytest.mark.parametrize("last", ["float", "waltz"])
def test_the_ending_shows_on_a_phone_on_its_side(visit, script, size, last):
    tab = visit("/daily", size, touch=True, script=script)
    tab.guess("crane", "moist", "bulky", "fjord", "vixen", last)
    for element in tab.page.locator("#board .row, #result h2, #answer").all():
        expect(element).to_be_in_viewport(ratio=1)


def test_the_result_waits_for_the_last_flip(visit):
    tab = visit(reduced_motion="no-preference").guess("float")
    timing = """element => {
        const style = getComputedStyle(element);
        return [parseFloat(style.animationDelay), parseFloat(style.animationDuration)];
    }"""
    last_tile = tab.page.locator(".flip .tile").last.evaluate(timing)
    assert tab.page.locator("#result").evaluate(timing)[0] >= round(sum(last_tile), 3)


@pytest.mark.parametrize("size", [PHONE, TABLET, LAPTOP], ids=str)
@pytest.mark.parametrize("code", BUNDLED_CODES)
def test_the_ending_is_one_screen(visit, every_language, bundled_app, size, code):
    tab = visit(f"/{code}/daily", size, touch=size != LAPTOP, base_url=every_language)
    answers = bundled_app.extensions["wordle_web"].editions[code].lexicon.answers[5]
    for word in answers[:6]:
        if tab.status == "playing":
            tab.page.fill("#guess", word)
            tab.enter()
    wanted = "#board .row, #reveal, .definitions, #result [data-stat=streak], #result .actions > *"
    for element in tab.page.locator(wanted).locator("visible=true").all():
        expect(element).to_be_in_viewport(ratio=1)
    assert tab.page.locator(".tile").first.bounding_box()["height"] > 24
    assert tab.overflow[0] == 0


def test_tiles_share_the_keys_typeface_and_keys_grow_on_a_tablet(visit, script):
    tab = visit(size=TABLET, touch=True, script=script).guess("crane")
    tile, key = (
        tab.page.locator(selector).first.evaluate("each => ({...getComputedStyle(each)})")
        for selector in (".tile", ".key button")
    )
    assert tile["fontFamily"] == key["fontFamily"]
    assert float(key["fontSize"].removesuffix("px")) >= 22


def test_a_whiteboard_is_read_from_the_back_of_a_room(visit):
    tab = visit(size=(1920, 1080)).challenge("float", clue="It bobs").press("Open the challenge")
    assert tab.page.locator(".tile").first.bounding_box()["width"] > 85
    assert tab.page.locator("#clue").evaluate("e => parseFloat(getComputedStyle(e).fontSize)") > 36


def test_twelve_letters_fit_without_container_units(visit):
    css = (ROOT / "static" / "game.css").read_text().replace("cqh", "xx").replace("cqw", "xx")
    tab = visit(size=(320, 568), touch=True)
    tab.page.route("**/game.css*", lambda route: route.fulfill(body=css, content_type="text/css"))
    tab.challenge("hippopotamus", "easy").press("Open the challenge")
    board, keyboard = (tab.page.locator(s).last.bounding_box() for s in (".tile", ".keyboard"))
    assert 280 < board["x"] + board["width"] <= 320
    assert board["y"] + board["height"] < keyboard["y"]


@pytest.fixture(scope="module")
def every_language(bundled_app):
    with serving(bundled_app) as url:
        yield url


@pytest.mark.parametrize("code", BUNDLED_CODES)
def test_every_language_fits_at_320_px(visit, every_language, code):
    tab = visit(f"/{code}/daily", (320, 568), touch=True, base_url=every_language)
    assert tab.overflow == (0, 0)
    assert tab.page.locator("header").bounding_box()["height"] < 50
    for element in tab.page.locator(".brand, .key button").all():
        expect(element).to_be_in_viewport(ratio=1)
        assert element.evaluate(HOLDS_ITS_TEXT)
    for path in ("stats", "archive", "settings", "sets", "help", "new", "stats/bring"):
        assert tab.open(f"/{code}/{path}").overflow[0] == 0, path


@pytest.mark.skipif(not shutil.which("zbarimg"), reason="apt-get install zbar-tools")
@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("count", [0, 12, 40], ids=["challenge", "12 words", "40 words"])
def test_a_posters_code_can_be_read_from_a_screenshot(
    visit, address_with_no_store, tmp_path, scheme, count
):
    # With no store, a set's code is at its densest.
    tab = visit(size=(1366, 768), color_scheme=scheme, base_url=address_with_no_store)
    senses = list(bundled("en").definitions.items())[::250][:count]
    if count:
        link = tab.word_set("\n".join(f"{w}\t{s.split(chr(9))[1][:45]}" for w, s in senses))
    else:
        link = tab.challenge("float").page.get_attribute("#challenge-link", "href")
    tab.open(f"{link}/poster").page.screenshot(path=tmp_path / "poster.png")
    # Left to look for every kind, zbar now and then sees a barcode among a large code's squares.
    scan = ["zbarimg", "-q", "--raw", "-Sdisable", "-Sqrcode.enable"]
    read = subprocess.run([*scan, tmp_path / "poster.png"], capture_output=True)
    assert read.stdout.decode().strip() == link
