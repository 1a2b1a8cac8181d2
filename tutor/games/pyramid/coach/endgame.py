"""Solves a player's view of the last rounds, deal by deal."""

from collections.abc import Sequence
from itertools import combinations
from math import comb
from random import Random
from statistics import fmean

from tutor.coach import matrix
from tutor.coach.budget import Allowance, Meter, OutOfReach
from tutor.coach.strategy import Appraisal
from tutor.games.pyramid.coach import playout
from tutor.games.pyramid.coach.position import rules_of
from tutor.games.pyramid.coach.solver import Prover, Solver
from tutor.games.pyramid.rules import game
from tutor.games.pyramid.rules.state import HIDDEN, Cards, Move, Phase, Play, State, put
from tutor.games.pyramid.rules.views import unseen

_FIRST_ROUND = 4
_PATIENCE = 12_000
"""Tricks that are tried whatever the clock says. Without magic, round 5 needs under a quarter."""
_TRICKS_A_PLAYOUT = 25
_SHARE = 0.7
"""Of the budget, for a search that goes beyond the patience."""
_MOST_DEALS = 40
_GUESSING = {4: 0.3}
"""By round, how often a rival who cannot see our hand is taken to miss the best reply."""


def solve(view: State, player: int, moves: Sequence[Move], meter: Meter) -> dict[Move, Appraisal]:
    """An appraisal of every move, or of none if the search is out of reach."""
    rival = 1 - player
    hidden = _hidden(view, rival)
    if view.round < _FIRST_ROUND or comb(len(unseen(view)), hidden) > _MOST_DEALS:
        return {}
    deals = [_holding(view, rival, cards) for cards in combinations(unseen(view), hidden)]
    is_long = view.round == _FIRST_ROUND and view.phase is Phase.PLAY
    allowance = Allowance(meter, 0 if is_long else _PATIENCE, _TRICKS_A_PLAYOUT)
    solver = Solver(rules_of(view), allowance.spend)
    moves = _by_margin(view, player, moves)
    tables: list[matrix.Matrix] = []
    try:
        for deal in deals:
            # A search that falls behind is given up early, to leave the time for playouts.
            allowance.share = _SHARE * min((len(tables) + 1.5) / len(deals), 1)
            tables.append([_row(solver, deal, player, move) for move in moves])
    except OutOfReach:
        return {}
    if len(tables) == 1:
        return _with_open_hands(moves, tables[0], view)
    prover = Prover(solver.rules, Allowance(meter, _PATIENCE, _TRICKS_A_PLAYOUT).spend, player)
    appraisals = {}
    for index, move in enumerate(moves):
        worth = fmean(matrix.row_worth(table, table[index]) for table in tables)
        hope = fmean(fmean(table[index]) for table in tables)
        if (
            (worth == 1 and _wins_blind(prover, view, player, move))
            or hope == 0
            or (worth == 0 and view.round > _FIRST_ROUND)
        ):
            appraisals[move] = Appraisal(worth, exact=True)
        else:
            guessing = _GUESSING.get(view.round, 0.001)
            appraisals[move] = Appraisal(worth + guessing * (hope - worth), exact=False)
    return appraisals


def _with_open_hands(
    moves: Sequence[Move], table: matrix.Matrix, view: State
) -> dict[Move, Appraisal]:
    shares = matrix.row_mix(table) if _is_duel(view) else [None] * len(moves)
    return {
        move: Appraisal(matrix.row_worth(table, row), True, share)
        for move, row, share in zip(moves, table, shares, strict=True)
    }


def _by_margin(view: State, player: int, moves: Sequence[Move]) -> list[Move]:
    """Of moves that are worth the same, the one that scores best should come first."""
    world = game.sample(view, Random(0))
    sign = 1 if player else -1
    return sorted(
        moves, key=lambda move: sign * playout.lead(game.after(world, player, move), Random(0))
    )


def _row(solver: Solver, deal: State, player: int, move: Move) -> list[float]:
    """The player's chance after a move, against each card that the rival may be playing too."""
    values = [solver.of(state) for state in _outcomes(deal, player, move)]
    return [1 - value for value in values] if player else values


def _wins_blind(prover: Prover, view: State, player: int, move: Move) -> bool:
    rival = 1 - player
    views = [_holding(view, rival, ())]
    if _is_duel(view):
        views += [_holding(view, rival, (card,)) for card in unseen(view)]
    try:
        return all(prover.wins(state) for each in views for state in _outcomes(each, player, move))
    except OutOfReach:
        return False


def _outcomes(deal: State, player: int, move: Move) -> list[State]:
    """The states that a move may lead to. A hidden face-down card shows only its place."""
    if not _is_duel(deal):
        return [game.after(deal, player, move)]
    rival = 1 - player
    face_down = deal.committed[rival]
    waiting = game.after(deal._replace(committed=(None, None)), player, move)
    return [
        game.after(waiting, rival, reply)
        for reply in game.moves(waiting, rival)
        if isinstance(reply, Play)
        and reply.card != HIDDEN
        and (face_down is None or reply.at == face_down.at)
    ]


def _is_duel(view: State) -> bool:
    """Whether the player must play a card without knowing the rival's."""
    return view.phase is Phase.PLAY and all(
        play is None or play.card == HIDDEN for play in view.committed
    )


def _hidden(view: State, player: int) -> int:
    """How many cards of a hand nobody else has seen."""
    return max(view.hands[player].count(HIDDEN) - len(view.seen[player]), 0)


def _holding(view: State, player: int, cards: Cards) -> State:
    """The view with a hidden hand's seen cards filled in, and these too."""
    if HIDDEN not in view.hands[player]:
        return view
    hand = (*view.seen[player], *cards, *[HIDDEN] * (_hidden(view, player) - len(cards)))
    return view._replace(hands=put(view.hands, player, hand))
