"""A host's own language, as a folder."""

import shutil

import pytest

from tests.player import Player
from tests.processes import FIXTURES
from wordle_web import StartupError

FOLDERS = FIXTURES / "languages"


@pytest.mark.parametrize(
    ("code", "miss", "clues", "typed", "shown"),
    [
        ("el", "ΗΛΙΟΣ", "-Y-GG", "ΛΟΓΟΣ", "ΛΌΓΟΣ"),
        ("tr", "SİNİR", "G-G--", "SINIF", "SINIF"),
        ("he", "שלומך", "GYY--", "שולחנ", "שולחן"),
    ],
)
def test_any_alphabet_plays_with_an_english_interface(site, code, miss, clues, typed, shown):
    page = (
        Player(site(LANGUAGE=FOLDERS / code, LANGUAGES=FOLDERS / code)).open("/daily").guess(miss)
    )
    assert (page.html.html["lang"], page.html.find(id="board")["lang"]) == ("en", code)
    assert (page.text("#board .row"), page.rows[0][6:]) == (miss, clues)
    assert "1 answer is still possible" in page.press("Hint").text("#hint")
    page = page.guess(typed)
    assert (page.status, page.text("#answer")) == ("won", shown)
    assert page.follow("Review").html.select(".verdict")


@pytest.mark.parametrize(
    ("code", "field", "encoding", "word"),
    [
        ("el", "", "cp1253", "λόγος"),
        ("tr", "", "cp1254", "sınıf"),  # noqa: RUF001
        ("he", "", "cp1255", "שולחן"),
        ("tr", 'code_page = "cp1250"', "cp1250", "şeker"),
    ],
)
def test_a_windows_file_is_read_in_the_folders_code_page(
    site, tmp_path, code, field, encoding, word
):
    folder = shutil.copytree(FOLDERS / code, tmp_path / code)
    with (folder / "language.toml").open("a") as file:
        file.write(field)
    (folder / "answers.txt").write_text(word, encoding)
    assert Player(site(LANGUAGE=folder)).open().guess(word).status == "won"


def test_folders_can_be_offered_beside_bundled_languages(site):
    player = Player(site(LANGUAGE="tr", LANGUAGES=f"es, {FOLDERS / 'tr'}, {FOLDERS / 'he'}"))
    assert player.open().text("#languages") == "Türkçe Español עברית"
    assert player.open("/he/").html.find(id="board")["dir"] == "rtl"
    assert "not in the word list" in player.open().guess("aaaaa").alert
    assert player.begin(player.word_set("IŞIK - light")).guess("ışık").status == "won"  # noqa: RUF001


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("language.toml", None, None, "no language.toml"),
        ("answers.txt", None, None, "answers.txt: no such file"),
        ("answers.txt", "λόγος", "apple", "no usable words"),
        ("language.toml", '"el"', "el", "not valid TOML"),
        ("language.toml", '"el"', '"../x"', "language tag"),
        ("language.toml", '"el"', '"api"', "already a route"),
        ("language.toml", "name =", "nom =", "'nom' is not one of"),
        ("language.toml", "name =", "# name =", "name is missing"),
        ("language.toml", '"Ελληνικά"', "7", "name must be text"),
        ("language.toml", '"αβγ', '"αβγβ', "a letter twice"),
        ("language.toml", "ζχψ", "ζχ", "no key for: 'ψ'"),
        ("language.toml", "ζχψ", "ζχψq", "not in letters: 'q'"),
        ("language.toml", '= "σ"', '= "s"', "folds must turn"),  # noqa: RUF001
        ("language.toml", '"ς"', '"\\n"', "folds must turn"),
        ("language.toml", "folds", 'direction = "up"\nfolds', "ltr or rtl"),
        ("language.toml", "folds", 'code_page = "greek"\nfolds', "code_page must be one of cp1250"),
        ("language.toml", "folds", "code_page = 1253\nfolds", "code_page must be one of"),
    ],
)
@pytest.mark.parametrize("setting", ["LANGUAGE", "LANGUAGES"])
def test_a_bad_folder_stops_start_up_with_its_cause(site, tmp_path, setting, name, old, new, cause):
    path = shutil.copytree(FOLDERS / "el", tmp_path / "el") / name
    if old:
        path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    else:
        path.unlink()
    with pytest.raises(StartupError, match=f"^WORDLE_{setting}: [^\n]*$") as caught:
        site(**{setting: path.parent})
    assert cause in str(caught.value)
