"""Short ways to do what a teacher does."""

import io


def read(page):
    rows = page.html.select("#set-words [data-word]")
    return [(row["data-word"], row.td.get_text()) for row in rows]


def upload(page, content, name="words.csv", **fields):
    return page.submit(file=(io.BytesIO(content), name), **fields)


def href(page, selector):
    return page.html.select_one(selector)["href"]
