"""The final count, one event at a time. Only these events carry points."""

from tutor.engine.events import Frame
from tutor.engine.game import Result
from tutor.games.pyramid.rules import regions
from tutor.games.pyramid.rules.clauses import (
    Condition,
    Copies,
    Enhancer,
    Where,
    looks_near,
    mark_of,
    rule_of,
    where_of,
)
from tutor.games.pyramid.rules.events import Kind, Log
from tutor.games.pyramid.rules.scoring import Tally, creatures, meets, owned, scores, tally
from tutor.games.pyramid.rules.state import PLAYERS, Counted, Phase, State


def result(view: State) -> Result | None:
    if view.phase is not Phase.OVER:
        return None
    one, other = scores(view)
    return Result(None if one == other else int(other > one))


def count(state: State, log: Log) -> State:
    first = len(log)
    for player in PLAYERS:
        pyramid = creatures(state.deck, state.pyramids[player])
        for placed in sorted(state.pyramids[player], key=lambda lying: lying.at):
            log.turn += 1
            if placed.burned:
                causes = (regions.card(placed.card),)
                log.note(state, "score-burned", "burned", player, causes, card=placed.card)
            else:
                _count_card(state, player, tally(pyramid, placed.at), log)
        log.turn += 1
        for card in owned(state, player):
            environment = state.deck[card].environment
            causes, points = (regions.environment(card),), environment.points
            if environment.crowned or meets(environment, pyramid):
                log.note(
                    state, "score-place", "score", player, causes, (), points, environment=card
                )
            else:
                rule = "environment-kept"
                log.note(state, "score-kept", rule, player, causes, (), points, environment=card)
    _keep_score(log, first)
    log.turn += 1
    state = state.done()
    totals = scores(state)
    if totals[0] == totals[1]:
        return log.note(state, "draw", "score-tie", scores=totals)
    winner = totals.index(max(totals))
    return log.note(state, "win", "score", winner, (regions.player(winner),), scores=totals)


def _keep_score(log: Log, first: int) -> None:
    """Give the position at each event from this one on the count up to that event."""
    counted: tuple[Counted, ...] = ()
    for index, (event, state) in enumerate(log[first:], first):
        counted += (Counted(event.player or 0, event.causes[0], event.points),)
        log[index] = Frame(event, state._replace(counted=counted))


def _count_card(state: State, player: int, worth: Tally, log: Log) -> None:
    card = worth.card.id
    itself = (regions.card(card),)
    log.note(state, "score-base", "score", player, itself, (), worth.card.strength, card=card)
    for index, (condition, holds, found) in enumerate(worth.checks):
        kind: Kind = "condition-met" if holds else "condition-broken"
        causes = itself + regions.cards(creature.id for creature in found if creature.id != card)
        also = ("condition", *_reading(condition, worth))
        log.note(state, kind, rule_of(condition), player, causes, also, card=card, index=index)
    for index, (enhancer, points, found) in enumerate(worth.boosts):
        if isinstance(enhancer, Copies):
            continue
        causes = itself + regions.cards(creature.id for creature in found if creature.id != card)
        kind = "enhancer"
        rule, also = rule_of(enhancer), _reading(enhancer, worth)
        if not points:
            kind = "enhancer-idle"
        elif not worth.enhanced:
            kind = "enhancer-cancelled"
            also = (rule,)
            rule = "condition"
            points = 0
            breakers = [
                creature.id for check in worth.checks if not check.holds for creature in check.cards
            ]
            causes = itself + regions.cards(breaker for breaker in breakers if breaker != card)
        log.note(state, kind, rule, player, causes, also, points, card=card, index=index)


def _reading(clause: Condition | Enhancer, worth: Tally) -> tuple[str, ...]:
    """The ruling that settles which creatures a clause looks at."""
    if looks_near(clause):
        return ("adjacent",)
    counts_itself = where_of(clause) is Where.PYRAMID and mark_of(clause) in worth.card.marks
    return ("self-count",) if counts_itself else ()
