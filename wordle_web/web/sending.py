"""Sending a player's news to her linked devices and her groups, in every language.

Each page sends that of its own language. A browser gives a language's records only to that
language's pages, so one whose news is unsent is listed in a cookie that every page gets. The next
page then leads the browser through those languages, and back.
"""

from flask import Blueprint, Flask, Response, after_this_request, redirect, request, url_for
from flask.typing import ResponseReturnValue

from wordle_web.access import for_anyone
from wordle_web.site import absolute
from wordle_web.store import StoreError
from wordle_web.web.devices import sync
from wordle_web.web.groups import posting
from wordle_web.web.i18n import is_page
from wordle_web.web.player import player

blueprint = Blueprint("sending", __name__)

#: In the address that a detour comes back to if it failed, so that it is not made again at once.
FAILED = "unsent"


def init_app(app: Flask) -> None:
    @app.before_request
    def keep_in_step() -> ResponseReturnValue | None:
        if not (is_page() and player.site.store):
            return None
        sync.catch_up()
        after_this_request(_send_after_page)
        return detour()


def send_news() -> None:
    """Send what is new in this page's language, and note whether the store took it."""
    code, has_failed = player.edition.code, False
    # Posting may end a membership, which the other devices are then told.
    for send in (posting.post_news, sync.store_news):
        try:
            send()
        except StoreError:
            has_failed = True
    listed = {*player.unsent_languages, code} if has_failed else {*player.unsent_languages} - {code}
    player.unsent_languages = tuple(each for each in player.site.editions if each in listed)


def detour() -> ResponseReturnValue | None:
    """Redirect a page's request through the other languages that have news, if the store is up."""
    others = [code for code in _unsent_after("") if code != player.edition.code]
    is_on_detour = request.blueprint == blueprint.name or FAILED in request.args
    if others and request.method == "GET" and not is_on_detour and player.store.is_up():
        return _on_to(others[0], request.full_path.removesuffix("?"))
    return None


@blueprint.get("/send")
@for_anyone
def visit_language() -> ResponseReturnValue:
    """Send this language's news, and go on to the next language that has some, or back."""
    back = request.args.get("back", "")
    send_news()
    if later := _unsent_after(player.edition.code):
        return _on_to(later[0], back)
    url = absolute(f"{request.script_root}/{'%20'.join(back.lstrip('/').split())}")
    return redirect(f"{url}{'&' if '?' in url else '?'}{FAILED}" if _unsent_after("") else url)


def _send_after_page(reply: Response) -> Response:
    if request.blueprint != blueprint.name:
        send_news()
    return reply


def _unsent_after(code: str) -> list[str]:
    """List the languages with unsent news that come after one, in the site's order."""
    codes = ["", *player.site.editions]
    return [each for each in codes[codes.index(code) + 1 :] if each in player.unsent_languages]


def _on_to(code: str, back: str) -> ResponseReturnValue:
    return redirect(url_for("sending.visit_language", language=player.prefix_for(code), back=back))
