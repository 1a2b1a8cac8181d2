"""The final count, one event at a time. Only these events carry points."""

from tutor.engine.events import Frame
from tutor.engine.game import Result
from tutor.games.pyramid.rules import regions
from tutor.games.pyramid.rules.cards import Condition, Enhancer
from tutor.games.pyramid.rules.log import Log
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
        for placed in sorted(state.pyramids[player], key=lambda it: it.at):
            log.turn += 1
            if placed.burned:
                causes = (regions.card(placed.card),)
                log.note(state, "score-burned", "burned", player, causes, card=placed.card)
            else:
                _count_card(state, player, tally(pyramid, placed.at), log)
        log.turn += 1
        for card in owned(state, player):
            environment = state.deck[card].environment
            lost = not environment.crowned and not meets(environment, pyramid)
            kind, rule = ("score-kept", "environment-kept") if lost else ("score-place", "score")
            causes, points = (regions.environment(card),), environment.points
            log.note(state, kind, rule, player, causes, (), points, environment=card)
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
        kind = "condition-met" if holds else "condition-broken"
        causes = itself + regions.cards(it.id for it in found if it.id != card)
        also = ("condition", *_reading(condition, worth))
        log.note(state, kind, condition.rule, player, causes, also, card=card, index=index)
    for index, (enhancer, points, found) in enumerate(worth.boosts):
        if enhancer.kind == "copy":
            continue
        causes = itself + regions.cards(it.id for it in found if it.id != card)
        kind, rule, also = "enhancer", enhancer.rule, _reading(enhancer, worth)
        if not points:
            kind = "enhancer-idle"
        elif not worth.enhanced:
            kind, rule, also, points = "enhancer-cancelled", "condition", (rule,), 0
            breakers = [it.id for check in worth.checks if not check.holds for it in check.cards]
            causes = itself + regions.cards(it for it in breakers if it != card)
        log.note(state, kind, rule, player, causes, also, points, card=card, index=index)


def _reading(clause: Condition | Enhancer, worth: Tally) -> tuple[str, ...]:
    """The ruling that settles which creatures a clause looks at."""
    if "adjacent" in clause.kind:
        return ("adjacent",)
    return ("self-count",) if clause.of in worth.card.marks else ()
