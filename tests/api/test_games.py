import pytest

from tests.player import Player


@pytest.fixture
def api(app):
    return app.test_client()


def start(api, **options):
    return api.post("/api/games", json=options).json["token"]


def guess(api, token, word):
    return api.post(f"/api/games/{token}/guesses", json={"guess": word})


def failure(response):
    assert response.json.keys() == {"error"}
    assert response.json["error"].keys() == {"code", "message"}
    return response.status_code, response.json["error"]["code"]


def test_a_whole_game_needs_no_cookie(api):
    created = api.post("/api/games")
    assert (created.status_code, created.json["guesses_left"]) == (201, 6)
    assert api.get(created.location).json == created.json
    token = guess(api, created.json["token"], " About ").json["token"]
    assert failure(api.get(f"/api/games/{token}/solution")) == (409, "game_running")
    game = guess(api, token, "float").json
    assert (game["status"], game["guesses_left"]) == ("won", 4)
    assert game["rows"][0] == {
        "guess": "about",
        "clues": ["present", "absent", "correct", "absent", "correct"],
    }
    assert api.get(f"/api/games/{game['token']}/solution").json == {"answer": "float"}
    assert failure(guess(api, game["token"], "crane")) == (422, "game_over")
    assert api.get_cookie("wordle") is None


def test_a_whole_number_may_be_written_with_a_point(api):
    assert api.post("/api/games", json={"length": 5.0, "seed": 7.0}).status_code == 201


def test_options(bundled_app):
    options = {"level": "hard", "length": 7, "clue_rule": "strict", "any_letters": True}
    game = bundled_app.test_client().post("/api/games", json=options).json
    assert options.items() <= game.items()
    assert game["guesses_left"] == 4


@pytest.mark.parametrize(
    ("word", "code"),
    [
        ("cat", "too_short"),
        ("floats", "too_long"),
        ("fl0at", "not_letters"),
        ("aaaaa", "not_a_word"),
        ("crane", "already_tried"),
        ("moist", "clue_rule"),
    ],
)
def test_a_refusal_is_422_in_the_words_of_the_page(app, api, word, code):
    token = guess(api, start(api, clue_rule="reuse"), "crane").json["token"]
    response = guess(api, token, word)
    assert failure(response) == (422, code)
    page = Player(app).new_game(clue_rule="reuse").guess("crane", word)
    assert response.json["error"]["message"] == page.alert


@pytest.mark.parametrize(
    "options",
    [
        *({"level": "expert"}, {"level": ["easy"]}, {"length": "5"}, {"length": True}),
        *({"length": 0}, {"length": 6}, {"any_letters": "false"}, {"levle": "easy"}),
    ],
)
def test_a_bad_option_is_named(api, options):
    response = api.post("/api/games", json=options)
    assert failure(response) == (422, "invalid_field")
    assert next(iter(options)) in response.json["error"]["message"]


@pytest.mark.parametrize(
    "body", ["{", "[]", "null", "[" * 50_000, b"\xff\xfe{", "9" * 9000], ids=len
)
def test_broken_json(api, body):
    assert failure(api.post(f"/api/games/{start(api)}/guesses", data=body)) == (400, "invalid_json")


def test_a_misspelt_field_is_named_before_the_missing_one(api):
    reply = api.post(f"/api/games/{start(api)}/guesses", json={"word": "crane"})
    assert reply.json["error"]["message"] == "'word' is no field; use guess."


def test_every_failure_has_one_shape(api):
    assert failure(api.get("/api")) == failure(api.get("/api/nothing")) == (404, "not_found")
    assert failure(api.get("/api/games")) == (405, "method_not_allowed")
    assert "POST" in api.get("/api/games").allow
    assert failure(api.post("/api/games", data="x" * 100_000))[0] == 413
    assert failure(guess(api, start(api), None)) == (422, "invalid_field")


def test_no_other_sealed_value_opens_as_a_game(api, player):
    player.open().guess("crane")
    with player.client.session_transaction() as session:
        sealed_games = session["games"]
    token = start(api)
    others = [player.challenge("float").rpartition("/")[2], player.transfer_code(), sealed_games]
    for other in [*others, token[:-1], token + "A", token + "=", f"{token[:9]}!{token[9:]}"]:
        assert failure(api.get(f"/api/games/{other}/solution")) == (404, "unknown_game")


def test_hints_and_reviews(site):
    api = site("batch catch hatch latch match patch watch").test_client()
    game = guess(api, start(api), "fjord").json
    assert failure(api.get(f"/api/games/{game['token']}/review")) == (409, "game_running")
    assert api.get(f"/api/games/{game['token']}/hint").json["remaining"] == 7
    while game["status"] == "playing":
        hint = api.get(f"/api/games/{game['token']}/hint").json
        game = guess(api, game["token"], hint["guess"]).json
    assert game["status"] == "won"
    assert failure(api.get(f"/api/games/{game['token']}/hint")) == (409, "game_over")
    review = api.get(f"/api/games/{game['token']}/review").json
    first = review["rows"][0]
    assert (first["before"], first["after"], first["expected"]) == (7, 7, 7)
    assert first["coach_expected"] < 2
    assert review["coach_rows"][-1]["guess"] == review["answer"]


def test_a_game_keeps_its_language_and_refuses_in_it(bundled_app):
    api = bundled_app.test_client()
    game = api.post("/api/games", json={"language": "uk", "level": "easy"}).json
    refusal = guess(api, game["token"], "crane")
    assert failure(refusal) == (422, "not_letters")
    assert "Я" in refusal.json["error"]["message"]
    while game["status"] == "playing":
        hint = api.get(f"/api/games/{game['token']}/hint").json
        game = guess(api, game["token"], hint["guess"].upper()).json
    assert (game["status"], game["language"]) == ("won", "uk")
    assert api.post("/api/games").json["language"] == "en"
    assert failure(api.post("/api/games", json={"language": "tlh"})) == (422, "invalid_field")


@pytest.mark.parametrize(
    ("answer", "word"), [("FLOAT", "float"), ("crane", "crane"), ("Zoë", "zoe")]
)
def test_an_answer_can_be_given(api, answer, word):
    game = api.post("/api/games", json={"answer": answer}).json
    assert word not in str(game | {"token": ""})
    hint = api.get(f"/api/games/{game['token']}/hint").json
    assert ("only answer" in hint["reason"]) == (word == "float")
    assert guess(api, game["token"], word).json["status"] == "won"


@pytest.mark.parametrize(
    "options",
    [{"answer": word} for word in ("", "r2d2", "a" * 13, "bitch", 5)]
    + [
        {"answer": "float", **more} for more in ({"seed": 1}, {"date": "2026-01-01"}, {"length": 4})
    ],
    ids=str,
)
def test_a_bad_answer_is_refused_by_name(api, options):
    reply = api.post("/api/games", json=options)
    assert (reply.status_code, "answer" in reply.json["error"]["message"]) == (422, True)
