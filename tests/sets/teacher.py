"""Short ways to do what a teacher and her pupils do."""

import io

from openpyxl import load_workbook

LIST = "cat - it purrs\nhen - it clucks\nfox - it barks"
WORDS = ["cat", "hen", "fox"]


def read(page):
    rows = page.html.select("#set-words [data-word]")
    return [(row["data-word"], row.td.get_text()) for row in rows]


def upload(page, content, name="words.csv", **fields):
    return page.submit(file=(io.BytesIO(content), name), **fields)


def href(page, selector):
    return page.html.select_one(selector)["href"]


def table(page):
    return [
        (
            row["data-pupil"],
            {c["data-word"]: c.get("data-guesses") for c in row.select("[data-word]")},
        )
        for row in page.html.select("#class-report [data-pupil]")
    ]


def spreadsheet(page):
    """A download's cells, none of which may be a formula."""
    rows = list(load_workbook(io.BytesIO(page.response.data)).active.rows)
    assert all(cell.data_type in "sn" for row in rows for cell in row)
    return [[cell.value for cell in row] for row in rows]


def results(page):
    """The lines of a pupil's summary."""
    return [row.get_text("|") for row in page.html.select("#set-summary [data-state]")]


def changed(teachers, button="Update", **fields):
    """Send a teacher's page back with changes, and give the pupils' link."""
    return href(teachers.press(button, **fields), "#set-link")


def play(pupil, link, name, *guesses):
    """Each number wins a word in so many guesses, and 0 gives it up. The last is left on show."""
    page = pupil.begin(link, name)
    for word, count in zip(WORDS, guesses, strict=False):
        page = page.press("Next") if page.html.select("[name=next]") else page
        page = page.guess(*["aaa", "bbb"][: count - 1], word) if count else page.press("Give up")
    return page


def report(made):
    return made.follow("Class results")


def own_link(page):
    return href(page, "#teacher-link")


def term(page):
    """A class's table: by pupil, her mark at each set, the newest first."""
    rows = page.html.select("#class-term [data-pupil]")
    return {row["data-pupil"]: [next(c.strings).strip() for c in row.select("td")] for row in rows}


def word(page):
    """Which word a board is at, such as "Word 2 of 3"."""
    return page.text("h1")[:11]


def listed(page):
    return [each["data-name"] for each in page.html.select("#roster [data-name]")]


def choose(page, button, name):
    """Choose a pupil from a page's list, and press a button."""
    option = next(each for each in page.html.select("option") if each.get_text() == name)
    return page.press(button, pupil=option["value"])


def names(page):
    return [name for name, _guesses in table(page)]
