"""Addresses that programs ask for. They have no language and set no cookie."""

from flask import Blueprint, Response, redirect, url_for
from flask.typing import ResponseReturnValue

blueprint = Blueprint("machines", __name__)


@blueprint.get("/healthz")
def health() -> Response:
    return Response("ok\n", mimetype="text/plain")


@blueprint.get("/favicon.ico")
def favicon() -> ResponseReturnValue:
    """Some programs ask here whatever the page says."""
    return redirect(url_for("static", filename="favicon.svg"))
