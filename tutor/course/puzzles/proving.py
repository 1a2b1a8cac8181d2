"""Proves what a puzzle's turns lead to against any defence, by alpha-beta search."""

from collections.abc import Callable, Hashable
from math import inf
from typing import Any, NamedTuple

from tutor.course.puzzles.puzzling import LEAD, Puzzling
from tutor.kit import AnyTimeline

WON = 10**6
"""A won game is worth more than this, and nothing else comes near."""
_SOONER = 10**4
"""What each turn to spare adds to a win."""


class Node(NamedTuple):
    state: Any
    turns_left: int
    """How many more turns the solver may begin."""


class Prover:
    """Where both move at once, the rival chooses after seeing the solver's move."""

    def __init__(
        self, puzzling: Puzzling, player: int, turns: int, *, in_own_turn: bool = False
    ) -> None:
        """With `in_own_turn`, a win counts only if it comes before the rival's last reply."""
        self.puzzling, self.game = puzzling, puzzling.kit.game
        self.player, self.turns = player, turns
        self.in_own_turn = in_own_turn

    def node_at(self, start: AnyTimeline, line: AnyTimeline) -> Node:
        """Where the search stands once the puzzle's position has been played on to `line`."""
        node = Node(start.state, 1 if self.turns == LEAD else self.turns)
        for player, move in line.plies[len(start.plies) :]:
            node = self.child(node, player, move)
        return node

    def child(self, node: Node, mover: int, move: Hashable) -> Node:
        state, turns_left = node
        if mover == self.player and self.puzzling.starts_turn(state, mover):
            turns_left -= 1
        return Node(self.puzzling.after(state, mover, move), turns_left)

    def mover(self, node: Node) -> int | None:
        """Who chooses next, or None if the game or the time is over."""
        movers = self.game.movers(node.state)
        if not movers:
            return None
        mover = self.player if self.player in movers else min(movers)
        is_timed = mover == self.player or self.in_own_turn
        if node.turns_left <= 0 and is_timed and self.puzzling.starts_turn(node.state, mover):
            return None
        return mover

    def lead(self, state: object) -> int:
        scores = self.game.scores(state)
        return scores[self.player] - scores[1 - self.player]

    def worth(self, node: Node) -> float:
        """What a position is worth to the solver, where the search stops."""
        lead, result = self.lead(node.state), self.game.result(node.state)
        if self.turns == LEAD or result is None or result.winner is None:
            return lead
        if result.winner == self.player and node.turns_left >= 0:
            return 2 * WON + _SOONER * node.turns_left + lead
        return lead if result.winner == self.player else lead - 2 * WON

    def value(self, node: Node, alpha: float = -inf, beta: float = inf) -> float:
        """With best play on both sides. It is exact between alpha and beta, and else a bound."""
        mover = self.mover(node)
        if mover is None:
            return self.worth(node)
        is_own = mover == self.player
        best = -inf if is_own else inf
        for move in self.game.moves(node.state, mover):
            value = self.value(self.child(node, mover, move), alpha, beta)
            if is_own:
                best = max(best, value)
                alpha = max(alpha, value)
            else:
                best = min(best, value)
                beta = min(beta, value)
            if alpha >= beta:
                break
        return best

    def wins(self, node: Node) -> bool:
        return self.value(node, WON, WON + 1) > WON

    def best_move(self, node: Node, mover: int) -> Hashable:
        """Of the moves that are best for the mover, the last, which is usually the plainest."""
        moves = self.game.moves(node.state, mover)[::-1]
        chosen: Hashable = moves[0]
        if len(moves) == 1:
            return chosen
        alpha = -inf
        beta = inf
        for move in moves:
            value = self.value(self.child(node, mover, move), alpha, beta)
            if mover == self.player and value > alpha:
                chosen, alpha = move, value
            elif mover != self.player and value < beta:
                chosen, beta = move, value
        return chosen

    def played_on(
        self,
        start: AnyTimeline,
        line: AnyTimeline,
        stops_at: Callable[[Node], bool] = lambda node: False,
    ) -> AnyTimeline:
        """The line with best play on both sides, until the game or the time is over."""
        node = self.node_at(start, line)
        while True:
            mover = self.mover(node)
            if mover is None or stops_at(node):
                return line
            move = self.best_move(node, mover)
            line, node = line.play(mover, move), self.child(node, mover, move)
