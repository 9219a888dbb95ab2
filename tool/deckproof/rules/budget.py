"""Bounds on the work of analysis, counted in steps so that results do not depend on the machine.

A step is about the work of visiting one node of a predicate.
"""

from deckproof import limits


class OverBudget(Exception):
    pass


class Pool:
    """What one deck's tasks share, so that many hard rules cannot add up to a hang."""

    def __init__(self, rules: int = 1) -> None:
        self.left = limits.POOL_STEPS
        self.reserve = limits.RESERVE_STEPS // max(rules, 100)
        """What each task may spend without the pool."""


class Budget:
    """One task's steps: its reserve, and then the pool's while they last."""

    def __init__(self, most: int, pool: Pool) -> None:
        self._pool = pool
        own = min(most, pool.reserve)
        self._pooled = max(0, min(most - own, pool.left))
        self.left = own + self._pooled

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < self._pooled:
            self._pool.left -= min(steps, self._pooled - self.left)
        if self.left < 0:
            raise OverBudget
