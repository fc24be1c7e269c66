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


def test_a_young_child_sees_only_a_large_clue_tiles_and_keys_in_small_letters(visit, script):
    tab = visit(size=PHONE, script=script)
    page = tab.begin(tab.word_set("CAT - 🐱", options=["young"])).guess("cot", "ca").page
    assert "".join(page.locator("#board [data-clue]").all_inner_texts()) == "cot"
    assert "".join(page.locator(".key button").all_inner_texts()[:5]) == "abcde"
    assert page.get_by_role("alert").inner_text().startswith("“ca” is too short")
    assert page.locator("#clue bdi").bounding_box()["height"] > 48
    for name in ("Enter", "Delete"):
        expect(page.get_by_role("button", name=name).locator("svg")).to_be_visible()
    assert tab.overflow == (0, 0)
    assert tab.open(page.url).guess("cat").page.inner_text("#answer") == "cat"
    assert tab.press("Next").page.inner_text("#set-summary [scope=row]") == "cat"


@pytest.mark.parametrize("size", [PHONE, (320, 568)], ids=str)
@pytest.mark.parametrize(("language", "word"), [("es", "pingüino"), ("fr", "aiguë")])
def test_accents_can_be_tapped_or_typed(
    visit, address_in_every_language, script, size, language, word
):
    tab = visit(size=size, touch=True, script=script, base_url=address_in_every_language)
    tab.begin(tab.word_set(word, options=["accents"], language=language))
    tab.tap(*word.upper()[::-1]).tap_enter()
    assert (tab.overflow, tab.guesses) == ((0, 0), [word[::-1]])
    assert tab.guess(word).status == "won"


#: Headless Chromium has no voices. These arrive late, as real ones do.
VOICES = """
window.spoken = [];
let voices = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => voices;
speechSynthesis.speak = ({ text, voice }) => spoken.push([text, voice.name]);
window.addVoices = (added) => {
    voices = added;
    speechSynthesis.dispatchEvent(new Event("voiceschanged"));
};
"""
ON_THE_NETWORK = {"name": "far", "lang": "en-US", "localService": False, "default": True}
FRENCH = {"name": "french", "lang": "fr-FR", "localService": True}
ENGLISH = {"name": "near", "lang": "en_GB", "localService": True}


def test_the_word_is_said_by_a_local_voice_of_its_language_and_costs_no_hint(visit):
    tab = visit(size=PHONE, script=True)
    tab.page.add_init_script(VOICES)
    link = tab.word_set("SAID\nchip", options=["hear"])
    tab.page.evaluate("addVoices", [ENGLISH])
    tab.page.get_by_role("button", name="Try the voice").click()
    assert tab.page.evaluate("spoken") == [["said, chip", "near"]]
    tab.begin(link).page.evaluate("addVoices", [ON_THE_NETWORK, FRENCH, ENGLISH])
    for word in ("said", "chip"):
        tab.page.get_by_role("button", name="Hear the word").click()
        assert tab.overflow == (0, 0)
        tab.guess(word).press("Next")
    assert tab.page.evaluate("spoken") == [["said", "near"], ["chip", "near"]]
    assert "hint" not in tab.page.inner_text("#set-summary")


def test_with_no_voice_the_word_is_shown_and_hidden_again_each_time(visit, script):
    tab = visit(size=PHONE, script=script)
    tab.page.add_init_script(VOICES)
    tab.begin(tab.word_set("said", options=["hear", "young"]))
    if script:
        tab.page.evaluate("addVoices", [ON_THE_NETWORK, FRENCH])
    for _ in range(2):
        tab.page.get_by_role("button", name="See the word").click()
        expect(tab.page.locator("#peek")).to_be_visible()
        expect(tab.page.locator("#peek")).to_be_hidden()
    assert "2 hints" in tab.guess("said").press("Next").page.inner_text("#set-summary")


def test_the_poster_counts_with_no_script(visit):
    tab = visit(script=False)
    link = tab.word_set("cat")
    poster = tab.press("Show the poster").page.locator("#live")
    visit().begin(link).guess("cat")
    expect(poster).to_have_attribute("data-finished", "1", timeout=15_000)


def test_copy_copies_a_code_and_an_address(visit, address_with_no_store):
    def copied(tab):
        tab.page.get_by_role("button", name="Copy").click()
        tab.open("/transfer").menu("Paste a code").page.locator("[name=code]").press("Control+v")
        return tab.page.input_value("[name=code]")

    tab = visit(script=True, base_url=address_with_no_store)
    code = (
        tab.begin(tab.word_set("cat")).guess("cat").press("Next").page.input_value("#hand-in-code")
    )
    assert copied(tab) == code
    tab = visit(script=True)
    assert tab.word_set("cat") == copied(tab)


def test_back_shows_the_next_pupil_nothing_and_makes_no_second_class(visit, script):
    tab = visit("/classes", script=script).fill(class_name="5B", roster="Ana Li\nBen Roy")
    address = tab.press("Save").page.get_attribute("#class-link", "href")
    tab.page.go_back()
    tab.fill(class_name="5B", roster="Ana Li\nBen Roy").press("Save")
    assert tab.page.get_attribute("#class-link", "href") == address
    tab.press("Make a word set").fill(words="badger\nhen").press("Make the link")
    tab.open(address).fill(name="Ana").press("Start").press("Word set").give_up()
    tab.press("Not you?").fill(name="Ben").press("Start")
    for _ in range(2):
        tab.page.go_back()
        expect(tab.page.locator(".lead")).to_have_text("Who is there?")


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


def test_a_pupil_is_told_when_the_set_closes_under_her(visit, script):
    teacher = visit()
    pupil = visit(script=script).begin(teacher.word_set("cat"))
    teacher.press("Close the set")
    assert "has closed this set" in pupil.guess("cat").page.inner_text("main")
