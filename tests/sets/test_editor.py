"""The box is the only truth, and a guess about a table can be overruled."""

import pytest

from tests.player import Player
from tests.sets.teacher import href, read, upload

TABLE = "Word\tKind\tSound\ncat\tpet\tpurr\nwolf\tbeast\thowl"


@pytest.fixture
def form(player):
    return player.open("/sets")


def test_she_overrules_each_guess_about_a_table_and_the_box_stays_as_she_wrote_it(form):
    page = form.submit(words=TABLE)
    assert read(page) == [("cat", "pet"), ("wolf", "beast")]
    page = page.submit(word_column="3")
    assert read(page) == [("purr", "pet"), ("howl", "beast")]
    page = page.submit(clue_column="1")
    assert read(page) == [("purr", "cat"), ("howl", "wolf")]
    page = page.submit(header=None)
    assert read(page)[0] == ("sound", "Word")
    assert read(page.submit(clue_column="0"))[0] == ("sound", "")
    assert len(read(page.submit(word_column="0"))) == 9
    assert page.fields()["words"] == TABLE


def test_a_new_list_is_read_afresh(form):
    pasted = "Spelling words\n\napple\nlemon, melon, grape"
    page = form.submit(words="apple\npear\nplum").submit(words=pasted)
    assert read(page) == [(word, "") for word in ("apple", "lemon", "melon", "grape")]


def test_choosing_the_clues_column_for_words_finds_other_clues(form):
    page = form.submit(words="cat\tpet\nwolf\tbeast").submit(word_column="2")
    assert read(page) == [("pet", "cat"), ("beast", "wolf")]


def test_a_program_can_send_its_choices_with_the_table(form):
    page = form.submit(words=TABLE, word_column="2", clue_column="3", header="")
    assert read(page) == [("kind", "Sound"), ("pet", "purr"), ("beast", "howl")]


@pytest.mark.parametrize("column", ["9", "-1", "x", "9" * 5000, "²"], ids=lambda text: text[:2])
def test_a_column_that_is_not_there_is_guessed(form, column):
    assert read(form.submit(words=TABLE, word_column=column))[0] == ("cat", "pet")


def test_a_second_upload_or_paste_replaces_the_first_and_its_choices(form):
    first = upload(form, TABLE.encode()).submit(word_column="3")
    second = upload(first, b"word,clue\nbadger,digs")
    assert read(second) == read(second.submit(title="Again")) == [("badger", "digs")]
    assert read(first.submit(words="hen\ta bird\tit clucks"))[0] == ("hen", "a bird")


def test_a_line_can_be_added_after_an_upload(form):
    page = upload(form, b'word,clue\ncomet,"ice, with a tail"')
    page = page.submit(words=page.fields()["words"] + "\r\nmeteor - a shooting star")
    assert read(page) == [("comet", "ice, with a tail"), ("meteor", "a shooting star")]
    assert read(page.submit()) == read(page)


def test_a_choice_outlasts_an_edit(form):
    page = form.submit(words=TABLE).submit(word_column="3")
    assert read(page.submit(words=f"{TABLE}\nhen\tbird\tcluck"))[-1] == ("cluck", "bird")


def test_a_line_that_was_taken_for_a_header_is_named_and_can_be_played(form):
    page = form.submit(words="word\nwork")
    assert "below the header word." in page.text()
    page = page.submit(header=None)
    assert read(page) == read(page.submit()) == [("word", ""), ("work", "")]


def test_a_line_that_may_be_a_title_can_be_made_one(form):
    page = form.submit(words="Nature\napple\nbadger")
    assert "Line 1: Nature plays NATURE" in page.text("#set-doubts")
    page = page.submit(header="y")
    assert (len(read(page)), page.text("h1")) == (2, "Your word set is ready")
    assert read(page.submit(words="apple\nbadger")) == read(page)


def test_what_is_added_to_a_reopened_list_is_checked_like_any_other(form):
    page = form.player.open(href(form.submit(words="apple\nbadger"), "#teacher-link"))
    assert "Animals" in page.submit(words="Animals\napple\nbadger").text("#set-doubts")
    assert len(read(page.submit(words="apple\nbadger\nlemon, melon, grape"))) == 5


def test_text_that_a_file_replaces_is_not_lost(form):
    page = upload(form, b"badger", words="meadow")
    assert (page.fields()["words"], page.text("#replaced")) == ("badger", "meadow")


def test_a_file_that_is_refused_leaves_the_box_and_its_table(form):
    page = upload(form.submit(words=TABLE), b"%PDF-1.7")
    assert "cannot be read" in page.alert
    assert read(page.submit()) == [("cat", "pet"), ("wolf", "beast")]


def test_a_file_that_is_too_long_goes_in_the_box_to_be_shortened(form):
    page = upload(form, b"badger\n" * 501)
    assert ("500 entries" in page.alert, page.fields()["words"]) == (True, "badger\n" * 501)


def test_she_is_asked_about_a_list_that_has_its_words_after_the_dash(bundled_app):
    form = Player(bundled_app).open("/es/sets")
    page = form.submit(words="house - la casa\nwindow - la nube\nbread - el queso")
    assert (read(page)[0], page.html.select("#set-link")) == (("house", "la casa"), [])
    page = page.submit(word_column="2")
    assert (read(page)[0], page.text("#set-doubts")) == (("casa", "house"), None)
    assert form.submit(words="el papá - dad\nla papa - potato").text("#set-doubts") is None


@pytest.mark.parametrize("words", ["el perro", "el perro\tdog", "el perro - dog\nla casa - house"])
def test_she_is_asked_when_another_language_knows_the_words_much_better(bundled_app, words):
    asked = Player(bundled_app).open("/sets").submit(words=words)
    assert "look like Español" in asked.text("#set-doubts")
    assert not asked.html.select("#set-link")
    made = asked.press("Make the set in Español")
    assert (read(made)[0][0], made.text("h1")) == ("perro", "Your word set is ready")
    assert Player(bundled_app).open(href(made, "#set-link")).path.startswith("/es/s/")
    assert href(asked.press("Keep it in English").submit(title="Again"), "#set-link")


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ("Hermione\nNeville\nLuna\nDobby", "en"),
        ("cat\nhen\nowl\nphotosynthesis", "en"),
        ("table\nplace\nchance\npage", "en"),
        ("dog\tel perro\nhouse\tla casa", "en"),
        ("dog\tel perro\nhouse\tla casa", "es"),
    ],
)
def test_she_is_not_asked_without_cause(bundled_app, words, code):
    assert Player(bundled_app).word_set(words, language=code)


@pytest.mark.parametrize(
    "words",
    [
        "answer\nbusy",
        "word\nwork",
        "Farm Animals\ncow\npig",
        "word - clue\nclue - a hint",
        "apple\nhorse - big,fast; a mount - or not\nzebra",
        "to climb - up|down\nice cream - a;b",
    ],
)
def test_a_teachers_link_reads_back_as_it_was_made(form, words):
    made = form.submit(words=words, header="")
    again = form.player.open(href(made, "#teacher-link"))
    assert len(read(made)) == len(words.splitlines())
    assert read(again) == read(again.submit(title="Again")) == read(made)
