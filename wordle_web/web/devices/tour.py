"""Once linked, a browser is led through every language, since it sends its records only there."""

from flask import redirect, request, url_for
from flask.typing import ResponseReturnValue

from wordle_web.site import absolute
from wordle_web.web.player import player


def begin() -> ResponseReturnValue | None:
    link, codes = player.cookie.link, list(player.site.editions)
    is_due = link and not link.has_toured and len(codes) > 1
    if not is_due or request.method != "GET" or request.endpoint == "devices.tour":
        return None
    return _on_to(codes[0], request.full_path.removesuffix("?"))


def tour() -> ResponseReturnValue:
    """A stop on the way. Like any page, it takes in the others' records and passes on its own."""
    codes, back = list(player.site.editions), request.args.get("back", "")
    if later := codes[codes.index(player.edition.code) + 1 :]:
        return _on_to(later[0], back)
    if link := player.cookie.link:
        player.cookie.save_link(link._replace(has_toured=True))
    return redirect(absolute(f"{request.script_root}/{'%20'.join(back.lstrip('/').split())}"))


def _on_to(code: str, back: str) -> ResponseReturnValue:
    return redirect(url_for("devices.tour", language=player.prefix_for(code), back=back))
