"""OpenSpiel's ISMCTS as a player of any game, through one adapter on the Game protocol."""

import time

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

# The bot asks a game only for its dynamics and its kind of information, which Kuhn poker shares.
_SEQUENTIAL_AND_HIDDEN = pyspiel.load_game("kuhn_poker")


class State:
    """Simultaneous moves are taken in turn, the first one hidden. An action indexes the moves."""

    def __init__(self, game, state, first=None):
        self.game, self.state, self.first = game, state, first
        self.moves = None

    def get_game(self):
        return _SEQUENTIAL_AND_HIDDEN

    def clone(self):
        return State(self.game, self.state, self.first)

    def current_player(self):
        return min(self.game.movers(self.state)) if self.first is None else self.first

    def is_terminal(self):
        return not self.game.movers(self.state)

    def is_chance_node(self):
        return False

    def legal_actions(self, player=None):
        self.moves = self.moves or self.game.moves(self.state, self.current_player())
        return list(range(len(self.moves)))

    def apply_action(self, action):
        self.legal_actions()
        self.state = self.game.play(self.state, self.current_player(), self.moves[action])[-1].state
        self.first = self.moves = None

    def returns(self):
        result = self.game.result(self.state)
        return [2 * result.worth(player) - 1 for player in (0, 1)]

    def information_state_string(self):
        return self.game.view(self.state, self.current_player())  # Any hashable key serves.


class _TimeUp(Exception):
    pass


class LeanPlayouts(mcts.Evaluator):
    """The coach's own playouts, so that the race is one between the searches."""

    def __init__(self, strategy, rng):
        self.strategy, self.rng = strategy, rng

    def evaluate(self, state):
        return 2 * np.array(self.strategy.playout(state.state, 0, (), self.rng)) - 1

    def prior(self, state):
        actions = state.legal_actions()
        return [(action, 1 / len(actions)) for action in actions]


def ismcts_player(coach, line, player, seconds, rng):
    """One move, after searching for this much processor time."""
    game, deadline = coach.game, time.process_time() + seconds
    view = game.view(line.state, player)
    if len(game.moves(view, player)) == 1:
        return game.moves(view, player)
    numbers = np.random.RandomState(rng.getrandbits(32))
    evaluator = LeanPlayouts(coach.strategy, rng)
    bot = ismcts.ISMCTSBot(_SEQUENTIAL_AND_HIDDEN, evaluator, 2**0.5, 10**9, random_state=numbers)

    def resample(state, player):
        if time.process_time() >= deadline and bot.lookup_node(root).total_visits > 0:
            raise _TimeUp
        return State(game, game.sample(view, rng), player)

    bot.set_resampler(resample)
    root = State(game, game.sample(view, rng), player)
    try:
        action = bot.step(root)
    except _TimeUp:
        # In a short search many moves are visited equally often, so their results settle a tie.
        tried = bot.lookup_node(root).child_info
        action = max(tried, key=lambda action: (tried[action].visits, tried[action].value()))
    return [game.moves(view, player)[action]]
