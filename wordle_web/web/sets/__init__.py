"""Word sets: a teacher's list in one link, and her classes' results.

With a store, a set is kept there under a short code, and results are sent to it. With none, the
sealed link is the set, and pupils hand in codes. Pupils play below /s/, to which /j/ leads. The
teacher's links are below /t/ for a set, and /k/ for a class.
"""

from flask import Blueprint
from werkzeug.exceptions import RequestEntityTooLarge

from wordle_web.web.sets import (
    arriving,
    bookmarks,
    class_pages,
    corrections,
    forms,
    making,
    paper,
    playing,
    report,
    stored,
)

#: A stale CSRF token would cost a teacher her paste, and only her link can change anything here.
WITH_LONG_PASTES = (making.create, report.report, class_pages.add_class, class_pages.show_class)

blueprint = Blueprint("sets", __name__)
route, with_form = blueprint.add_url_rule, ["GET", "POST"]

route("/sets", view_func=making.create, methods=with_form)
route("/sets/too-large", view_func=forms.too_large)
route("/t/", view_func=making.edit)
route("/t/<token>", view_func=making.edit)
route("/t/<token>/worksheet", view_func=paper.worksheet)
route("/t/<token>/report", view_func=report.report, methods=with_form)
route("/t/<token>/names", view_func=corrections.correct, methods=with_form)

route("/classes", view_func=class_pages.add_class, methods=with_form)
route("/k/", view_func=class_pages.show_class)
route("/k/<token>", view_func=class_pages.show_class, methods=with_form)

# It is copied from a whiteboard, where it may be in capitals.
for rule in ("/j/", "/j/<path:token>", "/J/<path:token>"):
    route(rule, view_func=arriving.join, methods=with_form)
route("/s/", view_func=playing.play)
route("/s/<token>", view_func=playing.play, methods=with_form)
route("/s/<token>/who", view_func=arriving.who, methods=with_form)
route("/s/<token>/summary", view_func=playing.summary, methods=with_form)
route("/s/<token>/review", view_func=playing.review)
route("/s/<token>/poster", view_func=paper.poster)

blueprint.before_request(bookmarks.guard_history)
blueprint.record_once(stored.init_app)
blueprint.register_error_handler(RequestEntityTooLarge, forms.refuse_unread)
