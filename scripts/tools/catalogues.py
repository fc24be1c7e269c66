"""Keep the gettext catalogues in step with the messages in the code and the templates.

With no option, it adds new messages to each catalogue, untranslated, and drops stale ones.
"""

import argparse
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po, write_po

from wordle_web.languages import BUNDLED_CODES
from wordle_web.messages.catalogue import fault, is_translated
from wordle_web.messages.i18n import CATALOGUES, ENGLISH

ROOT = Path(__file__).resolve().parents[2]
SOURCES = {"wordle_web": ("**.py", "python"), "templates": ("**.html", "jinja2.ext:babel_extract")}
CODES = [code for code in BUNDLED_CODES if code != ENGLISH]
HEADER = "# The interface of Wordle Web. Model-translated: corrections are welcome."


def extract() -> Catalog:
    template = Catalog(charset="utf-8")
    for folder, method in SOURCES.items():
        found = extract_from_dir(
            ROOT / folder,
            [method],
            {"**.html": {"silent": "false"}},
            DEFAULT_KEYWORDS | {"lazy_gettext": None},
            comment_tags=["Translators:"],
            strip_comment_tags=True,
        )
        for name, _line, message, comments, context in found:
            place = [(f"{folder}/{Path(name).as_posix()}", 0)]
            template.add(message, locations=place, auto_comments=comments, context=context)
    return template


def read(code: str) -> Catalog:
    path = CATALOGUES / f"{code}.po"
    if not path.exists():
        return Catalog(
            code,
            header_comment=HEADER,
            project="Wordle Web",
            version="1",
            msgid_bugs_address="see docs/languages.md",
            revision_date=datetime.now(UTC),
            last_translator="model-translated",
            language_team="none",
            fuzzy=False,
        )
    with path.open("rb") as file:
        return read_po(file, code)


def update(code: str, template: Catalog) -> None:
    catalogue = read(code)
    catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
    CATALOGUES.mkdir(exist_ok=True)
    with (CATALOGUES / f"{code}.po").open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)


def faults(code: str, template: Catalog) -> Iterator[str]:
    catalogue = read(code)
    for message in filter(lambda message: message.id, catalogue):
        wanted = template.get(message.id, message.context)
        if not wanted or wanted.id != message.id:
            yield f"{code}: stale: {message.id!r}"
    for message in filter(lambda message: message.id, template):
        found = catalogue.get(message.id, message.context)
        if cause := _fault(message, found, catalogue.num_plurals):
            yield f"{code}: {cause}: {message.id!r}"


def _fault(message: Message, found: Message | None, plurals: int) -> str | None:
    if not (found and is_translated(found)):
        return "missing"
    return (
        "missing a plural"
        if message.pluralizable and len(found.string or "") != plurals
        else fault(found)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="list what is wrong; write nothing")
    template = extract()
    if not parser.parse_args().check:
        for code in CODES:
            update(code, template)
    if found := [line for code in CODES for line in faults(code, template)]:
        sys.exit("\n".join(found))
