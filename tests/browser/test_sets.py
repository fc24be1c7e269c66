"""What a set looks like to a pupil, and on paper."""

import pytest

from tests.browser.tab import PHONE, expect

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("size", [PHONE, (320, 568)], ids=str)
@pytest.mark.parametrize("entry", ["ox", "accommodationsx", "to go easy-going on me"])
def test_any_entry_fits_and_can_be_typed_as_written_or_tapped(visit, script, size, entry):
    tab = visit(size=size, touch=True, script=script)
    typed = entry.removeprefix("to ")
    letters = [char for char in typed.upper() if char.isalpha()]
    tab.begin(tab.word_set(f"{entry} - a clue")).tap(*reversed(letters)).tap_enter()
    assert (tab.overflow, len(tab.guesses)) == ((0, 0), 1)
    assert tab.guess(typed).status == "won"


def test_young_children_get_small_letters_abc_keys_and_a_large_clue(visit, script):
    tab = visit("/sets", PHONE, script=script).menu("Options")
    tab.page.fill("[name=words]", "cat - 🐱")
    tab.page.check("[name=young]")
    link = tab.press("Make the link").page.get_attribute("#set-link", "href")
    page = tab.begin(link).guess("cot").page
    assert "".join(page.locator("#board [data-clue]").all_inner_texts()) == "cot"
    assert "".join(page.locator(".key button").all_inner_texts()[:5]) == "abcde"
    assert page.locator("#clue bdi").bounding_box()["height"] > 48
    assert tab.overflow == (0, 0)


def test_enter_in_the_name_gives_a_code_and_copy_copies_it(visit, address_with_no_store):
    tab = visit(script=True, base_url=address_with_no_store)
    tab.open(tab.word_set("cat")).guess("cat").press("Next")
    tab.page.get_by_label("Your name").fill("Zoë")
    expect(tab.page.get_by_role("button", name="Copy")).to_have_count(0)
    code = tab.enter().page.input_value("#hand-in-code")
    tab.page.get_by_role("button", name="Copy").click()
    tab.open("/transfer").page.locator("[name=code]").press("Control+v")
    assert tab.page.input_value("[name=code]") == code


def test_the_answer_key_is_printed_on_its_own_page(visit):
    tab = visit()
    tab.word_set("badger - it digs\ncat - it purrs")
    paper = tab.press("Worksheet").page.pdf()
    assert paper.count(b"/Type /Page\n") == 2


@pytest.fixture(params=["address_with_no_store", "address"], ids=["no store", "store"])
def form(request, visit, script):
    return visit("/sets", script=script, base_url=request.getfixturevalue(request.param))


def test_back_finds_the_ready_page_after_the_set_was_tried(form):
    form.fill(words="cat").press("Make the link")
    form.press("Try the set").open("/").guess("crane")
    while "/t/" not in form.page.url:
        form.page.go_back()
    expect(form.page.locator("#set-link")).to_be_visible()


def test_back_finds_a_half_typed_list_but_not_after_forget_me(form):
    form.page.locator("[name=words]").press_sequentially("badger")
    form.open("/").guess("crane")
    while "/sets" not in form.page.url:
        form.page.go_back()
    expect(form.page.locator("[name=words]")).to_have_value("badger")
    form.open("/forget").press("Yes")
    while "/sets" not in form.page.url:
        form.page.go_back()
    form.page.wait_for_load_state()
    assert form.page.input_value("[name=words]") == ""


def test_back_finds_a_refused_class_list_but_not_after_forget_me(visit, script):
    tab = visit("/classes", script=script)
    tab.fill(roster="Ali Khan\nAli Khan").press("Save").open("/help")
    tab.page.go_back()
    expect(tab.page.get_by_role("alert")).to_contain_text("Two pupils are called Ali Khan")
    expect(tab.page.locator("[name=roster]")).to_have_value("Ali Khan\nAli Khan")
    tab.open("/forget").press("Yes")
    tab.page.go_back()
    with pytest.raises(Exception, match="ERR_CACHE_MISS"):
        tab.page.go_back()
