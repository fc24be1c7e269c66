"""The box is the only truth, and a guess about a table can be overruled."""

import pytest

from tests.player import Player
from tests.sets.teacher import read, upload

TABLE = "Thing\tKind\tSound\ncat\tpet\tpurr\nwolf\tbeast\thowl"


@pytest.fixture
def form(player):
    return player.open("/sets")


def test_she_overrules_each_guess_about_a_table(form):
    page = form.submit(words=TABLE)
    assert page.fields()["words"] == "cat - pet\nwolf - beast"
    page = page.submit(word_column="3")
    assert read(page) == [("purr", "pet"), ("howl", "beast")]
    page = page.submit(clue_column="1")
    assert page.fields()["words"] == "purr - cat\nhowl - wolf"
    page = page.submit(header=None)
    assert read(page)[0] == ("sound", "Thing")
    assert read(page.submit(clue_column="0"))[0] == ("sound", "")
    assert len(read(page.submit(word_column="0"))) == 9


def test_a_new_list_that_shares_a_word_with_the_last_is_read_afresh(form):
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
    assert "took the place" not in second.text()
    assert read(first.submit(words="hen\tbird\tcluck\t4"))[0] == ("hen", "bird")


def test_a_line_can_be_added_after_an_upload(form):
    page = upload(form, b'word,clue\ncomet,"ice, with a tail"')
    page = page.submit(words=page.fields()["words"] + "\r\nmeteor - a shooting star")
    assert read(page) == [("comet", "ice, with a tail"), ("meteor", "a shooting star")]
    assert read(page.submit()) == read(page)


def test_an_edit_wins_over_a_choice_and_the_page_says_so(form):
    page = form.submit(words=TABLE).submit(words="cat - pet\nhen - bird", word_column="3")
    assert read(page) == [("cat", "pet"), ("hen", "bird")]
    assert "the table was not read again" in page.text()


def test_a_line_that_was_taken_for_a_heading_can_be_played(form):
    page = form.submit(words="Words\nbadger")
    assert page.fields()["words"] == "# Words\nbadger"
    page = page.submit(words="Words\nbadger")
    assert read(page) == read(page.submit()) == [("words", ""), ("badger", "")]


def test_text_that_a_file_replaces_is_not_lost(form):
    page = upload(form, b"badger", words="meadow")
    assert (page.fields()["words"], page.text("#replaced")) == ("badger", "meadow")


def test_a_file_that_is_refused_leaves_the_box_and_its_table(form):
    page = upload(form.submit(words=TABLE), b"%PDF-1.7")
    assert "cannot be read" in page.alert
    assert read(page.submit()) == [("cat", "pet"), ("wolf", "beast")]


@pytest.mark.parametrize(
    ("words", "limit"),
    [
        ("badger\n" * 501, "500 entries"),
        ("cat,pet\n" * 501, "500"),
        ("x," * 150 + "\n1,2", "100 col"),
        (("cat," * 20 + "1\n") * 300, "5,000 cells"),
    ],
    ids=["lines", "rows", "columns", "cells"],
)
def test_limits_are_stated(form, words, limit):
    assert limit in form.submit(words=words).alert


def test_she_is_asked_about_a_list_that_has_its_words_after_the_dash(bundled_app):
    form = Player(bundled_app).open("/es/sets")
    page = form.submit(words="house - la casa\nkitchen - la cocina")
    assert (read(page)[0], bool(page.text("#table-choices .warning"))) == (
        ("house", "la casa"),
        True,
    )
    assert read(page.submit(word_column="2")) == [("casa", "house"), ("cocina", "kitchen")]
    assert (
        form.submit(words="el papá - dad\nla papa - potato").text("#table-choices, #set-skipped")
        is None
    )
