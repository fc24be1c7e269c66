"""A practice game, from the first visit to the result."""

import pytest

from tests.player import Page, Player

MISSES = ["crane", "moist", "bulky", "fjord", "vixen", "glyph", "waltz", "dwarf"]


def tiles(word):
    return {f"tile{place}": letter for place, letter in enumerate(word)}


def test_the_first_visit_is_playable(bundled_app):
    page = Player(bundled_app).open()
    assert (page.status, page.size) == ("playing", (6, 5))
    assert len(page.guess("fjord").rows) == 1


def test_a_win_says_how_many_guesses_and_defines_the_word(player):
    page = player.open().guess("crane", "float")
    assert page.rows == ["crane --Y--", "float GGGGG"]
    assert page.status == "won"
    assert "You won in 2 guesses" in page.text("#result")
    assert page.text("#result #answer") == "FLOAT"
    assert "verb" in page.text("#result .definitions")


@pytest.mark.parametrize(("level", "guesses"), [("easy", 8), ("normal", 6), ("hard", 4)])
def test_a_level_sets_the_number_of_guesses(player, level, guesses):
    assert f"{level.capitalize()}, {guesses} guesses" in player.open("/new").text()
    page = player.new_game(level=level).guess(*MISSES[: guesses - 1])
    assert page.status == "playing"
    page = page.guess(MISSES[guesses - 1])
    assert (page.status, page.text("#answer")) == ("lost", "FLOAT")


def test_the_last_guess_can_win(player):
    assert player.open().guess(*MISSES[:5], "float").status == "won"


def test_the_level_is_chosen_on_an_empty_board_and_then_fixed(player):
    page = player.open().press("Easy")
    assert page.size == (8, 5)
    assert page.guess("crane").submit(level="hard").size == (8, 5)
    assert player.open("/daily").submit(level="easy").size == (6, 5)


def test_giving_up_reveals_the_answer(player):
    page = player.open().guess("crane").press("Give up")
    assert (page.status, page.text("#answer")) == ("lost", "FLOAT")


def test_a_new_game_keeps_the_options(bundled_app):
    page = Player(bundled_app).new_game(
        level="hard", length="7", clue_rule="reuse", any_letters="y"
    )
    page = page.press("Give up").press("New game")
    assert (page.status, page.size) == ("playing", (4, 7))
    assert page.text("h1") == "Practice Hard · Keep letters · any letters"


@pytest.mark.parametrize("length", [4, 5, 6, 7, 8])
def test_every_bundled_length_plays(bundled_app, length):
    page = Player(bundled_app).new_game(length=str(length)).press("Give up")
    assert len(page.text("#answer")) == length


@pytest.mark.parametrize("typed", ["FLOAT", "  fLoAt\t", "float\n", "flöat"])
def test_case_space_and_accents_do_not_matter(player, typed):
    assert player.open().guess(typed).status == "won"


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("", "Type a word of 5 letters first."),
        ("cat", "“CAT” is too short: use 5 letters."),
        ("floats", "“FLOATS” is too long: use 5 letters."),
        ("fl0at", "“FL0AT” must use only the letters A to Z."),
        ("fl at", "“FL AT” must use only the letters A to Z."),
        ("flжat", "“FLЖAT” must use only the letters A to Z."),
        ("<b>hi", "“<B>HI” must use only the letters A to Z."),
        ("aaaaa", "“AAAAA” is not in the word list."),
        ("Crane", "You have already tried “CRANE”."),
        ("z" * 5000, f"“{'Z' * 40}…” is too long: use 5 letters."),
    ],
    ids=lambda text: text[:8],
)
def test_a_refusal_names_its_cause_and_costs_no_turn(player, typed, message):
    page = player.open().guess("crane", typed)
    assert page.alert == message
    assert page.text("title").startswith("Error:")
    assert page.rows == player.open().rows == ["crane --Y--"]


def test_any_letters(player):
    assert player.new_game(any_letters="y").guess("aaaaa").rows == ["aaaaa ---G-"]


def test_no_field_cuts_text_to_fit(player):
    for path in ("/", "/challenge", "/transfer", "/sets"):
        assert not player.open(path).html.select("[maxlength]")


def test_keys_build_a_draft_that_stays_out_of_the_cookie(player):
    page = player.open()
    cookie = player.cookie
    for key in ["f", "l", "x", "delete", "o"]:
        page = page.submit(key=key)
    assert (page.row, player.cookie) == ("flo", cookie)
    assert page.guess("at").status == "won"


def test_a_key_takes_in_typed_letters_but_never_cuts_them(player):
    assert player.open().submit(guess="fl", key="o").row == "flo"
    assert player.open().submit(guess="float", key="s").row == "float"
    page = player.open().submit(guess="floats", key="x")
    assert (page.row, page.rows) == ("", [])
    assert "too long" in page.alert


def test_tapped_letters_stay_after_a_refusal(player):
    page = player.open().submit(**tiles("floaz"))
    assert page.alert == "“FLOAZ” is not in the word list."
    assert page.submit(key="delete").submit(key="t").press("Enter").status == "won"


def test_keys_show_their_best_clue(player):
    page = player.open().guess("about", "koala", "gloat")
    keys = {key["value"]: key.get("data-clue") for key in page.html.select("[name=key]")}
    assert [keys[letter] for letter in "abz"] == ["correct", "absent", None]


def test_tiles_and_the_input_speak_the_result(player):
    page = player.open().guess("about")
    assert page.html.select_one("#board [data-clue]")["aria-label"] == "A, present"
    description = page.text("#" + page.html.select_one("[autofocus]")["aria-describedby"])
    assert description == "ABOUT: A present, B absent, O correct, U absent, T correct."


@pytest.mark.parametrize(
    ("answer", "guesses", "summary"),
    [
        (
            "float",
            "about abaca",
            "_ _ O _ T. Exactly one A, not 1st, 3rd or 5th. Not in the word: B C U",
        ),
        ("those", "geese", "_ _ _ S E. Exactly one E. Not in the word: G"),
        ("terse", "steep", "_ _ _ _ _. At least two Es, not 3rd or 4th. At least one S, not 1st."),
    ],
)
def test_what_you_know(player, answer, guesses, summary):
    page = player.open(player.challenge(answer)).guess(*guesses.split())
    assert page.text("#known p").startswith(summary)


def test_a_class_list_is_played_through_before_any_repeat(site):
    words = [f"word{letter}" for letter in "abcdefghijklmnopqrst"] + [
        f"six{letter}es" for letter in "abcdefghij"
    ]
    page = Player(site(" ".join(words))).open()
    answers = []
    for _ in range(32):
        page = page.press("Give up")
        assert page.text("#answer") not in answers[-29:]
        answers.append(page.text("#answer"))
        page = page.press("New game")
    assert {answer.lower() for answer in answers} == set(words)


def test_a_mixed_list_offers_its_own_lengths_and_defaults_to_any(site):
    player = Player(site("cat hippopotamus"))
    form = player.open("/new")
    assert [radio["value"] for radio in form.html.select("[name=length]")] == ["any", "3", "12"]
    assert form.fields()["length"] == "any"
    sizes = {player.open().size for _ in range(12)}
    assert len(sizes) == 1
    first = player.open().press("Give up")
    assert {first.size} == sizes
    assert first.press("New game").size != first.size


def test_own_words_are_guesses_and_a_length_with_no_dictionary_takes_any_letters(site):
    player = Player(site("zorbl quux cat"))
    assert player.new_game(length="5").guess("qqqqq").rows == []
    assert player.open().guess("crane", "zorbl").status == "won"
    assert player.new_game(length="3").guess("zzz").rows == ["zzz ---"]


@pytest.mark.parametrize("field", ["level", "length", "clue_rule"])
def test_a_bad_option_starts_nothing(player, field):
    player.open().guess("crane")
    assert player.new_game(**{field: "9"}).alert
    assert player.open().rows == ["crane --Y--"]


def test_the_title_is_a_setting_and_stays_text(site):
    page = Player(site("float", TITLE="<i>Year 5</i>")).open().guess("float")
    assert page.text(".brand") == "<i>Year 5</i>"
    assert page.share.startswith("<i>Year 5</i> practice 1/6")


def test_help_and_credits(player):
    assert "Repeated letters" in player.open("/help").text()
    text = player.open("/credits").text()
    for notice in (
        "Kevin Atkinson",
        "UKACD",
        "WordNet 3.0 Copyright",
        "not affiliated",
        "modified",
    ):
        assert notice in text


def test_a_game_with_no_moves_is_dealt_again_when_its_word_has_left_the_list(site):
    before = Player(site("zorbl"))
    before.new_game(level="hard")
    page = before.at(site("float")).open()
    assert (page.size, page.guess("float").status) == ((4, 5), "won")


@pytest.mark.parametrize("button", ["Hint", "Hard", "Use my own keyboard"])
def test_a_button_leaves_the_row_as_it_was(player, button):
    page = player.open().press(button, guess="ra")
    assert (page.row, page.alert, page.again().row) == ("ra", None, "ra")


@pytest.mark.parametrize("entered", [{"guess": "moisr"}, tiles("moisr")], ids=["typed", "tapped"])
def test_what_the_row_shows_after_a_refusal_is_what_plays(player, entered):
    page = player.open().submit(**entered)
    assert page.row == "moisr"
    assert "“MOISR” is not in" in page.press("Enter").alert
    assert page.submit(key="delete").row == "mois"
    assert page.guess("crane").rows == ["crane --Y--"]
    assert player.new_game().submit(**entered).submit(tile4="", guess="t").rows == ["moist -Y--G"]


def test_typing_follows_tapped_letters_unless_they_fill_the_row(player):
    assert player.open().submit(**tiles("zzzzz"), guess="crane").rows == ["crane --Y--"]
    assert player.open().submit(**tiles("flo"), guess=" at").status == "won"


@pytest.mark.parametrize("typed", ["floating", "float12"])
def test_a_word_that_the_tiles_cannot_hold_stays_to_be_mended_or_typed_over(player, typed):
    page = player.open().guess(typed)
    assert page.text(".misfit") == page.press("Hint").text(".misfit") == typed.upper()
    assert page.press("Enter").alert == page.alert
    for _ in typed.removeprefix("float"):
        page = page.submit(key="delete")
        assert not page.alert
    assert (page.row, page.text(".misfit")) == ("float", None)
    assert player.open().guess(typed, "crane").rows == ["crane --Y--"]


def test_the_switch_for_keeping_letters_says_that_green_ones_stay(player):
    assert "green (✓) ones in place" in player.open("/daily").press("Keep letters").text(".notes")


def test_the_board_is_neither_translated_nor_completed(player):
    page = player.open().guess("crane")
    assert page.html.select_one("#guess")["autocomplete"] == "off"
    for element in page.html.select(".tile, .key") + player.open("/help").html.select(".tile"):
        assert element.css.closest("[translate=no]")


@pytest.mark.parametrize(
    ("path", "fields", "shown"),
    [
        ("/", {"guess": "zzzzz"}, "[role=alert]"),
        ("/new", {"level": "9"}, "[role=alert]"),
        ("/challenge", {"word": "float"}, "#challenge-link"),
    ],
)
def test_a_program_that_follows_no_redirect_gets_the_page_in_the_reply(player, path, fields, shown):
    reply = player.client.post(path, data=player.open(path).fields() | fields)
    assert reply.status_code == 200
    assert Page(player, reply).html.select(shown)


@pytest.mark.parametrize(("path", "button"), [("/", "Hard"), ("/daily", "Keep letters")])
def test_rules_chosen_in_another_tab_do_not_take_the_next_guess(player, path, button):
    one, other = player.open(path), player.open(path)
    other.press(button)
    page = one.guess("crane")
    assert "“CRANE” was not played" in page.alert
    assert (page.rows, page.row) == ([], "crane")


@pytest.mark.parametrize(
    ("level", "misses", "praise"),
    [("normal", 0, "Incredible!"), ("normal", 3, "Well done!"), ("hard", 3, "Just in time!")],
)
def test_praise_fits_the_number_of_guesses(player, level, misses, praise):
    assert player.new_game(level=level).guess(*MISSES[:misses], "float").text(".praise") == praise


def test_a_hosts_own_definition_replaces_the_bundled_one(site, tmp_path):
    (tmp_path / "words.csv").write_text("word,definition\nfloat,what <corks> do")
    page = Player(site(WORDS=tmp_path / "words.csv")).open().guess("float")
    assert page.text(".definitions") == "what <corks> do"
