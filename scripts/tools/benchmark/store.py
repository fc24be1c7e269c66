"""Whether the store slows down as it fills. It is SQLite, as on a site with nothing set up."""

import time
from pathlib import Path
from statistics import median

from tools.benchmark.harness import Scale, call, chance, make_app, site_of
from wordle_web.dealing import DayWord
from wordle_web.dealing.formats import DAY
from wordle_web.store import Store

#: A school's year: 30 pupils in each of 300 sets.
USUAL_TOPICS, ROWS_OF_A_TOPIC = 300, 30
RECORD = DayWord("float", note="about as long as a pupil's result " * 3)
TIMINGS = 300


def write(store: Store, topic: int, author: int) -> None:
    """Write as a pupil does: one record of a topic, with something new in it."""
    record = RECORD._replace(word=str(chance.random()))
    store.change(
        DAY.topic(str(topic)).only(str(author)),
        lambda rows: rows.update({str(author): record}),
    )


def measure_store(folder: Path) -> None:
    scale, apps = Scale(), {}
    for topics in (USUAL_TOPICS, 10 * USUAL_TOPICS):
        app = make_app(DATA=folder / f"store of {topics}")
        store = site_of(app).store
        assert store
        for topic in range(topics):
            for author in range(ROWS_OF_A_TOPIC):
                write(store, topic, author)
        apps[f"{topics * ROWS_OF_A_TOPIC:,} rows"] = app, store
    without = make_app()
    for _ in range(TIMINGS):
        scale.add("A daily's board, no store", call(without, "/daily").seconds)
        for name, (app, store) in apps.items():
            scale.add(f"A daily's board, {name}", call(app, "/daily").seconds)
            topic, start = chance.randrange(USUAL_TOPICS), time.process_time()
            write(store, topic, 0)
            written = time.process_time()
            store.read(DAY.topic(str(topic)))
            scale.add(f"Reading {ROWS_OF_A_TOPIC} records, {name}", time.process_time() - written)
            scale.add(f"A write, {name}", written - start)
    scale.report(median)
