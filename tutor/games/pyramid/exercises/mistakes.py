"""The one thing that each misreading gets wrong. `believers` works out what follows from it."""

from collections.abc import Collection
from dataclasses import replace
from typing import assert_never

from tutor.games.pyramid.exercises.believers import Clauses, Duel, Seen, surroundings
from tutor.games.pyramid.exercises.moments import lying
from tutor.games.pyramid.exercises.score_questions import neighbours
from tutor.games.pyramid.rules import captures, places, powers, scoring
from tutor.games.pyramid.rules.cards import Card
from tutor.games.pyramid.rules.clauses import (
    AdjacentStrength,
    AtLeast,
    Condition,
    Copies,
    Each,
    Enhancer,
    Environment,
    Flat,
    IfAtLeast,
    NoneOf,
    OnTop,
    With,
    looks_near,
    mark_of,
)
from tutor.games.pyramid.rules.environments import rivals, with_most
from tutor.games.pyramid.rules.scoring import Creatures, Finder, Tally
from tutor.games.pyramid.rules.state import Phase, State, put
from tutor.games.pyramid.words.conditions import why_broken
from tutor.games.pyramid.words.wording import (
    card_name,
    card_names,
    creature_kind,
    figure,
    name_of,
    player_name,
    signed,
)
from tutor.language import _, listed, ngettext


def strength_beats_type(state: State, duel: Duel) -> Seen[Duel] | None:
    """They see two cards of one type."""
    if duel.one.type == duel.other.type or duel.one.strength == duel.other.strength:
        return None
    seen = duel._replace(other=replace(duel.other, type=duel.one.type))
    won, lost = _winner_first(state, seen)
    says = _(
        "You went by strength: {won}’s {won_strength} against {lost}’s {lost_strength}. "
        "But their types differ, and then type decides.",
        won=name_of(won),
        won_strength=won.strength,
        lost=name_of(lost),
        lost_strength=lost.strength,
    )
    return Seen(seen, says)


def types_in_a_cycle(state: State, duel: Duel) -> Seen[Duel] | None:
    """They see plant above water."""
    if {duel.one.type, duel.other.type} != {"plant", "water"}:
        return None
    seen = duel._replace(hierarchy=duel.hierarchy - {("water", "plant")} | {("plant", "water")})
    won, lost = _winner_first(state, seen)
    return Seen(
        seen,
        _(
            "You let {won}, a plant, beat {lost}, which is water. "
            "But the types are a ladder, with plant at the bottom.",
            won=name_of(won),
            lost=name_of(lost),
        ),
    )


def enhancers_in_trick(state: State, duel: Duel) -> Seen[Duel] | None:
    """They take each card's points for its strength."""
    one, other = (
        replace(creature, strength=scoring.points_of(state, creature.id))
        for creature in (duel.one, duel.other)
    )
    if one.type != other.type or one.strength == other.strength:
        return None
    seen = duel._replace(one=one, other=other)
    won, lost = _winner_first(state, seen)
    says = _(
        "You counted enhancers, which makes {won} {more} and {lost} {fewer}. "
        "But a trick uses base strength only.",
        won=name_of(won),
        more=figure(won.strength),
        lost=name_of(lost),
        fewer=figure(lost.strength),
    )
    return Seen(seen, says)


def loser_takes_any(state: State, player: int) -> Seen[State] | None:
    """They forget which deck the winner used."""
    if state.taken is None or captures.ground(state, player) != "loser":
        return None
    says = _(
        "You let {player} take from deck {deck}. "
        "But the winner used that deck, and {card} is not a plant.",
        player=player_name(player),
        deck=state.taken + 1,
        card=card_name(state.deck, state.todo[0].card),
    )
    return Seen(state._replace(taken=None), says)


def base_first(
    state: State, player: int, free: tuple[places.Spot, ...]
) -> Seen[list[places.Spot]] | None:
    """They overlook the higher places while the base has room."""
    base, higher = [at for at in free if not at[0]], [at for at in free if at[0]]
    if not (base and higher):
        return None
    under = [
        placed.card
        for at in places.under(higher[0])
        for placed in state.pyramids[player]
        if placed.at == at
    ]
    says = _(
        "You waited for a full base. "
        "But a card can already go above {cards}, with two cards under it.",
        cards=card_names(state.deck, under),
    )
    return Seen(base, says)


def burns_on_equal(state: State, player: int) -> Seen[State] | None:
    """When fire and water are level, they see one water creature too few."""
    fire, water = powers.of_type(state, player, "fire"), powers.of_type(state, 1 - player, "water")
    if len(fire) != len(water):
        return None
    return Seen(
        _without(state, 1 - player, water[:1]),
        _(
            "You burned at {count} fire against {count} water. But equal is not enough: "
            "it takes more fire than water.",
            count=len(fire),
        ),
    )


def burns_only_new(state: State, player: int) -> Seen[State] | None:
    """They overlook the plants of earlier rounds."""
    newest = state.pyramids[1 - player][-1].card
    old = [card for card in powers.burnable(state, player) if card != newest]
    if not old:
        return None
    says = _(
        "You left out {cards}, from an earlier round. "
        "But fire can burn any plant in that pyramid, old or new.",
        cards=card_names(state.deck, old),
    )
    return Seen(_without(state, 1 - player, old), says)


def instant_goes_to_most(state: State, environment: Environment) -> Seen[bool] | None:
    """They see a crown on every environment."""
    if environment.crowned:
        return None
    place = name_of(environment)
    if state.phase is not Phase.OVER:
        return Seen(
            True,
            _(
                "You left {place} for the end of the game. "
                "But it has no crown, so it goes at once to the first player who meets it.",
                place=place,
            ),
        )
    counts = [len(found) for found in rivals(state, environment)]
    owner = with_most(state, *counts)
    if owner is None:
        says = _(
            "You left {place} with nobody, as the players are level. "
            "But only an environment with a crown goes to the most.",
            place=place,
        )
    elif counts[0] == counts[1]:
        says = _(
            "You gave {place} to {player} for winning the last trick, as the players are level. "
            "But only an environment with a crown waits for the end.",
            place=place,
            player=player_name(owner),
        )
    else:
        says = _(
            "You gave {place} to {player} for having more, {more} against {fewer}. "
            "But only an environment with a crown goes to the most.",
            place=place,
            player=player_name(owner),
            more=max(counts),
            fewer=min(counts),
        )
    return Seen(True, says)


def burned_still_scores(state: State, card: str) -> Seen[Tally] | None:
    """They see a burned card's base strength."""
    if scoring.tally_of(state, card):
        return None
    burned = state.deck[card]
    return Seen(
        Tally(burned, (), ()),
        _(
            "You counted {card}’s {points}. "
            "But {card} is burned, and a burned card scores nothing.",
            card=name_of(burned),
            points=burned.strength,
        ),
    )


def ignores_conditions(state: State, card: str) -> Seen[Tally] | None:
    """They see no conditions."""
    worth = scoring.tally_of(state, card)
    if worth is None or worth.enhanced:
        return None
    seen = worth._replace(checks=())
    counted = _(
        "You counted {card}’s {points}, though its condition is broken.",
        card=name_of(worth.card),
        points=signed(seen.bonus),
    )
    why = why_broken(worth.card, next(check for check in worth.checks if not check.holds))
    return Seen(seen, f"{counted} {why}")


def condition_cancels_base(state: State, card: str) -> Seen[Tally] | None:
    """They see no strength on a card whose condition is broken."""
    worth = scoring.tally_of(state, card)
    if worth is None or worth.enhanced:
        return None
    says = _(
        "You gave {card} nothing, as its condition is broken. But that stops only its enhancer: "
        "its base strength of {points} still counts.",
        card=name_of(worth.card),
        points=worth.card.strength,
    )
    return Seen(worth._replace(card=replace(worth.card, strength=0)), says)


def leaves_itself_out(state: State, card: str, clauses: Clauses) -> Seen[Finder] | None:
    """They overlook the card itself among those that it counts."""

    def finds(clause: Condition | Enhancer, at: places.Spot, pyramid: Creatures) -> list[Card]:
        found = scoring.concerned(clause, at, pyramid)
        return [other for other in found if not _says_for_each(clause) or other.id != card]

    pyramid, at = surroundings(state, card)
    for clause in clauses:
        if finds(clause, at, pyramid) != scoring.concerned(clause, at, pyramid):
            says = _(
                "You left out {card} itself. "
                "It is a {of} creature too, so it counts for its own enhancer.",
                card=card_name(state.deck, card),
                of=creature_kind(mark_of(clause)),
            )
            return Seen(finds, says)
    return None


def adjacent_in_row(state: State, card: str, clauses: Clauses) -> Seen[Finder] | None:
    """They overlook the neighbours above and below."""
    row = lying(state, card)[1].at[0]
    far = [creature for at, creature in neighbours(state, card).items() if at[0] != row]

    def finds(clause: Condition | Enhancer, at: places.Spot, pyramid: Creatures) -> list[Card]:
        found = scoring.concerned(clause, at, pyramid)
        return [other for other in found if not looks_near(clause) or other not in far]

    pyramid, at = surroundings(state, card)
    near = [clause for clause in clauses if looks_near(clause)]
    missed = [
        name_of(creature)
        for creature in far
        if any(creature in scoring.concerned(clause, at, pyramid) for clause in near)
    ]
    if not missed:
        return None
    return Seen(
        finds,
        ngettext(
            "You looked only along {card}’s own row. "
            "But {cards} touches it too, from above or below.",
            "You looked only along {card}’s own row. "
            "But {cards} touch it too, from above or below.",
            len(missed),
            card=card_name(state.deck, card),
            cards=listed(missed),
        ),
    )


def counts_the_rivals(state: State, card: str, clauses: Clauses) -> Seen[Finder] | None:
    """They let a clause that looks at a whole pyramid look at the other one too."""
    others = scoring.creatures(state.deck, state.pyramids[1 - lying(state, card)[0]])

    def strays(clause: Condition | Enhancer) -> list[Card]:
        is_wide = mark_of(clause) and not looks_near(clause)
        return scoring.having(mark_of(clause), others) if is_wide else []

    def finds(clause: Condition | Enhancer, at: places.Spot, pyramid: Creatures) -> list[Card]:
        return scoring.concerned(clause, at, pyramid) + strays(clause)

    counted = dict.fromkeys(name_of(stray) for clause in clauses for stray in strays(clause))
    if not counted:
        return None
    says = _(
        "You counted {cards}, in the other pyramid. But {card} looks only at its own pyramid.",
        cards=listed(counted),
        card=card_name(state.deck, card),
    )
    return Seen(finds, says)


def _says_for_each(clause: Condition | Enhancer) -> bool:
    match clause:
        case Each():
            return True
        case AtLeast() | NoneOf():
            return False
        case Flat() | IfAtLeast() | OnTop() | AdjacentStrength() | With() | Copies():
            return False
        case _:
            assert_never(clause)


def _winner_first(state: State, duel: Duel) -> tuple[Card, Card]:
    return (duel.other, duel.one) if duel.winner(state) else (duel.one, duel.other)


def _without(state: State, player: int, cards: Collection[str]) -> State:
    pyramid = tuple(placed for placed in state.pyramids[player] if placed.card not in cards)
    return state._replace(pyramids=put(state.pyramids, player, pyramid))
