"""`wordle-web store`: what the store holds, and clearing up after a flood."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from typing import TYPE_CHECKING, Any

import click

from wordle_web.classroom.edits import set_in
from wordle_web.classroom.topics import ADDRESS, CLASS, RESULTS, SET
from wordle_web.cli.site_store import sites_store
from wordle_web.config import Settings
from wordle_web.dealing.formats import CALENDAR, DAY
from wordle_web.devices.topics import DEVICES
from wordle_web.figures.topics import FIGURES, STAMPS
from wordle_web.groups.topics import GROUP
from wordle_web.store import Kind, Priority, Store, Topic
from wordle_web.store.envelope import DELETED
from wordle_web.store.limits import LARGEST_STORE

if TYPE_CHECKING:
    from wordle_web.store.inventory import Listing

LABELS: dict[Kind[Any] | None, str] = {
    SET: "Word sets",
    RESULTS: "Sets' results",
    CLASS: "Classes",
    ADDRESS: "Classes' addresses",
    GROUP: "Groups",
    DEVICES: "Links of devices",
    DAY: "Days' words",
    FIGURES: "Days' figures",
    STAMPS: "Stamps of games",
    CALENDAR: "Calendars",
    DELETED: "Marks of deletion",
    None: "Under another key",
}
#: Results go only with their set, so that a real class keeps what it played during a flood.
MADE_BY_VISITORS = (SET, CLASS, ADDRESS, GROUP, DEVICES, DELETED)
HOURS_SHOWN, SETS_READ_AT_ONCE = 5, 200


def _time(text: str) -> datetime:
    try:
        return datetime.fromisoformat(text.strip()).astimezone()
    except (ValueError, OverflowError):
        raise click.BadParameter(f"write {text!r} like 2027-01-31, or 2027-01-31T09:30") from None


def _times(_context: click.Context, _option: object, texts: Sequence[str] | None) -> list[datetime]:
    times = list(map(_time, texts or ()))
    if times and times[0] >= times[1]:
        raise click.BadParameter("UNTIL must be after FROM. A date alone is its first moment")
    return times


@click.command(short_help="Show what the store holds, or delete a flood.")
@click.option(
    "--delete",
    "span",
    nargs=2,
    metavar="FROM UNTIL",
    callback=_times,
    help="Delete what visitors made between two times, such as 2027-01-31T14:30, in this "
    "computer's time zone. It lists that and asks first.",
)
@click.option("--yes", is_flag=True, help="Delete without asking.")
def store(span: list[datetime], yes: bool) -> None:
    """Print how full the store is, what kinds of thing it holds, and when most were made.

    Run it as the site's user, with the site's WORDLE_* variables. The site may be running.
    """
    # It needs SQLAlchemy, which the other commands should not wait for.
    from wordle_web.store.inventory import erase, list_topics

    with sites_store(Settings.read()) as opened:
        listings = list_topics(opened, list(filter(None, LABELS)))
        if not span:
            _show_all(listings)
        elif made := _made_between(span[0], span[1], listings, opened):
            _show_kinds(made)
            if not yes:
                click.confirm("Delete all of these, for good?", abort=True)
            erase(opened, [each.digest for each in made])
            click.echo("They are deleted. A running site has the room within a minute.")
        else:
            click.echo("Visitors made nothing in that time.")


def _show_all(listings: "list[Listing]") -> None:
    size = sum(each.size for each in listings)
    click.echo(
        f"It is {size / LARGEST_STORE:.0%} full: {_size(size)} of {_size(LARGEST_STORE)}. "
        f"At {Priority.NEW.value:.0%} it refuses new sets, classes and groups."
    )
    if listings:
        _show_kinds(listings)
    hours = Counter(
        f"{each.made.astimezone():%Y-%m-%dT%H:00}"
        for each in listings
        if each.kind in MADE_BY_VISITORS
    )
    if hours:
        click.echo(f"\n{'Busiest hours':<20}{'Made':>10}")
    for hour, count in hours.most_common(HOURS_SHOWN):
        click.echo(f"{hour:<20}{count:>10,}")


def _show_kinds(listings: "list[Listing]") -> None:
    click.echo(f"\n{'':<20}{'Number':>10}{'Records':>10}{'Size':>12}")
    for kind, label in LABELS.items():
        if found := [each for each in listings if each.kind is kind]:
            records, size = sum(each.records for each in found), sum(each.size for each in found)
            click.echo(f"{label:<20}{len(found):>10,}{records:>10,}{_size(size):>12}")


def _made_between(
    start: datetime, end: datetime, listings: "list[Listing]", store: Store
) -> "list[Listing]":
    """Choose the topics that visitors made in a span of time, and the results of those sets."""
    made = [e for e in listings if e.kind in MADE_BY_VISITORS and start <= e.made < end]
    sets, results = [Topic(SET, each.digest) for each in made if each.kind is SET], set()
    for first in range(0, len(sets), SETS_READ_AT_ONCE):
        found = map(set_in, store.read_many(sets[first : first + SETS_READ_AT_ONCE]))
        results |= {RESULTS.topic(stored.code).digest for stored in found if stored}
    # Results go first, since only their set leads to them if this is cut short.
    return [each for each in listings if each.digest in results] + made


def _size(size: int) -> str:
    return f"{size / 1e6:,.1f} MB" if size >= 1e6 else f"{size / 1e3:,.1f} KB"
