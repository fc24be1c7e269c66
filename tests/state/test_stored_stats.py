"""Stats, linked devices and groups, as releases stored them. Never edit these samples."""

import shutil

import pytest

from tests.figures.crowd import ask
from tests.groups.people import settings
from tests.player import Player
from tests.processes import FIXTURES
from tests.state.samples import player_of, with_cookies


@pytest.mark.parametrize("name", ["laptop", "phone", "waiting", "late"])
def test_figures_brought_in_release_1_3_are_as_it_showed_them(site, clock, tmp_path, name):
    """The laptop and the phone are linked to a third, which still has mistyped figures."""
    shutil.copy(FIXTURES / "store-v1-brought.sqlite", tmp_path / "store.sqlite")
    player, samples = player_of("stored-v6-brought.json", site, clock, DATA=tmp_path)
    sample = samples["players"][name]
    with_cookies(player, sample["cookies"])
    assert [list(player.stats("daily")) for _ in range(2)] == [sample["shown"]] * 2
    clock("2026-03-06 13:00")
    player.open("/daily").guess("other")
    assert list(player.stats("daily")) == [figure + 1 for figure in sample["shown"]]


class TestVersion9:
    """Several bases, scores, a shared zone, a group's owners and endings, and the day's figures."""

    @pytest.fixture
    def player(self, site, clock, tmp_path):
        shutil.copy(FIXTURES / "store-v2-figures.sqlite", tmp_path / "store.sqlite")
        player, self.samples = player_of("stored-v9.json", site, clock, DATA=tmp_path)
        self.newcomer = Player(player.client.application)
        return player

    def test_stats_in_a_cookie_and_in_a_code(self, player):
        self.newcomer.transfer(self.samples["transfer_code"])
        for each in (player, self.newcomer):
            assert list(each.stats("daily")) == self.samples["shown"]
            scores = each.open("/stats").html.select("#scores td")
            assert [cell.get_text() for cell in scores] == self.samples["scores"]
        assert "(Auckland)" in player.open("/settings").text("#timezone option")

    def test_unsent_news(self, player):
        with_cookies(self.newcomer, self.samples["unsent_cookies"]).open("/help")
        assert player.stats("daily", "/es")[0] == 1

    def test_a_group(self, player):
        page = player.open(f"{self.samples['group_link']}?day=2026-03-08")
        assert (page.text("#own-link"), page.text(".golf [data-member=Kiwi]")) == (None, "Kiwi 2")
        assert settings(player, self.samples["group_link"]).text("#owners").endswith("Ana, Ben")

    @pytest.mark.parametrize("name", ["removed_members_cookies", "told_members_cookies"])
    def test_a_member_who_was_removed(self, player, name):
        page = with_cookies(self.newcomer, self.samples[name]).open("/groups")
        assert "removed you" in page.text(".ended")

    def test_a_link_to_a_review(self, player):
        warning = player.open(self.samples["review_link"])
        review = player.open(warning.html.find(id="show-review")["href"])
        assert [row.get_text() for row in review.html.select(".review .row")[:2]] == [
            "PERRO",
            "ÑANDU",
        ]

    def test_a_days_figures(self, player, site, tmp_path):
        app = site(SECRET_KEY=self.samples["key"], DATA=tmp_path)
        assert ask(app, "2026-03-07").json["wins"] == [0, 10, 0, 0, 0, 0]
