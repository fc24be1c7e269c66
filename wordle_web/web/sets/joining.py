"""Short addresses: /j/ and a code, which is a set's or a class's, and the box to type one in."""

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from wordle_web.access import for_link_holders
from wordle_web.classroom.sets import typed_code
from wordle_web.messages.i18n import _
from wordle_web.web.forms import csrf_exempt
from wordle_web.web.notices import see_other
from wordle_web.web.sets.links import blueprint
from wordle_web.web.sets.opening import LONGEST_TYPED_CODE, WrongCodeError


# It is copied from a whiteboard, where it may be in capitals. Links use the rule nearest the view.
@blueprint.route("/J/<path:token>", methods=["GET", "POST"])
@blueprint.route("/j/<path:token>", methods=["GET", "POST"])
@blueprint.route("/J/", methods=["GET", "POST"], strict_slashes=False)
@blueprint.route("/j/", methods=["GET", "POST"])
@blueprint.route("/j", methods=["GET", "POST"])
@csrf_exempt
@for_link_holders
def join(token: str = "") -> ResponseReturnValue:
    """Lead from a code to /s/, the only address to which a browser sends its progress."""
    code, slash, below = token.partition("/")
    if code := code.strip():
        below = below if below in {"who", "summary", "review", "poster"} else ""
        there = f"{url_for('sets.play', token=code)}{slash}{below}".removesuffix("/")
        return redirect(there, 307)
    # The whole address may have been typed.
    typed = request.values.get("code", "").strip().rstrip("/").rpartition("/")[2]
    if code := typed_code(typed[-LONGEST_TYPED_CODE:]):
        return see_other(url_for("sets.play", token=code[:LONGEST_TYPED_CODE]))
    fault = _("Type the code that your teacher gave you.") if "code" in request.values else ""
    return render_template("sets/join.html", heading=_("Join a class or a word set"), fault=fault)


@blueprint.errorhandler(WrongCodeError)
def ask_again(error: WrongCodeError) -> ResponseReturnValue:
    code = (request.view_args or {}).get("token", "")
    page = render_template(
        "sets/join.html", heading=error.heading, fault=error.description, code=code
    )
    return page, error.code
