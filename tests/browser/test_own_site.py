"""A host's own site in a browser: right to left, and inside a frame."""

import shutil

import pytest
from flask import Flask

from tests.browser.tab import PHONE, Tab, expect
from tests.messages.test_hosts_catalogue import translate
from tests.processes import ROOT, serving

pytestmark = pytest.mark.slow

#: Where each character of a text is drawn, from the left.
DRAWN = """([text, direction]) => {
    const line = Object.assign(document.createElement("p"), {textContent: text, dir: direction});
    document.body.append(line);
    const places = [...text.matchAll(/\\p{Emoji}/gu)].map(({0: square, index}) => {
        const range = new Range();
        range.setStart(line.firstChild, index);
        range.setEnd(line.firstChild, index + square.length);
        return [range.getBoundingClientRect().x, square];
    });
    return places.sort((a, b) => a[0] - b[0]).map(([, square]) => square).join("");
}"""


def lefts(locator):
    return locator.evaluate_all("all => all.map(each => each.getBoundingClientRect().x)")


def test_a_right_to_left_site(visit, site, script, tmp_path):
    folder = shutil.copytree(ROOT / "tests/fixtures/languages/he", tmp_path / "he")
    translate(folder, {"More": "עוד"})
    with serving(site(LANGUAGE=folder, LANGUAGES="en")) as url:
        tab = visit("/daily", PHONE, touch=True, script=script, base_url=url)
        page = tab.page
        assert lefts(page.locator(".brand")) > lefts(page.locator("header nav"))
        keys = lefts(page.locator(".keyboard > div").first.locator(".key"))
        assert keys == sorted(keys), "rows of keys are listed from the left"
        tab.tap(*"שאאאא").tap_enter().menu("עוד")
        expect(page.locator("#more > div")).to_be_in_viewport(ratio=1)
        tab.open("/daily").tap(*"שולחנ").tap_enter()
        tiles = lefts(page.locator("#board .row").first.locator(".tile"))
        assert (tab.status, tiles) == ("won", sorted(tiles, reverse=True))
        first_row = page.input_value("#share").splitlines()[2]
        for app in ("ltr", "rtl"):
            assert page.evaluate(DRAWN, [first_row, app]) == "⬛⬛⬛⬛🟩"
        for path in ("/help", "/stats", "/archive", "/settings", "/sets"):
            assert tab.open(path).overflow[0] == 0, path


@pytest.mark.parametrize(
    ("parent", "outcome"),
    [("www.paper", "You won"), ("www.other", "Cookies are blocked"), ("blog.paper", None)],
    ids=["sibling", "another site", "not named"],
)
def test_a_frame(visit, site, script, parent, outcome):
    """Chromium sends every name below .localhost to this computer."""
    paper = Flask("paper")
    paper.get("/")(lambda: f'<iframe width="400" height="620" src="{game}/daily"></iframe>')
    with serving(paper) as url:
        origins = [url.replace("127.0.0.1", f"www.{name}.localhost") for name in ("paper", "other")]
        with serving(site("float", FRAME_ANCESTORS=origins)) as game:
            game = game.replace("127.0.0.1", "wordle.paper.localhost")
            tab = visit(url.replace("127.0.0.1", f"{parent}.localhost"), script=script)
            frame = tab.page.frame_locator("iframe")
            if not outcome:
                expect(frame.locator("#board")).to_have_count(0)
                return
            frame.locator("#guess").fill("float")
            frame.locator("#guess").press("Enter")
            expect(frame.locator("main")).to_contain_text(outcome)
            if "blocked" in outcome:
                with tab.page.expect_popup() as opened:
                    frame.get_by_role("link", name="Play in a tab of its own").click()
                opened.value.wait_for_url(f"{game}/daily")
                assert Tab(opened.value).open(opened.value.url).guess("float").status == "won"


def test_high_contrast_wins_over_a_brands_colours(visit, site, tmp_path):
    (tmp_path / "ours.css").write_text(":root[data-theme][lang] { --link: #c00; }")
    with serving(site("float", BRAND=tmp_path)) as url:
        tab = visit("/help", base_url=url)
        link = tab.page.locator("main a").first
        expect(link).to_have_css("color", "rgb(204, 0, 0)")
        tab.open("/settings").page.check("[name=high_contrast]")
        tab.press("Save").open("/help")
        expect(link).to_have_css("color", "rgb(28, 32, 36)")
