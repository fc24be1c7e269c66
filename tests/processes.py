"""Running the product as people do: in a process of its own."""

import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from threading import Thread

import pytest
from werkzeug.serving import make_server

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "tests" / "fixtures"


def needs(module):
    """Import a module of the "test" extra, or skip with advice."""
    return pytest.importorskip(module, reason=f'needs {module}: pip install ".[test]"')


def run(*arguments, stdin="", cwd=ROOT, **environment):
    """Run `python -m ARGUMENTS` with more environment variables."""
    return subprocess.run(
        [sys.executable, "-m", *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        cwd=cwd,
        env={**os.environ, "PYTHONIOENCODING": "utf-8", **environment},
        timeout=120,
    )


@contextmanager
def serving(app):
    """Serve a WSGI app on loopback, and give its URL."""
    server = make_server("127.0.0.1", 0, app, threaded=True)
    Thread(target=server.serve_forever, kwargs={"poll_interval": 0.05}, daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.port}"
    finally:
        server.shutdown()
