"""Who is there: the question before a go begins, and before a finished one is shown."""

from flask import redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from wtforms import HiddenField, StringField

from wordle_web.names import name_key
from wordle_web.state import Progress
from wordle_web.state.hand_in import write_code
from wordle_web.web.forms import PageForm
from wordle_web.web.i18n import use_players_locale
from wordle_web.web.names import name_field
from wordle_web.web.notices import see_other
from wordle_web.web.player import player
from wordle_web.web.sets.goes import Go, forget_removed, goes_at, send_what_is_waiting
from wordle_web.web.sets.opening import OpenSet

NEXT_PUPIL = "next"


class WhoForm(PageForm):
    pupil = name_field()
    nameless = StringField()
    #: The goes that the page said would be erased.
    erases = HiddenField()


def join(token: str = "") -> ResponseReturnValue:
    """Lead from the short link to where a browser sends its goes."""
    code, slash, below = token.partition("/")
    below = below if below in {"who", "summary", "review", "poster"} else ""
    start = url_for("sets.play", token=code.strip() or None)
    return redirect(f"{start}{slash}{below}".removesuffix("/") if code else start, 307)


def open_set(token: str) -> OpenSet:
    """Open a pupil's link, and settle what this browser and the store owe each other."""
    opened = OpenSet.for_pupil(token)
    use_players_locale(opened.word_set.interface)
    forget_removed(opened)
    send_what_is_waiting()
    return opened


def who(token: str) -> ResponseReturnValue:
    opened, form = open_set(token), WhoForm()
    if not (form.nameless.data or form.validate_on_submit()):
        return ask_who(opened, form)
    name = "" if form.nameless.data else form.pupil.data or ""
    own = (each for each in goes_at(opened) if name and name_key(name) in _keys(opened, each))
    go = Go(opened, progress) if (progress := next(own, None)) else Go.new(opened, name)
    erases = {each.hand_in.go for each in go.crowds_out() if each.is_precious}
    if not erases <= set((form.erases.data or "").split()):
        return ask_who(opened, form)
    # An empty go takes the place of the last pupil's, so that Back does not show hers.
    return see_other(go.save().url("sets.who" if form.nameless.data == NEXT_PUPIL else "sets.play"))


def _keys(opened: OpenSet, go: Progress) -> set[str]:
    """The name that the teacher has given a go, and the one typed if that was short for it."""
    typed = name_key(go.pupil)
    given = name_key(opened.corrections.names.get(go.hand_in.go, go.pupil))
    return {typed, given} if set(typed.split()) <= set(given.split()) else {given}


def ask_who(opened: OpenSet, form: WhoForm | None = None) -> str:
    """The page shows no name and no result, since it may be another pupil who is there."""
    current, sealer = Go.current(opened), player.site.sealer
    nameless = current if current and not current.progress.pupil else None
    erases = [each for each in Go.new(opened).crowds_out() if each.is_precious]
    crowded_out = [each for each in erases if each.pupil or not opened.owns(each)]
    return render_template(
        "sets/who.html",
        opened=opened,
        form=form or WhoForm(formdata=None),
        nameless=nameless,
        erases=" ".join(each.hand_in.go for each in erases),
        crowded_out=crowded_out,
        codes=[write_code(each.hand_in, sealer) for each in crowded_out if not each.code],
    )
