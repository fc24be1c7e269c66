"""What a player does with her devices."""

import json


def link(maker, taker):
    assert "are linked" in taker.open(maker.transfer_link()).press("Yes").text("[role=status]")
    return taker


def linked(player):
    return len(player.open("/devices").html.select("#devices li"))


def secret_of(player):
    with player.client.session_transaction() as session:
        return json.loads(session["_l/devices"])[1]
