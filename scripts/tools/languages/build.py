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

from tools.languages.sources import SOURCES, Source

ROOT = Path(__file__).resolve().parents[3]
REQUIREMENTS = Path(__file__).with_name("requirements.txt")


def require_debian_packages(source: Source) -> None:
    missing = {path: package for path, package in source.inputs.items() if not path.exists()}
    if missing:
        paths, packages = ", ".join(map(str, missing)), " ".join(dict.fromkeys(missing.values()))
        sys.exit(f"Cannot find {paths}.\nOn Debian or Ubuntu, run: apt-get install {packages}")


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


def build(code: str) -> dict[Path, str]:
    require_debian_packages(SOURCES[code])
    require_python_packages()
    # Imported late, so that a missing package is a message rather than a traceback.
    from tools.languages import lists
    from wordle_web.languages import bundled

    folder = bundled(code)
    try:
        outputs = lists.build(folder, SOURCES[code])
    except lists.CorrectionError as error:
        sys.exit(str(error))
    return {folder.path / name: text for name, text in outputs.items()}


def is_current(path: Path, text: str) -> bool:
    return path.exists() and path.read_bytes() == text.encode()


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--language", required=True, choices=SOURCES, help="the language's code")
    parser.add_argument("--check", action="store_true", help="compare, and write nothing")
    options = parser.parse_args()
    code = options.language
    stale = {path: text for path, text in build(code).items() if not is_current(path, text)}
    names = ", ".join(path.name for path in stale)
    if options.check and stale:
        sys.exit(f"Out of date: {names}. Run: python scripts/build_words.py --language {code}")
    for path, text in stale.items():
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(text.encode())
    print(f"Wrote {names}." if stale else "The word data is up to date.")
