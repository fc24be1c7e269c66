"""A player's choices, "Forget me", and what Back shows afterwards."""

import pytest


@pytest.mark.parametrize(
    ("layout", "start"),
    [("qwerty", "qwerty"), ("azerty", "azerty"), ("qwertz", "qwertz"), ("alphabetical", "abcdef")],
)
def test_keyboard_layouts(player, layout, start):
    player.set(keyboard=layout)
    keys = [key["value"] for key in player.open().html.select("[name=key]")]
    assert "".join(keys[:6]) == start
    assert sorted(keys[:-1]) == list("abcdefghijklmnopqrstuvwxyz")


def test_own_keyboard_is_one_press_away_on_the_board(player):
    page = player.open().guess("crane").press("Use my own keyboard")
    assert not page.html.select("[name=key], [inputmode]")
    assert len(page.rows) == 1
    assert player.open("/settings").fields()["own_keyboard"]
    assert page.press("Use the on-screen keyboard").html.select("[name=key]")


def test_a_bad_setting_saves_nothing(player):
    assert "saved" in player.set(theme="dark").text("[role=status]")
    assert player.set(theme="light", timezone="Mars/Olympus").alert
    assert player.open().html.html["data-theme"] == "dark"


def test_an_old_settings_page_saves_only_what_was_changed_on_it(player):
    old = player.open("/settings")
    player.set(theme="dark", own_keyboard="y")
    saved = old.submit(high_contrast="y").fields()
    assert (saved["theme"], saved["own_keyboard"], saved["high_contrast"]) == ("dark", "y", "y")
    assert "own_keyboard" not in player.set(own_keyboard=None).fields()


def test_back_shows_no_notice_that_has_stopped_being_true(player):
    notice = player.set(theme="dark")
    assert notice.again().text("#message") == "Your settings are saved."
    player.open().guess("crane")
    assert notice.again().text("#message") is None


def test_resending_any_form_that_was_answered_with_a_board_costs_nothing(player):
    board = player.open().guess("crane")
    replies = [board.guess("zzzzz"), board.press("Hint", guess="fl")]
    replies.append(board.press("Use my own keyboard", guess="fl"))
    cookie = player.cookie
    for reply in replies:
        assert reply.response.request.method == "POST"
        assert reply.again().rows == board.rows
    assert player.cookie == cookie


def test_forget_me_asks_and_then_clears_everything(player):
    player.set(theme="dark")
    player.open().guess("float")
    question = player.open("/settings").follow("Forget me")
    assert player.stats("practice") == (1, 1, 1, 1)
    page = question.press("Yes")
    assert (page.rows, page.html.html["data-theme"]) == ([], "system")
    assert player.stats("practice") == (0, 0, 0, 0)


@pytest.mark.usefixtures("clock")
def test_no_page_in_the_history_shows_the_last_player(player):
    made = player.open("/challenge").submit(word="siobhan")
    token = made.html.select_one("#challenge-link")["href"].rpartition("/")[2]
    result = player.open("/daily").guess("crane", "float")
    history = [
        *(made, result, result.follow("Review"), result.follow("Challenge a friend")),
        player.open("/challenge").submit(word="siobhan1"),
        player.set(theme="dark", timezone="Mars/Olympus"),
        player.open("/transfer").submit(code=player.transfer_code()),
        player.open().guess("cranz"),
    ]
    player.open("/forget").press("Yes")
    for page in history:
        headers = page.response.headers
        assert headers["Cache-Control"] == "no-store" or "Cookie" in headers["Vary"]
        shown = (page.response.request.url + page.again().response.text).lower()
        secrets = ["siobhan", "float", "crane", "cranz", token.lower(), "comparison"]
        assert [secret for secret in secrets if secret in shown] == []


def test_a_double_click_on_forget_me_says_that_it_is_done(player):
    player.open().guess("float")
    question = player.open("/forget")
    player.client.post("/forget", data=question.fields())
    for _ in range(2):
        page = question.press("Yes")
        assert (page.alert, page.text("#message")[:26]) == (None, "This browser has forgotten")
