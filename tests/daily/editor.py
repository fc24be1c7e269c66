"""An editor's calendar, and her private link."""

from click.testing import CliRunner

from tests.keys import KEY
from wordle_web.cli import main

CSV = "date,word,clue,note\n2027-03-01,holly,,\n2027-03-02,bunker,Underground,See <page> 4\n"


def editors_link(calendar):
    settings = {"SECRET_KEY": KEY, "CALENDAR": str(calendar), "TIMEZONE": "UTC"}
    environment = {f"WORDLE_{name}": value for name, value in settings.items()}
    result = CliRunner().invoke(main, ["editor", "http://localhost/"], env=environment)
    return result.stdout.strip()
