from functools import cache
from itertools import count
from random import Random

import pytest

import tutor
from tutor import games
from tutor.coach.budget import Allowance, Budget
from tutor.engine.events import Onlooker
from tutor.games.prometheus.coach.playout import play_on
from tutor.games.prometheus.coach.strategy import STRATEGY
from tutor.games.prometheus.formats import notation
from tutor.games.prometheus.kit import KIT
from tutor.games.prometheus.rules import game as rules
from tutor.games.prometheus.rules.state import Move

COACH = games.coach(KIT)
FEW_TILES = {"tiles": {"2": 3, "3": 3, "4": 2, "5": 2}, "hand_size": 2, "letters": 2}


def random_states(seed, options):
    state, rng = rules.deal(seed, options), Random(seed)
    while not state.ending:
        yield state
        state = STRATEGY.after(state, state.player, [rng.choice(rules.moves(state, state.player))])


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"players": 5},
        {"blocked_markers": "count", "table": [7, 7]},
        {"table": [9, 13], "obstacles": [[6, 5], [7, 8], [1, 1]], "players": 3},
        {"tiles": {"1": 6, "2": 6, "9": 4}, "hand_size": 3},
        FEW_TILES,
    ],
)
def test_the_quick_playout_agrees_with_the_rules(options):
    for seed in range(25):
        for state in random_states(seed, options):
            laid = []
            first = [Random(seed).choice(rules.moves(state, state.player))]
            winner = play_on(state, Random(seed), laid, first)
            for move in [*first, *laid]:
                state = STRATEGY.after(state, state.player, [Move(*move)])
            assert rules.result(state).winner == winner


def test_a_playouts_rival_does_not_walk_into_a_loss_that_a_number_would_avoid():
    """If B claims the next trap, A claims the one after it and crashes ahead."""
    state = KIT.records.playable(tutor.load("5B2A4<2>4B>*4A<*4")._timeline, 0).state
    assert (state.player, state.scores) == (1, (1, 1))
    winners = [play_on(state, Random(seed)) for seed in range(100)]
    assert winners.count(1) > 20


def test_a_win_in_this_turn_is_never_missed():
    found = 0
    for seed in range(30):
        for state in random_states(seed, {"players": 2 + seed % 3, "table": [9, 9]}):
            player, view = state.player, rules.view(state, state.player)
            ends = (
                STRATEGY.outcome(STRATEGY.after(state, player, t))
                for t in COACH.turns(view, player)
            )
            if any(end and end[player] == 1 for end in ends):
                best = COACH.advise(view, player, Budget(work=1))[0]
                assert (best.win, best.exact) == (1, True) and "wins the game" in best.why
                found += 1
    assert found > 10


@cache
def minimax(state):
    if result := rules.result(state):
        return result.worth(0)
    after = (STRATEGY.after(state, state.player, [m]) for m in rules.moves(state, state.player))
    return (min if state.player else max)(map(minimax, after))


def test_open_endgames_are_solved_however_short_the_time():
    values = set()
    for seed in range(40):
        options = FEW_TILES | {"blocked_markers": ("lost", "count")[seed % 2], "table": [11, 11]}
        for state in random_states(seed, options):
            if state.pile:
                continue
            view, player = rules.view(state, Onlooker.OPEN_HANDS), state.player
            for choice in COACH.rank(view, player, Budget(work=1)):
                truth = minimax(STRATEGY.after(state, player, choice.moves))
                assert (choice.exact, choice.win) == (True, 1 - truth if player else truth)
                values.add(choice.win)
    assert values == {0, 0.5, 1}


def test_a_solver_that_cannot_finish_keeps_to_its_time_and_the_estimates_differ(monkeypatch):
    state = rules.deal(0, {"tiles": dict.fromkeys("2345", 4), "hand_size": 8})
    visited, spend = count(), Allowance.spend
    monkeypatch.setattr(Allowance, "spend", lambda self: (next(visited), spend(self)))
    choices = COACH.rank(rules.view(state, 0), 0, Budget(seconds=0, least=200))
    assert 0 < next(visited) <= 10_100
    assert all(0.2 < choice.win < 0.8 and not choice.exact for choice in choices)


@pytest.mark.slow
def test_a_proof_with_hidden_tiles_holds_in_every_deal():
    proofs = 0
    for seed in range(30):
        for state in random_states(seed, FEW_TILES | {"table": [7, 7]}):
            view, player = rules.view(state, state.player), state.player
            if not 0 < len(state.pile) <= 2:
                continue
            for choice in COACH.rank(view, player, Budget(work=1)):
                for deal in range(3 if choice.exact else 0):
                    after = STRATEGY.after(rules.sample(view, Random(deal)), player, choice.moves)
                    assert abs(player - minimax(after)) == choice.win
                    proofs += not after.ending
    assert proofs > 100


def test_reasons_give_the_positions_own_numbers():
    view = STRATEGY.holding(notation.read("4325", 2).timeline.state, 0, "22345")
    choices = [COACH.explain(view, 0, choice) for choice in COACH.rank(view, 0, Budget(work=1))]
    why = {STRATEGY.written(view, 0, choice.moves): choice.why for choice in choices}
    assert why["A<***2>"] == (
        "It scores 3 now. It leaves B no trap to claim. The 2 sets a trap on step 11. "
        "That way, 6 free cells lie ahead."
    )
    assert why["4<"] == (
        "It passes up a trap worth 3. It leaves B no trap to claim. "
        "The 4 makes the trap on step 9 worth 2. That way, 10 free cells lie ahead."
    )
