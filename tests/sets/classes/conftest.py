"""One class of five, with one set."""

import pytest

from tests.sets.teacher import LIST, href

ROSTER = "Zoë Müller\nAli Khan\nSam Lee\nSam Long\nJörg O’Dea"


@pytest.fixture
def app(site, tmp_path, clock):
    return site("float", DATA=tmp_path, LANGUAGES="es")


@pytest.fixture
def class_page(player):
    return player.open("/classes").submit(class_name="5B", roster=ROSTER)


@pytest.fixture
def made(class_page):
    return class_page.follow("Make a word set").submit(words=LIST, title="Animals")


@pytest.fixture
def link(made):
    return href(made, "#set-link")
