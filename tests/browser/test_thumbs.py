"""No tap is lost, and none lands on something that has only just appeared."""

import pytest

from tests.browser.tab import PHONE, expect

pytestmark = pytest.mark.slow

ENTER, HINT = ".wide button", "[value=count]"


def keys(word):
    return [f"[name=key][value={letter}]" for letter in word]


@pytest.fixture
def phone(visit):
    return visit(size=PHONE, touch=True, script=True)


def test_overlapping_touches_play_whole_words(phone):
    for word in ("stamp", "crane", "float"):
        with phone.new_page():
            phone.roll(*keys(word), ENTER)
    assert phone.guesses == ["stamp", "crane", "float"]


@pytest.mark.parametrize("touches", [[*keys("p"), HINT], [HINT, *keys("p")]], ids=str)
def test_a_button_works_while_the_other_thumb_is_on_a_key(phone, touches):
    expect(phone.roll(*touches).page.locator("#hint")).to_be_visible()
    assert (phone.row, phone.page.locator("#suggestion").count()) == ("p", 0)


def test_a_thumb_that_rests_on_enter_presses_nothing_in_the_result(phone):
    tools = phone.tap(*"FLOAT").page.context.new_cdp_session(phone.page)
    phone.page.evaluate("() => { onclick = (event) => window.wasTaken = !event.defaultPrevented }")
    with phone.new_page():
        down = {"type": "touchStart", "touchPoints": [phone.middle(ENTER)]}
        tools.send("Input.dispatchTouchEvent", down)
    tools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert (phone.status, phone.page.evaluate("!!window.wasTaken")) == ("won", False)


def takes_a_tap(tab, selector, after):
    """Whether a control would take a tap so many milliseconds after its page came."""
    return tab.page.locator(selector).first.evaluate(
        """(control, after) => {
            const main = control.closest("main");
            main.replaceWith(main);
            for (const each of document.getAnimations()) each.currentTime = after;
            const box = control.getBoundingClientRect();
            return control.contains(
                document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
        }""",
        after,
    )


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_result_takes_no_tap_until_it_has_been_seen(visit, script, motion):
    tab = visit(size=PHONE, touch=True, script=script, reduced_motion=motion).guess("float")
    seen_at = 0 if motion == "reduce" else 850
    for control in ("#result button", "#result a", "#share-button"):
        assert not takes_a_tap(tab, control, seen_at + 500)
        assert takes_a_tap(tab, control, 1500)


def test_nor_does_a_second_hint_or_a_question_that_loses_something(visit, script):
    tab = visit(size=(360, 900), touch=True, script=script).guess("crane").press("Hint")
    for path, control in [("/", "[value=suggest]"), ("/new", ".primary"), ("/forget", ".danger")]:
        assert not takes_a_tap(tab.open(path), control, 500)
        assert takes_a_tap(tab, control, 900)


@pytest.mark.parametrize("start", ["/daily", "set"])
def test_a_double_tap_on_the_way_to_a_board_presses_no_key(phone, address_with_no_store, start):
    if start == "set":
        phone.begin(phone.word_set("float\nbadger"))
    else:
        # Once other tests have made a crowd, the day's figures would move the button off the keys.
        phone.open(address_with_no_store + start)
    phone.guess("crane", "moist", "bulky", "fjord", "float")
    # However slow this machine is, the second tap comes at once.
    at_once = "Object.defineProperty(Event.prototype, 'timeStamp', {get: () => 0})"
    phone.page.add_init_script(at_once)
    phone.page.evaluate(f"void {at_once}")
    phone.page.locator("#result button").tap(trial=True)
    place = phone.middle("#result button")
    with phone.new_page():
        phone.page.touchscreen.tap(**place)
    under = phone.page.evaluate(
        "({x, y}) => !!document.elementFromPoint(x, y).closest('.key')", place
    )
    phone.page.touchscreen.tap(**place)
    assert (under, phone.row, phone.tap("Q").row) == (True, "", "q")
