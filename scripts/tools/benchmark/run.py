"""Measure what requests cost, in floors: CPU time as a ratio to a bare Flask form view.

It follows WORDLE_WORDS, WORDLE_DICTIONARY and WORDLE_ALLOW_OFFENSIVE. See docs/benchmarks.md.
"""

import argparse
import os
import resource
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from pathlib import Path
from statistics import median

from tools.benchmark import coach as benchmark_coach
from tools.benchmark.figures import measure_figures
from tools.benchmark.groups import measure_groups
from tools.benchmark.harness import make_app, random_words, site_of
from tools.benchmark.load import measure_load
from tools.benchmark.pages import measure_pages
from tools.benchmark.sets import measure_sets
from tools.benchmark.store import measure_store
from tools.benchmark.strength import measure_strength
from tools.benchmark.wire import measure_wire
from wordle_web.wordlists.sources import read_words

STARTS = 9
START_UP = """
import resource, time
from wordle_web import create_app
create_app({"SECRET_KEY": "benchmark" * 4})
print(time.process_time(), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""


def start_up(languages: str) -> list[float]:
    """The CPU and the memory that a new process takes to build the site."""
    environment = {**os.environ, "WORDLE_LANGUAGES": languages}
    output = subprocess.check_output([sys.executable, "-c", START_UP], env=environment)
    return [float(figure) for figure in output.split()]


def measure_start_up(_folder: Path) -> None:
    pairs = [(start_up(""), start_up("en")) for _ in range(STARTS)]
    cpu, memory = (median(every[n] / one[n] for every, one in pairs) for n in range(2))
    print(f"Starting with all languages to one: {cpu:.2f} times the CPU, {memory:.2f} the memory")


def measure_loading(folder: Path) -> None:
    costs = []
    for count in (50_000, 500_000):
        path = folder / "words"
        path.write_text("\n".join(random_words(count, 8)))
        start = time.process_time()
        app = make_app(WORDS=path, DICTIONARY=path)
        seconds = time.process_time() - start
        tracemalloc.start()
        read_words(str(path), site_of(app).own.reader())
        costs.append((seconds, tracemalloc.get_traced_memory()[1]))
        tracemalloc.stop()
    (few_seconds, few_bytes), (many_seconds, many_bytes) = costs
    print(
        f"Loading 500,000 words against 50,000: {many_seconds / few_seconds:.1f} times the CPU, "
        f"{many_bytes / few_bytes:.1f} times the memory"
    )


def measure_coach(folder: Path) -> None:
    app = make_app()
    benchmark_coach.first_hint(app)
    benchmark_coach.ordinary_games(app)
    benchmark_coach.worst_openers(app)
    benchmark_coach.dearest_requests(app, "these lists")
    benchmark_coach.coach_everything(app)
    # Linux counts this in kilobytes.
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000:.0f} MB")
    # The same lists less one word, so that no stored opener applies.
    answers = [word for words in site_of(app).own.lexicon.answers.values() for word in words[1:]]
    (folder / "own").write_text("\n".join(answers))
    benchmark_coach.dearest_requests(make_app(WORDS=folder / "own"), "a host's own list")
    for length in (5, 12):
        (folder / "huge").write_text("\n".join(random_words(500_000, length)))
        huge = make_app(WORDS=folder / "huge")
        benchmark_coach.dearest_requests(huge, f"500,000 words of {length} letters")


def main() -> None:
    # A new process inherits the peak memory of this one, and the coach's figure must be its own.
    parts: dict[str, Callable[[Path], None]] = {
        "start-up": measure_start_up,
        "coach": measure_coach,
        "pages": measure_pages,
        "wire": lambda folder: measure_wire(folder, options.against),
        "figures": measure_figures,
        "groups": measure_groups,
        "sets": measure_sets,
        "store": measure_store,
        "load": measure_load,
        "loading": measure_loading,
        "strength": lambda _folder: measure_strength(),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--against", metavar="REVISION", help="also time its guesses in a browser")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for name, measure in parts.items():
            if options.only in (None, name):
                measure(Path(folder))
