"""Files as people save them give the same words as a clean one, through `wordle-web words`."""

import codecs
import itertools
import string

import pytest
from click.testing import CliRunner

from wordle_web.cli import main

WORDS = ["apple", "cafe", "horse", "zebra"]
CLEAN = "apple\ncafé\nhorse\nzebra\n"

PLAIN = {
    "case": "APPLE\nCafé\nhorse\nZeBrA",
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "double spaced": CLEAN.replace("\n", "\n\n"),
    "blank lines": "\n\napple\ncafé\n\n \nhorse\nzebra\n\n",
    "blank lines all over": "apple\n\ncafé\nhorse\n\nzebra",
    "comments": "# Mine\napple\n\ncafé # a place\n// more\nhorse\nzebra",
    "duplicates": CLEAN + "Apple\ncafe",
    "quotes": '"apple"\n\'café\'\n“horse”\n"zebra",',
    "numbers": "1. apple\n2) café\n(3) horse\n10 zebra",
    "tight numbers": "1.apple\n2.café\n3 - horse\n4: zebra",
    "word processor numbers": "1.\tapple\n2.\tcafé\n3.\thorse\n4.\tzebra",
    "bullets": "- apple\n* café\n•\thorse\n- [ ] zebra",
    "one line": "apple café horse zebra",
    "one line of numbers": "1. apple 2. café 3. horse 4. zebra",
    "commas": "apple, café,\nhorse; zebra",
    "first line has two": "apple, café\nhorse\nzebra",
    "grid": "apple,café\nhorse,zebra",
    "decomposed accent": CLEAN.replace("é", "e\u0301"),
    "remarks": "apple (noun)\ncafé (a small restaurant)\nhorse\nzebra",
    "json": '["Apple", "caf\\u00e9",\n "horse", "zebra", null, true, 7]',
    "code fence": f"```text\n{CLEAN}```",
    "wide spaces": "\u3000\napple\u2003café\xa0horse zebra",
    "letters and numerals": "a) apple\nb) café [noun]\nii. horse\niii. zebra",
    "two numbered columns": "1. apple\t2. café\n3. horse\t4. zebra",
    "a list with and": "This week's words are: apple, café, horse and zebra.",
    "python list": "['apple', 'café', 'horse', 'zebra']",
}
DECIDED = {
    "colon": "Animals:\n" + CLEAN,
    "colon inside": "Week 3: nature\n" + CLEAN,
    "header": "Word\n" + CLEAN,
    "quoted header": '"word list"\n' + CLEAN,
    "blank line after": "nature\n\n" + CLEAN,
    "several words": "My favourite things\n" + CLEAN,
    "title with a number": "Week 3\n" + CLEAN,
    "title above several a line": "Spelling words\napple café\nhorse zebra",
    "title above commas": "Nature\napple, café\nhorse, zebra",
    "underlined": "Nature\n======\n" + CLEAN,
    "above bullets": "Nature\n- apple\n- café\n- horse\n- zebra",
    "two titles": "Oak Class spelling\nWeek 3\n\n" + CLEAN,
    "sections": "Food:\napple\ncafé\n\nWild animals:\nhorse\nzebra",
    "labels": "Food: apple, café\nWeek 2: horse, zebra",
    "dashes": "apple - a fruit, red\ncafé - small shop\nhorse - mount\nzebra - has stripes, runs",
    "colons": "apple: a fruit\ncafé: small shop\nhorse: mount\nzebra: has stripes",
    "aligned": "apple   a fruit\ncafé    small shop\nhorse   fast mount\nzebra   has stripes",
    "csv": 'Word,Definition\napple,"red, round\nfruit"\ncafé,shop\nhorse,mount\nzebra,striped',
    "second column": "#;Topic;Word\n1;food;apple\n2;place;café\n3;farm;horse\n4;zoo;zebra\n;;",
    "tsv": "id\tterm\tnotes\n1\tapple\t\n2\tcafé\tshop\n3\thorse\t\n4\tzebra\tzoo",
    "title above a table": "Year 5,\n,\nword,level\napple,easy\ncafé,hard\nhorse,easy\nzebra,hard",
    "unusual header": "Thing,Points\napple,1\ncafé,2\nhorse,3\nzebra,4",
    "capitalised header": "English,French\napple,pomme\ncafé,bistro\nhorse,cheval\nzebra,zèbre",
    "no header": "apple,a fruit\ncafé,small shop\nhorse,mount\nzebra,has stripes",
    "a column a week": "Week 1,Week 2\napple,café\nhorse,zebra",
    "word count": "Word count,Word\n1,apple\n1,café\n1,horse\n1,zebra",
    "stray quote": 'word,notes\napple,"round\ncafé,shop\nhorse,mount\nzebra,zoo',
    "markdown": "| Word | Means |\n|---|---|\n|apple|red|\n|café|bar|\n|horse|cob|\n|zebra|zoo|",
    "title above a header": 'Report\n""\nword\n' + CLEAN,
    "two header rows": "Details,,Values\nword,tip,n\napple,a,1\ncafé,b,2\nhorse,c,3\nzebra,d,4",
    "totals": "word,uses\napple,1\ncafé,2\nhorse,3\nzebra,4\nTotal,10",
    "parts of speech": "apple (n.) red fruit\ncafé (n.) small shop\nhorse\nzebra (n.) wild ass",
    "bare definitions": "apple a fruit\ncafé place to eat\nhorse an animal\nzebra kind of horse",
    "sentences": "Apple\nIt is a fruit.\n\nCafé\nGo to one!\nHorse\nZebra\nTest on Friday!",
    "mixed separators": "apple—a fruit\ncafé = small shop\nhorse- a mount\nzebra: has stripes",
    "synonyms": "apple: pippin, cox\ncafé: bistro, bar\nhorse: steed, mount\nzebra: quagga, okapi",
    "paragraphs": "FOOD\napple\ncafé\n\nAnimals\nhorse\nzebra",
    "weeks": "Week 1\napple\ncafé\nWeek 2\nhorse\nBonus words\nzebra",
    "a label in a list": "Spellings:\napple\ncafé\nhorse\nBonus: zebra",
    "preamble": "Oak Class - Year 4\nAutumn, week 3\n\n1. apple\n2. café\n3. horse\n4. zebra",
    "a form": "Time,Your name,What word should we add?\n"
    + "".join(f"10:0{n},Pupil{'abcd'[n]},{word}\n" for n, word in enumerate(WORDS)),
    "category first": "Category,Item\nfood,apple\nplace,café\nfarm,horse\nzoo,zebra",
    "a column of parts of speech": "apple,noun\ncafé,noun\nhorse,verb\nzebra,adjective",
    "json object": '{"title": "Mine", "words": ["apple", "café", "horse", "zebra"]}',
    "json rows": str([{"tip": "yum" + w, "word": w} for w in WORDS]).replace("'", '"'),
}


@pytest.fixture
def read(tmp_path):
    def run(content, **environment):
        path = tmp_path / "words.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return CliRunner().invoke(
            main, ["words", str(path)], env=environment, catch_exceptions=False
        )

    return run


@pytest.mark.parametrize("name", PLAIN)
def test_a_list_however_it_was_typed(read, name):
    assert read(PLAIN[name]).stdout.split() == WORDS


@pytest.mark.parametrize("name", DECIDED)
def test_titles_and_definitions_give_no_words_and_are_reported(read, name):
    result = read(DECIDED[name])
    assert result.stdout.split() == WORDS
    assert "Note: " in result.stderr


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings(read, encoding):
    assert read(CLEAN.encode(encoding)).stdout.split() == WORDS


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("words", "words"),
        ("apple, words, total", "apple words total"),
        ("Sounds:\nword\nwork\nworld", "work world word"),
        ("word,uses\napple,1\ntotal,2", "apple total"),
        ("apple\nwords\nterm", "apple words term"),
        ("crane slate\nfloat\nmoist", "crane slate float moist"),
        ("crane,level\nslate,words\nfloat,moist", "crane level slate words float moist"),
    ],
)
def test_a_word_is_not_taken_for_a_title_without_a_mark(read, content, words):
    assert read(content).stdout.split() == words.split()


@pytest.mark.parametrize(
    ("content", "why"),
    [
        ("Nature\napple\nhorse", "it alone has a capital"),
        ("apple, words, berry\ncider, dough, eagle", "all hold single words"),
        ("apple,fruit\nhorse,animal", "no header"),
        ("apple\nice cream\nhorse\nzebra", "may be a phrase"),
        (DECIDED["capitalised header"], "all hold single words"),
    ],
)
def test_an_ambiguous_file_says_why(read, content, why):
    report = read(content).stderr
    assert "ambiguous" in report
    assert why in report


def test_the_report_gives_lines_reasons_and_counts(read):
    assert read("apple\nox\ndon't\n\nbitch\nApple\ninternationally\ncat").stderr.splitlines() == [
        "Skipped line 2, 'ox': shorter than 3 letters.",
        'Skipped line 3, "don\'t": not only the letters A to Z.',
        "Skipped line 5, 'bitch': on the blocklist.",
        "Skipped line 6, 'Apple': a duplicate.",
        "Skipped line 7, 'internationally': longer than 12 letters.",
        "3 letters: 1",
        "5 letters: 1",
        "Words kept: 2. Entries skipped: 5.",
    ]


def test_the_blocklist_can_be_extended_or_turned_off(read, tmp_path):
    (tmp_path / "more.txt").write_text("Horse")
    more = {"WORDLE_BLOCKLIST": str(tmp_path / "more.txt")}
    assert read("apple bitch horse", **more).stdout == "apple\n"
    assert (
        read("apple bitch horse", **more, WORDLE_ALLOW_OFFENSIVE="true").stdout == "apple\nbitch\n"
    )


def test_a_snapshot_reads_back_whole(read):
    snapshot = read("Word\nanswer\napple\nhorse").stdout
    assert sorted(read(snapshot).stdout.split()) == ["answer", "apple", "horse"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (codecs.BOM_UTF8 + b"# nothing yet\n", "empty"),
        (b"word,definition\n", "no usable words"),
        (b"12345\n67890", "no usable words"),
        (b"\n<!DOCTYPE html><p>apple", "HTML"),
        ("<html>apple".encode("utf-16"), "HTML"),
        (b"PK\x03\x04apple", "Excel"),
        (b"%PDF-1.7 apple", "PDF"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "binary"),
        (b'["apple",\n"horse', "JSON is broken on line 2"),
        (b"[" * 100_000, "nested"),
        (b"apple\n" * 6_000_000, "32 MB"),
        (b"apple " * 1_000_001, "1,000,000 entries"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_list_is_refused_by_name(read, content, cause):
    result = read(content)
    assert (result.exit_code, result.stdout, len(result.stderr.splitlines())) == (1, "", 1)
    assert cause in result.stderr


def test_half_a_million_words_fit(read):
    words = ("".join(w) for w in itertools.product("q", *[string.ascii_lowercase] * 5))
    content = "\n".join(itertools.islice(words, 500_000)) + "\n"
    assert read(content, WORDLE_ALLOW_OFFENSIVE="true").stdout == content
