"""What is missing from the store is not taken for deleted: all is well once the site is right."""

import shutil

import pytest
from click.testing import CliRunner

from tests.devices.people import link, linked
from tests.groups import people
from tests.groups.people import join, make_group, settings, totals, weeks_won
from tests.keys import KEY
from tests.player import Player
from tests.sets.teacher import LIST, href, names, play, report
from tests.store.texts import day
from wordle_web.cli import main


@pytest.fixture
def app(site, tmp_path, clock):
    return site("float", DATA=tmp_path)


def back_up(site, data):
    """Make a backup, and start the site on it."""
    environment = {"WORDLE_SECRET_KEY": KEY, "WORDLE_DATA": str(data)}
    assert CliRunner().invoke(main, ["backup", str(data / "copy")], env=environment).exit_code == 0
    return site("float", DATA=data / "copy")


@pytest.fixture(params=["an empty volume", "an old backup"])
def wrong_site(request, site, app, player, tmp_path):
    """The same site on another store. The backup has the `group`, with only its owner in it."""
    request.getfixturevalue("group")
    link(player, Player(app))
    return back_up(site, tmp_path) if request.param == "an old backup" else site("float")


@pytest.fixture
def group(player):
    return make_group(player)


def test_a_member_keeps_her_group_and_posts_what_she_played_meanwhile(app, group, wrong_site):
    ben = Player(app)
    ben.open(settings(join(app, group, "Ben"), group).text("#own-link")).press("Yes")
    for path in ("/groups", group):
        ben.at(wrong_site).open(path)
    people.play(ben.at(wrong_site), 3)
    ben.open("/help")
    assert totals(join(app, group, "Cy").open(group))["Ben"] == 3


@pytest.mark.parametrize("is_first_link", [True, False])
def test_devices_stay_linked(app, player, wrong_site, clock, is_first_link):
    maker = Player(app) if is_first_link else player
    maker.open("/daily")
    phone = link(maker, Player(app))
    clock(day(2))
    for device in (maker, phone):
        device.at(wrong_site).open("/transfer")
    phone.open().guess("float")
    assert maker.stats("practice")[0] == 1


def test_a_backup_from_when_a_device_was_alone_unlinks_no_later_one(
    site, app, player, tmp_path, clock
):
    link(player, Player(app))
    player.open("/devices").press("Unlink")
    backup = back_up(site, tmp_path)
    phone = link(player, Player(app))
    clock(day(1))
    for device in (player, player, phone):
        device.at(backup).open()
    assert (linked(player), linked(phone)) == (1, 1)


def test_a_teacher_keeps_her_bookmarks_and_a_pupil_her_unsent_work(app, player, wrong_site, outage):
    made = player.open("/sets").submit(words=LIST, class_name="5B", roster="Ali")
    class_path, class_id = report(made).follow("5B").path, made.fields()["school_class"]
    pupil, teacher = Player(app), player.at(wrong_site)
    board = pupil.begin(href(made, "#set-link"), "Ali")
    with outage():
        board.guess("cat")
    assert "cannot find it" in teacher.open(class_path).text()
    assert (
        "cannot find it" in teacher.open("/sets").submit(words="owl", school_class=class_id).text()
    )
    pupil.at(wrong_site).open(Player(wrong_site).word_set("owl"))
    pupil.open(href(made, "#set-link"))
    assert player.open("/sets").follow("5B").text("[data-pupil]").startswith("Ali1/3")


def test_what_the_store_says_is_gone_is_forgotten(app, player, group, clock):
    made = player.open("/sets").submit(words=LIST, class_name="5B", roster="Ali")
    colleague, ben, cy = Player(app), join(app, group, "Ben"), join(app, group, "Cy")
    class_page = colleague.open(report(made).follow("5B").path)
    report(made).follow("5B").press("Yes, delete the class")
    class_page.again()
    assert "5B" not in colleague.open("/sets").text()
    settings(player, group).follow("Ben").press("Yes, remove")
    ben.open("/groups")
    settings(player, group).press("Yes, delete")
    cy.open("/groups")
    assert ["your groups" in each.open("/forget").text() for each in (ben, cy)] == [False, False]


def test_a_member_is_not_told_that_a_missing_group_was_deleted(site, player, group):
    own_link, lost = settings(player, group).text("#own-link"), player.at(site("float"))
    assert ["cannot find it" in lost.open(each).text() for each in (group, own_link)] == [True] * 2


def test_a_summary_sends_again_what_a_restored_store_lacks(app, player, sql):
    made = player.open("/sets").submit(words=LIST)
    summary = play(Player(app), href(made, "#set-link"), "Ali", 1, 1, 1).press("Next")
    sql("DELETE FROM wordle_store WHERE record LIKE '2.results.%'")
    summary.again()
    assert names(report(made)) == ["Ali"]


def test_no_pupil_is_told_that_a_deleted_file_has_her_work(app, player, tmp_path):
    board = Player(app).begin(player.word_set("cat"))
    shutil.move(tmp_path / "store.sqlite", tmp_path / "gone")
    summary = board.guess("cat").press("Next")
    assert ("does not have all" in summary.alert, summary.text("#sent")) == (True, None)


@pytest.mark.parametrize("error", [-40, 7, 10, 30, 430])
def test_a_group_goes_on_after_a_week_of_a_wrong_clock(app, player, group, clock, error):
    ben = join(app, group, "Ben")
    for number, guesses in [(0, 2), (7, 3), (8, 3)]:
        clock(day(number))
        people.play(player, guesses), people.play(ben, 4)
    for number in range(8, 16):
        clock(day(number + error))
        player.open(group), ben.open(group)
    cy = join(app, group, "Cy")
    clock(day(9))
    for member in (player, ben, cy):
        people.play(member, 1)
    page = player.open(group)
    assert (totals(page), weeks_won(page)) == ({"Ana": 7, "Ben": 9, "Cy": 15}, {"Ana": 1})


def test_groups_that_the_store_lacks_make_way_before_one_that_it_has(site, app, player, group):
    member = Player(app)
    member.open(settings(player, group).text("#own-link")).press("Yes")
    for count in (5, 4):
        elsewhere = member.at(site("float"))
        for number in range(count):
            make_group(elsewhere, title=f"Lost {number}")
    make_group(member, title="Club")
    assert [each.get_text() for each in member.open("/groups").html.select("#your-groups b")] == [
        "Club",
        "Office",
    ]


@pytest.mark.parametrize("wrong_day", [-20, 1, 3])
@pytest.mark.parametrize("is_member_already", [True, False])
def test_a_clock_that_is_behind_gives_a_newcomer_no_week_that_was_won(
    app, player, group, clock, wrong_day, is_member_already
):
    ben = Player(app)
    for number in range(9):
        clock(day(number))
        people.play(player, 4), people.play(ben, 2)
    if is_member_already:
        join(app, group, "Ben", ben)
    clock(day(wrong_day))
    ben.open(group) if is_member_already else join(app, group, "Ben", ben)
    clock(day(8))
    page = ben.open(group)
    assert (weeks_won(page), totals(page)) == ({"Ana": 1}, {"Ben": 4, "Ana": 8})
