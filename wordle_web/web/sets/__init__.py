"""Word sets: a teacher's list in one link. Nothing is stored: the sealed link is the set."""

from flask import Blueprint
from werkzeug.exceptions import RequestEntityTooLarge

from wordle_web.web.sets import making, playing

blueprint = Blueprint("sets", __name__)
blueprint.add_url_rule("/sets", view_func=making.create, methods=["GET", "POST"])
blueprint.add_url_rule("/s/", view_func=playing.play)
blueprint.add_url_rule(
    "/s/<token>", view_func=playing.play, methods=["GET", "POST"], strict_slashes=False
)
blueprint.add_url_rule("/s/<token>/review", view_func=playing.review)
blueprint.add_url_rule("/s/<token>/poster", view_func=playing.poster)
blueprint.register_error_handler(RequestEntityTooLarge, making.refuse_unread)
