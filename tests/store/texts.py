"""A kind of topic whose records are any JSON, and short ways to use it."""

from datetime import date, timedelta

import sqlalchemy

from wordle_web.connections.databases import parse_url
from wordle_web.state.codec import Codec
from wordle_web.store import Kind, Priority

TEXT = Kind("text", Codec(lambda text: [text], lambda fields: fields[0]))


def write(store, topic, author, text, priority=Priority.USUAL):
    store.change(TEXT.topic(topic), lambda records: records.update({author: text}), priority)


def read(store, topic):
    return store.read(TEXT.topic(topic))


def run_sql(database, statement):
    engine = sqlalchemy.create_engine(parse_url(database), poolclass=sqlalchemy.NullPool)
    with engine.begin() as connection:
        result = connection.exec_driver_sql(statement)
        return result.all() if result.returns_rows else None


def every_row(database):
    return run_sql(database, "SELECT * FROM wordle_store")


def day(number):
    """The date so many days after the one on which the `clock` starts."""
    return f"{date(2026, 3, 2) + timedelta(days=number)} 12:00"
