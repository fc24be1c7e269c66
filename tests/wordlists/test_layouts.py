"""Files as people save them give the same words as a clean one."""

import json

import pytest

from tests.wordlists.reading import ENGLISH, fetched, parse, refused, words
from wordle_web.wordlists import Reason, SourceFault, Topic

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
    "numbered columns lined up": "1. apple   2. café   3. horse\n4. zebra",
    "two numbered columns": "1. apple\t2. café\n3. horse\t4. zebra",
    "a list with and": "This week's words are: apple, café, horse and zebra.",
    "script": "const pool = [\n'apple', // easy\n'café', 'horse', 'zebra',\n]\nuse(pool)",
    "trailing comma": '/* mine */ ["apple", "café", "horse", "zebra",]',
    "json lines": "\n".join(f'{{"word": "{word}"}}' for word in WORDS),
    "hunspell": "4\napple/SM\ncafé\nhorse/MGDS\nzebra/S\tpo:noun",
    "json weeks": '[{"name": "One", "words": [{"word": "apple"}, {"word": "café"}]},'
    '{"name": "Two", "words": [{"word": "horse"}, {"word": "zebra"}]}]',
    "any bullets": "➢ apple\n✔\ufe0f café\n□ horse\n🦓 zebra",
    "word processor bullets": "o\tapple\no\tcafé\n\uf0a7\thorse\n§\tzebra",
    "dates": "2026-01-01 apple\n2026-01-02: café\n3/1/26\thorse\n4.1.2026 zebra",
    "json terms": json.dumps([{"term": "Autumn", "words": WORDS}]),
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
    "a list's name": "Spelling list\nAPPLE CAFÉ HORSE ZEBRA",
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
    "counts": "apple 9120\ncafé 7455\nhorse 3010\nzebra 12",
    "capitals": "APPLE a fruit [n -S]\nCAFÉ small, cheap shop\nHORSE to play\nZEBRA wild ass",
    "phrases in a column": "word\napple\ncafé\nbecause of\nhorse\nper annum\nzebra",
    "phrases in two languages": "English,French\napple,pomme\npost office,bureau de poste\n"
    "café,bar / bistro\nhot dog,saucisse\nhorse,cheval\nzebra,zèbre",
    "empty columns": "".join(f"{row}{',' * 300}\n" for row in ["word,clue", *WORDS]),
    "examples": "apple\nShe ate an apple, Mum.\n\ncafé\nWe met at the café\n\nhorse\nzebra",
    "title above capitals": "Nature\nApple, Café, Horse, Zebra",
    "worksheet": "Name: ____\nClass: ___  Date: __/__/__\n\n" + CLEAN,
    "dates first": "Jan 1,apple\nJan 2,café\nJan 3,horse\nJan 4,zebra",
    "a row a week": "Week 1, apple, café\nWeek 2, horse, zebra",
    "dates last": "word,date\napple,1 Jan\ncafé,2 Jan\nhorse,3 Jan\nzebra,4 Jan",
    "two usual names": "word,answer\napple,pomme\ncafé,bistro\nhorse,cheval\nzebra,zèbre",
    "json variants": json.dumps([{"word": word, "spellings": [word + "s"]} for word in WORDS]),
    "json numbers": '{"apple": 0.1, "café": 0.2, "horse": 0.3, "zebra": 0.4}',
    "json object": '{"title": "Mine", "words": ["apple", "café", "horse", "zebra"]}',
    "json rows": str([{"tip": "yum" + w, "word": w} for w in WORDS]).replace("'", '"'),
}


@pytest.mark.parametrize("name", PLAIN)
def test_a_list_however_it_was_typed(name):
    assert words(PLAIN[name].encode()) == WORDS


@pytest.mark.parametrize("name", DECIDED)
def test_titles_and_definitions_give_no_words_and_are_reported(name):
    found = parse(DECIDED[name].encode(), ENGLISH)
    assert found.words == WORDS
    assert found.skipped or [each for each in found.decisions if each.topic is not Topic.FOLDED]


@pytest.mark.parametrize(
    ("content", "kept"),
    [
        ("words", "words"),
        ("apple, words, total", "apple words total"),
        ("Sounds:\nword\nwork\nworld", "word work world"),
        ("word,uses\napple,1\ntotal,2", "apple total"),
        ("termo\napple\nhorse", "termo apple horse"),
        ("apple, words, berry\ncider, dough, eagle", "apple words berry cider dough eagle"),
        ("answer, apple, name", "answer apple name"),
        ("cat horse hen\nfox zebra owl\nyak", "cat horse hen fox zebra owl yak"),
        ("cat horse hen\nfox zebra\nowl yak emu ram", "cat horse hen fox zebra owl yak emu ram"),
        ("1. word\n2. work", "word work"),
        ("apple\nwords\nterm", "apple words term"),
        ("crane slate\nfloat\nmoist", "crane slate float moist"),
        ("crane,level\nslate,words\nfloat,moist", "crane level slate words float moist"),
    ],
)
def test_a_word_is_not_taken_for_a_title_without_a_mark(content, kept):
    assert words(content) == kept.split()


@pytest.mark.parametrize(
    ("content", "topic"),
    [
        ("Nature\napple\nhorse", Topic.KEPT_TITLE),
        ("termo\napple\nhorse", Topic.KEPT_TITLE),
        ("apple,fruit\nhorse,animal", Topic.SEVERAL_A_LINE),
        ("Fruit: apple, pear\nAnimals: horse, zebra", Topic.LABELS),
        ("der Hund\tdog\t1\ndie Katze\tcat\t2", Topic.PHRASE_COLUMNS),
        (DECIDED["bare definitions"], Topic.RIDDLES),
        (DECIDED["capitalised header"], Topic.COLUMNS),
    ],
)
def test_a_doubtful_reading_says_so(content, topic):
    assert [n.topic for n in parse(content, ENGLISH).decisions if n.is_doubtful][:1] == [topic]


@pytest.mark.parametrize(
    ("content", "phrase"),
    [
        ("apple\nice cream\nhorse", "ice cream"),
        ("apple, ice cream, horse", "ice cream"),
        ("apple - red\nice cream - cold\nhorse - fast", "ice cream"),
        ("apple\ta fruit\nice cream\tit is cold\nhorse\ta mount", "ice cream"),
        ("apple\nround red fruit\nhorse", "round red fruit"),
    ],
)
def test_a_phrase_is_left_out_whole(content, phrase):
    found = parse(content, ENGLISH)
    assert found.words == ["apple", "horse"]
    assert [(skip.text, skip.reason) for skip in found.skipped] == [(phrase, Reason.PHRASE)]


@pytest.mark.parametrize(
    "content",
    [
        "ice cream\npolar bear\nhot dog",
        "Hund treues Haustier\nKatze schnurrt sehr gern\nMaus klein",
        "badger digs at night\nmeadow grassy open field\ncandle gives off light",
        "## apple\nSimilar: pippin, cox\n## horse\nSimilar: steed, mount",
        "Word: apple\nClue: a fruit\nWord: horse\nClue: a mount",
    ],
)
def test_a_layout_that_could_mean_two_things_is_read_with_a_warning(content):
    assert parse(content, ENGLISH).decisions[0][::4] == (Topic.UNCLEAR, True)


@pytest.mark.parametrize(
    "content",
    [
        '{"error": "not found"}',
        '{"message": "Not Found", "status": "404", "url": "/"}',
        '{"answers": ["apple"], "guesses": ["horse"]}',
        "const answers = ['apple'];\nconst guesses = ['horse'];",
    ],
)
def test_json_with_no_one_list_is_refused(content):
    assert refused(content).fault is SourceFault.JSON_SHAPE


def test_every_line_that_is_left_out_is_accounted_for():
    found = parse('Word,Clue\n# mine\napple,"red\nfruit"\n\n,lost\nox,beast\nApple,again', ENGLISH)
    assert [(entry.word, entry.place) for entry in found.entries] == [("apple", 3)]
    assert found.decisions[0][:3] == (Topic.TITLE, 1, "Word, Clue")
    assert found.skipped == [
        (2, "# mine", Reason.COMMENT),
        (6, "lost", Reason.NO_WORD),
        (7, "ox", Reason.TOO_SHORT),
        (8, "Apple", Reason.DUPLICATE),
    ]


def test_a_column_of_text_is_never_dropped_in_silence():
    decisions = parse("apple\ta fruit\nsun\ta star\tvery hot", ENGLISH).decisions
    assert [each.names for each in decisions if each.topic is Topic.UNUSED_COLUMNS] == [("3",)]


@pytest.mark.parametrize("kept", ["word apple", "words word", "answer apple", "mot"])
def test_a_snapshot_reads_back_whole(kept):
    found = parse("Mine:\n" + kept.replace(" ", "\n"), ENGLISH)
    assert sorted(words(found.snapshot())) == sorted(kept.split())


@pytest.mark.parametrize(
    ("content", "kept"),
    [
        *((f"{name}\nbadger\nstream", "badger stream") for name in ("answer", "term", "spelling")),
        ("ANSWER\nBadger\nStream", "badger stream"),
        ("cat\tbadger\nhen\tstream\nowl\tforest", "cat badger hen stream owl forest"),
        ("cat,badger\nhen,stream\nowl,forest", "cat badger hen stream owl forest"),
    ],
)
def test_a_hosts_list_keeps_the_words_that_its_daily_is_scheduled_by(tmp_path, content, kept):
    (tmp_path / "words.txt").write_text(content)
    assert fetched(str(tmp_path / "words.txt")) == kept.split()
