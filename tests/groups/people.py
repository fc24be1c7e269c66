"""What members do, and what they read off a group's page."""

from tests.player import Player

MISSES = ["crane", "moist", "bulky", "pudgy", "wharf", "vixen"]


def make_group(player, title="Office", name="Ana", prefix="", **options):
    page = player.open(f"{prefix}/groups").submit(title=title, name=name, **options)
    return page.html.select_one("a#group-link")["href"]


def join(app, link, name, player=None):
    player = player or Player(app)
    assert player.open(link).submit(name=name).html.select("#group-week")
    return player


def play(player, guesses, day=""):
    """Win a March day's FLOAT in so many guesses, or lose it in 7."""
    page = player.open(f"/daily/2026-03-{day:02}" if day else "/daily")
    return page.guess(*[*MISSES[: guesses - 1], "float"][:6])


def totals(page):
    rows = page.html.select("#group-week [data-member][data-total]")
    return {row["data-member"]: int(row["data-total"]) for row in rows}


def places(page):
    rows = page.html.select("#group-week [data-member]")
    return [f"{row.i.get_text()} {row['data-member']}".strip() for row in rows]


def winners(page):
    return [each["data-winner"] for each in page.html.select("#last-week [data-winner]")]


def weeks_won(page):
    return {li["data-member"]: int(li["data-weeks"]) for li in page.html.select("#weeks-won li")}


def settings(player, link):
    return player.open(link).follow("Group settings")
