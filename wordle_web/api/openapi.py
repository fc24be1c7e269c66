"""The API as an OpenAPI document, with this site's own languages. The tests keep it true."""

from typing import Any

from pydantic.json_schema import models_json_schema

from wordle_web.api import bodies
from wordle_web.api.bodies import Body
from wordle_web.config import VERSION
from wordle_web.site import Site

Json = dict[str, Any]

SCHEMA = "#/components/schemas/{model}"
TOKEN = {"name": "token", "in": "path", "required": True, "schema": {"type": "string"}}
DATE: Json = TOKEN | {"name": "date", "schema": {"type": "string", "format": "date"}}
FAILURES = {
    "400": "The body is not a JSON object.",
    "404": "The token does not open, or the day has no figures.",
    "409": "The game is over, or is not over yet.",
    "413": "The body is too large.",
    "422": "A field is not valid, or the guess is refused.",
    "503": "The figures cannot be read just now.",
}


def document(site: Site, server: str) -> Json:
    start = _call("createGame", "Start a game", bodies.Game, "400", "413", "422", status="201")
    guess = _call("guess", "Make a guess", bodies.Game, "400", "404", "413", "422")
    start["requestBody"] = _content(bodies.NewGame)
    guess["requestBody"] = _content(bodies.Guess) | {"required": True}
    with_token = {
        "": {"get": _call("getGame", "Show a game", bodies.Game, "404")},
        "/guesses": {"post": guess},
        "/hint": {"get": _call("getHint", "Get a hint", bodies.Hint, "404", "409")},
        "/solution": {"get": _call("getSolution", "Get the answer", bodies.Solution, "404", "409")},
        "/review": {"get": _call("getReview", "Review a game", bodies.Review, "404", "409")},
    }
    paths: Json = {
        f"/api/games/{{token}}{end}": c | {"parameters": [TOKEN]} for end, c in with_token.items()
    }
    day = _call("getDay", "Get a day's figures", bodies.DayFigures, "404", "422", "503")
    language: Json = {"name": "language", "in": "query", "schema": {"enum": list(site.editions)}}
    paths["/api/days/{date}"] = {"get": day, "parameters": [DATE, language]}
    return {
        "openapi": "3.1.0",
        "info": {"title": site.settings.title, "version": VERSION},
        "servers": [{"url": server}],
        "paths": {"/api/games": {"post": start}, **paths},
        "components": {"schemas": _schemas(list(site.editions))},
    }


def _schemas(languages: list[str]) -> Json:
    _references, schema = models_json_schema(
        [(model, "validation") for model in Body.__subclasses__()], ref_template=SCHEMA
    )
    schemas: Json = schema["$defs"]
    schemas["NewGame"]["properties"]["language"]["enum"] = [*languages, None]
    schemas["Game"]["properties"]["language"]["enum"] = languages
    return schemas


def _call(name: str, summary: str, reply: type[Body], *failures: str, status: str = "200") -> Json:
    responses = {status: {"description": reply.__name__} | _content(reply)}
    responses |= {n: {"description": FAILURES[n]} | _content(bodies.Error) for n in failures}
    return {"operationId": name, "summary": summary, "responses": responses}


def _content(model: type[Body]) -> Json:
    schema = {"$ref": SCHEMA.format(model=model.__name__)}
    return {"content": {"application/json": {"schema": schema}}}
