import pytest

from tests.coach.helpers import PROBES, RHYMES, coach_of, english
from wordle_web.coach import Coach


@pytest.fixture(scope="package")
def lexicon():
    return english()


@pytest.fixture(scope="package")
def coach(lexicon):
    return Coach(lexicon)


@pytest.fixture(scope="package")
def rhymer():
    return coach_of(RHYMES, PROBES)
