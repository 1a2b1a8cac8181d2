"""The coach on games that it knows nothing about."""

from itertools import count
from random import Random

import pytest

from tests.coach.toys import Bet, Duel, Heap, HighLow, Nim
from tutor.coach import matrix
from tutor.coach.advice import Coach
from tutor.coach.balance.simulation import simulate
from tutor.coach.budget import Budget
from tutor.coach.estimates import rate
from tutor.coach.players import Level, choose
from tutor.coach.review import review
from tutor.engine.timeline import Timeline
from tutor.errors import BadInput

WORK = Budget(work=400)


@pytest.mark.parametrize("stones", range(1, 22))
def test_nim_is_solved(stones):
    choices = Coach(Nim()).advise(Heap(stones), 0, WORK)
    assert all(choice.exact and choice.why for choice in choices)
    assert {c.moves[0]: c.win for c in choices} == {
        take: float((stones - take) % 4 == 0) for take in (1, 2, 3) if take <= stones
    }
    assert choices[0].win == (stones % 4 != 0)


def test_a_position_out_of_reach_is_estimated_and_not_proved():
    coach = Coach(Nim())
    assert not any(choice.exact for choice in coach.advise(Heap(900), 0, Budget(work=10)))
    with pytest.raises(BadInput, match="cannot solve"):
        coach.solve(Heap(900), 0)


def test_rock_paper_scissors_is_mixed_evenly():
    coach = Coach(Duel([[None, 1, 0], [0, None, 1], [1, 0, None]]))
    for player in (0, 1):
        choices = coach.solve((None, None), player)
        assert [(c.win, c.share) for c in choices] == [(0.5, pytest.approx(1 / 3, abs=1e-4))] * 3
    picks = {choose(coach, (None, None), 0, Level.HARD, Budget(work=9, seed=s)) for s in range(20)}
    assert len(picks) == 3


def test_only_a_pick_that_beats_every_reply_is_a_sure_win():
    choices = Coach(Duel([[0, 1], [0, 0], [1, 0]])).solve((None, None), 0)
    assert [(c.moves, c.win, c.share) for c in choices] == [
        ((1,), 1, 1),
        ((0,), 0, 0),
        ((2,), 0, 0),
    ]


def test_in_a_lost_duel_the_pick_with_most_hope_comes_first():
    assert Coach(Duel([[1, 1, 1], [1, 0, 0], [1, 0, 1]])).solve((None, None), 0)[0].moves == (1,)


def test_a_mix_guarantees_the_value_of_any_matrix():
    rng = Random(1)
    for _ in range(600):
        width = rng.randint(1, 6)
        table = [[rng.randint(0, 2) / 2 for _ in range(width)] for _ in range(4)]
        mix, value = matrix.row_mix(table), matrix.value(table)
        close = pytest.approx(value, abs=1e-4)
        assert sum(mix) == pytest.approx(1, abs=1e-4)
        pairs = list(zip(mix, table, strict=True))
        assert min(sum(share * row[j] for share, row in pairs) for j in range(width)) == close
        assert all(matrix.row_worth(table, row) == close for share, row in pairs if share)
        assert max(matrix.row_worth(table, row) for row in table) == close


def test_a_hidden_card_is_estimated_from_all_that_it_might_be():
    game = HighLow()
    best, worst = Coach(game).advise(game.view(Bet((7, 9)), 0), 0, Budget(work=4000))
    assert (best.moves, best.exact) == (("high",), False)
    assert (best.win, worst.win) == pytest.approx((7 / 9, 2 / 9), abs=0.03)


def test_thinking_ends_with_the_clock_or_when_stopped():
    game, ticks = HighLow(), count()
    view = game.view(Bet((7, 9)), 0)
    Coach(game).advise(view, 0, Budget(seconds=500, clock=lambda: next(ticks)))
    assert 500 <= next(ticks) <= 502
    assert len(Coach(game).advise(view, 0, Budget(seconds=1e9, stop=lambda: True))) == 2


def test_a_figure_rests_on_enough_playouts_however_short_the_time():
    game = HighLow()
    view = game.view(Bet((7, 9)), 0)
    for hurried in (Budget(seconds=0), Budget(stop=lambda: True)):
        best, worst = Coach(game).advise(view, 0, hurried)
        assert (best.win, worst.win) == pytest.approx((7 / 9, 2 / 9), abs=0.07)


@pytest.mark.parametrize(
    ("state", "player", "message"),
    [(Heap(0), 0, "game is over"), (Heap(5), 1, "not Player 2's move"), (Heap(5), 7, "Player 8")],
)
def test_advice_needs_a_player_to_move(state, player, message):
    with pytest.raises(BadInput, match=message):
        Coach(Nim()).advise(state, player)


def test_a_review_finds_the_move_that_threw_the_game_away():
    timeline = Timeline.begin(Nim(), Heap(10))
    for ply, take in enumerate([2, 1, 2, 1, 1, 3]):
        timeline = timeline.play(ply % 2, take)
    shares = []
    found = review(Coach(Nim()), timeline, 0, shares.append)
    [point] = found.turning_points
    assert (point.ply, point.player, point.better.moves, point.loss) == (2, 0, (3,), 1)
    assert ([point.win for point in found.points], shares[-1]) == ([1, 1, 1, 0, 0, 0, 0], 1)


def test_a_simulation_shows_an_unfair_game_and_keeps_its_games_when_stopped():
    coach = Coach(Duel([[0, 0], [0, 1]]))
    report = simulate(coach, games=400)
    first = report.seats["Player 1"]
    assert 0.5 < first.low < 0.75 < first.high
    assert report == simulate(coach, games=400)
    assert "Player 1 has the advantage" in report._repr_html_()
    done = []
    assert simulate(coach, progress=done.append, stop=lambda: len(done) == 7).games == 7


def test_a_fair_game_is_not_called_unfair_by_luck():
    coach = Coach(Duel([[0, 1], [1, 0]]))
    reports = [simulate(coach, games=60, seed=seed) for seed in range(60)]
    assert any(seat.low > 0.5 for report in reports for seat in report.seats.values())
    assert all("No seat has a clear advantage" in report._repr_html_() for report in reports)


def test_wilsons_interval():
    assert rate([1] * 8 + [0] * 2)[:3] == pytest.approx((0.8, 0.4902, 0.9433), abs=1e-4)
