"""A host translates the interface in a language's own folder."""

import shutil

import pytest
from babel.messages.pofile import read_po, write_po
from click.testing import CliRunner

from tests.player import Player
from tests.processes import ROOT
from wordle_web import StartupError
from wordle_web.cli import main

ITALIAN = """code = "it"
name = "Italiano"
letters = "abcdefghijklmnopqrstuvwxyz"
keyboard = ["qwertyuiop", "asdfghjkl", "zxcvbnm"]
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "language.toml").write_text(ITALIAN)
    (tmp_path / "answers.txt").write_text("città", encoding="utf-8")
    return tmp_path


def write_messages(folder):
    return CliRunner().invoke(main, ["messages", str(folder)], catch_exceptions=False)


def translate(folder, translations):
    write_messages(folder)
    with (folder / "messages.po").open("rb") as file:
        catalogue = read_po(file)
    for english, translation in translations.items():
        catalogue[english].string = translation
    with (folder / "messages.po").open("wb") as file:
        write_po(file, catalogue, width=0)


def test_what_is_translated_is_used_and_the_rest_is_english(site, folder):
    wins = ("Vinto in {count} tentativo!", *["Vinto in {count} tentativi!"] * 2)
    translate(folder, {"Give up": "Arrenditi", "You won in {count} guess!": wins})
    player = Player(site(LANGUAGES=folder))
    page = player.open("/it/daily/2026-03-01")
    assert (page.html.html["lang"], page.text("h1 small")) == ("it", "1 mar 2026 · any letters")
    assert page.text(".bar").endswith("Give up and see the word")
    assert page.text("#give-up span") == "Arrenditi"
    assert "use 5 letters" in page.guess("a").alert
    assert "Vinto in 2 tentativi!" in page.guess("aaaaa", "citta").text()
    for path in ("help", "settings", "sets", "stats", "archive", "nowhere"):
        assert player.open(f"/it/{path}").html.html["lang"] == "it"
    player.set(interface="it")
    assert player.open().text("#give-up span") == "Arrenditi"


def test_one_sites_translation_is_not_anothers(site, folder, tmp_path_factory):
    bare = shutil.copytree(folder, tmp_path_factory.mktemp("bare") / "it")
    translate(folder, {"Give up": "Arrenditi"})
    apps = site(LANGUAGE=folder), site(LANGUAGE=bare)
    assert [Player(app).open().text("#give-up span") for app in apps] == ["Arrenditi", "Give up"]


def test_a_language_that_babel_lacks_can_be_translated(site, folder):
    (folder / "language.toml").write_text(ITALIAN.replace('"it"', '"qaa"'))
    translate(folder, {"Give up": "Pini"})
    player = Player(site(LANGUAGE=folder))
    assert player.open("/daily").text("#give-up span") == "Pini"
    assert player.open("/settings").html.html["lang"] == "qaa"


def test_writing_the_file_again_keeps_its_translations(folder):
    translate(folder, {"Give up": "Arrenditi"})
    assert ": 1 of " in write_messages(folder).stdout
    assert "Arrenditi" in (folder / "messages.po").read_text(encoding="utf-8")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_file_typed_in_notepad_needs_no_header(site, folder, encoding):
    (folder / "messages.po").write_bytes('msgid "Give up"\r\nmsgstr "Giù"\r\n'.encode(encoding))
    assert Player(site(LANGUAGE=folder)).open().text("#give-up span") == "Giù"


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ('msgid "Hint"\nmsgstr "Aiuto', "line 5: a quote is missing"),
        ('msgid "Hint"\nmsgtxt "Aiuto"', "line 5: it is not a valid"),
        ('msgid "Try {word}."\nmsgstr "Prova {parola}."', "line 4: .* placeholders .* {word}"),
        ('msgid "Try {word}."\nmsgstr "Prova {word:d}."', "line 4: .* placeholders"),
        ('msgid "Try {word}."\nmsgstr "Prova {:word}."', "line 4: .* placeholders"),
        ('msgid "Try {word}."\nmsgstr "Prova {wor!d}."', "line 4: .* placeholders"),
        ('msgid "Hint"\nmsgstr "Aiuto {"', "line 4: .* placeholders"),
        ('msgid "Hint"\nmsgstr "<b>Aiuto"', "line 4: .* markup"),
        ('msgid "1st 2nd 3rd"\nmsgstr "1º"', "line 4: .* 3 words"),
        ('msgid "trips train"\nmsgstr "treno"', "line 4: .* two words"),
        ('msgid "d MMMM"\nmsgstr "giorno e mese"', "line 4: .* date pattern"),
    ],
)
def test_a_broken_file_stops_start_up_with_its_line_and_is_not_overwritten(
    site, folder, entry, cause
):
    text = f'msgid "Give up"\nmsgstr "Arrenditi"\n\n{entry}\n'
    (folder / "messages.po").write_text(text, encoding="utf-8")
    with pytest.raises(StartupError, match=f"messages.po: {cause}"):
        site(LANGUAGE=folder)
    assert write_messages(folder).exit_code == 1
    assert (folder / "messages.po").read_text(encoding="utf-8") == text


@pytest.mark.parametrize("typed", ["שולחן", "שולחנ"])
def test_a_row_ends_in_its_final_form(site, typed):
    page = Player(site(LANGUAGE=ROOT / "tests/fixtures/languages/he")).open().guess(typed)
    assert page.text("#board .row") == page.text("#answer") == "שולחן"


@pytest.mark.parametrize("rule", ["n%0", "n / (n - 5000)"])
def test_a_plural_rule_that_could_divide_by_zero_stops_start_up(site, folder, rule):
    header = f'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural={rule};\\n"\n'
    (folder / "messages.po").write_text(header)
    with pytest.raises(StartupError, match=r"messages\.po: its Plural-Forms"):
        site(LANGUAGE=folder)
