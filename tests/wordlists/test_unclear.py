"""A host's list with an unclear layout keeps the words that its daily was scheduled by."""

import pytest

from tests.player import Player
from tests.wordlists.reading import ENGLISH, parse, refused
from wordle_web.messages.sources import summary
from wordle_web.wordlists import Limits, Reason, SourceFault, Topic

#: The words are the output of release 1.0, odd as some are.
READINGS = [
    ("cat dog\nhen fox\npig cow", "cat dog hen fox pig cow"),
    ("apple pear plum\ngrape melon\nlemon lime", "apple pear plum grape melon lemon lime"),
    ("ice cream\npolar bear\nhot dog", "ice cream polar bear hot dog"),
    ("1. cat dog\n2. hen fox (wild)\n3. pig cow…", "cat dog hen fox pig cow"),
    ("Animals:\ncat dog\nhen fox\npig cow", "cat dog hen fox pig cow"),
    ("Zoo animals\n\ncat dog\nhen fox\npig cow", "cat dog hen fox pig cow"),
    ("Zoo animals\ncat dog\nhen fox\npig cow", "zoo animals cat dog hen fox pig cow"),
    ("Week 3\ncat dog\nhen fox\npig cow", "cat dog hen fox pig cow"),
    ("Farm words\ncat dog\nhen fox\npig cow", "cat dog hen fox pig cow"),
    ("Oak Class\n- cat dog\n- hen fox\n- pig cow", "cat dog hen fox pig cow"),
    ("Spelling list\n\nWords\ncat dog\nhen fox\npig cow", "cat dog hen fox pig cow"),
    (
        "Farm life\ncat dog\nhen fox\n\nWild life\nowl bat\nelk yak",
        "cat dog hen fox owl bat elk yak",
    ),
    ("# Mine\ncat dog\nhen fox # easy\npig cow", "cat dog hen fox pig cow"),
    ("cat dog\nhen fox\npig cow\nIt is a test.", "cat dog hen fox pig cow"),
    (
        "badger digs at night\nmeadow grassy open field\ncandle gives off light",
        "badger digs night meadow grassy open field candle gives off light",
    ),
    ("Word: apple\nClue: a fruit\nWord: horse\nClue: a mount", "word clue"),
    ("Easy: cat, dog\nHard: badger\nEasy: hen\nHard: weasel, otter", "easy hard"),
    ("## apple\nSimilar: pippin, cox\n## horse\nSimilar: steed, mount", "pippin cox steed mount"),
    (
        "Quite easy: cat\nHard: dog\nQuite easy: hen\nHard: fox\nQuite easy: pets: owl emu",
        "cat dog hen fox owl emu",
    ),
    ("Noun: apple\nVerb: run\nNoun: horse\nVerb: jump", "noun verb"),
]


@pytest.mark.parametrize(("content", "kept"), READINGS)
def test_it_is_read_as_release_1_0_read_it_with_a_warning(content, kept):
    found = parse(content.encode(), ENGLISH)
    assert found.words == kept.split()
    assert "ambiguous: It is not clear which are the words" in summary(found)


def test_every_line_is_accounted_for_once():
    content = "Animals:\n# mine\ncat dog\nhen fox\npig cow\nMore:\nowl ox"
    found = parse(content, ENGLISH)
    assert [each[:2] for each in found.decisions] == [(Topic.UNCLEAR, 3), (Topic.TITLE, 1)]
    assert found.skipped == [
        (2, "# mine", Reason.COMMENT),
        (6, "More:", Reason.HEADING),
        (7, "ox", Reason.TOO_SHORT),
    ]


def test_the_limit_on_entries_holds():
    error = refused("cat dog\n" * 30, limits=Limits(1000, 1000, 10))
    assert error.fault is SourceFault.TOO_MANY_ENTRIES


def test_its_site_starts(site, tmp_path):
    (tmp_path / "words.txt").write_text("cat dog\nhen fox\npig cow")
    page = Player(site(WORDS=tmp_path / "words.txt")).open().press("Hint")
    assert "6 answers are still possible" in page.text("#hint")
