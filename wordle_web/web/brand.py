"""A host's own logo, icons and stylesheet, served among the static files below brand/."""

from collections.abc import Callable
from pathlib import Path

from flask import Flask, Response, current_app, send_from_directory, url_for

from wordle_web.config import PREFIX, StartupError

#: Nothing else in the folder is served. A stylesheet may use other pictures and fonts.
SUFFIXES = {".css", ".svg", ".png", ".jpg", ".jpeg", ".webp", ".ico", ".woff2"}
#: Our own picture for each name that a brand may have.
PICTURES = {
    "logo": None,
    "favicon": "favicon.svg",
    "icon-192": "icon-192.png",
    "icon-512": "icon-512.png",
    "preview": "preview.png",
}


def init_app(app: Flask, report: Callable[[str], None]) -> None:
    files = app.extensions["brand"] = _files(app.config["BRAND"]) if app.config["BRAND"] else {}
    if app.config["BRAND"]:
        used = [p.name for p in files.values() if p.stem.lower() in PICTURES or p.suffix == ".css"]
        report(f"{PREFIX}BRAND: uses {', '.join(used) or 'nothing: see docs/own-daily.md'}")

    def send_static(filename: str) -> Response:
        if path := files.get(filename):
            return send_from_directory(path.parent, path.name)
        return app.send_static_file(filename)

    app.view_functions["static"] = send_static
    stylesheets = [name for name in files if name.endswith(".css")]
    app.jinja_env.globals.update(picture_url=picture_url, brand_stylesheets=stylesheets)


def picture_url(name: str) -> str | None:
    files: dict[str, Path] = current_app.extensions["brand"]
    theirs = (filename for filename, path in files.items() if path.stem.lower() == name)
    filename = next((each for each in theirs if not each.endswith(".css")), PICTURES[name])
    return filename and url_for("static", filename=filename)


def _files(folder: str) -> dict[str, Path]:
    try:
        paths = sorted(Path(folder).expanduser().resolve().iterdir())
    except (OSError, RuntimeError, ValueError):
        raise StartupError("BRAND", f"{folder}: it is not a folder that can be read") from None
    files = {f"brand/{p.name}": p for p in paths if p.suffix.lower() in SUFFIXES and p.is_file()}
    for path in files.values():
        if (readable := str(path).encode(errors="replace").decode()) != str(path):
            raise StartupError("BRAND", f"{readable}: its name is not in UTF-8, so rename it")
    return files
