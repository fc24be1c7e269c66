"""Which word a day gets: a secret until it comes, and the same ever after."""

from datetime import date, timedelta
from hashlib import sha256
from itertools import pairwise

import pytest

from tests.keys import KEY, NEW, OLD, OTHER
from tests.player import Player
from wordle_web.languages import Schedule, bundled

WORDS = "apple berry cider dough eagle flame grape"
ENGLISH = bundled("en").read_words("daily")
PUBLIC, SECRET = date(2026, 1, 1), date(2027, 1, 1)


@pytest.fixture(autouse=True)
def _in_march_2027(clock):
    clock("2027-03-01 12:00")


def answer_on(app, day):
    """Through the API, which is quicker than a board and deals the same."""
    client = app.test_client()
    game = client.post("/api/games", json={"date": str(day), "level": "hard", "any_letters": True})
    game, length = game.json, game.json["length"]
    for letter in "wxyz":
        guess = {"guess": letter * length}
        game = client.post(f"/api/games/{game['token']}/guesses", json=guess).json
    return client.get(f"/api/games/{game['token']}/solution").json["answer"]


def days(app, count=7, start=PUBLIC):
    return [answer_on(app, start + timedelta(days=n)) for n in range(count)]


def digest(schedule, last):
    words = " ".join(schedule.word(number) for number in range(1, last + 1))
    return sha256(words.encode()).hexdigest()[:16]


def test_2026_and_a_seeds_first_round_are_as_release_1_2_dealt_them(bundled_app):
    assert days(bundled_app, 3) == ["wrist", "suede", "rebut"]
    assert digest(Schedule(ENGLISH, secret="any"), 365) == "e82ab0cde3ad4e8a"
    assert digest(Schedule(ENGLISH, "ours"), len(ENGLISH)) == "faddd8c3a5055014"
    assert digest(Schedule(WORDS.split(), secret="any"), 365) == "67b8e5acdeda27ea"


def test_later_days_are_pinned_too(bundled_app):
    assert days(bundled_app, 3, SECRET) == ["olive", "rerun", "break"]
    assert digest(Schedule(ENGLISH, "wordle-web"), 4999) == "89764fedf237f9e3"


def test_a_board_has_the_apis_word(bundled_app):
    page = Player(bundled_app).open("/daily")
    assert page.guess(answer_on(bundled_app, "2027-03-01")).status == "won"


def test_after_2026_the_order_depends_on_the_key_and_survives_its_change(site):
    def order(key, *fallbacks):
        return days(site(SECRET_KEY=key, SECRET_KEY_FALLBACKS=fallbacks), 4, SECRET)

    assert order(OLD) == order(OLD, OLD, NEW) == order(NEW, OLD) == order(OTHER, OLD, NEW)
    assert all(a != b for a, b in zip(order(OLD), order(NEW), strict=True))
    assert order(NEW, "a") == order(NEW), "a key that can be guessed would tell the words"


def test_a_seed_gives_one_order_whatever_the_key_or_the_lines(site):
    order = days(site(WORDS, DAILY_SEED="ours"), start=SECRET)
    backwards = " ".join(WORDS.split()[::-1])
    assert days(site(backwards, DAILY_SEED="ours", SECRET_KEY=OTHER), start=SECRET) == order
    assert days(site(WORDS, DAILY_SEED="12345"), start=SECRET) != order


def test_the_words_of_2026_wait_until_every_other_has_had_its_day():
    schedule = Schedule(ENGLISH, secret=KEY)
    assert len({schedule.word(number + 1) for number in range(len(ENGLISH))}) == len(ENGLISH)


@pytest.mark.parametrize("count", [2, 3, 4, 5, 20, 73, 200])
def test_each_round_has_every_word_and_none_comes_two_days_running(count):
    for secret in (KEY, OLD, NEW):
        schedule = Schedule(ENGLISH[:count], secret=secret)
        words = [schedule.word(number) for number in range(1, 400 * count // 4 + 801)]
        rounds = [tuple(words[n : n + count]) for n in range(0, len(words) - count, count)]
        assert all(len(set(each)) == count for each in rounds)
        assert all(a != b for a, b in pairwise(words))
        assert count < 20 or len(set(rounds[-10:])) == 10


def test_a_stand_in_is_not_the_word_of_the_day_before_or_after():
    schedule = Schedule(ENGLISH[:12], secret=KEY, blocked=ENGLISH[:3])
    assert all(a != b for a, b in pairwise(map(schedule.word, range(366, 1000))))


@pytest.mark.parametrize("start", [PUBLIC, SECRET + timedelta(days=6)], ids=str)
def test_a_block_moves_no_other_day(site, tmp_path, start):
    order = days(site(WORDS), start=start)
    (tmp_path / "more.txt").write_text(order[2])
    blocked = days(site(WORDS, BLOCKLIST=tmp_path / "more.txt"), start=start)
    assert [a == b for a, b in zip(order, blocked, strict=True)] == [n != 2 for n in range(7)]
    assert blocked[2] in order


@pytest.mark.parametrize(
    ("words", "length"), [("cat dog horse zebra", 5), ("cat dog goat", 3), ("cat bitch", 3)]
)
def test_the_length_is_five_or_the_commonest(site, words, length):
    assert {len(word) for word in days(site(words), 4)} == {length}


def test_a_list_with_few_words_of_the_dailys_length_uses_them_all(site):
    words = "cat dog horse goat rabbit"
    assert sorted(days(site(words), 5)) == sorted(words.split())
    assert days(site(words, DAILY_LENGTH=5), 2) == ["horse", "horse"]
    assert sorted(days(site(words, DAILY_LENGTH=3), 2)) == ["cat", "dog"]
    assert Player(site(words)).open("/daily").press("Give up").fields()["length"] == "any"


def test_thirty_words_of_five_letters_keep_their_schedule_in_any_list():
    words = bundled("en").read_words("answers")
    five, six = ([word for word in words if len(word) == n] for n in (5, 6))
    for count, is_kept in [(30, True), (29, False)]:
        alone, mixed = Schedule(five[:count], "seed"), Schedule(five[:count] + six[:99], "seed")
        assert all(alone.word(n) == mixed.word(n) for n in range(1, 31)) == is_kept
