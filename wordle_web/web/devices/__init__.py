"""One player on several devices: a transfer brings her stats, and a link keeps them in step."""

from flask import Blueprint

from wordle_web.web.devices import linking, tour, views

blueprint = Blueprint("devices", __name__)
blueprint.add_url_rule("/transfer", view_func=views.transfer, methods=["GET", "POST"])
blueprint.add_url_rule("/transfer/<token>", view_func=views.arrive, methods=["GET", "POST"])
blueprint.add_url_rule("/devices", view_func=views.show, methods=["GET", "POST"])
blueprint.add_url_rule("/devices/tour", view_func=tour.tour)

__all__ = ["blueprint", "linking"]
