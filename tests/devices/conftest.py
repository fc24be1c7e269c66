import pytest

from tests.devices.people import link
from tests.player import Player

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) Version/18.5 Safari/604.1"


@pytest.fixture
def app(site, tmp_path, clock):
    return site("float", DATA=tmp_path, LANGUAGES="es")


@pytest.fixture
def laptop(app):
    return Player(app)


@pytest.fixture
def phone(app, laptop):
    return link(laptop, Player(app, headers={"User-Agent": IPHONE}))
