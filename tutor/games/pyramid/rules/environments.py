"""Who gets an environment: instant ones after each round, crowned ones at the end."""

from tutor.games.pyramid.rules import regions
from tutor.games.pyramid.rules.clauses import Environment, rule_of
from tutor.games.pyramid.rules.events import Kind, Log
from tutor.games.pyramid.rules.scoring import before_copying, counted, creatures, meets
from tutor.games.pyramid.rules.state import PLAYERS, Cards, State


def claim(state: State, log: Log) -> State:
    """Give each unclaimed instant environment to whoever meets it. A copy does not count."""
    pyramids = [before_copying(state.deck, pyramid) for pyramid in state.pyramids]
    for index, card in enumerate(state.environments):
        environment = state.deck[card].environment
        if state.owners[index] is not None or environment.crowned:
            continue
        if takers := [player for player in PLAYERS if meets(environment, pyramids[player])]:
            both = len(takers) > 1
            taker = state.leader if both else takers[0]
            found = tuple(creature.id for creature in counted(environment, pyramids[taker]))
            state = log.note(
                _given(state, index, taker),
                "claim-both" if both else "claim",
                "environment-claim",
                taker,
                (regions.environment(card), *regions.cards(found)),
                (rule_of(environment),),
                environment=card,
                cards=found,
            )
    return state


def crown(state: State, log: Log) -> State:
    """Give each crowned environment to whoever has more."""
    for index, card in enumerate(state.environments):
        environment = state.deck[card].environment
        if not environment.crowned:
            continue
        found = rivals(state, environment)
        one, other = map(len, found)
        taker = with_most(state, one, other)
        kind: Kind
        if one != other:
            kind, rule = "most", rule_of(environment)
        else:
            kind, rule = "most-tied" if taker is None else "most-last-trick", "most-tie"
        causes = (regions.environment(card), *regions.cards(found[0] + found[1]))
        also = (rule_of(environment), "end")
        state = _given(state, index, taker)
        log.note(state, kind, rule, taker, causes, also, environment=card, counts=(one, other))
    return state


def with_most(state: State, one: int, other: int) -> int | None:
    """Who takes a crown, given how many creatures each player has for it."""
    if one != other:
        return int(other > one)
    return state.leader if one and state.options.most_tie == "last_trick" else None


def rivals(state: State, environment: Environment) -> list[Cards]:
    """Each player's creatures that count towards an environment."""
    pyramids = (creatures(state.deck, pyramid) for pyramid in state.pyramids)
    return [tuple([card.id for card in counted(environment, pyramid)]) for pyramid in pyramids]


def _given(state: State, index: int, player: int | None) -> State:
    return state._replace(owners=(*state.owners[:index], player, *state.owners[index + 1 :]))
