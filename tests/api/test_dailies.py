"""What a bot or an evaluation needs: a day's word, a seed, a share text and scores."""

from datetime import date, timedelta

import pytest

from tests.keys import OTHER
from tests.player import Player

pytestmark = pytest.mark.usefixtures("clock")
#: What the seeds give must never change.
SEEDED = ["bulky", "fjord", "moist", "moist", "glyph", "glyph"]
MISSES = ["qajaq", "fuzzy", "immix", "xylyl", "jujus", "oxbow"]


def start(app, **body):
    return app.test_client().post("/api/games", json=body)


def play(app, game, *words):
    for word in words:
        game = (
            app.test_client().post(f"/api/games/{game['token']}/guesses", json={"guess": word}).json
        )
    return game


def answer_of(app, **body):
    game = play(app, start(app, level="hard", any_letters=True, **body).json, *MISSES[:4])
    return app.test_client().get(f"/api/games/{game['token']}/solution").json["answer"]


@pytest.mark.parametrize(("code", "prefix"), [("en", ""), ("es", "/es")])
def test_a_date_gives_that_days_daily_and_the_pages_share_text(site, code, prefix):
    app = site(FIRST_DAY="2026-02-01")
    answer = answer_of(app, date="2026-03-01", language=code)
    game = start(app, date="2026-03-01", language=code).json
    assert (game["date"], "share" in game) == ("2026-03-01", False)
    page = Player(app).open(f"{prefix}/daily/2026-03-01").guess(answer)
    assert play(app, game, answer)["share"] == page.share
    assert " 29 " in page.share


def test_the_latest_date_is_the_one_that_has_begun_anywhere(app, clock):
    clock("2026-03-02 09:59")
    assert start(app, date="2026-03-03").status_code == 422
    clock("2026-03-02 10:00")
    assert start(app, date="2026-03-03").status_code == 201


@pytest.mark.parametrize(
    "body",
    [
        *({"date": each} for each in ("2025-12-31", "20260301", "2026-02-30", "", 20260301)),
        *({"date": "2026-03-01", other: 5} for other in ("seed", "length")),
        *({"seed": each} for each in ("7", 1.5, True)),
    ],
    ids=str,
)
def test_a_bad_date_or_seed_is_refused(app, body):
    assert start(app, **body).json["error"]["code"] == "invalid_field"


def test_a_calendars_day_has_its_word_and_clue(site, tmp_path):
    (tmp_path / "days.csv").write_text("2026-03-01,mistletoe,It hangs")
    app = site("float", CALENDAR=tmp_path / "days.csv", TIMEZONE="UTC")
    game = start(app, date="2026-03-01").json
    assert (game["length"], game["clue"]) == (9, "It hangs")
    assert app.test_client().get(f"/api/games/{game['token']}/hint").json["guess"] is None
    won = play(app, game, "mistletoe")
    assert app.test_client().get(f"/api/games/{won['token']}/review").json["skill"] is None


def test_a_seed_gives_one_game_on_any_site_with_the_list(site):
    words = "crane moist bulky fjord vixen glyph waltz"
    reordered = " ".join(reversed(words.split()))
    apps = site(words), site(reordered, SECRET_KEY=OTHER, DAILY_SEED="private")
    here, there = ([answer_of(app, seed=seed) for seed in (0, 1, 2, 3, -1, 10**30)] for app in apps)
    assert here == there == SEEDED


def test_seeds_do_not_follow_the_dailies(bundled_app):
    days = [(date(2026, 1, 1) + timedelta(n)).isoformat() for n in range(8)]
    dailies = {answer_of(bundled_app, date=day) for day in days}
    assert dailies.isdisjoint(answer_of(bundled_app, seed=seed) for seed in range(9))


def test_following_the_hints_has_top_skill_and_a_code_for_each_verdict(bundled_app):
    client, game = bundled_app.test_client(), start(bundled_app, seed=7).json
    while game["status"] == "playing":
        game = play(bundled_app, game, client.get(f"/api/games/{game['token']}/hint").json["guess"])
    review = client.get(f"/api/games/{game['token']}/review").json
    assert {(row["skill"], row["verdict_code"]) for row in review["rows"]} == {(99, "own_pick")}
    assert (review["skill"], 0 <= review["luck"] <= 99) == (99, True)


@pytest.mark.parametrize("path", ["/api/games", "/api/games/x/guesses", "/api/nowhere"])
def test_any_origin_may_call_the_api_and_no_page(app, path):
    client, origin = app.test_client(), {"Origin": "https://bot.example"}
    for reply in (client.options(path, headers=origin), client.post(path, headers=origin)):
        assert reply.headers["Access-Control-Allow-Origin"] == "*"
        assert reply.headers["Access-Control-Allow-Headers"] == "Content-Type"
        assert "Set-Cookie" not in reply.headers
    assert "Access-Control-Allow-Origin" not in client.get("/", headers=origin).headers
