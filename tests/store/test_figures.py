"""A crowd on two servers is counted whole, in every database."""

from concurrent.futures import ThreadPoolExecutor

from tests.figures.crowd import ask, count_game


def test_a_thousand_finishes_of_which_each_is_sent_to_both_servers(start):
    apps = [start(), start()]

    def finish(n):
        for app in apps if n % 2 else apps[::-1]:
            count_game(app, f"player {n}", 61, n % 7 or None)

    with ThreadPoolExecutor(8) as threads:
        list(threads.map(finish, range(1000)))
    for app in apps:
        ask(app)
    figures = ask(start()).json
    assert (figures["begun"], figures["played"], figures["won"]) == (1000, 1000, 857)
