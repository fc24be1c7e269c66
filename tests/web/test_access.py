"""Every view says who may open it, and is treated accordingly."""

import re

import pytest

from tests.groups.people import make_group, settings
from tests.sets.teacher import report
from wordle_web.access import Audience, audience_of


def address(rule):
    return re.sub("<.*?>", "Qz9", re.sub("<any.*?>", "en", rule.rule))


def undeclared(app):
    return {rule.rule for rule in app.url_map.iter_rules() if not audience_of(app, rule.endpoint)}


def test_every_route_declares_who_may_open_it(site):
    app = site("float")
    assert undeclared(app) == set()
    app.add_url_rule("/new-page", "new_page", lambda: "")
    assert undeclared(app) == {"/new-page"}


def test_a_view_is_private_if_and_only_if_it_takes_a_token(app):
    rules = list(app.url_map.iter_rules())
    with_token = {rule.endpoint for rule in rules if "token" in rule.arguments}
    private = {r.endpoint for r in rules if audience_of(app, r.endpoint) is not Audience.ANYONE}
    assert private == with_token


def test_only_private_replies_are_kept_from_search_engines(app, player):
    for rule in app.url_map.iter_rules():
        reply = player.client.open(address(rule), method=min(rule.methods & {"GET", "POST"}))
        is_public = audience_of(app, rule.endpoint) is Audience.ANYONE
        assert reply.headers.get("X-Robots-Tag") == (None if is_public else "noindex"), rule


def test_a_pupils_link_opens_no_view_of_a_teachers(app, player):
    code = player.word_set("cat").rpartition("/")[2]
    fields = player.open("/groups").fields()
    rules = [
        r for r in app.url_map.iter_rules() if audience_of(app, r.endpoint) is Audience.TEACHER
    ]
    assert len(rules) > 10
    for rule in rules:
        method = min(rule.methods & {"GET", "POST"})
        page = player.request(method, address(rule).replace("Qz9", code), data=fields)
        assert page.response.status_code == 404, rule


@pytest.mark.parametrize("has_token", [True, False])
def test_an_action_that_is_opened_or_out_of_date_leads_to_its_page(player, has_token):
    group, made = make_group(player), player.open("/sets").submit(words="cat", roster="Kim")
    for page in (settings(player, group), report(made), report(made).follow("Class 1")):
        for form in page.html.select(".confirm form"):
            if has_token:
                assert player.open(form["action"]).path == page.path
            else:
                after = player.request("POST", form["action"], data={"owner": "another"})
                assert (after.path, "out of date" in after.alert) == (page.path, True)
    assert player.client.get("/api/games").status_code == 405
