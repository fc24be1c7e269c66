"""Reading a call's body, and the one shape of every failure."""

import json
from enum import StrEnum
from typing import Any, TypeVar

from flask import Response, jsonify, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from wordle_web.messages.game import quote
from wordle_web.messages.i18n import one_of
from wordle_web.site import site

Json = dict[str, Any]
Choice = TypeVar("Choice", bound=StrEnum)

NO_SUCH_CALL = "The API has no such call. To start a game, POST to /api/games."

_TYPE_NAMES = {str: "a string", int: "a whole number", bool: "true or false"}


class ApiError(HTTPException):
    def __init__(self, status: int, error_code: str, message: str) -> None:
        super().__init__(message)
        self.code = status
        self.error_code = error_code


def render_error(error: HTTPException) -> Response:
    code = error.error_code if isinstance(error, ApiError) else error.name.lower().replace(" ", "_")
    message = NO_SUCH_CALL if isinstance(error, NotFound | MethodNotAllowed) else error.description
    return jsonify(error={"code": code, "message": message})


def read_body(**types: type) -> Json:
    """The body's fields, checked against `types`. An empty body or a null field is not given."""
    try:
        body = json.loads(request.get_data() or "{}")
    except (ValueError, RecursionError):
        raise ApiError(400, "invalid_json", "The body is not valid JSON.") from None
    if not isinstance(body, dict):
        raise ApiError(400, "invalid_json", "The body must be a JSON object.")
    for name, value in body.items():
        if name not in types:
            shown = quote(name, site().own.language).lower()
            raise invalid(f"{shown} is no field; use {one_of(list(types))}.")
        # Not isinstance, which would take true for a number.
        if value is not None and type(value) is not types[name]:
            raise invalid(f"{name} must be {_TYPE_NAMES[types[name]]}.")
    return {name: value for name, value in body.items() if value is not None}


def choice(body: Json, name: str, default: Choice) -> Choice:
    choices = type(default)
    try:
        return choices(body.get(name, default))
    except ValueError:
        raise invalid(f"{name} must be {one_of(list(choices))}.") from None


def invalid(message: str) -> ApiError:
    return ApiError(422, "invalid_field", message)
