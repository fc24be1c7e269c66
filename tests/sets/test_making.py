"""A teacher at /sets."""

import csv
import io
import tempfile

import pytest

from tests.player import Player
from tests.sets.teacher import href, read, upload
from wordle_web.languages import bundled

LIST = "badger\tIt digs, at night\nx\ttoo short\nCafé\t=a place\nbitch\ta dog\nmeadow\t<b>grass</b>"
READ = [("badger", "It digs, at night"), ("cafe", "=a place"), ("meadow", "<b>grass</b>")]
ANSWERS = bundled("en").read_words("answers")


@pytest.fixture
def form(player):
    return player.open("/sets")


def test_the_reply_leads_with_what_was_lost_and_keeps_those_lines_in_the_box(form):
    page = form.submit(words=f"{LIST}\ny", title="Week 3")
    assert read(page) == READ
    assert (page.text("h1"), page.text(".subtitle")) == ("Week 3", "Check your word set")
    assert page.text(".lead") == "3 words will be played."
    assert page.text("#set-doubts").startswith(
        "A word needs at least 2 letters. Line 2: x is left out Line 6: y is left out "
        "This site does not allow this word as an answer. Line 4: bitch is left out"
    )
    assert page.fields()["words"] == f"{LIST}\ny"
    assert page.fields()["title"] == "Week 3"
    text = page.response.text
    assert text.index("set-doubts") < text.index("set-words") < text.index("set-link")


def test_it_is_ready_only_when_nothing_was_lost(form):
    page = form.submit(words="badger\nr2d2")
    assert "ready" not in page.text()
    assert page.submit(words="badger\nrobot").text("h1") == "Your word set is ready"


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"words": " "}, "Paste or type"),
        ({"words": "x\nr2d2"}, "No word could be used"),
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
    assert all(word in page.fields()["words"] for word in fields["words"].split()[:3])
    assert not page.html.select("#set-link")


def test_a_clue_that_spells_its_word_is_pointed_out(form):
    page = form.submit(words="café - The CAFE is open.\ncat - a category of pet")
    assert page.html.select("form .warning")[-1].get_text().endswith("in their own clues: café")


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


@pytest.mark.parametrize(
    ("prefix", "browser", "header"),
    [("", "", '"word","clue"'), ("", "de-DE,en", '"word";"clue"'), ("/fr", "", '"word";"clue"')],
)
def test_the_download_has_the_delimiter_that_her_excel_expects(
    bundled_app, prefix, browser, header
):
    form = Player(bundled_app, headers={"Accept-Language": browser}).open(f"{prefix}/sets")
    reply = form.player.request("POST", f"{prefix}/sets/download", data={"words": LIST}).response
    assert reply.data.decode("utf-8-sig").startswith(header)
    assert read(upload(form, reply.data))[0] == READ[0]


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


def test_a_link_holds_100_bare_words_or_40_with_short_clues(app_with_no_store):
    player = Player(app_with_no_store)
    lexicon = player.client.application.extensions["wordle_web"].own.lexicon
    defined = [(word, lexicon.define(word)) for word in ANSWERS[::200]]
    clued = [f"{word}\t{senses[0][1][:45]}" for word, senses in defined if senses][:40]
    assert len(clued) == 40
    for lines in (ANSWERS[::100][:100], clued):
        assert len(player.word_set("\n".join(lines))) <= 2000


def test_past_the_limit_it_says_how_many_fit(app_with_no_store):
    form = Player(app_with_no_store).open("/sets")
    lines = [f"{word}\tlike {' or '.join(ANSWERS[n::1700])}" for n, word in enumerate(ANSWERS[:60])]
    alert = form.submit(words="\n".join(lines)).alert
    fitting = int(alert.split()[3])
    assert alert.startswith(f"Only the first {fitting} of your 60 words fit")
    assert "too dense" in form.submit(words="\n".join(lines[:fitting])).text()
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
    assert (poster.text("h1"), poster.text(".address")) == ("Week <3>", link)
    assert "<svg" in poster.response.text
    assert not [
        word for word in ("badger", "meadow", "digs") if word in poster.response.text.lower()
    ]


def test_she_is_told_which_words_cannot_keep_to_real_guesses(form):
    assert "dictionary lacks" not in form.submit(words="badger\nchocolate").text()
    page = form.submit(words="badger\nchocolate\nemily", any_letters="")
    lacks, beyond = (each.get_text() for each in page.html.select("form .warning")[-2:])
    assert ("lacks" in lacks, lacks.endswith(": emily")) == (True, True)
    assert ("long or short" in beyond, beyond.endswith(": chocolate")) == (True, True)


def test_the_next_person_at_the_browser_cannot_send_her_list_again(player, form):
    player.open("/forget").press("Yes")
    assert "badger" not in form.submit(words=LIST).text("form").partition("Or choose")[0]
    assert "out of date" in form.submit(words=LIST).alert


def test_a_post_from_another_site_sets_no_cookie(app):
    assert "Set-Cookie" not in app.test_client().post("/sets", data={"words": LIST}).headers


@pytest.mark.parametrize(
    ("words", "doubt"),
    [
        ("Week 3:\nbadger", "Line 1: Week 3: is left out"),
        ("otter\nbrake/break", "Line 2: brake/break plays BRAKE"),
        ("otter (noun) - it swims", "Line 1: otter (noun) plays OTTER"),
        ("Word: apple\nClue: a fruit", "Line 2: Clue: a fruit plays CLUE"),
        ("otter\tit swims\nmole\tit digs\tat night", "Line 2: at night is left out"),
        ("otter\nmole\nTest on Friday!", "Line 3: Test on Friday! is left out"),
        ("owl - bird; ant - insect\ncod - fish", "Line 1: owl - bird; ant - insect plays OWL"),
        ("otter. It swims.\nmole", "Line 1: otter. It swims."),
        ("Nouns\tVerbs\tOthers\ncat\trun\tbig\ndog\tjump\tsmall", "Line 1: Nouns Verbs Others is"),
        ("ANIMALS\nCat\nHorse", "Line 1: ANIMALS plays"),
        ("Name,Type\nBulbasaur,Grass\nSquirtle,Water\nPikachu,Light", "in the other column?"),
        ("otter\n<b>r2d2", "Line 2: <b>r2d2 is left out"),
    ],
)
def test_each_doubt_is_listed_with_what_will_be_played(form, words, doubt):
    page = form.submit(words=words)
    assert doubt in page.text("#set-doubts")
    assert (page.text("h1"), page.fields()["words"]) == ("Check your word set", words)


def test_the_words_language_is_apart_from_the_pages_and_the_link_has_both(bundled_app):
    page = Player(bundled_app).open("/de/sets").submit(words="el año - Jahr", language="es")
    assert (page.html.html["lang"], read(page)) == ("de", [("año", "Jahr")])
    board = Player(bundled_app).begin(href(page, "#set-link"))
    assert (board.html.html["lang"], board.html.find(id="board")["lang"]) == ("de", "es")
    in_spanish = Player(bundled_app).begin(href(page.submit(interface="es"), "#set-link"))
    assert in_spanish.text("h1").startswith("Palabra 1/1")


def test_she_is_asked_before_a_letter_is_lost(bundled_app):
    asked = Player(bundled_app).open("/sets").submit(words="el niño - child\ncafé")
    assert not asked.html.select("#set-link")
    assert "English has no ñ" in Player(bundled_app).open("/sets").submit(words="año").alert
    assert read(asked.submit(language="es")) == [("niño", "child"), ("cafe", "")]


def test_she_can_accept_a_lost_letter_once(form):
    made = form.submit(words="piñata").press("Make the link anyway")
    assert href(made.submit(title="Party"), "#set-link")
    assert "English has no ü" not in made.text()
    assert "ü" in made.submit(words="piñata\nüber").alert


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("fr", "garçon\ncœur\nmaïs\nNoël\ncapharnaüm"),
        ("pt", "maçã\nleões"),
        ("es", "pingüino"),
        ("de", "Straße"),
    ],
)
def test_a_languages_own_marks_raise_no_question(bundled_app, code, words):
    assert Player(bundled_app).word_set(words, language=code)


def test_the_teachers_link_refills_the_form(bundled_app):
    options = {"title": "Semana 3", "language": "es", "level": "easy", "order": "shuffled"}
    options |= {"hints": "no", "any_letters": "", "clue_rule": "reuse", "count": "1", "young": "y"}
    options |= {"interface": "fr", "words": "la casa - house\ntener sed"}
    made = Player(bundled_app).open("/sets").submit(**options)
    next_week = Player(bundled_app).open(href(made, "#teacher-link"))
    assert options.items() <= next_week.fields().items()
    assert read(next_week) == read(next_week.submit()) == [("casa", "house"), ("tenersed", "")]


def test_a_pupils_link_does_not_open_as_a_teachers(player):
    token = player.word_set("badger").rpartition("/")[2]
    for below in ("", "/worksheet", "/report"):
        assert player.open(f"/t/{token}{below}").response.status_code == 404


def test_the_worksheet_has_clues_and_boxes_and_the_key_has_the_words(form):
    made = form.submit(words="to climb - go up\nice cream - cold\nbadger")
    sheet = made.follow("Worksheet")
    items = sheet.html.select("#worksheet li")
    assert [(item.p.get_text(), len(item.select("span"))) for item in items] == [
        *(("go up", 5), ("cold", 8), ("d a g e b r", 6))
    ]
    key = [item.get_text() for item in sheet.html.select("#answer-key li")]
    assert key == ["to climb", "ice cream", "badger"]
    assert "climb" not in sheet.text("#worksheet")
    assert "put them in order" in sheet.text()


def test_no_anagram_is_its_word(form):
    words = ["ox", "aah", "almost", "zoo"]
    sheet = form.submit(words="\n".join(words)).follow("Worksheet")
    for word, item in zip(words, sheet.html.select("#worksheet p"), strict=True):
        letters = item.get_text().split()
        assert (sorted(letters), "".join(letters) == word) == (sorted(word), False)
