"""Whole turns: the moves that a player can plan at once, such as a letter and then a number."""

from collections.abc import Iterator, Sequence
from random import Random

from tutor.coach.strategy import Strategy
from tutor.engine.game import M, S
from tutor.engine.timeline import Timeline

_WORLDS = 8
_LONGEST = 4


def whole_turns(strategy: Strategy[S, M], view: S, player: int) -> list[tuple[M, ...]]:
    """Every legal turn. One ends where another player moves, or something hidden comes to light."""
    game = strategy.game
    moves = game.moves(view, player)
    if not strategy.whole_turns or len(game.movers(view)) > 1:
        return [(move,) for move in moves]
    rng = Random(0)
    worlds = [game.sample(view, rng) for _ in range(1 if strategy.open_endings else _WORLDS)]
    return [turn for move in moves for turn in _from(strategy, worlds, player, (move,))]


def _from(
    strategy: Strategy[S, M], worlds: Sequence[S], player: int, begun: tuple[M, ...]
) -> Iterator[tuple[M, ...]]:
    game = strategy.game
    event, state = game.play(worlds[0], player, begun[-1])[-1]
    if game.movers(state) == {player} and len(begun) < _LONGEST:
        worlds = [state, *(strategy.after(world, player, begun[-1:]) for world in worlds[1:])]
        moves = game.moves(state, player)
        learnt_nothing = len({game.view(world, player) for world in worlds}) == 1
        if learnt_nothing and game.play(state, player, moves[0])[0].event.turn == event.turn:
            for move in moves:
                yield from _from(strategy, worlds, player, (*begun, move))
            return
    yield begun


def turns_played(
    strategy: Strategy[S, M], timeline: Timeline[S, M]
) -> Iterator[tuple[int, tuple[M, ...]]]:
    """Each whole turn of a game, after the number of moves before it."""
    ply, moves = 0, tuple(move for _player, move in timeline.plies)
    while ply < len(moves):
        player = timeline.plies[ply].player
        turns = whole_turns(strategy, strategy.game.view(timeline.cut(ply).state, player), player)
        turn = next((turn for turn in turns if moves[ply : ply + len(turn)] == turn), None)
        if turn is None:  # The game stops in the middle of this turn.
            return
        yield ply, turn
        ply += len(turn)
