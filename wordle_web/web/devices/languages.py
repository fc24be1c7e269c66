"""Leading a newly linked browser once through every language, so that it stores them all.

A browser sends a language's records only to that language's own pages.
"""

from flask import redirect, request, url_for
from flask.typing import ResponseReturnValue

from wordle_web.access import for_anyone
from wordle_web.site import absolute
from wordle_web.web.devices import sync
from wordle_web.web.devices.views import blueprint
from wordle_web.web.player import player


def begin_if_due() -> ResponseReturnValue | None:
    """Redirect a page's request to the first language, if this browser has not been round yet."""
    link = player.device_link if sync.linked_devices() else None
    if not link or link.has_visited_languages or len(player.site.editions) == 1:
        return None
    if request.method != "GET" or request.endpoint == "devices.visit_language":
        return None
    return _on_to(player.site.own.code, request.full_path.removesuffix("?"))


@blueprint.get("/devices/tour")
@for_anyone
def visit_language() -> ResponseReturnValue:
    """Go on to the next language, or back. Like any page, this one keeps the browser in step."""
    codes, back = list(player.site.editions), request.args.get("back", "")
    if later := codes[codes.index(player.edition.code) + 1 :]:
        return _on_to(later[0], back)
    if link := player.device_link:
        player.device_link = link._replace(has_visited_languages=True)
    return redirect(absolute(f"{request.script_root}/{'%20'.join(back.lstrip('/').split())}"))


def _on_to(code: str, back: str) -> ResponseReturnValue:
    return redirect(url_for("devices.visit_language", language=player.prefix_for(code), back=back))
