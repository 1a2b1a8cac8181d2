"""What the coach knows of the pyramid game."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from math import tanh
from random import Random
from types import MappingProxyType
from typing import assert_never

from tutor.coach.budget import Meter
from tutor.coach.strategy import Appraisal, Chances, Difference, Strategy
from tutor.engine.timeline import Timeline
from tutor.games.pyramid.coach import endgame, playout
from tutor.games.pyramid.coach.contrast import contrast
from tutor.games.pyramid.formats.notation import move_keys
from tutor.games.pyramid.rules import game, places
from tutor.games.pyramid.rules.scoring import creatures, total
from tutor.games.pyramid.rules.state import (
    HIDDEN,
    ROUNDS,
    Burn,
    Capture,
    Copy,
    Magic,
    Move,
    Placed,
    Play,
    Restore,
    State,
    put,
    spots,
)
from tutor.games.pyramid.rules.tricks import trick
from tutor.games.pyramid.rules.views import unseen
from tutor.games.pyramid.words.wording import name_of, player_name
from tutor.language import _, phrase

_BLUR = 3
"""Points for each round to come. A playout won by less than about this counts as a near thing."""


class PyramidStrategy(Strategy[State, Move]):
    whole_turns = False
    always_reasons = False
    playouts = 60  # Few are needed, since each gives a margin and not just a winner.
    odds_power = 0.9
    odds_factor = 0.72
    careless_rates = MappingProxyType({"eager": 0.25, "medium": 0.33, "careful": 0.14})
    close_look = 1000
    equipment_title = phrase("Deck")
    length_title = phrase("Game length, in choices")
    pieces_title = phrase("Wins with each card in the pyramid")

    def after(self, state: State, player: int, moves: Iterable[Move]) -> State:
        for move in moves:
            state = game.after(state, player, move)
        return state

    def playout(self, state: State, player: int, turn: Sequence[Move], rng: Random) -> Chances:
        blur = max(_BLUR * (ROUNDS - len(state.pyramids[0])), 1)
        first = (1 + tanh(playout.lead(self.after(state, player, turn), rng) / blur)) / 2
        return first, 1 - first

    def habit(self, view: State, player: int, rng: Random) -> Sequence[Move]:
        return [playout.habit(view, player, rng)]

    def solve(
        self, view: State, player: int, turns: Sequence[tuple[Move, ...]], meter: Meter
    ) -> dict[tuple[Move, ...], Appraisal]:
        appraisals = endgame.solve(view, player, [turn[0] for turn in turns], meter)
        return {(move,): appraisal for move, appraisal in appraisals.items()}

    def contrast(self, view: State, player: int, one: State, other: State) -> list[Difference]:
        return list(contrast(view, player, one, other))

    def reasons(self, view: State, player: int, turn: Sequence[Move], rng: Random) -> list[str]:
        move = turn[0]
        match move:
            case Play():
                return [*_gain(view, player, move), _trick(view, player, move)]
            case Capture():
                return list(_capture(view, player, move))
            case Magic(other=int(index)):
                return list(_capture(view, player, Capture(index)))[:1]
            case Magic() | Burn() | Restore() | Copy():
                return list(_swing(view, player, move)) or [_("It changes no score now.")]
            case _:
                assert_never(move)

    def written(self, view: State, player: int, turn: Sequence[Move]) -> dict[str, object]:
        return move_keys(turn[0])

    def pieces(self, timeline: Timeline[State, Move], player: int) -> Iterable[str]:
        deck = timeline.state.deck
        namesakes = Counter(card.name for card in deck.values())
        return [
            f"{name_of(card)} ({card.id})" if namesakes[card.name] > 1 else name_of(card)
            for card in (deck[placed.card] for placed in timeline.state.pyramids[player])
        ]

    def equipment(self, start: State) -> str:
        return name_of(start.deck)


def _added(view: State, player: int, placed: Placed) -> int:
    pyramid = view.pyramids[player]
    return total(creatures(view.deck, (*pyramid, placed))) - total(creatures(view.deck, pyramid))


def _gain(view: State, player: int, move: Play) -> Iterator[str]:
    card, points = view.deck[move.card], _added(view, player, Placed(*move))
    if points < 0:
        yield _(
            "{card} takes {points} off the pyramid as it stands.",
            card=name_of(card),
            points=-points,
        )
    else:
        yield _(
            "{card} adds {points} to the pyramid as it stands.", card=name_of(card), points=points
        )
    if card.copier:
        yield _("At the end it will copy another creature.")


def _trick(view: State, player: int, move: Play) -> str:
    rival = 1 - player
    replies, play = view.hands[rival], view.committed[rival]
    if play and play.card != HIDDEN:
        replies = (play.card,)
    elif HIDDEN in replies:
        replies = (
            *view.seen[rival],
            *(unseen(view) if len(view.seen[rival]) < len(replies) else ()),
        )
    wins = 0
    for reply in replies:
        one, other = (view.deck[card] for card in put((reply, reply), player, move.card))
        wins += trick(one, other, view.options.hierarchy, view.leader)[0] == player
    if not wins:
        return _("It is sure to lose the trick.")
    if wins == len(replies):
        return _("It is sure to win the trick.")
    return _(
        "It wins the trick against {wins} of the {count} cards that {name} may play.",
        wins=wins,
        count=len(replies),
        name=player_name(rival, view.options.names),
    )


def _swing(view: State, player: int, move: Move) -> Iterator[str]:
    """What a burn, a restore or a copy does to the scores."""
    after = game.scores(game.play(view, player, move)[0].state)
    for seat, before in enumerate(game.scores(view)):
        if before != after[seat]:
            yield _(
                "{name}'s score goes from {before} to {after}.",
                name=player_name(seat, view.options.names),
                before=before,
                after=after[seat],
            )


def _capture(view: State, player: int, move: Capture) -> Iterator[str]:
    card, free = view.decks[move.deck][0], places.open_places(spots(view.pyramids[player]))
    points = max(_added(view, player, Placed(card, at)) for at in free)
    yield _(
        "Played next, {card} would add up to {points}.",
        card=name_of(view.deck[card]),
        points=points,
    )
    other_deck = view.decks[1 - move.deck]
    if player == view.leader and other_deck:
        yield _(
            "It leaves {card} for {name}.",
            card=name_of(view.deck[other_deck[0]]),
            name=player_name(1 - player, view.options.names),
        )


STRATEGY = PyramidStrategy(game)
