"""What a teacher's largest requests cost: a class's report, and workbooks made to be slow."""

import html
import io
import re
import time
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from flask import Flask
from openpyxl import Workbook

from tools.benchmark.harness import call, chance, make_app, random_words, site_of
from wordle_web.state import Attempt, HandIn, set_formats
from wordle_web.state.hand_in import write_code
from wordle_web.web.sets.teacher import number_of_words

WORDS = 40
RUNS = 3


def measure_report(app: Flask) -> None:
    site = site_of(app)
    made = call(app, "/sets", data={"words": "\n".join(sorted(random_words(WORDS, 7)))})
    [token] = re.findall(r'id="teacher-link"[^>]*/t/([^"]+)', html.unescape(made.text))
    number = number_of_words(set_formats.TEACHERS_SET.loads(token, site.sealer), site.own.language)

    def mail(pupil: int) -> str:
        tries = (Attempt(chance.randrange(7) or None, chance.randrange(2), 1) for _ in range(WORDS))
        code = write_code(HandIn(f"Pupil {pupil}", number, pupil, tuple(tries)), site.sealer)
        return f"Subject: homework\n\nHere is my code: {code}\n"

    for pupils in (250, 500, 1000):
        data = {"codes": "\n".join(map(mail, range(pupils)))}
        seconds = min(call(app, f"/t/{token}/report", data=data).seconds for _ in range(RUNS))
        print(f"A report of {pupils} pupils on {WORDS} words: {seconds * 1000:.0f} ms")


def with_rows(rows: bytes) -> bytes:
    """A workbook whose sheet has this XML."""
    plain, changed = io.BytesIO(), io.BytesIO()
    Workbook().save(plain)
    with ZipFile(plain) as source, ZipFile(changed, "w", ZIP_DEFLATED) as copy:
        for name in source.namelist():
            sheet = b"<sheetData>" + rows + b"</sheetData>"
            copy.writestr(
                name, re.sub(rb"<sheetData ?/>|<sheetData></sheetData>", sheet, source.read(name))
            )
    return changed.getvalue()


def slow_uploads() -> Iterator[tuple[str, bytes]]:
    word = b'<c t="inlineStr"><is><t>%s</t></is></c>'
    words = [each.encode() for each in sorted(random_words(50_000, 7))]
    yield "40 words", with_rows(b"".join(b"<row>" + word % each + b"</row>" for each in words[:40]))
    yield "one far cell", with_rows(b'<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>')
    yield "50,000 rows", with_rows(b"".join(b"<row>" + word % each + b"</row>" for each in words))
    yield "a million empty cells", with_rows(b"<row>" + b"<c/>" * 1_000_000 + b"</row>")
    yield (
        "500 rows of 100 numbers",
        with_rows((b"<row>" + b"<c><v>1.5</v></c>" * 100 + b"</row>") * 500),
    )
    table = [words[start : start + 100] for start in range(0, len(words), 100)]
    yield (
        "500 rows of 100 words",
        with_rows(
            b"".join(b"<row>%s</row>" % b"".join(word % each for each in row) for row in table)
        ),
    )
    yield "the same as CSV", b"\n".join(map(b",".join, table))
    yield "1 MB of text", b"\n".join(words * 2)
    yield "1 MB of rows with no word", b"word,n\ncat,1\n" + b",1\n" * 330_000


def upload_seconds(app: Flask, content: bytes) -> float:
    """Time an upload by the clock, since a workbook is opened in another process."""
    start = time.perf_counter()
    call(app, "/sets", data={"file": (io.BytesIO(content), "a")})
    return time.perf_counter() - start


def measure_sets(_folder: Path) -> None:
    app = make_app()
    measure_report(app)
    for name, content in slow_uploads():
        seconds = min(upload_seconds(app, content) for _ in range(RUNS))
        print(f"An upload of {name}: {seconds * 1000:.0f} ms")
