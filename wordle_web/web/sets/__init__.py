"""Word sets: a teacher's list in one link. Nothing is stored: the sealed link is the set.

Pupils play below /s/. The teacher's own link, below /t/, has the form, worksheet and report.
"""

from flask import Blueprint
from werkzeug.exceptions import RequestEntityTooLarge

from wordle_web.web.sets import making, playing, report, teacher

blueprint = Blueprint("sets", __name__)
route, with_form = blueprint.add_url_rule, ["GET", "POST"]

route("/sets", view_func=making.create, methods=with_form)
route("/sets/too-large", view_func=teacher.too_large)
route("/t/", view_func=making.edit)
route("/t/<token>", view_func=making.edit)
route("/t/<token>/worksheet", view_func=teacher.worksheet)
route("/t/<token>/report", view_func=report.report, methods=with_form)

route("/s/", view_func=playing.play)
route("/s/<token>", view_func=playing.play, methods=with_form)
route("/s/<token>/summary", view_func=playing.summary, methods=with_form)
route("/s/<token>/review", view_func=playing.review)
route("/s/<token>/poster", view_func=playing.poster)

blueprint.register_error_handler(RequestEntityTooLarge, teacher.refuse_unread)
