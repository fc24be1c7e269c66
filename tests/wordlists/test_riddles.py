"""What teachers paste gives each word its own riddle, and so does the list that they download."""

import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.wordlists import reading
from tests.wordlists.reading import ENGLISH, SPANISH, riddles
from wordle_web.wordlists import Entry, parse, to_csv
from wordle_web.wordlists.riddles import one_line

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
    "header names": {"answer": "a reply", "word": "unit", "clue": "hint"},
    "figures": {"triangle": "3 sides", "square": "4 sides", "pentagon": "5 sides"},
    "grammar": {"noun": "a naming word", "verb": "a doing word", "adverb": "says how"},
    "commas later": {"apple": "a fruit", "banana": "long, yellow, soft"},
    "one line": {"apple": "a red, round fruit"},
}


@pytest.mark.parametrize("name", LISTS)
@pytest.mark.parametrize("separator", ["\t", " - ", ": ", ", ", " \u2013 ", " = ", "\xa0: "])
@pytest.mark.parametrize("marker", ["", "{}. ", "{}\t", "• "])
@pytest.mark.parametrize("has_header", [False, True])
def test_words_with_riddles(name, separator, marker, has_header):
    lines = [
        marker.format(n) + (separator.join(pair) if pair[1] else pair[0])
        for n, pair in enumerate(LISTS[name].items(), 1)
    ]
    header = [("No.\t" if "\t" in marker and separator == "\t" else "") + f"Word{separator}Clue"]
    assert riddles("\r\n".join(header * has_header + lines)) == LISTS[name]


@pytest.mark.parametrize(
    "content",
    [
        "a fruit\tapple\nbig animal\thorse",
        "Question\tAnswer\na fruit\tapple\nbig animal\thorse",
        "Word\tWhat does it mean?\napple\ta fruit\nhorse\tbig animal",
        "term\twhat is it?\napple\ta fruit\nhorse\tbig animal",
        "keyword\twhat it means\napple\ta fruit\nhorse\tbig animal",
        "English word\tSimple word\napple\ta fruit\nhorse\tbig animal",
        "apple - a fruit\n2. horse - big animal",
        "Word\tLevel\tClue\napple\teasy\ta fruit\nhorse\thard\tbig animal",
        "word\tclue\tword\tclue\napple\ta fruit\thorse\tbig animal",
        "apple\tnoun\ta fruit\nhorse\tnoun\tbig animal",
        'apple\t"a\nfruit"\t\nhorse\tbig animal\t',
        "Week 3\napple (n.) - a fruit\nhorse (n.) big animal",
        "apple (a fruit)\nhorse (big animal)",
        "- **apple**: a fruit\n- **horse:** big animal",
        "apple - a fruit; horse - big animal",
        "1. apple - a fruit 2. horse - big animal",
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
        ('apple\t"Eat me"', {"apple": '"Eat me"'}),
        ("apple: fruit\nhorse:", {"apple": "fruit", "horse": ""}),
        ("word,clue\nseven,7", {"seven": "7"}),
        ("seven\t3+4\nhastings\t1066", {"seven": "3+4", "hastings": "1066"}),
        ("apple\t🍎\nhorse\t🐴", {"apple": "🍎", "horse": "🐴"}),
        ("apple 912\nhorse 301", {"apple": "", "horse": ""}),
        ("Jan 1,apple\nJan 2,horse", {"apple": "", "horse": ""}),
        ("2\napple\ta fruit\nhorse/S\ta mount", {"apple": "a fruit", "horse": "a mount"}),
        ("word,uses\nseven,7", {"seven": ""}),
        ("Your name,Word\nKim,apple", {"apple": ""}),
        ("mot\tword\nchien\tdog", {"mot": "word", "chien": "dog"}),
        ("word\ta unit of language\ncat\tpet", {"word": "a unit of language", "cat": "pet"}),
        ("term\tunit of time\ncat\tpet", {"term": "unit of time", "cat": "pet"}),
        ("English\tFrench\nDog\tChien", {"dog": "Chien"}),
    ],
)
def test_what_is_a_riddle_and_what_is_a_header(content, read):
    assert riddles(content) == read


@pytest.mark.parametrize("separator", ["\t", ";", " - "])
@pytest.mark.parametrize(
    ("language", "header", "word", "spelling", "riddle"),
    [
        (SPANISH, "Palabra Pista", "Ñandú", "ñandú", "¿Un ave, o no?"),
        (reading.FRENCH, "MOT DÉFINITION", "Cœur", "cœur", "«\xa0il bat\xa0»"),
        (reading.GERMAN, "Wort Erklärung", "Straße", "straße", "Weg"),
        (reading.PORTUGUESE, "palavra dica", "Lápis", "lápis", "para escrever"),
        (reading.UKRAINIAN, "Слово Підказка", "Їжак", "їжак", "колючий"),
        (reading.GREEK, "", "Σκύλος", "σκύλος", "ένα ζώο"),
        (reading.TURKISH, "WORD DEFINITION", "IŞIK", "ışık", "aydınlık"),  # noqa: RUF001
        (reading.HEBREW, "", "שלום", "שלום", "ברכה יפה"),
    ],
)
def test_in_any_alphabet(separator, language, header, word, spelling, riddle):
    content = f"{header.replace(' ', separator)}\n{word}{separator}{riddle}"
    assert riddles(content, language) == {spelling: riddle}


def resaved(content, delimiter, quoting):
    """As a spreadsheet saves it, after checking that it would leave every cell as text."""
    rows = list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))
    assert not any(cell.startswith(tuple("=+-@")) or cell.isdecimal() for _, cell in rows)
    saved = io.StringIO()
    csv.writer(saved, delimiter=delimiter, quoting=quoting).writerows([*rows, ["", ""]])
    return saved.getvalue().encode()


PIECES = [*"=+-@'\",;:#|() 7", "word", "clue", "TRUE", " - ", "<html>", "Total", "a"]
any_riddle = st.text(max_size=12) | st.lists(st.sampled_from(PIECES), max_size=6).map("".join)
any_spelling = st.text("abñú", min_size=3, max_size=12) | st.sampled_from(["word", "clue", "total"])


def test_a_download_reads_back_the_same():
    pairs = [("word", 'a "unit", of; speech'), ("ñandú", "=1+1"), ("total", "")]
    content = to_csv(Entry(SPANISH.normalise(word), word, riddle, 1) for word, riddle in pairs)
    assert list(riddles(content, SPANISH).items()) == pairs
    assert list(riddles(resaved(content, ";", csv.QUOTE_MINIMAL), SPANISH).items()) == pairs


@pytest.mark.slow
@given(
    st.lists(
        st.tuples(any_spelling, any_riddle.map(one_line)),
        max_size=6,
        unique_by=lambda pair: SPANISH.normalise(pair[0]),
    ),
    st.sampled_from(",;\t"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_any_download_reads_back_the_same(pairs, delimiter, quoting):
    content = to_csv(Entry(SPANISH.normalise(word), word, riddle, 1) for word, riddle in pairs)
    assert list(riddles(content, SPANISH).items()) == pairs
    assert list(riddles(resaved(content, delimiter, quoting), SPANISH).items()) == pairs


def test_a_download_opens_right_in_excel():
    assert to_csv(parse("sum\t=1+1\ncat\ta pet", ENGLISH).entries) == (
        b'\xef\xbb\xbfword,clue\r\n"sum","\'=1+1"\r\n"cat","a pet"\r\n'
    )
