import pytest

from tests.daily.editor import CSV


@pytest.fixture
def sheet(tmp_path, clock):
    clock("2027-03-01 12:00")
    (tmp_path / "days.csv").write_text(CSV)
    return tmp_path / "days.csv"


@pytest.fixture
def start(site, sheet):
    def start_site(words="float", **settings):
        return site(words, **{"CALENDAR": sheet, "TIMEZONE": "America/New_York", **settings})

    return start_site
