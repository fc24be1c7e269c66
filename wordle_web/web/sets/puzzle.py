"""One word of a set, as a game for the board."""

from typing import Any

from wordle_web.classroom import Playthrough
from wordle_web.game.game import Vocabulary
from wordle_web.languages.accents import AccentedVocabulary
from wordle_web.messages.i18n import _
from wordle_web.web import board
from wordle_web.web.player import player
from wordle_web.web.sets.links import playthrough_url
from wordle_web.web.sets.progress import save, send_what_is_waiting


class SetPuzzle(board.Puzzle):
    kind = "set"
    template = "sets/board.html"
    is_set_by_hand = True
    has_phrases = True

    def __init__(self, playthrough: Playthrough, slot: int) -> None:
        self._playthrough, self._slot = playthrough, slot
        self._word, word_set = playthrough.set.words[slot], playthrough.set.word_set
        super().__init__(playthrough.step, playthrough.game_at(slot))
        self.allows_hints = word_set.allows_hints
        self.allows_peeks = word_set.is_spoken and not word_set.is_test
        self.reveals_answer = not word_set.is_test
        self.has_coach = not playthrough.set.played_language.extra_letters
        self.has_dictionary = not (
            word_set.is_for_young or word_set.shows_words or word_set.is_test
        )

    @property
    def url(self) -> str:
        return playthrough_url(self._playthrough)

    @property
    def vocabulary(self) -> Vocabulary:
        return AccentedVocabulary(player.edition.lexicon, self._playthrough.set.played_language)

    @property
    def spelling(self) -> str:
        return self._word.spelling

    def save(self) -> None:
        self._playthrough = save(self._playthrough.with_game(self.game))
        send_what_is_waiting()

    def context(self) -> dict[str, Any]:
        playthrough, word = self._playthrough, self._word
        place, count = playthrough.this_round.index(self._slot) + 1, len(playthrough.this_round)
        return {
            "title": _("Word {place} of {count}", place=place, count=count),
            "playthrough": playthrough,
            "riddle": word.riddle,
            "article": word.article,
            "is_retry": bool(playthrough.progress.attempts[self._slot].round),
            "is_wrong_in_accents": self._is_wrong_in_accents,
            "hints": self.game.hints,
            # The browser can say only what its page holds.
            "spoken": playthrough.set.spoken(self._slot)
            if playthrough.set.word_set.is_spoken
            else "",
        }

    @property
    def _is_wrong_in_accents(self) -> bool:
        """Whether the last guess would have won, if accents did not count."""
        game, plain = self.game, self._playthrough.set.language.normalise
        last = game.guesses[-1] if game.guesses and not game.gave_up else ""
        return last != game.answer and plain(last) == plain(game.answer)
