"""What the coach knows of the pyramid game."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from math import tanh
from random import Random
from typing import assert_never

from tutor.coach.strategy import Chances, Strategy
from tutor.engine.timeline import Timeline
from tutor.games.pyramid.coach import playout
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
    Phase,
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

_PATIENCE = 50_000
_BLUR = 4
"""Points for each round to come. A playout won by less than about this counts as a near thing."""
_WORLDS = 12
_NOTABLE = {"claim": "claim", "claim-both": "claim", "may-burn": "burn", "may-restore": "restore"}


class PyramidStrategy(Strategy[State, Move]):
    whole_turns = False
    playouts = 40  # Few are needed, since each gives a margin and not just a winner.
    equipment_title = phrase("Deck")
    length_title = phrase("Game length, in choices")
    pieces_title = phrase("Wins with each card in the pyramid")

    def after(self, state: State, player: int, moves: Iterable[Move]) -> State:
        for move in moves:
            state = game.after(state, player, move)
        return state

    def playout(self, state: State, player: int, turn: Sequence[Move], rng: Random) -> Chances:
        blur = max(_BLUR * (ROUNDS - len(state.pyramids[0])), 1)
        state = self.after(state, player, turn)
        while movers := game.movers(state):
            mover = min(movers)
            state = game.after(state, mover, playout.habit(state, mover, rng))
        first = (1 + tanh(playout.lead(state) / blur)) / 2
        return first, 1 - first

    def habit(self, view: State, player: int, rng: Random) -> Sequence[Move]:
        return [playout.habit(view, player, rng)]

    def known(self, view: State, player: int) -> State | None:
        rival = 1 - player
        in_hand = max(view.hands[rival].count(HIDDEN) - len(view.seen[rival]), 0)
        in_decks = sum(deck.count(HIDDEN) for deck in view.decks)
        hidden = in_hand + in_decks
        if hidden and (len(unseen(view)) != hidden or (in_decks and hidden > 1)):
            return None
        if (play := view.committed[rival]) and play.card == HIDDEN:
            if len(places.open_places(spots(view.pyramids[rival]))) > 1:
                return None  # Its place shows, which a simultaneous choice would not know.
            view = view._replace(committed=put(view.committed, rival, None))
        return game.sample(view, Random(0))

    def patience(self, state: State) -> int | None:
        to_play = ROUNDS - len(state.pyramids[0])
        if to_play <= 1:
            return _PATIENCE
        return 0 if state.round == ROUNDS - 1 else None

    def reasons(self, view: State, player: int, turn: Sequence[Move], rng: Random) -> list[str]:
        match move := turn[0]:
            case Play():
                sure = [*_gain(view, player, move), _trick(view, player, move)]
                return [*sure, *_round(view, player, move, rng)]
            case Capture():
                return list(_capture(view, player, move))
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
            for card in (deck[it.card] for it in timeline.state.pyramids[player])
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


def _round(view: State, player: int, move: Play, rng: Random) -> Iterator[str]:
    """What else happens when the round is played out against some of the cards that may come."""
    happened = Counter[tuple[str, str]]()
    for _world in range(_WORLDS):
        frames = [*game.play(game.sample(view, rng), player, move)]
        while (state := frames[-1].state).round == view.round and (movers := game.movers(state)):
            mover = min(movers)
            playing = state.phase is Phase.PLAY
            reply = (
                rng.choice(game.moves(state, mover))
                if playing
                else playout.habit(state, mover, rng)
            )
            frames += game.play(state, mover, reply)
        for event, _state in frames:
            if event.player == player and (kind := _NOTABLE.get(event.kind)):
                happened[kind, event.facts.get("environment", "")] += 1
    for (kind, card), times in sorted(happened.items()):
        sure = times == _WORLDS
        if kind == "burn":
            yield _("It should get to burn a plant.") if sure else _("It may get to burn a plant.")
        elif kind == "restore":
            yield (
                _("It should get to restore a plant.")
                if sure
                else _("It may get to restore a plant.")
            )
        else:
            prize = view.deck[card].environment
            words = {"name": name_of(prize), "points": prize.points}
            yield (
                _("It should claim {name}, worth {points}.", **words)
                if sure
                else _("It may claim {name}, worth {points}.", **words)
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
    if player == view.leader and (other := view.decks[1 - move.deck]):
        yield _(
            "It leaves {card} for {name}.",
            card=name_of(view.deck[other[0]]),
            name=player_name(1 - player, view.options.names),
        )


STRATEGY = PyramidStrategy(game)
