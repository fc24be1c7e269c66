"""The notices that ship with a language's words, for the credits page."""

from importlib.metadata import distribution, version
from importlib.resources import files

from tools.languages.sources import LICENCES, Source


def source_notice(source: Source) -> str:
    """The source's own notice, then the whole of the licence that it is taken under."""
    notice = source.notice.read_text(encoding="utf-8")
    if source.notice_files:
        heading = f"Files: {source.notice_files}\n"
        notice = next(part for part in notice.split("\n\n") if part.startswith(heading))
    licence = (LICENCES / source.licence).read_text(encoding="utf-8")
    return f"{notice.strip()}\n\n{licence}"


def cldr_notice() -> str:
    licence = (files("babel") / "locale-data" / "LICENSE.unicode").read_text(encoding="utf-8")
    return f"Unicode CLDR, as Babel {version('babel')} ships it\n\n{licence}"


def wordfreq_notice() -> str:
    """The parts of its README that credit its sources, and the licence that they point to."""
    package = distribution("wordfreq")
    readme = package.metadata["Description"]

    def section(heading: str) -> str:
        return readme.split(f"\n## {heading}\n")[1].partition("\n## ")[0]

    cited = "Citations to work that wordfreq is built on"
    parts = [
        f"wordfreq {package.version}, by {package.metadata['Author']}",
        section("License"),
        cited,
        section(cited),
        "LICENSE.txt",
        package.read_text("LICENSE.txt") or "",
        (LICENCES / "Apache-2.0").read_text(encoding="utf-8"),
    ]
    return "\n\n".join(part.strip("\n") for part in parts) + "\n"
