"""The poster for a projector: an address, its QR code, and how many have started and finished."""

from contextlib import suppress

from flask import render_template, request

from wordle_web.access import for_link_holders
from wordle_web.classroom import LoadedSet, Report, SchoolClass
from wordle_web.store import StoreDownError
from wordle_web.web.i18n import use_players_locale
from wordle_web.web.links import Link, link_to
from wordle_web.web.sets.links import blueprint, class_address, pupils_link, set_title
from wordle_web.web.sets.live import reload_soon
from wordle_web.web.sets.opening import (
    LONGEST_TYPED_CODE,
    OpenedClass,
    class_for_pupil,
    open_pupils_link,
    open_sets_of,
    report_on,
)


@blueprint.get("/s/<token>/poster")
@for_link_holders
def poster(token: str) -> str:
    """Show a set's poster, or a class's, which counts its newest open set."""
    is_paused = "paused" in request.args
    if len(token) <= LONGEST_TYPED_CODE and not is_paused:
        reload_soon()
    found = open_pupils_link(token)
    if isinstance(found, OpenedClass):
        school_class = found.school_class
        loaded = next(iter(open_sets_of(found.id, school_class.open_sets[-1:])), None)
        url = class_address(school_class)
    else:
        loaded, school_class = found, class_for_pupil(found)
        url = pupils_link(found) if found.stored else link_to(".play", token=found.token)
    use_players_locale(loaded.word_set.interface if loaded else "")
    return render_template(
        "sets/poster.html",
        title=" · ".join(filter(None, [set_title(loaded) if loaded else "", school_class.name])),
        link=Link(url),
        is_short=not loaded or bool(loaded.stored),
        is_paused=is_paused,
        report=_report(loaded, school_class),
    )


def _report(loaded: LoadedSet | None, school_class: SchoolClass) -> Report | None:
    """Read what is counted. In an outage, the class still needs the address."""
    with suppress(StoreDownError):
        return report_on(loaded, school_class) if loaded and loaded.stored else None
    return None
