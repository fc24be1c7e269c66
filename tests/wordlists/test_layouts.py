"""Files as people save them give a host and a teacher the same words as a clean one."""

import json

import pytest

from tests.wordlists.reading import ENGLISH, doubts, hosted, pasted, refused, words
from wordle_web.messages.sources import cause, summary
from wordle_web.wordlists.facts import SourceFault
from wordle_web.wordlists.sources import snapshot

WORDS = ["apple", "cafe", "horse", "zebra"]
CLEAN = "apple\ncafé\nhorse\nzebra\n"

PLAIN = {
    "case": "APPLE\nCafé\nhorse\nZeBrA",
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "double spaced": CLEAN.replace("\n", "\n\n"),
    "blank lines": "\n\napple\ncafé\n\n \nhorse\nzebra\n\n",
    "blank lines all over": "apple\n\ncafé\nhorse\n\nzebra",
    "comments": "# Mine\napple\ncafé # a place\n// more\nhorse\nzebra",
    "quotes": '"apple"\n\'café\'\n“horse”\n"zebra",',
    "numbers": "1. apple\n2) café\n(3) horse\n10 zebra",
    "tight numbers": "1.apple\n2.café\n3 - horse\n4: zebra",
    "word processor numbers": "1.\tapple\n2.\tcafé\n3.\thorse\n4.\tzebra",
    "bullets": "- apple\n* café\n•\thorse\n- [ ] zebra",
    "one line": "apple café horse zebra",
    "one line of numbers": "1. apple 2. café 3. horse 4. zebra",
    "commas": "apple, café,\nhorse; zebra",
    "first line has two": "apple, café\nhorse\nzebra",
    "decomposed accent": CLEAN.replace("é", "e\u0301"),
    "json": '["Apple", "caf\\u00e9",\n "horse", "zebra", null, true]',
    "code fence": f"```text\n{CLEAN}```",
    "wide spaces": "\u3000\napple\u2003café\xa0horse zebra",
    "letters and numerals": "a) apple\nb) café\nii. horse\niii. zebra",
    "numbered columns lined up": "1. apple   2. café   3. horse\n4. zebra",
    "two numbered columns": "1. apple\t2. café\n3. horse\t4. zebra",
    "script": "const pool = [\n'apple', // easy\n'café', 'horse', 'zebra',\n]\nuse(pool)",
    "trailing comma": '/* mine */ ["apple", "café", "horse", "zebra",]',
    "json lines": "\n".join(f'{{"word": "{word}"}}' for word in WORDS),
    "hunspell": "4\napple/SM\ncafé\nhorse/MGDS\nzebra/S\tpo:noun",
    "json weeks": '[{"name": "One", "words": [{"word": "apple"}, {"word": "café"}]},'
    '{"name": "Two", "words": [{"word": "horse"}, {"word": "zebra"}]}]',
    "any bullets": "➢ apple\n✔\ufe0f café\n□ horse\n🦓 zebra",
    "word processor bullets": "o\tapple\no\tcafé\n\uf0a7\thorse\n§\tzebra",
    "dates": "2026-01-01 apple\n2026-01-02: café\n3/1/26 horse\n4.1.2026 zebra",
    "json terms": json.dumps([{"term": "Autumn", "words": WORDS}]),
    "python list": "['apple', 'café', 'horse', 'zebra']",
}
WITH_MORE = {
    "labels": "Week 1: apple, café\nWeek 2: horse, zebra",
    "hashes": "#1 apple\n#2 café\n#3 horse\n#4 zebra",
    "flashcards": "front,back\napple,a fruit\ncafé,a shop\nhorse,a mount\nzebra,striped",
    "sounds": "apple [sound:a.mp3]\ta fruit\ncafé [sound:c.mp3]\ta shop\nhorse\nzebra",
    "two columns of words": "Spelling words\tBonus words\napple\tcafé\nhorse\tzebra",
    "ragged": "apple, café, horse,\nzebra",
    "json in json": json.dumps({"words": dict.fromkeys(WORDS, "a thing")}),
    "module": f"module.exports = {WORDS};",
    "tuple": f"WORDS = {tuple(WORDS)}",
    "weeks": "Week 1\napple\ncafé\nWeek 2\nhorse\nzebra",
    "fenced json": f"```json\n{json.dumps(WORDS)}\n```",
    "colon": "Animals:\n" + CLEAN,
    "colon inside": "Week 3: nature\n" + CLEAN,
    "header": "Word\n" + CLEAN,
    "quoted header": '"word list"\n' + CLEAN,
    "blank line after": "nature\n\n" + CLEAN,
    "several words": "My favourite things\n" + CLEAN,
    "title with a number": "Week 3\n" + CLEAN,
    "a list's name": "Spelling list\nAPPLE CAFÉ HORSE ZEBRA",
    "underlined": "Nature\n======\n" + CLEAN,
    "above bullets": "Nature\n- apple\n- café\n- horse\n- zebra",
    "two titles": "Oak Class spelling\nWeek 3\n\n" + CLEAN,
    "sections": "Food:\napple\ncafé\n\nWild animals:\nhorse\nzebra",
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
    "sentences": "Apple\nIt is a fruit.\n\nCafé\nGo to one!\nHorse\nZebra\nTest on Friday!",
    "mixed separators": "apple—a fruit\ncafé = small shop\nhorse- a mount\nzebra: has stripes",
    "synonyms": "apple: pippin, cox\ncafé: bistro, bar\nhorse: steed, mount\nzebra: quagga, okapi",
    "preamble": "Oak Class - Year 4\nAutumn, week 3\n\n1. apple\n2. café\n3. horse\n4. zebra",
    "a form": "Time,Your name,What word should we add?\n"
    + "".join(f"10:0{n},Pupil{'abcd'[n]},{word}\n" for n, word in enumerate(WORDS)),
    "category first": "Category,Item\nfood,apple\nplace,café\nfarm,horse\nzoo,zebra",
    "a column of parts of speech": "apple,noun\ncafé,noun\nhorse,verb\nzebra,adjective",
    "counts": "apple 9120\ncafé 7455\nhorse 3010\nzebra 12",
    "capitals": "APPLE a fruit [n -S]\nCAFÉ small, cheap shop\nHORSE to play\nZEBRA wild ass",
    "empty columns": "".join(f"{row}{',' * 300}\n" for row in ["word,clue", *WORDS]),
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
def test_a_clean_list_however_it_was_typed_raises_no_doubt(name):
    for reading in (hosted(PLAIN[name]), pasted(PLAIN[name])):
        assert (reading.words, reading.doubts) == (WORDS, [])


@pytest.mark.parametrize("name", WITH_MORE)
def test_titles_and_definitions_give_no_words(name):
    assert hosted(WITH_MORE[name]).words == pasted(WITH_MORE[name]).words == WORDS


@pytest.mark.parametrize(
    ("content", "kept"),
    [
        ("words", "words"),
        ("apple, words, total", "apple words total"),
        ("word,uses\napple,1\ntotal,2", "apple total"),
        ("apple, words, berry\ncider, dough, eagle", "apple words berry cider dough eagle"),
        ("answer, apple, name", "answer apple name"),
        ("1. word\n2. work", "word work"),
        ("apple\nwords\nterm", "apple words term"),
        ("apple\nBADGER\nhorse\nZebra", "apple badger horse zebra"),
        ("Crane\nslate\nfloat", "crane slate float"),
        ("cat dog\nhen fox\npig cow", "cat dog hen fox pig cow"),
        ("crane,level\nslate,words\nfloat,moist", "crane level slate words float moist"),
        ("English - Englisch\nGerman - Deutsch\nFrench - Französisch", "english german french"),
    ],
)
def test_a_word_is_not_taken_for_a_title_without_a_mark(content, kept):
    assert words(content) == kept.split()


@pytest.mark.parametrize(
    ("content", "named"),
    [
        ("Nature\napple\nhorse", "line 1 'Nature': it may be a heading. Put # before it"),
        ("apple\nhorse\n\nAnimals\nrobin", "line 4 'Animals'"),
        ("apple\nhorse\notter\nBonus: zebra", "line 4 'Bonus: zebra'"),
        ("apple,fruit\nhorse,animal", "line 1 'apple,fruit', line 2"),
        ("ice cream\npolar bear\nhot dog", "line 1 'ice cream'"),
        ("badger digs at night\nmeadow grassy open field", "line 1 'badger digs at night'"),
        ("Word: apple\nClue: a fruit", "line 2 'Clue: a fruit': it may start with a label"),
        ("Noun: apple\nVerb: run\nNoun: horse\nVerb: jump", "line 1 'Noun: apple'"),
        ("Fruit: apple, pear\nAnimals: horse, zebra", "line 1 'Fruit: apple, pear'"),
        ("pet,cat\npet,hamster\nfood,apple\nfood,bread", "head the columns word and clue"),
    ],
)
def test_a_layout_in_doubt_is_refused_to_a_host_with_its_line_and_its_mend(content, named):
    assert named in cause(refused(content), ENGLISH)


@pytest.mark.parametrize(
    ("content", "kept"),
    [
        ("# Nature\napple\nhorse", "apple horse"),
        ("word\nNature\napple\nhorse", "nature apple horse"),
        ("word,clue\napple,fruit\nhorse,animal", "apple horse"),
        ("word,word\napple,fruit\nhorse,animal", "apple fruit horse animal"),
        ("apple - fruit\nhorse - animal", "apple horse"),
    ],
)
def test_the_mends_work(content, kept):
    assert words(content) == kept.split()


@pytest.mark.parametrize(
    "content",
    [
        "apple\nice cream\nhorse",
        "apple, ice cream, horse",
        "apple - red\nice cream - cold\nhorse - fast",
        "apple\ta fruit\nice cream\tit is cold\nhorse\ta mount",
    ],
)
def test_a_phrase_is_left_out_whole_for_a_host_and_played_in_a_set(content):
    assert summary(hosted(content)).startswith("2 words; skipped 1: 'ice cream' (more than one")
    assert (pasted(content).words, pasted(content).doubts) == (["apple", "icecream", "horse"], [])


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
    text = 'Mine\nWord,Clue\n# ours\napple,"red\nfruit"\n\n,lost\nox,beast\nApple,again\nWord,Clue'
    reading = hosted(text)
    assert [(entry.word, entry.place) for entry in reading.entries] == [("apple", 4)]
    assert doubts(reading) == [
        *((1, "HEADING"), (7, "NO_WORD"), (8, "TOO_SHORT"), (9, "DUPLICATE"), (10, "HEADING"))
    ]


def test_a_column_of_text_is_never_dropped_in_silence():
    assert doubts(hosted("apple\ta fruit\nsun\ta star\tvery hot")) == [(2, "UNUSED_COLUMN")]


@pytest.mark.parametrize("kept", ["word apple", "words word", "answer apple", "english", "mot"])
def test_a_snapshot_reads_back_whole(kept):
    reading = hosted("word\n" + kept.replace(" ", "\n"))
    assert sorted(words(snapshot(reading))) == sorted(kept.split())


def test_the_changelogs_snapshot_keeps_every_word_whatever_its_name():
    kept = ["word", "words", "english", "answer", "total", "clue", "date"]
    assert words("\n".join(["word", *kept])) == kept
