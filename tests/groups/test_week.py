"""Today's guesses, the week's table and its winners."""

import random
import re
from collections import Counter
from contextvars import Context

import pytest

from tests.groups.people import join, make_group, places, play, settings, totals, weeks_won, winners
from tests.player import Player
from wordle_web.coach import Coach


def assert_spoils_nothing(page):
    assert not re.search("float|crane|data-clue|data-score|🟩", page.response.text, re.IGNORECASE)


def test_today_shows_who_has_played_and_their_guesses_only_after_her_own(link, ana, ben):
    ben.open("/daily").guess("crane").press("Hint").guess("float")
    ana.open("/daily").guess("moist")
    page = ana.open(link)
    assert page.text("#group-today .played") == "Ben"
    assert_spoils_nothing(page)
    result = ana.open("/daily").guess("bulky", "float")
    assert result.text("#standings") == "Office #2 of 2"
    bens, anas = result.follow("Office").html.select("#group-today [data-member]")
    assert [row["aria-label"] for row in bens.select(".row")] == ["crane", "float"]
    assert ("1 hint" in bens.get_text(), "hint" in anas.get_text()) == (True, False)
    review = result.follow("Review").html
    for score in ("[data-score=skill]", "[data-score=luck]"):
        assert anas.select_one(score).get_text() == review.select_one(score).get_text()


@pytest.mark.parametrize("zone", ["Pacific/Auckland", "UTC", "Pacific/Pago_Pago"])
def test_no_day_that_she_has_not_finished_is_spoilt_in_any_zone(link, ana, ben, clock, zone):
    clock("2026-03-04 10:30")
    for day in (3, 4, 5):
        play(ben, 2, day)
    ana.set(timezone=zone)
    for day in ("", "2026-03-03", "2026-03-04", "2026-03-05", "nonsense"):
        assert_spoils_nothing(ana.open(f"{link}?day={day}"))
    page = play(ana, 3, day=4).follow("Office")
    assert len(page.html.select("#group-today .row")) == 5
    for day in ("2026-03-03", "2026-03-05"):
        page = ana.open(f"{link}?day={day}")
        assert "Daily 63" in page.text("#group-today") or not page.html.select("[data-clue]")


def test_an_open_day_is_no_miss_and_not_playing_is_no_lead(app, link, ana, ben, clock):
    join(app, link, "Cy")
    play(ana, 3), play(ben, 4)
    clock("2026-03-03 11:59")
    page = play(ana, 3).follow("Office")
    assert totals(page) == {"Ana": 6, "Ben": 4, "Cy": 0}
    assert places(page) == ["1 Ana", "2 Ben", "Cy"]
    assert [td.get_text() for td in page.html.select(".golf td:last-child")] == ["3.00", "4.00", ""]
    assert "lowest total" not in page.text()
    assert page.text("#share-week").endswith("2 March 🥇 Ana · 6 (2 days) 🥈 Ben · 4 (1 day)")
    clock("2026-03-03 12:00")
    play(ben, 2)
    page = ana.open(link)
    assert (totals(page)["Cy"], places(page)) == (7, ["1 Ana", "1 Ben", "Cy"])


def test_a_begun_daily_has_a_day_longer_and_an_archive_game_changes_nothing(link, ana, ben, clock):
    begun = ben.open("/daily").guess("crane")
    clock("2026-03-03 13:00")
    play(ana, 1, day=2)
    page = ana.open(f"{link}?day=2026-03-02")
    assert totals(page) == {"Ana": 7, "Ben": 0}
    assert page.text("#group-today").endswith("Still to play Ben Did not play Ana")
    begun.guess("float")
    assert totals(ana.open(link)) == {"Ben": 2, "Ana": 7}


def test_an_office_is_not_charged_for_the_weekend(app, ana, clock):
    link = make_group(ana, days="5")
    ben = join(app, link, "Ben")
    for day in range(2, 8):
        clock(f"2026-03-{day:02} 13:00")
        play(ana, 3), play(ben, 4)
    page = ana.open(link)
    assert totals(page) == {"Ana": 15, "Ben": 20}
    assert page.text("#group-week [data-winner]") == "Ana"
    assert "Friday" in page.text("#group-today")
    clock("2026-03-09 01:00")
    ana.set(timezone="UTC")
    assert winners(ana.open(link)) == ["Ana"]


@pytest.mark.parametrize(("bens", "early", "late"), [(3, [], ["Ana"]), (4, ["Ana"], ["Ana"])])
def test_last_week_has_no_winner_while_it_can_be_caught(link, ana, ben, clock, bens, early, late):
    for day in range(2, 9):
        clock(f"2026-03-{day:02} 13:00")
        play(ana, 3)
        if day < 8:
            play(ben, bens)
    clock("2026-03-09 11:00")
    assert winners(ana.open(link)) == early
    clock("2026-03-09 12:00")
    page = ana.open(link)
    assert (winners(page), weeks_won(page)) == (late, {"Ana": 1})
    assert totals(page.follow("See last week")) == {"Ana": 21, "Ben": 6 * bens + 7}
    assert page.text("#share-week").endswith("Last week: 🏆 Ana")


def test_a_member_who_joins_later_has_no_part_in_earlier_weeks(app, link, ana, clock):
    play(ana, 6)
    clock("2026-03-09 01:00")
    page = join(app, link, "Ben").open(link).follow("See last week")
    assert list(totals(page)) == ["Ana"]


@pytest.mark.slow
def test_eight_people_over_five_weeks_and_a_long_pause(app, link, ana, clock, sql):
    chance, won = random.Random(3), Counter()
    people = {"Ana": ana} | {name: join(app, link, name) for name in "BCDEFGH"}
    for week in range(4):
        scores = Counter()
        for day in range(2 + 7 * week, 9 + 7 * week):
            clock(f"2026-03-{day:02} 13:00")
            for name, player in people.items():
                guesses = chance.choice([1, 2, 2, 3, 7, None])
                scores[name] += guesses or 7
                if guesses:
                    play(player, guesses, day)
        clock(f"2026-03-{day + 1:02} 12:00")
        best = [name for name in people if scores[name] == min(scores.values())]
        won.update(best)
        page = ana.open(link)
        assert (winners(page), weeks_won(page)) == (best, won)
        assert totals(page.follow("See last week")) == scores
    longest = sql("SELECT max(length(record)) FROM wordle_store")
    for day in range(1, 11):
        clock(f"2026-09-{day:02}")
        assert weeks_won(ana.open(link)) == won
    assert [weeks_won(player.open(link)) for player in people.values()] == [won] * 8
    assert sql("SELECT max(length(record)) FROM wordle_store") < longest


def test_a_result_that_meets_an_outage_is_posted_by_the_next_visit(link, ana, ben, outage):
    board = ben.open("/daily")
    with outage():
        assert "on your next visit" in board.guess("float").text("#result")
        page = ben.open(link)
        assert (page.response.status_code, "Nothing is lost" in page.text()) == (503, True)
    ben.open("/help")
    assert totals(ana.open(link)) == {"Ben": 1, "Ana": 0}


def test_a_page_with_no_news_asks_nothing_of_the_store(app, link, ben, monkeypatch):
    board = ben.open("/daily").guess("crane")
    monkeypatch.delattr(type(app.extensions["wordle_web"].store), "read_many")
    assert len(board.guess("moist").rows) == 2
    assert ben.open().guess("float").status == "won"


def test_someone_a_day_ahead_is_named_and_charged_no_misses(app, link, ana, clock):
    clock("2026-03-08 20:00")
    kiwi = Player(app)
    kiwi.set(timezone="Pacific/Auckland")
    play(join(app, link, "Kiwi", kiwi), 2)
    page = ana.open(link)
    assert (list(totals(page)), page.text("#from-next-week bdi")) == (["Ana"], "Kiwi")
    assert totals(kiwi.open(link)) == {"Kiwi": 2, "Ana": 0}


@pytest.mark.parametrize("zone", ["", "America/Los_Angeles"])
def test_a_newcomer_cannot_take_a_win_that_is_behind_the_group(app, link, ana, clock, zone):
    ben = Player(app)
    ben.set(timezone=zone)
    for day in range(2, 9):
        clock(f"2026-03-{day:02} 13:00")
        play(ana, 5, day)
        if day < 8:
            play(ben, 2, day)
    clock("2026-03-09 02:00")
    play(ana, 3, day=9)
    page = ben.open(link).submit(name="Ben")
    assert weeks_won(page) == {"Ana": 1}
    assert page.text("#own-link")


def test_a_member_who_is_removed_while_her_game_is_reviewed_stays_out(link, ana, ben, monkeypatch):
    question, review = settings(ana, link).follow("Ben"), Coach.review

    def review_slowly(*arguments, **options):
        Context().run(question.press, "Yes, remove")
        return review(*arguments, **options)

    monkeypatch.setattr(Coach, "review", review_slowly)
    play(ben, 2)
    assert list(totals(ana.open(link))) == ["Ana"]


def test_a_visit_in_any_language_sends_a_result_that_met_an_outage(app, ana, outage):
    link = make_group(ana, prefix="/es")
    ben = join(app, link, "Ben")
    with outage():
        ben.open("/es/daily").submit(action="give_up")
        assert ben.open("/help").response.history == ()
    page = ben.open("/archive?month=2026-01")
    assert page.response.request.url == "http://localhost/archive?month=2026-01"
    assert (totals(ana.open(link))["Ben"], page.again().response.history) == (7, ())


def test_a_store_that_takes_no_write_leads_nobody_in_circles(app, ana, sql):
    link = make_group(ana, prefix="/es")
    sql("CREATE TRIGGER full BEFORE UPDATE ON wordle_store BEGIN SELECT raise(FAIL, 'full'); END")
    ana.open("/es/daily").submit(action="give_up")
    assert ana.open("/help").text("h1") == "How to play"
    sql("DROP TRIGGER full")
    ana.open("/help")
    assert totals(join(app, link, "Ben").open(link))["Ana"] == 7


def test_a_daily_that_another_browser_posted_says_which_result_counts(app, link, ben):
    play(ben, 5)
    again = Player(app)
    again.open(settings(ben, link).text("#own-link")).press("Yes")
    for page in (again.open("/daily"), play(again, 2)):
        assert page.text(".posted").endswith("Your 5/6 is the result that counts in Office.")
    assert ben.open("/daily").text(".posted") is None
