"""Puzzles from the last two rounds, in which every card can be seen."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import cast

from tutor.course.puzzles.puzzling import Puzzling
from tutor.games.pyramid.exercises.best_move import differences
from tutor.games.pyramid.exercises.moments import laid_down
from tutor.games.pyramid.exercises.skills import random_game
from tutor.games.pyramid.kit import KIT
from tutor.games.pyramid.puzzles import words
from tutor.games.pyramid.puzzles.themes import THEMES
from tutor.games.pyramid.rules import game, scoring, tricks
from tutor.games.pyramid.rules.environments import rivals, with_most
from tutor.games.pyramid.rules.state import ROUNDS, Line, Move, Phase, State

Judge = Callable[[State, int], float]


def _played(number: int) -> Iterator[Line]:
    return random_game(Random(f"puzzle/{number}"))


def _after(state: State, player: int, move: Hashable) -> State:
    return game.after(state, player, cast(Move, move))


def _starts_turn(state: State, player: int) -> bool:
    return state.phase is Phase.PLAY and not any(state.committed)


def _is_all_open(state: State) -> bool:
    is_dealt = not state.options.real
    return is_dealt and state.round >= ROUNDS - 1 and all(len(deck) <= 1 for deck in state.decks)


def _goals(state: State) -> Sequence[int]:
    return (ROUNDS + 1 - state.round,) if _is_all_open(state) else ()


def _own_points(state: State, player: int) -> float:
    """The weakest player only adds up their own pyramid, with the card that they have chosen."""
    play = state.committed[player]
    assert play
    return scoring.total(
        scoring.creatures(state.deck, laid_down(state, player, play).pyramids[player])
    )


def _lead(state: State, player: int) -> float:
    """As the score stands, without any crown."""
    totals = []
    for seat in (player, 1 - player):
        prizes = (state.deck[card].environment for card in scoring.owned(state, seat))
        points = scoring.total(scoring.creatures(state.deck, state.pyramids[seat]))
        totals.append(points + sum(prize.points for prize in prizes if not prize.crowned))
    return totals[0] - totals[1]


def _lead_with_crowns(state: State, player: int) -> float:
    lead = _lead(state, player)
    for card in state.environments:
        prize = state.deck[card].environment
        taker = with_most(state, *map(len, rivals(state, prize))) if prize.crowned else None
        if taker is not None:
            lead += prize.points if taker == player else -prize.points
    return lead


def _lead_with_own_next_card(state: State, player: int) -> float:
    plays = tricks.plays(state, player) if state.phase is Phase.PLAY else []
    tables = [laid_down(state, player, play) for play in plays] or [state]
    return max(_lead_with_crowns(table, player) for table in tables)


def _after_the_round(judge: Judge) -> Judge:
    """A player who works out the rest of this round, and then judges the table so."""

    def looking(state: State, player: int) -> float:
        movers = game.movers(state)
        if not movers or _starts_turn(state, player):
            return judge(state, player)
        mover = min(movers)
        values = [
            looking(game.after(state, mover, move), player) for move in game.moves(state, mover)
        ]
        return max(values) if mover == player else min(values)

    return looking


PUZZLING = Puzzling(
    kit=KIT,
    played=_played,
    after=_after,
    starts_turn=_starts_turn,
    moves_asked=1,
    goals=_goals,
    is_all_open=_is_all_open,
    judges=[
        _own_points,
        *map(_after_the_round, (_lead, _lead_with_crowns, _lead_with_own_next_card)),
    ],
    themes=THEMES,
    win_in=words.win_in,
    plain_look=words.plain_look,
    tell=words.tell,
    bank=Path(__file__).with_name("bank.json"),
    compare=differences,
)
