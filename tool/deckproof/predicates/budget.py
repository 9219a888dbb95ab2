"""Bounds on the work of analysis, counted in steps so that results do not depend on the machine.

A step is about the work of visiting one node of a predicate.
"""

from deckproof import limits


class OverBudget(Exception):
    pass


class Pool:
    """What one deck's tasks share, so that many hard rules cannot add up to a hang."""

    def __init__(self) -> None:
        self.left = limits.POOL_STEPS


class Budget:
    """One task's steps. A small part is its own, and the rest come from the pool while it lasts."""

    def __init__(self, most: int, pool: Pool) -> None:
        self._pool = pool
        self._pooled = max(0, min(most - most // limits.OWN_PART, pool.left))
        self.left = most // limits.OWN_PART + self._pooled

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < self._pooled:
            self._pool.left -= min(steps, self._pooled - self.left)
        if self.left < 0:
            raise OverBudget
