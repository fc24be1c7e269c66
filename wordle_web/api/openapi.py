"""The API as an OpenAPI document, with this site's own languages. The tests keep it true."""

from collections.abc import Iterable

from wordle_web.api.requests import Json
from wordle_web.coach import Verdict
from wordle_web.config import VERSION
from wordle_web.game import Clue, ClueRule, Level, Status
from wordle_web.site import Site

TEXT, WHOLE, FLAG = {"type": "string"}, {"type": "integer"}, {"type": "boolean"}
NUMBER, DATE = {"type": "number"}, {"type": "string", "format": "date"}
SCORE = {"type": ["integer", "null"], "minimum": 0, "maximum": 99}
TOKEN = {"name": "token", "in": "path", "required": True, "schema": TEXT}
FAILURES = {
    "400": "The body is not a JSON object.",
    "404": "The token does not open.",
    "409": "The game is over, or is not over yet.",
    "413": "The body is too large.",
    "422": "A field is not valid, or the guess is refused.",
}


def document(site: Site, server: str) -> Json:
    options = {
        "level": _one_of(Level),
        "clue_rule": _one_of(ClueRule),
        "any_letters": FLAG,
        "length": WHOLE,
        "language": _one_of(site.editions),
    }
    new_game = options | {
        "date": DATE | {"description": "That day's daily. Not with seed or length."},
        "seed": WHOLE | {"description": "The same game every time."},
    }
    start = _call("createGame", "Start a game", "Game", "400", "413", "422", status="201")
    guess = _call("guess", "Make a guess", "Game", "400", "404", "413", "422")
    start["requestBody"] = _content(_object({}, {n: _or_null(s) for n, s in new_game.items()}))
    guess["requestBody"] = _content(_object({"guess": TEXT})) | {"required": True}
    with_token = {
        "": {"get": _call("getGame", "Show a game", "Game", "404")},
        "/guesses": {"post": guess},
        "/hint": {"get": _call("getHint", "Get a hint", "Hint", "404", "409")},
        "/solution": {"get": _call("getSolution", "Get the answer", "Solution", "404", "409")},
        "/review": {"get": _call("getReview", "Review a game", "Review", "404", "409")},
    }
    paths = {
        f"/api/games/{{token}}{end}": c | {"parameters": [TOKEN]} for end, c in with_token.items()
    }
    return {
        "openapi": "3.1.0",
        "info": {"title": site.title, "version": VERSION},
        "servers": [{"url": server}],
        "paths": {"/api/games": {"post": start}, **paths},
        "components": {"schemas": _schemas(options)},
    }


def _schemas(options: Json) -> Json:
    row = {"guess": TEXT, "clues": _array(_one_of(clue.label for clue in Clue))}
    game = {"token": TEXT, "status": _one_of(Status), "guesses_left": WHOLE, **options}
    reviewed = row | {
        "before": WHOLE,
        "after": WHOLE,
        "expected": _or_null(NUMBER),
        "coach_guess": _or_null(TEXT),
        "coach_expected": _or_null(NUMBER),
        "verdict": TEXT,
        "verdict_code": _one_of(Verdict),
        "skill": SCORE,
        "luck": SCORE,
        "candidates": _array(TEXT),
    }
    hint = {"remaining": WHOLE, "reason": TEXT}
    review = {"answer": TEXT, "skill": SCORE, "luck": SCORE, "rows": _array(_object(reviewed))}
    return {
        "Row": _object(row),
        "Game": _object(
            game | {"rows": _array(_ref("Row"))}, {"date": DATE, "clue": TEXT, "share": TEXT}
        ),
        "Hint": _object(hint | {"guess": _or_null(TEXT), "possible_answer": _or_null(TEXT)}),
        "Solution": _object({"answer": TEXT}),
        "Review": _object(review | {"coach_rows": _array(_ref("Row"))}),
        "Error": _object({"error": _object({"code": TEXT, "message": TEXT})}),
    }


def _call(name: str, summary: str, reply: str, *failures: str, status: str = "200") -> Json:
    responses = {status: {"description": reply} | _content(_ref(reply))}
    responses |= {n: {"description": FAILURES[n]} | _content(_ref("Error")) for n in failures}
    return {"operationId": name, "summary": summary, "responses": responses}


def _object(required: Json, optional: Json | None = None) -> Json:
    return {
        "type": "object",
        "properties": required | (optional or {}),
        "required": list(required),
        "additionalProperties": False,
    }


def _content(schema: Json) -> Json:
    return {"content": {"application/json": {"schema": schema}}}


def _array(items: Json) -> Json:
    return {"type": "array", "items": items}


def _one_of(values: Iterable[str]) -> Json:
    return {"type": "string", "enum": list(values)}


def _or_null(schema: Json) -> Json:
    return {"anyOf": [schema, {"type": "null"}]}


def _ref(name: str) -> Json:
    return {"$ref": f"#/components/schemas/{name}"}
