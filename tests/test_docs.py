"""What the docs say that a test can keep true."""

import os
import re
import shutil
import subprocess
from collections import Counter

import pytest

from tests.processes import ROOT, serving
from wordle_web.cli import main
from wordle_web.config import PREFIX, SETTINGS
from wordle_web.words.bundled import read_words


def doc(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def test_the_settings_table_has_every_setting_and_its_default():
    rows = [line.split("|") for line in doc("hosting.md").splitlines() if "| `WORDLE_" in line]
    documented = [(name.strip(" `"), default.strip(" `")) for _, name, default, *_ in rows]
    assert documented == [(PREFIX + setting.name, setting.default) for setting in SETTINGS]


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


@pytest.mark.parametrize("name", ["answers", "guesses"])
def test_the_counts_of_bundled_words(name):
    counts = [f"{count:,}" for _, count in sorted(Counter(map(len, read_words(name))).items())]
    assert f"| {name.capitalize()} | {' | '.join(counts)} |" in doc("words.md")


def test_links_between_docs_lead_somewhere():
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), f"{page.name} links to {target}"
