"""What the docs say that a test can keep true."""

import os
import re
import shutil
import subprocess

import pytest

from tests.player import Player
from tests.processes import ROOT, serving
from wordle_web.cli import main
from wordle_web.config import PREFIX, Settings
from wordle_web.languages import BUNDLED_CODES, Lexicon, bundled


def doc(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def test_the_settings_table_has_every_setting_and_its_default():
    table = doc("hosting.md").partition("## Settings")[2]
    rows = [line.split("|") for line in table.splitlines() if line.startswith("| `WORDLE_")]
    documented = [(name.strip(" `"), default.strip(" `")) for _, name, default, *_ in rows]
    assert [name for name, _default in documented] == [
        PREFIX + name.upper() for name in Settings.model_fields
    ]
    assert Settings.read(dict(documented)).model_dump() == Settings().model_dump()


def test_every_api_route_and_command_option_is_documented(app):
    text = doc("api.md")
    routes = [rule.rule for rule in app.url_map.iter_rules() if rule.rule.startswith("/api")]
    assert [route for route in routes if f" {route}`" not in text] == []
    for name, command in main.commands.items():
        [row] = [line for line in text.splitlines() if line.startswith(f"| `wordle-web {name}")]
        flags = {option for param in command.params for option in param.opts if option[0] == "-"}
        assert set(re.findall(r"--[\w-]+", row)) == flags


@pytest.mark.skipif(os.name == "nt" or not shutil.which("curl"), reason="needs sh and curl")
def test_the_curl_walk_through(app):
    [(script, output)] = re.findall(r"```sh\n(.*?)```\s+```text\n(.*?)```", doc("api.md"), re.S)
    with serving(app) as url:
        environment = {**os.environ, "SITE": url, "no_proxy": "127.0.0.1"}
        done = subprocess.run(
            ["sh", "-ec", script], env=environment, capture_output=True, text=True
        )
    assert done.stdout == output


@pytest.mark.parametrize("code", BUNDLED_CODES)
def test_the_counts_of_bundled_words(code):
    lexicon = Lexicon.of(bundled(code))
    cells = [
        " / ".join(f"{len(words):,}" for words in groups.values())
        for groups in (lexicon.answers, lexicon.guesses)
    ]
    assert f"| {code} | {' | '.join(cells)} |" in doc("word-data.md")


def test_the_example_language_runs(site, tmp_path):
    [toml] = re.findall(r"```toml\n(.*?)```", doc("languages.md"), re.S)
    (tmp_path / "language.toml").write_text(toml, encoding="utf-8")
    (tmp_path / "answers.txt").write_text("kitap")
    page = Player(site(LANGUAGE=tmp_path)).open().guess("KİTAP")
    assert page.text("#answer") == "KİTAP"


def anchors(path):
    headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_links_between_docs_lead_somewhere():
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        for target in re.findall(r"\]\((?!http)([^)]+)", page.read_text(encoding="utf-8")):
            name, _, anchor = target.partition("#")
            path = page.parent / name if name else page
            assert path.exists(), f"{page.name} links to {target}"
            assert not anchor or anchor in anchors(path), f"{page.name} links to {target}"
