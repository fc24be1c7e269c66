"""The coach knows letters only by their places in the alphabet."""

import json

import pytest

from tests.coach.helpers import WIDEST, play_all, position, random_words, review
from tools import openers
from wordle_web.coach import Coach, Position
from wordle_web.game import ClueRule, Rules
from wordle_web.languages import Folder, Lexicon
from wordle_web.messages.coach import verdict

TURKISH = "abcçdefgğhıijklmnoöprsştuüvyz"  # noqa: RUF001


def make_folder(path, letters, answers, more=""):
    keyboard = [letters[start : start + 12] for start in range(0, len(letters), 12)]
    fields = {"code": "xx", "name": "Test", "letters": letters, "keyboard": keyboard}
    lines = [f"{name} = {json.dumps(value)}" for name, value in fields.items()]
    path.mkdir(exist_ok=True)
    (path / "language.toml").write_text("\n".join([*lines, more]), encoding="utf-8")
    (path / "answers.txt").write_text("\n".join(answers), encoding="utf-8")
    return Folder(path)


@pytest.mark.parametrize("rule", ClueRule)
@pytest.mark.parametrize("familiar", [False, True])
def test_sixty_four_letters(tmp_path, rule, familiar):
    first, last = WIDEST.letters[0], WIDEST.letters[-1]
    answers = [*random_words(100, 5, WIDEST.letters), first * 5, last * 5, last + first * 4]
    coach = Coach(Lexicon.of(make_folder(tmp_path, WIDEST.letters, answers)))
    start = Position(5, Rules(clue_rule=rule))
    assert coach.remaining(start) == len(answers)
    assert play_all(coach, start, answers, familiar=familiar)[1] == []


def test_candidates_are_in_the_languages_order(tmp_path):
    answers = ["can", "çan", "dan", "şan", "tan"]
    coach = Coach(Lexicon.of(make_folder(tmp_path, TURKISH, answers)))
    assert review(coach, "tan", "kan").rows[0].candidates == tuple(answers)


def test_words_are_shown_in_the_languages_capitals(tmp_path):
    folder = make_folder(tmp_path, TURKISH, ["bin", "din"], 'capitals = { "i" = "İ" }')
    row = review(Coach(Lexicon.of(folder)), "din", "kor").rows[0]
    assert verdict(row, Lexicon.of(folder)).endswith("The coach would have tried BİN.")


def test_a_folders_answers_are_familiar_however_they_are_spelt(tmp_path):
    folder = make_folder(tmp_path, TURKISH, ["BÂD"])
    hint = Coach(Lexicon(folder, ["din"], ["baa", "bad"])).suggest(position("bad", "bar"))
    assert (hint.remaining, hint.guess, hint.rarity) == (2, "bad", None)


def test_a_guess_with_a_letter_from_another_alphabet_rules_nothing_out(rhymer):
    assert rhymer.remaining(position("watch", "ññññw")) == 1
    assert review(rhymer, "watch", "ñññññ").rows[0].after == 7


class TestStoredOpeners:
    @pytest.fixture
    def lexicon_of(self, tmp_path, monkeypatch):
        """Makes lexicons from one folder, which passes for a bundled one."""
        monkeypatch.setattr("wordle_web.languages.folder.BUNDLED", tmp_path)
        return lambda answers: Lexicon.of(make_folder(tmp_path / "xx", TURKISH, answers))

    def test_are_built_used_and_go_stale(self, lexicon_of):
        answers = random_words(12, 5, TURKISH)
        assert len(list(openers.faults(lexicon_of(answers)))) == 6
        openers.build(lexicon_of(answers))
        lexicon = lexicon_of(answers)
        assert list(openers.faults(lexicon)) == []
        stored = lexicon.folder.openers["5"]
        assert Coach(lexicon).hint(Position(5)).guess == stored["strongest"]["free"]
        assert Coach(lexicon).suggest(Position(5)).guess == stored["familiar"]["free"]
        assert len(list(openers.faults(lexicon_of(answers[1:])))) == 6

    def test_fail_the_check_when_a_game_is_lost(self, lexicon_of):
        rhymes = [letter + "atch" for letter in "bdfgklm"]
        openers.build(lexicon_of(rhymes))
        faults = list(openers.faults(lexicon_of(rhymes)))
        assert ["loses 1" in fault for fault in faults] == [True, True]
