"""From a file's bytes to text. A workbook is opened in a process of its own."""

import json
import logging
import os
import subprocess
import sys
import sysconfig
from collections.abc import Sequence
from pathlib import Path
from threading import BoundedSemaphore
from typing import NamedTuple

from wordle_web.languages import Language
from wordle_web.wordlists.facts import Limits, SourceError, SourceFault

_WORKBOOK = b"PK\x03\x04"
_NOT_LISTS = {
    b"\xd0\xcf\x11\xe0": SourceFault.DOCUMENT,
    b"%PDF": SourceFault.DOCUMENT,
    b"{\\rtf": SourceFault.DOCUMENT,
    b"\x1f\x8b": SourceFault.BINARY,
    b"SQLite format 3": SourceFault.DATABASE,
}
#: A third upload is refused at once. Waiting would hold a thread that a board needs.
_workbook_slots = BoundedSemaphore(2)

log = logging.getLogger(__name__)


class Sheet(NamedTuple):
    """A text file, or one sheet of a workbook as copying its cells would give it."""

    text: str
    name: str = ""
    is_active: bool = True
    #: Numbers that the workbook shows in a format of its own, which the text lacks.
    formatted: Sequence[str] = ()


class Look(NamedTuple):
    """How to write a workbook's cells."""

    #: For dates and decimals. With none, they are written for a program to read.
    locale: str | None = None
    #: A spreadsheet turns these words of its own language into values, and saves no spelling.
    true: str = "TRUE"
    false: str = "FALSE"
    skips_hidden: bool = False
    #: Whether a formula that failed is written as its error, such as #REF!, or left empty.
    shows_errors: bool = False


def open_file(
    data: bytes, language: Language, limits: Limits, look: Look, charset: str | None = None
) -> list[Sheet]:
    """Every visible sheet that is not empty. There is at least one."""
    if len(data) > limits.most_bytes:
        raise SourceError(SourceFault.TOO_MANY_BYTES, limits.most_bytes)
    if data.startswith(_WORKBOOK):
        return _open_workbook(data, limits, look) or [Sheet("")]
    for signature, fault in _NOT_LISTS.items():
        if data.startswith(signature):
            raise SourceError(fault)
    return [Sheet(_decode(data, charset or language.code_page))]


def active(sheets: list[Sheet]) -> Sheet:
    return max(sheets, key=lambda sheet: sheet.is_active)


def _decode(data: bytes, code_page: str) -> str:
    from charset_normalizer import from_bytes

    match = from_bytes(
        data,
        cp_isolation=["utf_8", "utf_16", "utf_32", code_page],
        # Its measures suit prose, and can prefer a code page for a list in valid UTF-8. With no
        # sample to measure, it goes by a byte-order mark, and then by what decodes, UTF-8 first.
        steps=1,
        chunk_size=0,
        preemptive_behaviour=False,
    ).best()
    if match is None:
        raise SourceError(SourceFault.BINARY if b"\0" in data else SourceFault.ENCODING)
    return str(match)


def _open_workbook(data: bytes, limits: Limits, look: Look) -> list[Sheet]:
    """Run openpyxl in a child process. A file of 2 KB can cost it most of a gigabyte."""
    script = Path(__file__).with_name("workbook_process.py")
    options = json.dumps({"most_memory": limits.most_memory, **look._asdict()})
    if not _workbook_slots.acquire(blocking=False):
        raise SourceError(SourceFault.BUSY)
    try:
        done = subprocess.run(
            # With -P, our calendar.py does not hide the standard library's.
            [_python(), "-P", str(script), options],
            input=data,
            capture_output=True,
            timeout=limits.most_seconds,
            check=True,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        )
    except subprocess.TimeoutExpired:
        raise SourceError(SourceFault.WORKBOOK_TOO_SLOW, limits.most_seconds) from None
    except (OSError, subprocess.CalledProcessError) as error:
        log.error("A workbook was not opened: %s %r", error, getattr(error, "stderr", b"")[-300:])
        raise SourceError(SourceFault.WORKBOOK_NOT_OPENED) from None
    finally:
        _workbook_slots.release()
    reply = json.loads(done.stdout)
    if "fault" in reply:
        raise SourceError(SourceFault[reply["fault"]], reply.get("limit", 0))
    return [Sheet(**sheet) for sheet in reply["sheets"]]


def _python() -> str:
    """Find the interpreter. A server that embeds it, as uWSGI does, is `sys.executable` itself."""
    if Path(sys.executable).name.lower().startswith("python"):
        return sys.executable
    return str(Path(sys.base_exec_prefix, "bin", f"python{sysconfig.get_python_version()}"))
