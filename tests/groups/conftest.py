import pytest

from tests.groups.people import join, make_group
from tests.player import Player


@pytest.fixture
def app(site, tmp_path, clock):
    return site("float", DATA=tmp_path, LANGUAGES="es")


@pytest.fixture
def ana(app):
    return Player(app)


@pytest.fixture
def link(ana):
    """To Ana's group."""
    return make_group(ana)


@pytest.fixture
def ben(app, link):
    return join(app, link, "Ben")
