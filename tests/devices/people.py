"""What a player does with her devices."""


def link(maker, taker):
    assert "are linked" in taker.open(maker.transfer_link()).press("Yes").text("[role=status]")
    return taker


def linked(player):
    return len(player.open("/devices").html.select("#devices li"))
