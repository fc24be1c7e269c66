"""A result as text, the ways to send it, and what a chat app or a home screen makes of the site."""

from urllib.parse import unquote

import pytest

from tests.player import Player


@pytest.mark.usefixtures("clock")
def test_the_share_block(player):
    page = player.open("/daily").guess("crane", "about", "float")
    link = "http://localhost/daily/2026-03-02"
    assert page.share == "Wordle Web 61 3/6\n\n⬛⬛🟨⬛⬛\n🟨⬛🟩⬛🟩\n🟩🟩🟩🟩🟩" + f"\n\n{link}"
    assert page.text("#share-in-words") == (
        "Wordle Web 61: solved in 3 of 6 guesses. Guess 1: 3rd present. "
        "Guess 2: 3rd and 5th correct; 1st present. Guess 3: all correct. " + link
    )


def test_the_share_block_shows_a_loss_a_rule_and_high_contrast(player):
    player.set(high_contrast="y")
    page = player.new_game(level="hard", clue_rule="reuse").guess("about").press("Give up")
    assert page.share == "Wordle Web practice X/4*\n\n🟦⬛🟧⬛🟧"


def test_a_dailys_share_button_leads_to_a_plain_link_for_each_app(site):
    page = Player(site("float", TITLE="Q&A #1")).open("/daily").guess("float")
    ways = page.html.select_one(page.html.select_one("#result #share-button.primary")["href"])
    links = {a.get_text(): a["href"] for a in ways.select(".send a")}
    assert [link.partition("?")[0] for link in links.values()] == [
        *("sms:", "mailto:", "https://api.whatsapp.com/send", "https://t.me/share/url")
    ]
    for name in ("Text message", "Mail", "WhatsApp"):
        assert unquote(links[name].rpartition("=")[2]).replace("\r", "") == page.share
    link, text = (unquote(part.rpartition("=")[2]) for part in links["Telegram"].split("&"))
    assert f"{text}\n\n{link}" == page.share


def test_a_link_unfurls_with_a_title_and_a_picture_and_no_word(app, player):
    for link in ("/daily", player.challenge("siobhan"), player.word_set("siobhan")):
        head = Player(app).open(link).html.head
        assert head.select_one('[property="og:title"]')["content"].endswith("· Wordle Web")
        assert not {"siobhan", "float"} & set(str(head).lower().split())
        picture = head.select_one('[property="og:image"]')["content"]
        assert picture.startswith("http://localhost/")
        with player.client.get(picture) as response:
            assert response.data.startswith(b"\x89PNG")


@pytest.mark.parametrize("prefix", ["", "/de"])
def test_a_home_screen_icon_opens_the_daily_in_the_browser(bundled_app, prefix):
    address = Player(bundled_app).open(f"{prefix}/").html.select_one("[rel=manifest]")["href"]
    client = bundled_app.test_client()
    reply = client.get(address)
    assert "Set-Cookie" not in reply.headers
    assert (reply.json["start_url"], reply.json["display"]) == (f"{prefix}/daily", "browser")
    for icon in reply.json["icons"]:
        with client.get(icon["src"]) as picture:
            width = int.from_bytes(picture.data[16:20])
        assert icon["sizes"] == f"{width}x{width}"
