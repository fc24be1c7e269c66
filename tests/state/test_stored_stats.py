"""Stats, linked devices and groups, as releases stored them. Never edit these samples."""

import shutil

import pytest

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
