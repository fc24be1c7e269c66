"""What a teacher's largest requests cost: reports, a term, and workbooks made to be slow."""

import io
import re
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from flask import Flask
from openpyxl import Workbook

from tools.benchmark.harness import Reply, call, chance, make_app, random_words, site_of
from tools.trial.visitor import hidden_fields
from wordle_web.classroom import Attempt, HandIn
from wordle_web.classroom.hand_in import write_code
from wordle_web.classroom.topics import RESULTS
from wordle_web.web.sets.opening import open_for_teacher

WORDS = 40
RUNS = 5
SET_COUNTS = (30, 200)


def make_set(
    app: Flask, pupils: int, cookie: str = "", **fields: str
) -> tuple[Reply, list[HandIn]]:
    """A set's page, and a result for each pupil. With a store, the results are put there."""
    words = "\n".join(sorted(random_words(WORDS, 7)))
    made = call(app, "/sets", cookie, data={"words": words, **fields})
    [path] = re.findall(r'href="(/t/[^"]+)', made.text)
    with app.test_request_context(path):
        app.preprocess_request()
        loaded = open_for_teacher(path.removeprefix("/t/"))
    number, hand_ins = loaded.number() % 2**32, []
    for n in range(pupils):
        wins = (chance.randrange(7) or None for _ in range(WORDS))
        tries = (Attempt(won_in, chance.randrange(2), 1) for won_in in wins)
        hand_ins.append(HandIn(f"Pupil {n}", number, n, tuple(tries), began=n + 1))
    if (stored := loaded.stored) and (store := site_of(app).store):
        results = {stored.result_id_for(each.result.pupil_id): each.result for each in hand_ins}
        store.change(RESULTS.topic(stored.code), lambda records: records.update(results))
    return call(app, path, made.cookie), hand_ins


def link_in(page: Reply, pattern: str) -> str:
    return str(re.findall(f'href="[^"]*?({pattern})"', page.text)[0])


def show_time(name: str, app: Flask, path: str, **request: Any) -> None:
    seconds = min(call(app, path, **request).seconds for _ in range(RUNS))
    print(f"{name}: {seconds * 1000:.0f} ms")


def roster(pupils: int) -> str:
    return "\n".join(f"Pupil {number}" for number in range(pupils))


def measure_reports(app: Flask, with_store: Flask) -> None:
    page, results = make_set(app, 1000)
    codes = (write_code(each, site_of(app).sealer) for each in results)
    mails = "\n".join(f"Subject: homework\n\nHere is my code: {code}\n" for code in codes)
    report = link_in(page, "/t/[^/]+/report")
    show_time(f"A report of 1,000 codes on {WORDS} words", app, report, data={"codes": mails})

    page, _results = make_set(with_store, 500, roster=roster(500))
    report = link_in(page, "/t/[^/]+/report")
    show_time(f"A stored report of 500 pupils on {WORDS} words", with_store, report)
    show_time("Its spreadsheet", with_store, f"{report}/download", data={})
    show_time("Its poster", with_store, link_in(page, "/j/[^/]+/poster").replace("/j/", "/s/"))
    result = link_in(call(with_store, report), '/t/[^/]+/results/[^"]+')
    show_time("One of its results, to be moved", with_store, result)


def measure_class(app: Flask, pupils: int) -> None:
    """Time a class's page and its door as its sets pile up. Every pupil has played every set."""
    page, _results = make_set(app, pupils, roster=roster(pupils))
    [class_id] = re.findall(r'<option selected value="(\w{20})"', page.text)
    own, sets = link_in(call(app, "/sets", page.cookie), '/k/[^"]+'), 1
    door = link_in(call(app, own), r"/j/\w+").replace("/j/", "/s/")
    for count in SET_COUNTS:
        for _ in range(count - sets):
            make_set(app, pupils, page.cookie, school_class=class_id)
        sets, asked = count, call(app, door)
        show_time(f"The page of a class of {pupils} pupils with {count} such sets", app, own)
        fields = hidden_fields(asked.text) | {"name": "pupil 7"}
        show_time("Giving a name at its address", app, door, cookie=asked.cookie, data=fields)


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
    """Time an upload by the clock, since a workbook is loaded in another process."""
    start = time.perf_counter()
    call(app, "/sets", data={"file": (io.BytesIO(content), "a")})
    return time.perf_counter() - start


def measure_sets(folder: Path) -> None:
    app = make_app()
    measure_reports(app, make_app(DATA=folder / "sets"))
    for pupils in (35, 500):
        measure_class(make_app(DATA=folder / f"class of {pupils}"), pupils)
    for name, content in slow_uploads():
        seconds = min(upload_seconds(app, content) for _ in range(RUNS))
        print(f"An upload of {name}: {seconds * 1000:.0f} ms")
