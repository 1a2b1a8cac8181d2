"""Slowing down guesses at codes, without locking out a class that shares one address.

One browser that keeps guessing is refused, which costs its neighbours nothing. A program can drop
its cookie, so each address has an allowance too. Past that one, tries wait in line: all are slowed,
and a right code still gets in.
"""

import asyncio
import time
from collections.abc import Callable


class Allowance:
    """For each key: `burst` tries at once, and then one every `interval` seconds."""

    def __init__(
        self, burst: int, interval: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._burst = burst
        self._interval = interval
        self._clock = clock
        self._full_again: dict[str, float] = {}

    def wait(self, key: str) -> float:
        """Seconds until the next try is due."""
        debt = self._full_again.get(key, 0) - self._clock()
        return max(0, debt - (self._burst - 1) * self._interval)

    def spend(self, key: str) -> None:
        now = self._clock()
        self._full_again = {other: at for other, at in self._full_again.items() if at > now}
        self._full_again[key] = self._full_again.get(key, now) + self._interval

    def refund(self, key: str) -> None:
        if key in self._full_again:
            self._full_again[key] -= self._interval


class Guesses:
    LONGEST_WAIT = 30

    def __init__(self) -> None:
        self.browsers = Allowance(burst=10, interval=15)
        self.addresses = Allowance(burst=300, interval=0.5)

    async def take_turn(self, browser: str, address: str) -> bool:
        """Waits until this browser may try a code.

        Every try is paid for first, so that many at once gain nothing. False refuses it.
        """
        wait = self.addresses.wait(address)
        if self.browsers.wait(browser) or wait > self.LONGEST_WAIT:
            return False
        self.browsers.spend(browser)
        self.addresses.spend(address)
        await asyncio.sleep(wait)
        return True

    def was_right(self, browser: str, address: str) -> None:
        self.browsers.refund(browser)
        self.addresses.refund(address)
