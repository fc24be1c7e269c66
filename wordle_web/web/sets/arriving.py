"""Who is there: the question before a playthrough begins, and before a finished one is shown."""

from flask import redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from wtforms import HiddenField, StringField

from wordle_web.access import for_link_holders
from wordle_web.classroom import LoadedSet, Playthrough
from wordle_web.classroom.hand_in import write_code
from wordle_web.classroom.playthroughs import without_removed
from wordle_web.web.forms import PageForm
from wordle_web.web.i18n import use_players_locale
from wordle_web.web.names import name_field
from wordle_web.web.notices import see_other
from wordle_web.web.player import player
from wordle_web.web.sets.links import blueprint, playthrough_url
from wordle_web.web.sets.opening import open_for_pupil
from wordle_web.web.sets.progress import new_playthrough, save, send_what_is_waiting

NEXT_PUPIL = "next"


class WhoForm(PageForm):
    pupil = name_field()
    nameless = StringField()
    #: The ids of the work that the page said would be erased.
    erases = HiddenField()


# It is copied from a whiteboard, where it may be in capitals. Links use the rule nearest the view.
@blueprint.route("/J/<path:token>", methods=["GET", "POST"])
@blueprint.route("/j/<path:token>", methods=["GET", "POST"])
@blueprint.route("/j/", methods=["GET", "POST"])
@for_link_holders
def join(token: str = "") -> ResponseReturnValue:
    """Lead from the short link to /s/, the only address to which a browser sends its progress."""
    code, slash, below = token.partition("/")
    below = below if below in {"who", "summary", "review", "poster"} else ""
    start = url_for("sets.play", token=code.strip() or None)
    return redirect(f"{start}{slash}{below}".removesuffix("/") if code else start, 307)


@blueprint.route("/s/<token>/who", methods=["GET", "POST"])
@for_link_holders
def who(token: str) -> ResponseReturnValue:
    """Ask for a name, and go on with that pupil's playthrough or begin one."""
    loaded, form = arrive(token), WhoForm()
    if not (form.nameless.data or form.validate_on_submit()):
        return ask_who(loaded, form)
    name = "" if form.nameless.data else form.pupil.data or ""
    playthrough = Playthrough.named(loaded, player.progress, name) or new_playthrough(loaded, name)
    lost = {each.hand_in.id for each in playthrough.would_lose(player.progress)}
    if not lost <= set((form.erases.data or "").split()):
        return ask_who(loaded, form)
    # An empty playthrough takes the place of the last pupil's, so that Back does not show hers.
    endpoint = "sets.who" if form.nameless.data == NEXT_PUPIL else "sets.play"
    return see_other(playthrough_url(save(playthrough), endpoint))


def arrive(token: str) -> LoadedSet:
    """Open a pupil's link. Forget work that the teacher removed, and send any that she lacks."""
    loaded = open_for_pupil(token)
    use_players_locale(loaded.word_set.interface)
    player.progress = without_removed(player.progress, loaded)
    send_what_is_waiting()
    return loaded


def ask_who(loaded: LoadedSet, form: WhoForm | None = None) -> str:
    """Render the question. It shows no name and no result, since another pupil may be there."""
    latest, sealer = Playthrough.latest(loaded, player.progress), player.site.sealer
    lost = new_playthrough(loaded).would_lose(player.progress)
    lost_for_room = [each for each in lost if each.pupil or not loaded.owns(each)]
    return render_template(
        "sets/who.html",
        loaded=loaded,
        form=form or WhoForm(formdata=None),
        nameless=latest if latest and not latest.progress.pupil else None,
        erases=" ".join(each.hand_in.id for each in lost),
        lost_for_room=lost_for_room,
        codes=[write_code(each.hand_in, sealer) for each in lost_for_room if not each.code],
    )
