"""Records are written in their newest version, under their own keys."""

import json

import pytest

from wordle_web.state import formats
from wordle_web.state.sealing import Purpose

pytestmark = pytest.mark.usefixtures("clock")


def test_an_older_record_that_a_rollback_left_does_not_hide_the_newer(player):
    link = player.word_set("cat\ndog")
    player.begin(link).guess("cat").press("Next")
    with player.client.session_transaction("/s/") as session:
        session["s/progress.v1"] = "as version 1.1 wrote it"
    assert player.begin(link).text("h1").startswith("Word 2 of 2")


def test_a_token_is_written_in_the_newest_version_with_its_language(app):
    token = app.test_client().post("/api/games").json["token"]
    fields = json.loads(app.extensions["wordle_web"].sealer.unseal(Purpose.API, token))
    assert (fields[0], fields[-2:]) == (formats.API_GAME.version, ["en", None])
