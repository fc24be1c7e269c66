"""Hints and reviews, as facts. `wordle_web.messages.coach` puts them into words.

Say the answer list is CATCH, HATCH, MATCH and CRANE, and a player has tried BATCH and found ATCH.

- The *position* is all that the coach sees: the rules, that row and any letter that a hint gave
  away, and never the answer.
- A *candidate* is a word that the answer could be: CATCH, HATCH or MATCH. Candidates come from the
  answer list. In a challenge, or when nothing on that list fits, they come from the dictionary.
- A *probe* is a guess that is no candidate. CHOMP cannot win, but it tells all three apart.
- A *familiar* word is one of the site's answers, or of its language's. The rest are *rare*.
- A *pick* is the word that the coach would play, in one of two styles: the strongest of all, or
  the best familiar one.
"""

from wordle_web.coach.coach import Coach
from wordle_web.coach.hints import Count, Hint, Rarity, Style
from wordle_web.coach.position import Position
from wordle_web.coach.reviews import Ending, Listing, Review, RowReview
from wordle_web.coach.verdicts import Verdict

__all__ = [
    "Coach",
    "Count",
    "Ending",
    "Hint",
    "Listing",
    "Position",
    "Rarity",
    "Review",
    "RowReview",
    "Style",
    "Verdict",
]
