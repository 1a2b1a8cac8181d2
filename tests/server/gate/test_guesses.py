import asyncio

from tutor.server.gate.guesses import Allowance, Guesses


def test_an_allowance_comes_back_with_time():
    now = 0
    allowance = Allowance(burst=3, interval=10, clock=lambda: now)
    waits = []
    for _ in range(5):
        waits.append(allowance.wait("a"))
        allowance.spend("a")
    assert waits == [0, 0, 0, 10, 20]
    assert allowance.wait("b") == 0
    now = 30
    assert allowance.wait("a") == 0


def test_a_program_without_cookies_is_slowed_and_a_pupil_beside_it_still_gets_a_turn(monkeypatch):
    now, guesses = 0, Guesses()
    guesses.addresses._clock = guesses.browsers._clock = lambda: now

    async def pass_time(seconds):
        nonlocal now
        now += seconds

    async def guess_then_join():
        for number in range(1000):
            assert await guesses.take_turn(f"no cookie {number}", "school")
        assert now == 350  # Two a second, after the first 300.
        assert await guesses.take_turn("pupil", "school")
        assert now == 350.5

    monkeypatch.setattr(asyncio, "sleep", pass_time)
    asyncio.run(guess_then_join())


def test_many_tries_at_once_gain_nothing(monkeypatch):
    guesses = Guesses()
    guesses.addresses._clock = lambda: 0

    async def no_wait(_):
        pass

    async def flood():
        return [await guesses.take_turn(f"no cookie {n}", "school") for n in range(1000)]

    monkeypatch.setattr(asyncio, "sleep", no_wait)
    assert sum(asyncio.run(flood())) == 360
