"""Reading a call's body, and the one shape of every failure."""

import json
from typing import TypeVar

from flask import Response, jsonify, request
from pydantic import ValidationError
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from wordle_web.api.bodies import Body, Cause, Error
from wordle_web.messages.i18n import one_of

Wanted = TypeVar("Wanted", bound=Body)

NO_SUCH_CALL = "The API has no such call. To start a game, POST to /api/games."


class ApiError(HTTPException):
    def __init__(self, status: int, error_code: str, message: str) -> None:
        super().__init__(message)
        self.code = status
        self.error_code = error_code


def render_error(error: HTTPException) -> Response:
    code = error.error_code if isinstance(error, ApiError) else error.name.lower().replace(" ", "_")
    message = NO_SUCH_CALL if isinstance(error, NotFound | MethodNotAllowed) else error.description
    return reply(Error(error=Cause(code=code, message=message or "")))


def reply(body: Body) -> Response:
    """Write a body as JSON, without the optional fields that were not given."""
    return jsonify(body.model_dump(mode="json", exclude_unset=True))


def read_body(model: type[Wanted]) -> Wanted:
    """Check the request's body, or raise `ApiError`. An empty one has no fields."""
    try:
        body = json.loads(request.get_data() or "{}")
    except (ValueError, RecursionError):
        raise ApiError(400, "invalid_json", "The body is not valid JSON.") from None
    if not isinstance(body, dict):
        raise ApiError(400, "invalid_json", "The body must be a JSON object.")
    try:
        return model.model_validate(body)
    except ValidationError as error:
        # A misspelt name is also a missing one, and the misspelling is the cause.
        fault = max(error.errors(), key=lambda each: each["type"] == "extra_forbidden")
    name, fields = "".join(map(str, fault["loc"][:1])), list(model.model_fields)
    if name not in fields:
        raise invalid(f"{name[:40]!r} is no field; use {one_of(fields)}.")
    raise invalid(f"{name}: {fault['msg'].removeprefix('Value error, ')}.")


def invalid(message: str) -> ApiError:
    return ApiError(422, "invalid_field", message)
