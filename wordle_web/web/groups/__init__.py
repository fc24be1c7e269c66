"""Groups: one link, and a table that fills itself as its members play the daily."""

from flask import Blueprint

from wordle_web.web.groups import belonging, joining, page, settings

__all__ = ["belonging", "blueprint"]

blueprint = Blueprint("groups", __name__)
route, with_form = blueprint.add_url_rule, ["GET", "POST"]

route("/groups", view_func=joining.create, methods=with_form)
route("/g/", view_func=page.show)
route("/g/<token>", view_func=page.show, methods=with_form)
route("/g/<token>/settings", view_func=settings.edit, methods=with_form)
route("/m/", view_func=joining.come_back)
route("/m/<token>", view_func=joining.come_back, methods=with_form)

blueprint.add_app_template_global(page.standings)
