"""Reviewing a game that was played elsewhere."""

import pytest

from tests.player import Player
from wordle_web.languages import BUNDLED_CODES, bundled


@pytest.fixture
def player(bundled_app):
    return Player(bundled_app)


def analyse(player, guesses, prefix="", **fields):
    return player.open(f"{prefix}/analyse").submit(guesses=guesses, **fields)


def guesses_of(page):
    return [row.get_text().lower() for row in page.html.select(".review:not(#coach) .row")]


def figures(page):
    return page.text(".dials"), page.text("#summary"), page.text(".cards")


@pytest.mark.parametrize("code", BUNDLED_CODES)
@pytest.mark.parametrize("rule", ["free", "strict"])
def test_the_same_game_gets_the_same_figures_as_here(player, code, rule):
    player.set(daily_clue_rule=rule)
    prefix, opener = f"/{code}", "adieu" if code == "en" else bundled(code).read_words("daily")[0]
    page = player.open(f"{prefix}/daily/2026-01-02").guess(opener)
    while page.status == "playing":
        page = page.submit(action="count").submit(action="suggest")
        page = page.guess(page.text("#suggestion"))
    here = player.open(f"{prefix}/daily/2026-01-02/review")
    typed = analyse(player, "\n".join(guesses_of(here)), prefix, clue_rule=rule)
    assert figures(typed) == figures(here)
    assert typed.text("#added") is None


@pytest.mark.parametrize(
    "text",
    [
        "adieu crane float",
        " ADIEU,\r\nCrane; flóat.\n\n",
        "1. adieu 2) crane 3-float",
        "adieu\ncrane\nfloat 3/6",
        "adieu crane float X/6\n",
        "adieu 1/6\ncrane 2/6\nfloat 3/6",
        "Wordle 1,204 3/6 adieu crane float",
        "Guess 1: adieu\nGuess 2: crane\nGuess 3: float",
        ":black_large_square::large_green_square: adieu crane float",
        "adieu → crane / float ✅",
        "Wordle 1,204 3/6*\n\n🟨⬛⬛⬛⬛ ||ADIEU|| 312\n⬛⬛🟨⬛⬛ >!CRANE!<\n🟩🟩🟩🟩🟩 _FLOAT_\nhttps://a.test/b",
        "\uff41dieu\tcrane\u00a0float",
    ],
)
@pytest.mark.parametrize("answer", ["", " Float "])
def test_guesses_as_people_paste_them(player, text, answer):
    page = analyse(player, text, answer=answer)
    assert guesses_of(page) == ["adieu", "crane", "float"]
    assert page.text("#summary").startswith("You solved it in 3")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"guesses": "🟩🟩🟩🟩🟩"}, "Colours alone"),
        ({"guesses": "adieu crane flot"}, "“FLOT” is too short: use 5"),
        ({"guesses": "cranee float"}, "“CRANEE” is too long"),
        ({"guesses": "adieu cr4ne float"}, "“CR4NE” must use only"),
        ({"guesses": "adieu кішка"}, "“КІШКА” must use only"),
        ({"guesses": "adieu crane", "answer": "floats"}, "“FLOATS” is too long"),
        ({"guesses": "adieu", "answer": "fl?at"}, "“FL?AT” must use only"),
        ({"guesses": "adieu float crane", "answer": "float"}, "“CRANE” comes after “FLOAT”"),
        ({"guesses": "adieu adieu float"}, "already tried “ADIEU”"),
        ({"guesses": "adieu moist float", "clue_rule": "reuse"}, "cannot play “MOIST”"),
        (
            {"guesses": "adieu crane moist bulky float", "level": "hard"},
            "“FLOAT” is one guess more",
        ),
        ({"guesses": "float " * 400}, "one game only"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_slip_is_named_and_nothing_is_lost(player, fields, cause):
    page = analyse(player, **fields)
    assert cause in page.alert
    assert fields.items() <= page.fields().items()


@pytest.mark.parametrize(
    ("guesses", "ending"),
    [("adieu crane", "gave up after 2"), ("adieu crane moist bulky wharf gloat", "ran out")],
)
def test_a_game_that_was_lost(player, guesses, ending):
    assert ending in analyse(player, guesses, answer="float").text("#summary")


@pytest.mark.parametrize("answer", ["giver", "zorbl", "bitch"])
def test_an_answer_that_we_never_pick_is_counted_with_our_list(player, answer):
    page = analyse(player, f"qwert soare {answer}")
    assert page.text(".narrowing").startswith("2,036 →")
    assert f"never picks {answer.upper()}" in page.text("#added")
    assert "QWERT" in page.text("#unlisted")
    assert page.text("[data-score=skill]").isdigit()
    assert page.html.select("#coach .row")[-1].get_text() == answer.upper()


@pytest.mark.parametrize(
    ("guesses", "is_scored"),
    [("time word", True), ("question absolute", True), ("dog cat", False), ("a" * 12, False)],
)
def test_other_lengths(player, guesses, is_scored):
    page = analyse(player, guesses)
    assert (guesses_of(page), bool(page.text(".dials"))) == (guesses.split(), is_scored)


def test_a_length_that_only_the_dictionary_has(site):
    page = analyse(Player(site("float")), "question absolute")
    assert "counts even the rare ones" in page.text()


def test_whoever_gets_the_link_or_her_address_is_warned_first(bundled_app, player):
    page = analyse(player, "adieu crane float")
    for address in (page.html.find(id="review-link")["href"], page.response.request.url):
        warning = Player(bundled_app).open(address)
        assert not any(word in warning.response.text.lower() for word in ("float", "adieu"))
        assert figures(warning.follow("Show the review")) == figures(page)
    assert "does not open" in player.open(page.path[:-5]).text()


def test_a_reader_with_no_cookies_can_pass_the_warning(bundled_app, player):
    link = analyse(player, "adieu float").html.find(id="review-link")["href"]
    reader = Player(bundled_app, headers={"Referer": link})
    reader.client = bundled_app.test_client(use_cookies=False)
    assert guesses_of(reader.open(link).follow("Show the review")) == ["adieu", "float"]


def test_it_touches_no_stats_and_no_store(site, tmp_path, sql):
    player = Player(site("float", DATA=tmp_path))
    form = player.open("/analyse")
    cookies = player.cookies
    form.submit(guesses="crane float")
    assert (player.cookies, sql("SELECT * FROM wordle_store")) == (cookies, [])


def test_the_coachs_word_is_beside_every_verdict_on_another(player):
    verdicts = analyse(player, "crane moist float").html.select(".verdict")
    assert [len(each.select("b")) for each in verdicts] == [1, 1, 0]


def test_a_typo_can_be_mended_from_its_review(player):
    fields = {"guesses": "adieu\ncrnae", "answer": "float", "level": "hard"}
    form = analyse(player, **fields).follow("Change the guesses")
    assert fields.items() <= form.fields().items()
    assert guesses_of(form.submit(guesses="adieu crane")) == ["adieu", "crane"]
