"""How long the coach may think."""

import time
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Budget:
    seconds: float = 1.0
    work: int | None = None
    """A number of games to play out, in place of the clock. The advice is then repeatable."""
    seed: int = 0
    stop: Callable[[], bool] = lambda: False
    """Asked all the time after `least`. Once it says yes, the coach answers with what it has."""
    least: int = 0
    """Games to play out after each of the best turns, whatever the clock or `stop` says."""
    clock: Callable[[], float] = time.monotonic


class Meter:
    """A budget that is being spent."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.work = 0.0
        self._began = budget.clock()

    def used(self) -> float:
        """The share that is spent: 1 or more when it is time to answer."""
        return 1.0 if self.budget.stop() else self.spent()

    def spent(self) -> float:
        """The same without asking `stop`, which on a busy machine rests before it answers."""
        budget = self.budget
        if budget.work is not None:
            return self.work / max(budget.work, 1)
        return (budget.clock() - self._began) / max(budget.seconds, 1e-9)
