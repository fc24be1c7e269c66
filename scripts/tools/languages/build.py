"""Build one language's word lists from its spelling dictionary and wordfreq.

    python scripts/build_words.py --language es          write wordle_web/languages/data/es/
    python scripts/build_words.py --language es --check  exit 1 if what is there differs

The other inputs are scripts/tools/languages/es/, and the data folder's language.toml and
blocklist.txt. daily.txt is never overwritten: the daily schedule depends on every line of it.
"""

import argparse
import sys
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from tools.languages.sources import SOURCES
from tools.outputs import require_debian_packages, write_stale

ROOT = Path(__file__).resolve().parents[3]
REQUIREMENTS = Path(__file__).with_name("requirements.txt")


def is_installed(pin: str) -> bool:
    name, _, wanted = pin.partition("==")
    try:
        return version(name) == wanted
    except PackageNotFoundError:
        return False


def require_python_packages() -> None:
    pins = [line for line in REQUIREMENTS.read_text(encoding="utf-8").splitlines() if "==" in line]
    if missing := [pin for pin in pins if not is_installed(pin)]:
        sys.exit(
            f"Cannot find {', '.join(missing)}.\n"
            f"Run: python -m pip install -e . -r {REQUIREMENTS.relative_to(ROOT)}"
        )


def build(code: str) -> tuple[Path, dict[str, str]]:
    """The language's folder, and the text of each output by its path there."""
    require_debian_packages(SOURCES[code].inputs)
    require_python_packages()
    # Imported late, so that a missing package is a message rather than a traceback.
    from tools.languages import lists
    from wordle_web.languages import bundled

    folder = bundled(code)
    try:
        outputs = lists.build(folder, SOURCES[code])
    except lists.CorrectionError as error:
        sys.exit(str(error))
    return folder.path, outputs


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--language", required=True, choices=SOURCES, help="the language's code")
    parser.add_argument("--check", action="store_true", help="compare, and write nothing")
    options = parser.parse_args()
    command = f"python scripts/build_words.py --language {options.language}"
    write_stale(*build(options.language), command, check=options.check)
