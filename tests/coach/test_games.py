"""What the coach promises in every game of the list."""

from random import Random
from statistics import fmean

import pytest

from tests.benchmarks.opponents import computer, greedy_player, match
from tutor import games
from tutor.coach.balance.simulation import simulate
from tutor.coach.budget import Budget
from tutor.coach.players import Level, choose
from tutor.games.prometheus.exercises.positions import position

WORK = Budget(work=12)


@pytest.fixture(params=games.NAMES)
def kit(request):
    return games.kit(request.param)


def random_game(kit, seed, options=None):
    timeline, rng = kit.deal(seed, options), Random(seed)
    while movers := kit.game.movers(timeline.state):
        player = rng.choice(sorted(movers))
        timeline = timeline.play(player, rng.choice(kit.game.moves(timeline.state, player)))
    return timeline


@pytest.mark.slow
def test_every_choice_is_a_legal_turn_with_a_reason(kit):
    coach, timeline = games.coach(kit), random_game(kit, 3)
    for ply, (player, _) in enumerate(timeline.plies):
        state = timeline.cut(ply).state
        choices = coach.advise(kit.game.view(state, player), player, WORK)
        assert {choice.moves[0] for choice in choices} == set(kit.game.moves(state, player))
        assert [c.win for c in choices] == sorted((c.win for c in choices), reverse=True)
        for choice in choices:
            coach.strategy.after(state, player, choice.moves)
            assert 0 <= choice.win <= 1 and choice.label and choice.why.endswith(".")


@pytest.mark.parametrize("ply", [1, 5])
def test_changing_what_is_hidden_does_not_change_the_advice(kit, ply):
    coach, timeline = games.coach(kit), random_game(kit, 4)
    player, truth = timeline.plies[ply].player, timeline.cut(ply).state
    other = kit.game.sample(kit.game.view(truth, player), Random(9))
    assert other != truth
    advice = [coach.advise(kit.game.view(s, player), player, WORK) for s in (truth, other)]
    assert advice[0] == advice[1]


@pytest.mark.thorough
def test_the_easy_player_loses_to_a_beginner_who_loses_to_the_medium_one(kit):
    def result(level, deals):
        played = match(games.coach(kit), computer(level), greedy_player, range(deals))
        return fmean(fmean(results) for results, _ in played)

    assert result("easy", 60) < 0.35
    assert result("medium", 100) > 0.55


def test_a_balance_report_adds_up(kit):
    report = simulate(games.coach(kit), games=40)
    assert sum(seat.mean for seat in report.seats.values()) == pytest.approx(1)
    assert (sum(report.score_counts.values()), sum(report.length_counts.values())) == (80, 40)
    assert report.pieces and all(name in report._repr_html_() for name in report.pieces)


def test_a_balance_report_keeps_its_most_one_sided_game(kit):
    def gap(count):
        scores = kit.game.scores(simulate(games.coach(kit), games=count).widest.state)
        return max(scores) - min(scores)

    gaps = [gap(count) for count in (1, 2, 3, 4, 30)]
    assert gaps == sorted(gaps) and gaps[0] < gaps[-1]


@pytest.mark.parametrize("seed", range(8))
def test_the_easy_player_does_not_crash_into_a_goalless_draw(seed):
    kit = games.kit("prometheus")
    state = position({"chain": "1", "hands": ["2", "2"], "tiles": {"1": 1, "2": 9}}).state
    above = [state.cell[0], state.cell[1] - 1]
    state = state._replace(options=state.options._replace(obstacles=frozenset({tuple(above)})))
    view = kit.game.view(state, 1)
    turn = choose(games.coach(kit), view, 1, Level.EASY, Budget(seed=seed))
    after = games.coach(kit).strategy.after(state, 1, turn)
    assert not after.ending or any(after.scores)
