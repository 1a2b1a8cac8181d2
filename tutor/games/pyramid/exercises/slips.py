"""The answers of someone who knows the rules, but drops or doubles one item of the working.

An item is a card, its base strength, a condition, an enhancer, a creature that either of those
finds, an environment, or a creature that is counted for a power or an environment.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from tutor.course.tasks import Answer
from tutor.course.teaching import Question
from tutor.games.pyramid.exercises.moments import laid_down, lying, round_over
from tutor.games.pyramid.exercises.round_questions import NOBODY, SEATS, laid, power_frames
from tutor.games.pyramid.rules import game, powers, regions, scoring, tricks
from tutor.games.pyramid.rules.environments import rivals, with_most
from tutor.games.pyramid.rules.places import Spot
from tutor.games.pyramid.rules.scoring import Boost, Check, Creatures, Tally
from tutor.games.pyramid.rules.state import PLAYERS, Line, Phase, State

T = TypeVar("T")


def slips(question: Question) -> Iterator[Answer]:
    state: State = question.timeline.state
    player = question.args.get("player", 0)
    match question.kind:
        case "worth":
            owner, placed = lying(state, question.args["card"])
            yield from _worths(_creatures(state, owner), placed.at)
        case "total":
            yield from _totals(_creatures(state, player))
        case "score":
            yield from _scores(state, player)
        case "broken":
            yield from _broken(_creatures(state, player))
        case "best-play":
            yield from _best_plays(state)
        case "burnable":
            yield from _burnable(question.timeline, player)
        case "owner":
            yield from _owners(question.timeline, question.args["environment"])


def _slipped(items: Sequence[T]) -> Iterator[tuple[T, ...]]:
    """The items with each in turn dropped, and doubled."""
    for index, item in enumerate(items):
        yield (*items[:index], *items[index + 1 :])
        yield (*items, item)


def _creatures(state: State, player: int) -> Creatures:
    return scoring.creatures(state.deck, state.pyramids[player])


def _tallies(pyramid: Creatures, at: Spot) -> Iterator[Tally]:
    """One card's itemised score, with one slip somewhere inside it."""
    true = scoring.tally(pyramid, at)
    for strength in (0, 2 * true.card.strength):
        yield true._replace(card=replace(true.card, strength=strength))
    yield from (true._replace(checks=checks) for checks in _slipped(true.checks))
    yield from (true._replace(boosts=boosts) for boosts in _slipped(true.boosts))
    for check in true.checks:
        for found in _slipped(check.cards):
            seen = Check(check.condition, scoring.holds(check.condition, found), found)
            yield true._replace(checks=_swapped(true.checks, check, seen))
    for boost in true.boosts:
        for found in _slipped(boost.cards):
            added = Boost(boost.enhancer, scoring.adds(boost.enhancer, at, found), found)
            yield true._replace(boosts=_swapped(true.boosts, boost, added))


def _swapped(items: tuple[T, ...], old: T, new: T) -> tuple[T, ...]:
    return tuple(new if item is old else item for item in items)


def _worths(pyramid: Creatures, at: Spot) -> list[int]:
    """A burned card has no working to slip in."""
    return [tally.points for tally in _tallies(pyramid, at)] if at in pyramid else []


def _totals(pyramid: Creatures) -> Iterator[int]:
    true = scoring.total(pyramid)
    for at in pyramid:
        points = scoring.tally(pyramid, at).points
        for seen in (0, 2 * points, *_worths(pyramid, at)):
            yield true - points + seen
        # A card may be overlooked altogether, and so by the others' clauses too.
        yield scoring.total({spot: card for spot, card in pyramid.items() if spot != at})


def _scores(state: State, player: int) -> Iterator[int]:
    pyramid = _creatures(state, player)
    prizes = [state.deck[card].environment.points for card in scoring.owned(state, player)]
    yield from (total + sum(prizes) for total in _totals(pyramid))
    yield from (scoring.total(pyramid) + sum(seen) for seen in _slipped(prizes))


def _broken(pyramid: Creatures) -> Iterator[Answer]:
    broken = {card.id for at, card in pyramid.items() if not scoring.tally(pyramid, at).enhanced}
    for at, card in pyramid.items():
        for tally in _tallies(pyramid, at):
            yield regions.cards(broken - {card.id} if tally.enhanced else broken | {card.id})


def _best_plays(state: State) -> Iterator[Answer]:
    """The moves that look as good as any, after a slip in adding up one of them."""
    player = min(game.movers(state))
    plays = tricks.plays(state, player)
    after = {play: _creatures(laid_down(state, player, play), player) for play in plays}
    true = {play: scoring.total(pyramid) for play, pyramid in after.items()}
    for misjudged, pyramid in after.items():
        totals = list(_totals(pyramid))
        for total in (min(totals), max(totals)):
            seen = {**true, misjudged: total}
            yield from ([play] for play in plays if seen[play] == max(seen.values()))


def _burnable(line: Line, player: int) -> Iterator[Answer]:
    """One fire or water creature more or fewer can tip the balance."""
    for offer in power_frames(line, player, Phase.BURN)[:1]:
        fire = powers.of_type(offer.state, player, "fire")
        water = powers.of_type(offer.state, 1 - player, "water")
        plants = regions.cards(powers.of_type(offer.state, 1 - player, "plant"))
        yield from (plants if len(seen) > len(water) else () for seen in _slipped(fire))
        yield from (plants if len(fire) > len(seen) else () for seen in _slipped(water))


def _owners(line: Line, name: str) -> Iterator[Answer]:
    card = laid(line.state, name)
    environment = line.state.deck[card].environment
    is_over = line.state.phase is Phase.OVER
    is_claimed = line.state.owners[line.state.environments.index(card)] is not None
    # A crown that is still to be won, or a claim of an earlier round, is settled by no count now.
    is_settled = not is_over if environment.crowned else is_over and is_claimed
    if is_settled:
        return
    state = round_over(line).state
    found = rivals(state, environment)
    needed = scoring.needed(environment)
    for player in PLAYERS:
        for seen in _slipped(found[player]):
            counts = [len(seen if seat == player else found[seat]) for seat in PLAYERS]
            if needed is None:
                owner = with_most(state, *counts)
            else:
                takers = [seat for seat in PLAYERS if counts[seat] >= needed]
                owner = state.leader if len(takers) > 1 else min(takers, default=None)
            yield NOBODY if owner is None else SEATS[owner]
