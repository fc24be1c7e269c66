"""A greedy client, a full set and a full store refuse the right people."""

import unicodedata
from random import Random

import pytest

from tests.groups.people import join, make_group, settings, totals
from tests.player import Player
from tests.sets.teacher import LIST, href, names, play, report
from tests.store.texts import day


@pytest.fixture
def app(site, tmp_path, clock, monkeypatch):
    monkeypatch.setattr("wordle_web.web.quotas.MOST_BYTES_A_DAY", 30_000)
    return site("float", DATA=tmp_path)


@pytest.fixture
def made(player):
    return player.open("/sets").submit(words=LIST, class_name="5B", roster="Ali Khan\nZoë Li")


@pytest.fixture
def link(made):
    return href(made, "#set-link")


def at(app, address):
    return Player(app, environ_base={"REMOTE_ADDR": address})


def make_something(kind, client, number):
    match kind:
        case "set":
            return client.open("/sets").submit(words=LIST)
        case "revision":
            return client.report.again().press("Make a set")
        case "class":
            return client.open("/classes").submit(roster=f"Kim {number}")
    return at(client.client.application, "127.0.0.1").open("/groups").submit(title=number, name="A")


@pytest.mark.parametrize("kind", ["set", "revision", "class", "group"])
def test_an_address_stores_only_so_much_a_day_by_any_way(app, player, sql, clock, kind):
    made = player.open("/sets").submit(words=LIST)
    play(Player(app), href(made, "#set-link"), "Kim", 0)
    player.report = report(made)
    pages = (make_something(kind, player, number) for number in range(100))
    refused = next(page for page in pages if page.response.status_code != 200)
    assert (refused.response.status_code, "Try again in 12 hours" in refused.text()) == (429, True)
    assert refused.response.headers["Retry-After"] == "43201"
    [(size,)] = sql("SELECT sum(size) FROM wordle_store")
    assert 22_000 < size <= 24_000
    assert at(app, "192.0.2.1").word_set(LIST)
    clock(day(1))
    assert make_something(kind, player, 100).response.status_code == 200


@pytest.mark.parametrize(
    ("greedy", "neighbour", "stranger"),
    [
        ("2001:db8::1", "2001:db8::ffff:2", "2001:db8:0:1::1"),
        ("::ffff:192.0.2.1", "192.0.2.1", "::ffff:192.0.2.2"),
    ],
)
def test_an_allowance_is_a_networks(app, greedy, neighbour, stranger):
    def status(address):
        return at(app, address).open("/classes").submit(roster="Kim").response.status_code

    assert 429 in (status(greedy) for _ in range(100))
    assert (status(neighbour), status(stranger)) == (429, 200)


def test_a_classs_pupils_have_room_when_a_classmate_has_spent_the_schools_allowance(
    app, made, link
):
    def summary(name):
        return play(Player(app), link, name, 1).follow("Summary")

    refusal = next(filter(None, (summary(f"Bot {number}").alert for number in range(100))))
    assert "Too much has been sent" in refusal
    assert summary("Ali Khan").alert is None
    assert "Ali Khan" in names(report(made))


def test_a_full_set_says_so_and_always_has_room_for_its_own_pupils(app, made, link, monkeypatch):
    for module in ("result_repository", "report"):
        monkeypatch.setattr(f"wordle_web.classroom.{module}.MOST_RESULTS", 5)
    early = play(Player(app), link, "Visitor", 1).press("Next")
    assert report(made).text("#set-full") is None
    for number in range(4):
        play(Player(app), link, f"Bot {number}", 0)
    assert "set is full" in play(Player(app), link, "Late", 1, 1, 1).press("Next").alert
    for name in ("Khan, Ali", "zoe"):
        assert play(Player(app), link, name, 1, 1, 1).press("Next").text("#sent")
    early.guess("hen")
    page = report(made)
    assert names(page) == ["Ali Khan", "Zoë Li", *(f"Bot {n}" for n in range(4)), "Visitor"]
    assert len(page.html.select("#class-report [data-guesses='1']")) == 3 + 2 + 3
    assert "This set is full" in page.text("#set-full")


def test_a_full_store_refuses_new_things_first_and_no_deletion(
    app, player, made, link, sql, monkeypatch, caplog
):
    def fill_to(share):
        [(size,)] = sql("SELECT sum(size) FROM wordle_store")
        monkeypatch.setattr("wordle_web.store.upkeep.LARGEST_STORE", size / share)

    group = make_group(player)
    ben = join(app, group, "Ben")
    for number in range(25):
        play(at(app, f"192.0.2.{number}"), link, f"Visitor {number}", 1)
    fill_to(0.81)
    for kind in ("set", "class", "group"):
        assert "no room" in make_something(kind, player, 1).alert
    assert caplog.text.count("The store is 81% full") == 1
    assert play(Player(app), link, "Visitor", 1, 1, 1).press("Next").text("#sent")
    fill_to(0.91)
    assert "no room" in play(Player(app), link, "Late", 1, 1, 1).press("Next").alert
    assert play(Player(app), link, "Zoë Li", 1, 1, 1).press("Next").text("#sent")
    fill_to(100)
    pages = [
        report(made).follow("Visitor").press("Yes, clear"),
        report(made).follow("Zoë").follow("Rename").press("Yes, remove"),
        report(made).press("Yes, delete them"),
        report(made).follow("5B").press("Yes, delete the class"),
        report(made).press("Yes, delete the set"),
        settings(ben, group).press("Yes, leave"),
        settings(player, group).press("Yes, delete"),
    ]
    assert [(page.response.status_code, page.alert) for page in pages] == [(200, None)] * 7
    assert sql("SELECT count(*) FROM wordle_store") == [(4,)]


def test_a_group_is_still_read_while_the_store_takes_no_write(app, player, monkeypatch):
    group = make_group(player)
    board = player.open("/daily")
    with monkeypatch.context() as patch:
        patch.setattr("wordle_web.store.upkeep.LARGEST_STORE", 1)
        board.guess("float")
        page = player.open(group)
        assert (totals(page), "later visit" in page.text("#not-posted")) == ({"Ana": 0}, True)
    assert totals(player.open(group)) == {"Ana": 1}


def test_no_field_of_any_form_is_normalised_at_length(app, player, made, link, monkeypatch):
    """That takes quadratic time in a run of accents."""
    play(Player(app), link, "Kim", 1)
    group, lengths, normalize = make_group(player), [0], unicodedata.normalize
    pages = [player.open(path) for path in ("/", "/sets", "/classes", "/groups", "/challenge")]
    pages += [
        made,
        report(made).follow("5B"),
        report(made).follow("Kim"),
        report(made).follow("5B").follow("Ali"),
        player.open("/j"),
        settings(player, group),
    ]
    pages += [Player(app).open(link), Player(app).open(group)]
    monkeypatch.setattr(
        unicodedata,
        "normalize",
        lambda form, text: lengths.append(len(text)) or normalize(form, text),
    )
    accents = "a" + "".join(Random(1).choices("\u0316\u0301", k=3000))
    for page in pages:
        for name in page.fields():
            assert page.submit(**{name: accents}).response.status_code < 500
    assert 0 < max(lengths) <= 256
