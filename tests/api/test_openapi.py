"""The OpenAPI document is true of the API."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.api.test_dailies import play, start
from tests.processes import ROOT, needs
from wordle_web.coach import Verdict

CALLS = ["createGame", "getGame", "guess", "getHint", "getSolution", "getReview", "getDay"]


@pytest.fixture(scope="module")
def document(app):
    return app.test_client().get("/api/openapi.json").json


def test_it_has_every_route(app, document):
    rules = {rule.rule for rule in app.url_map.iter_rules() if rule.rule.startswith("/api/")}
    paths = {rule.replace("<", "{").replace(">", "}") for rule in rules}
    assert paths - {"/api/openapi.json"} == document["paths"].keys()
    calls = [call for path in document["paths"].values() for call in path.values()]
    assert {call["operationId"] for call in calls if "operationId" in call} == set(CALLS)


def test_the_docs_list_every_verdict_code():
    text = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    assert [verdict for verdict in Verdict if f"`{verdict}`" not in text] == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "mode"),
    [*((name, "POSITIVE") for name in CALLS), ("createGame", "NEGATIVE"), ("guess", "NEGATIVE")],
)
def test_schemathesis_finds_no_reply_that_it_does_not_describe(app, name, mode):
    schemathesis = needs("schemathesis")
    schema = schemathesis.openapi.from_wsgi("/api/openapi.json", app)
    schema.validate()
    # A well-formed request may still have a word or a date that the game refuses.
    lenient = [schemathesis.checks.positive_data_acceptance]
    running = [start(app).json, start(app, date="2026-01-01").json]
    tokens = [g["token"] for g in (*running, *(play(app, g, "crane", "float") for g in running))]
    cases = schema.find_operation_by_id(name).as_strategy(schemathesis.GenerationMode[mode])

    @settings(max_examples=60)
    @given(cases, st.sampled_from([None, *tokens]))
    def check(case, token):
        if token and "token" in (case.path_parameters or {}):
            case.path_parameters["token"] = token
        case.call_and_validate(headers={"Accept-Encoding": "identity"}, excluded_checks=lenient)

    check()
