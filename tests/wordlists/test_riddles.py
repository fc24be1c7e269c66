"""What teachers paste gives each word its own riddle, and so does the list that they download."""

import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.wordlists import reading
from wordle_web.wordlists.cells import one_line
from wordle_web.wordlists.export import to_csv

LISTS = {
    "one-word": {"apple": "fruit", "horse": "animal", "cat": "pet"},
    "some missing": {"apple": "", "horse": "big animal", "zebra": "", "cat": "pet"},
    "only the first": {"apple": "a fruit", "horse": "", "zebra": ""},
    "punctuated": {
        "apple": "red, round, and good to eat",
        "horse": 'it says "neigh": loudly',
        "zebra": "black - white; #1 (in Africa)",
        "ruler": '12" long',
    },
    "figures": {"triangle": "3 sides", "square": "4 sides", "pentagon": "5 sides"},
    "grammar": {"noun": "a naming word", "verb": "a doing word", "adverb": "says how"},
    "commas later": {"apple": "a fruit", "banana": "long, yellow, soft"},
    "one line": {"apple": "a red, round fruit"},
}


def riddles(text, code="en"):
    return reading.riddles(reading.pasted(text, code))


@pytest.mark.parametrize("name", LISTS)
@pytest.mark.parametrize("separator", ["\t", " - ", ": ", ", ", " \u2013 ", " = ", "\xa0: "])
def test_words_with_riddles(name, separator):
    for header, marker in [("", ""), ("", "{}. "), (f"Word{separator}Clue", "• ")]:
        lines = [
            marker.format(n) + separator.join(filter(None, pair))
            for n, pair in enumerate(LISTS[name].items(), 1)
        ]
        assert riddles("\r\n".join([header, *lines])) == LISTS[name]


@pytest.mark.parametrize(
    "content",
    [
        "a fruit\tapple\nbig animal\thorse",
        "Question\tAnswer\na fruit\tapple\nbig animal\thorse",
        "Word\tWhat does it mean?\napple\ta fruit\nhorse\tbig animal",
        "English word\tSimple word\napple\ta fruit\nhorse\tbig animal",
        "apple - a fruit\n2. horse - big animal",
        "1,apple - a fruit\n2,horse - big animal",
        "1;apple \u2013 a fruit\n2;horse \u2013 big animal",
        "Word\tLevel\tClue\napple\teasy\ta fruit\nhorse\thard\tbig animal",
        "word\tclue\tword\tclue\napple\ta fruit\thorse\tbig animal",
        "apple\tnoun\ta fruit\nhorse\tnoun\tbig animal",
        'apple\t"a\nfruit"\t\nhorse\tbig animal\t',
        "apple (a fruit)\nhorse (big animal)",
        "- **apple**: a fruit\n- **horse:** big animal",
        "apple - a fruit; horse - big animal",
        '{"apple": "a fruit", "horse": "big animal"}',
        '[{"clue": "a fruit", "word": "apple"}, {"word": "horse", "clue": "big animal"}]',
    ],
)
def test_other_ways_to_pair_them(content):
    assert riddles(content) == {"apple": "a fruit", "horse": "big animal"}


@pytest.mark.parametrize(
    ("content", "read"),
    [
        ("apple\tfruit", {"apple": "fruit"}),
        ("word,clue\nseven,7", {"seven": "7"}),
        ("seven\t3+4\nhastings\t1066", {"seven": "3+4", "hastings": "1066"}),
        ("apple\t🍎\nhorse\t🐴", {"apple": "🍎", "horse": "🐴"}),
        ("🍎 - apple\n🐴 - horse", {"apple": "🍎", "horse": "🐴"}),
        ("Clue\tWord\n# of legs\tfour", {"four": "# of legs"}),
        ("Jan 1,apple\nJan 2,horse", {"apple": "", "horse": ""}),
        ("2\napple\ta fruit\nhorse/S\ta mount", {"apple": "a fruit", "horse": "a mount"}),
        ("word,uses\nseven,7", {"seven": ""}),
        ("Your name,Word\nKim,apple", {"apple": ""}),
        ("February\n1st of May\nearly", {"february": "", "early": ""}),
        ("Unit 3: at home\nhome - a house\nyard - a lot", {"home": "a house", "yard": "a lot"}),
        ("Term,Explanation\nMars,The red planet", {"mars": "The red planet"}),
        ("Word,Sentence\nenough,Had ____ to eat?", {"enough": "Had ____ to eat?"}),
        ("ice cream\nhot dog", {"icecream": "", "hotdog": ""}),
        ("English\tFrench\nDog\tChien", {"dog": "Chien"}),
    ],
)
def test_what_is_a_riddle_and_what_is_a_header(content, read):
    assert riddles(content) == read


@pytest.mark.parametrize(
    ("code", "entry", "word"),
    [
        *(("es", "La Casa", "casa"), ("es", "alto/a", "alto"), ("es", "¿Dónde?", "donde")),
        *(("es", "el té", "te"), ("es", "el/la líder", "lider"), ("es", "tener sed", "tenersed")),
        *(("de", "der Baum/die Bäume", "baum"), ("de", "sich freuen", "freuen")),
        *(("de", "die Straße (-n)", "strasse"), ("de", "dieser", "dieser")),
        *(("fr", "l'oignon", "oignon"), ("fr", "l’évier", "evier"), ("fr", "se laver", "laver")),
        *(("fr", "de la farine", "farine"), ("fr", "aujourd’hui", "aujourdhui")),
        *(("en", "to climb", "climb"), ("en", "easy-going", "easygoing"), ("en", "ox", "ox")),
        *(("en", "accommodation", "accommodation"), ("pt", "a maçã", "maca")),
        ("uk", "м’ята", "мята"),
    ],
)
def test_an_entry_as_teachers_write_it(code, entry, word):
    for separator in ("\t", ";", " - ", " = "):
        assert riddles(f"{entry}{separator}it is this", code) == {word: "it is this"}


@pytest.mark.parametrize("delimiter", [",", "\t", "|"])
@pytest.mark.parametrize(
    "header", ["", "unit,en,de", "Lesson,English,German", "Woche,Englisch,Deutsch"]
)
@pytest.mark.parametrize(
    ("code", "read"),
    [
        ("de", {"leiter": "ladder", "dach": "roof", "steil": "steep"}),
        ("en", {"ladder": "die Leiter", "roof": "das Dach", "steep": "steil"}),
    ],
)
def test_the_words_are_the_column_in_the_sets_language(delimiter, header, code, read):
    table = f"{header}\nunit1,ladder,die Leiter\nunit1,roof,das Dach\nunit2,steep,steil"
    assert riddles(table.replace(",", delimiter), code) == read


@pytest.mark.parametrize(
    ("code", "content", "read"),
    [
        (
            "de",
            "der Hund, -e - dog\nschnell - fast\ndie Katze, die Katzen = cat\n"
            "der Arzt/die Ärztin - GP",
            {"hund": "dog", "schnell": "fast", "katze": "cat", "arzt": "GP"},
        ),
        (
            "es",
            "Unidad 3: La casa\n\n1. la cocina \u2013 kitchen\n\n"
            "Verbos\n2. alto, -a - tall\n3. la silla: chair",
            {"cocina": "kitchen", "alto": "tall", "silla": "chair"},
        ),
        (
            "es",
            "la casa, el perro, el gato, tener hambre, el té",
            dict.fromkeys(["casa", "perro", "gato", "tenerhambre", "te"], ""),
        ),
        (
            "es",
            "la casa (house)\nel perro (dog)\nel sol (m)",
            {"casa": "house", "perro": "dog", "sol": ""},
        ),
        ("es", "la casa     house\nel perro    dog", {"casa": "house", "perro": "dog"}),
        ("es", "día - day\nmes - month", {"dia": "day", "mes": "month"}),
        ("es", "la palabra\tword\nla mesa\ttable", {"palabra": "word", "mesa": "table"}),
        ("de", "Name\tname\nStadt\tcity", {"name": "name", "stadt": "city"}),
        ("de", "Wort,Bedeutung\nder Hund -e,dog\ndie Katze,cat", {"hund": "dog", "katze": "cat"}),
        ("de", "Artikel\tNomen\tPlural\tEnglisch\nder\tHund\tHunde\tdog", {"hund": "dog"}),
    ],
)
def test_a_language_teachers_lists(code, content, read):
    assert riddles(content, code) == read


def resaved(content, delimiter, quoting, opened_with=","):
    """As a spreadsheet saves it, after checking that it would leave every cell as text."""
    rows = list(csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=opened_with))
    assert not any(c.startswith(tuple("=+-@")) or c.isdecimal() for row in rows for c in row)
    saved = io.StringIO()
    csv.writer(saved, delimiter=delimiter, quoting=quoting).writerows([*rows, ["", ""]])
    return saved.getvalue()


PIECES = [*"=+-@'\",;:#|() 7", "word", "TRUE", " - ", "<html>", "Total", "a"]
any_riddle = st.text(max_size=12) | st.lists(st.sampled_from(PIECES), max_size=6).map("".join)
any_word = st.text("abcd", min_size=2, max_size=15) | st.sampled_from(["word", "clue", "total"])


def test_a_riddle_keeps_its_last_semicolon():
    pairs = {"ruler": '12" long', "wink": "half of it is ;"}
    content = to_csv([("word", "clue"), *pairs.items()], ",")
    assert riddles(resaved(content, ",", csv.QUOTE_MINIMAL)) == pairs


def test_a_download_that_was_opened_as_one_column_reads_back():
    pairs = {"badger": "It digs, at night", "sum": "=1+1", "candle": ""}
    content = to_csv([("word", "clue"), *pairs.items()], ",")
    assert riddles(resaved(content, ";", csv.QUOTE_MINIMAL, opened_with=";")) == pairs


@pytest.mark.slow
@given(
    st.dictionaries(any_word, any_riddle.map(one_line), min_size=1, max_size=6),
    st.sampled_from(",;"),
    st.sampled_from(",;\t"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_any_download_reads_back_the_same(pairs, ours, theirs, quoting):
    content = to_csv([("word", "clue"), *pairs.items()], ours)
    assert riddles(content.decode("utf-8-sig")) == pairs
    assert riddles(resaved(content, theirs, quoting, opened_with=ours)) == pairs
