"""Moving one language's stats and latest dailies, and the preferences, to another browser."""

from dataclasses import replace

from flask import render_template, url_for
from flask.typing import ResponseReturnValue
from wtforms import BooleanField, Field, TextAreaField, ValidationError
from wtforms.validators import DataRequired

from wordle_web.game import Game
from wordle_web.messages.i18n import _, lazy_gettext
from wordle_web.state import Journal, Shelf, Transfer, UnreadableError, formats
from wordle_web.web.daily import zones
from wordle_web.web.daily.dailies import DAILY, Dailies
from wordle_web.web.forms import PageForm
from wordle_web.web.notices import see_other
from wordle_web.web.player import player


class TransferForm(PageForm):
    code = TextAreaField(
        # Mail and chat programs fold long lines.
        filters=[lambda text: "".join((text or "").split())],
        validators=[DataRequired(lazy_gettext("Paste the code from your other browser."))],
    )
    confirmed = BooleanField()

    def validate_code(self, code: Field) -> None:
        try:
            self.incoming = formats.TRANSFER.loads(code.data, player.site.sealer)
        except UnreadableError:
            message = _(
                "That code is cut off, changed or from another site. Your stats are as they were."
            )
            raise ValidationError(message) from None
        edition = player.site.edition_of(self.incoming.language)
        if not edition:
            raise ValidationError(_("This site no longer offers the language that it is in."))
        self.edition = edition


def transfer() -> ResponseReturnValue:
    form, cookie = TransferForm(), player.cookie
    if not form.validate_on_submit():
        return render_template("stats/transfer.html", form=form, code=_players_code())
    if form.edition is not player.edition:
        # Only that language's own pages are sent the records that the code replaces.
        there = url_for(".transfer", language=player.prefix_for(form.edition.code))
        return render_template("stats/confirm.html", form=form, action=there)
    here = Dailies.of_player()
    after = _merged(here, form.incoming)
    if not form.confirmed.data:
        return render_template("stats/confirm.html", form=form, here=here, after=after)
    journal = replace(cookie.journal, zone=form.incoming.journal.zone or cookie.journal.zone)
    cookie.save(after.shelf, after.stats, journal, form.incoming.preferences)
    return see_other(url_for(".show"), "transferred")


def _players_code() -> str:
    cookie = player.cookie
    dailies, journal = Shelf(cookie.shelf.of_kind(DAILY)), Journal(zones.last_seen_zone())
    record = Transfer(cookie.stats, cookie.preferences, dailies, journal, player.edition.code)
    return formats.TRANSFER.dumps(record, player.site.sealer)


def _merged(here: Dailies, incoming: Transfer) -> Dailies:
    """The code's stats, with the latest wins here added, and both browsers' calendars."""
    games_here, games_there = here.shelf.of_kind(DAILY), incoming.dailies.of_kind(DAILY)
    after = replace(here, stats=incoming.stats)
    for puzzle in sorted({*games_here, *games_there}):
        tries = [games[puzzle] for games in (games_there, games_here) if puzzle in games]
        game = max(tries, key=_how_far)
        after = after.with_game(puzzle.number, game)
        if game.won_in and game is not games_there.get(puzzle):
            after = after.with_result(puzzle.number, game.won_in)
    stats = after.stats
    for number, outcome in here.stats.results.items():
        stats = stats.after_archive(number, outcome)
    return replace(after, stats=stats.skipping_played(here.open.start))


def _how_far(game: Game) -> tuple[bool, int]:
    """Rank a game by its progress. Finished ones tie, so that the code's own stays."""
    return game.is_over, 0 if game.is_over else len(game.guesses)
