"""A crowd on two servers is counted whole, in every database."""

from concurrent.futures import ThreadPoolExecutor

from tests.figures.crowd import ask


def test_a_thousand_finishes_of_which_each_is_sent_to_both_servers(start):
    apps = [start(), start()]
    boards = [app.extensions["wordle_web"].scoreboards["en"] for app in apps]

    def finish(n):
        for board in boards if n % 2 else boards[::-1]:
            board.count(f"player {n}", 61, is_first=True, ending=[n % 7 or None])

    with ThreadPoolExecutor(8) as threads:
        list(threads.map(finish, range(1000)))
    for app in apps:
        ask(app)
    figures = ask(start()).json
    assert (figures["begun"], figures["played"], figures["won"]) == (1000, 1000, 857)
