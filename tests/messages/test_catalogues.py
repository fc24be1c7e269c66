"""Every message is translated, and the translations that the code leans on have the right shape."""

import pytest
from babel.messages import Catalog

from tests.player import Player
from tools.catalogues import CODES, extract, faults
from wordle_web.game import ClueRule, Game, GuessError, Rules
from wordle_web.languages import BUNDLED_CODES, bundled
from wordle_web.messages.game import why_refused
from wordle_web.messages.i18n import bundled_interface, force_locale, ngettext, number, one_of


@pytest.fixture(scope="module")
def template():
    return extract()


@pytest.mark.parametrize("code", CODES)
def test_no_message_is_missing_stale_or_broken(template, code):
    assert list(faults(code, template)) == [], "run scripts/build_catalogues.py, then translate"


def test_the_check_finds_a_missing_and_a_stale_message():
    template = Catalog()
    template.add("A new message.")
    found = list(faults("es", template))
    assert "es: missing: 'A new message.'" in found
    assert "es: stale: 'Give up'" in found


@pytest.mark.parametrize("code", BUNDLED_CODES)
def test_every_place_and_number_of_copies_is_told_apart_in_a_refusal(bundled_app, code):
    lexicon = bundled_app.extensions["wordle_web"].own.lexicon

    def refusal(answer, first):
        game = Game(answer, Rules(clue_rule=ClueRule.REUSE)).play(first, lexicon)
        with pytest.raises(GuessError) as caught:
            game.play("z" * 12, lexicon)
        with force_locale(bundled_interface(code)):
            return why_refused(caught.value, lexicon.language)

    places = {refusal("a" * 12, "b" * place + "a" + "b" * (11 - place)) for place in range(12)}
    copies = {refusal(("a" * n).ljust(12, "b"), ("a" * n).rjust(12, "c")) for n in range(1, 7)}
    assert len(places | copies) == 18


@pytest.mark.parametrize("code", BUNDLED_CODES)
def test_the_help_examples_are_words_that_make_their_points(bundled_app, code):
    language, lexicon = (
        bundled(code).language,
        bundled_app.extensions["wordle_web"].editions[code].lexicon,
    )
    rows = Player(bundled_app).open(f"/{code}/help").html.select("main .row")
    tiles = [[(tile.get_text(), tile["data-clue"]) for tile in row.select(".tile")] for row in rows]
    assert all(lexicon.is_listed(language.normalise(row.get_text())) for row in rows)
    assert {clue for _, clue in tiles[0]} == {"correct", "present", "absent"}
    for row, first, second in [(tiles[1], "present", "absent"), (tiles[2], "absent", "correct")]:
        assert any(
            (letter, second) in row[n:] for n, (letter, clue) in enumerate(row) if clue == first
        )


def test_plurals_lists_and_numbers_follow_the_language():
    with force_locale(bundled_interface("uk")):
        forms = [ngettext("{count} guess", "{count} guesses", n).split()[1] for n in (1, 2, 5, 21)]
        assert len(set(forms)) == 3
        assert forms[0] == forms[3]
    with force_locale(bundled_interface("de")):
        assert (number(1234.5, 1), one_of(["A", "B", "C"])) == ("1.234,5", "A, B oder C")
    with force_locale(bundled_interface("pt-PT")):
        assert one_of(["A", "B"]) == "A ou B"
