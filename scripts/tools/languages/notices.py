"""The notices that ship with a language's words, for the credits page."""

from importlib.metadata import metadata

from tools.languages.sources import LICENCES, Source


def source_notice(source: Source) -> str:
    """The source's own notice, then the whole of the licence that it is taken under."""
    notice = source.notice.read_text(encoding="utf-8")
    if source.notice_files:
        heading = f"Files: {source.notice_files}\n"
        notice = next(part for part in notice.split("\n\n") if part.startswith(heading))
    licence = (LICENCES / source.licence).read_text(encoding="utf-8")
    return f"{notice.strip()}\n\n{licence}"


def wordfreq_notice() -> str:
    """Its author, and the part of its README that gives the licence and credits its sources."""
    package = metadata("wordfreq")
    section = package["Description"].partition("\n## License\n")[2].partition("\n## ")[0]
    return f"wordfreq {package['Version']}, by {package['Author']}\n\n{section.strip()}\n"
