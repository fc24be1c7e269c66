"""Making a word set, and its poster. Nothing is stored: the sealed link is the set."""

from io import BytesIO

from flask import Blueprint, make_response, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import RequestEntityTooLarge

from wordle_web.languages import LONGEST, SHORTEST
from wordle_web.messages.i18n import _
from wordle_web.web.errors import error_page
from wordle_web.web.forms.word_set import LIMITS, SetForm
from wordle_web.web.links import Link
from wordle_web.web.notes import see_other
from wordle_web.web.puzzles import SetRun
from wordle_web.web.visitor import cookie
from wordle_web.wordlists import to_csv

blueprint = Blueprint("sets", __name__)

#: Above the limit for a list, so that one a little too large is refused beside its text.
LARGEST_REQUEST = 3 * 1024 * 1024


@blueprint.route("/sets", methods=["GET", "POST"])
def create() -> ResponseReturnValue:
    request.max_content_length = request.max_form_memory_size = LARGEST_REQUEST
    # A POST from another site has no cookie, and must not be given a new one.
    is_new_here = request.method == "POST" and cookie().is_first_visit
    owner = "" if is_new_here else cookie().seed[:8]
    form = SetForm(owner=owner)
    if owner and form.owner.data and form.owner.data != owner:
        return see_other(url_for(".create"), "expired")
    is_made = form.validate_on_submit()
    if "download" in request.form and form.entries:
        table = BytesIO(to_csv(form.entries))
        return send_file(table, "text/csv", as_attachment=True, download_name="words.csv")
    page = render_template(
        "sets.html",
        form=form,
        link=Link.to("play.word_set", token=form.token()) if is_made else None,
        shortest=SHORTEST,
        longest=LONGEST,
        limits=LIMITS,
    )
    response = make_response(page)
    if request.method == "POST":
        # A list is too long for a note, so Back needs this reply itself. It varies by the cookie,
        # and so is gone after "Forget me".
        response.headers["Cache-Control"] = "private, no-cache"
    return response


@blueprint.errorhandler(RequestEntityTooLarge)
def refuse_unread(_error: RequestEntityTooLarge) -> ResponseReturnValue:
    advice = _(
        "A list can be at most {size} MB. Go back: your text should still be there. "
        "From Word or a PDF, copy and paste.",
        size=LIMITS.most_bytes // 1_000_000,
    )
    return error_page(413, _("That file is too large"), advice), 413


@blueprint.get("/s/<token>/poster")
def poster(token: str) -> str:
    title = SetRun(token).title
    return render_template("poster.html", title=title, link=Link.to("play.word_set", token=token))
