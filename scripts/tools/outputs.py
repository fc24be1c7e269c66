"""What the builders of word data share: checking their inputs, and writing what has changed."""

import sys
from collections.abc import Iterable, Mapping
from pathlib import Path


def require_debian_packages(packages: Mapping[Path, str]) -> None:
    """`packages` has the one that provides each input."""
    missing = {path: package for path, package in packages.items() if not path.exists()}
    if missing:
        paths, names = ", ".join(map(str, missing)), " ".join(dict.fromkeys(missing.values()))
        sys.exit(f"Cannot find {paths}.\nOn Debian or Ubuntu, run: apt-get install {names}")


def as_lines(lines: Iterable[str]) -> str:
    return "".join(f"{line}\n" for line in lines)


def write_stale(folder: Path, outputs: Mapping[str, str], command: str, *, check: bool) -> None:
    """Write the outputs that differ. With `check`, exit and name the `command` that would."""
    stale = {name: text for name, text in outputs.items() if not _is_current(folder / name, text)}
    if check and stale:
        sys.exit(f"Out of date: {', '.join(stale)}. Run: {command}")
    for name, text in stale.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(text.encode())
    print(f"Wrote {', '.join(stale)}." if stale else "The word data is up to date.")


def _is_current(path: Path, text: str) -> bool:
    return path.exists() and path.read_bytes() == text.encode()
