"""The coach's arithmetic. Importing this loads NumPy.

Say the candidates are CATCH, HATCH and MATCH.

- A *sieve* holds every word of one length, and marks those that the clues have let through.
- A *pattern* is a row of clues as one number.
- A *group* is the candidates that give a guess the same pattern. CATCH makes two groups: itself,
  and HATCH with MATCH.
- A *subgame* is a group that is still to be solved, with the guesses left for it.
- A *cost* is the guesses that it takes to find each candidate, added up. CATCH costs 1 + 2 + 3,
  and the probe CHOMP costs 2 + 2 + 2.
- A *bound* is a cost that cannot be beaten. For any three candidates it is 1 + 2 + 2.
- *Work* is effort that is counted and never timed, so that a position always gets the same pick.
"""

from wordle_web.coach.solver.solver import Solver

__all__ = ["Solver"]
