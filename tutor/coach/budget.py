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


class OutOfReach(Exception):
    """An exact search has used up its allowance."""


class Allowance:
    """How much an exact search may do: its patience, and then a share of the budget."""

    _BETWEEN_LOOKS = 32

    def __init__(
        self, meter: Meter, patience: int, steps_a_playout: int, share: float = 0.5
    ) -> None:
        """`patience` is a number of steps that it may take whatever the clock says."""
        self.meter, self.patience = meter, patience
        self.share = share
        self._cost = self._BETWEEN_LOOKS / steps_a_playout
        self._steps = 0

    def spend(self) -> None:
        """Counts one step. Raises `OutOfReach`."""
        self._steps += 1
        if self._steps % self._BETWEEN_LOOKS == 0:
            self.meter.work += self._cost
            if self._steps > self.patience and self.meter.used() >= self.share:
                raise OutOfReach
