"""A teacher at /sets."""

import csv
import io
import tempfile

import openpyxl
import pytest

from tests.player import Player
from wordle_web.languages import bundled

LIST = (
    "badger\tIt digs, at night\nox\ttoo short\nCafé\t=a place\nbitch\ta dog\nmeadow\t<b>grass</b>"
)
READ = [("badger", "It digs, at night"), ("cafe", "=a place"), ("meadow", "<b>grass</b>")]
ANSWERS = bundled("en").read_words("answers")


def read(page):
    rows = page.html.select("#set-words [data-word]")
    return [(row["data-word"], row.td.get_text()) for row in rows]


def upload(page, content, name="words.csv", **fields):
    return page.submit(file=(io.BytesIO(content), name), **fields)


@pytest.fixture
def form(player):
    return player.open("/sets")


def test_the_reply_has_the_link_each_word_and_each_line_left_out_above_her_text(form):
    page = form.submit(words=LIST, title="Week 3")
    assert read(page) == READ
    left_out = [row.get_text(" ") for row in page.html.select("#set-skipped tr")[1:]]
    assert len(left_out) == 2
    assert "3 letters" in left_out[0]
    assert "does not allow" in left_out[1]
    assert (page.fields()["words"], page.fields()["title"]) == (LIST, "Week 3")
    text = page.response.text
    assert text.index("set-link") < text.index("set-words") < text.index('name="words"')
    assert "Set-Cookie" not in page.response.headers


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"words": " "}, "Paste or type"),
        ({"words": "ox\nr2d2"}, "No word could be used"),
        ({"words": LIST, "title": "t" * 61}, "60 characters"),
        ({"words": f"badger - {'it digs ' * 30}"}, "“BADGER” must be 200 characters"),
        ({"words": LIST, "level": "x"}, "Not a valid choice"),
        ({"words": '["badger", "cand'}, "JSON"),
        ({"words": "badger\n" * 150_000}, "too large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_never_loses_what_she_pasted(form, fields, cause):
    page = form.submit(**fields)
    assert cause in page.alert
    assert page.fields()["words"] == fields["words"]
    assert not page.html.select("#set-link")


def test_a_clue_that_spells_its_word_is_pointed_out(form):
    page = form.submit(words="café - The CAFE is open.\ncat - a category of pet")
    assert "in their own clues: CAFE 2 words were read" in page.text()


def test_a_form_left_open_while_cookies_were_cleared_still_works(app, form):
    form.player = Player(app)
    assert read(form.submit(words=LIST)) == READ


def test_the_download_keeps_a_formula_as_text_and_comes_back_unchanged(form):
    reply = form.submit(words=LIST).press("Download").response
    assert reply.headers["Content-Disposition"] == "attachment; filename=words.csv"
    cells = [cell for row in csv.reader(io.StringIO(reply.text)) for cell in row]
    assert not [cell for cell in cells if cell.startswith("=")]
    uploaded = upload(form, reply.data)
    assert read(uploaded) == read(uploaded.submit(title="Again")) == READ


def test_a_workbook_is_read_and_the_text_in_the_box_is_kept(form):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in [("Word", "Clue"), ("badger", "It digs")]:
        book.active.append(row)
    book.save(file)
    page = upload(form, file.getvalue(), "week3.xlsx", words="meadow")
    assert (read(page), page.fields()["words"]) == ([("badger", "It digs")], "meadow")
    assert "text in the box was not used" in page.text()


def test_an_upload_writes_no_file_and_is_refused_past_the_limit(form, monkeypatch):
    boundary = "--x\r\n"
    start = f'{boundary}Content-Disposition: form-data; name="file"; filename="a.txt"\r\n\r\n'
    monkeypatch.setattr(tempfile, "TemporaryFile", None)
    for megabytes, status, said in [(2, 200, "1 MB"), (4, 413, "at most 1 MB")]:
        body = start + "badger\n" * (150_000 * megabytes) + "\r\n--x--\r\n"
        page = form.player.request(
            "POST", "/sets", data=body, content_type="multipart/form-data; boundary=x"
        )
        assert page.response.status_code == status
        assert said in (page.alert or page.text())


def test_pasted_text_is_never_opened_as_a_path(form, tmp_path):
    (tmp_path / "secret.txt").write_text("badger")
    for text in (str(tmp_path / "secret.txt"), f"sqlite:///{tmp_path}/secret.txt?table=t"):
        page = form.submit(words=text)
        assert "badger" not in dict(read(page))


def test_a_link_holds_100_bare_words_or_40_with_short_clues(player):
    lexicon = player.client.application.extensions["wordle_web"].own.lexicon
    defined = [(word, lexicon.define(word)) for word in ANSWERS[::200]]
    clued = [f"{word}\t{senses[0][1][:45]}" for word, senses in defined if senses][:40]
    assert len(clued) == 40
    for lines in (ANSWERS[::100][:100], clued):
        assert len(player.word_set("\n".join(lines))) <= 2000


def test_past_the_limit_it_says_how_many_fit(form):
    lines = [f"{word}\tlike {' or '.join(ANSWERS[n::1700])}" for n, word in enumerate(ANSWERS[:60])]
    alert = form.submit(words="\n".join(lines)).alert
    fitting = int(alert.split()[3])
    assert alert.startswith(f"Only the first {fitting} of your 60 words fit")
    assert "too dense" in form.submit(words="\n".join(lines[:fitting])).text(".card")
    assert form.submit(words="\n".join(lines[: fitting + 1])).alert


@pytest.mark.parametrize(
    ("host", "warns"), [("localhost", True), ("127.0.0.1:8000", True), ("192.168.1.5", False)]
)
def test_it_warns_of_an_address_that_only_this_computer_has(app, host, warns):
    page = Player(app, base_url=f"http://{host}/").open("/sets").submit(words=LIST)
    assert ("will not open on other devices" in page.text()) == warns
    assert "too dense" not in page.text()


def test_the_poster_has_the_title_and_the_link_and_none_of_the_words(player):
    link = player.word_set(LIST, title="Week <3>")
    poster = player.open(f"{link}/poster")
    assert (poster.text("h1"), poster.text(".code")) == ("Week <3>", link)
    assert "<svg" in poster.response.text
    assert not [
        word for word in ("badger", "meadow", "digs") if word in poster.response.text.lower()
    ]


def test_she_is_told_which_words_cannot_keep_to_real_guesses(form):
    assert "dictionary lacks" not in form.submit(words="badger\nchocolate").text()
    page = form.submit(words="badger\nchocolate", any_letters="")
    assert "may be any letters: CHOCOLATE 2 words" in page.text()


def test_the_next_person_at_the_browser_cannot_send_her_list_again(player, form):
    player.open("/forget").press("Yes")
    assert "badger" not in form.submit(words=LIST).text("form").partition("Or choose")[0]
    assert "out of date" in form.submit(words=LIST).alert


def test_a_post_from_another_site_sets_no_cookie(app):
    assert "Set-Cookie" not in app.test_client().post("/sets", data={"words": LIST}).headers


def test_she_is_told_how_her_list_was_read(form):
    assert "Took line 1, “Week 3:”, for a title" in form.submit(words="Week 3:\nbadger").text()
