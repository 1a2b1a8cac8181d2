"""Questions on what cards and pyramids are worth. Each is a kind that a lesson can `ask`."""

from typing import assert_never

from tutor.course.tasks import Number, Pick, PickAll, WhereToLook, WorkedAnswer
from tutor.errors import BadInput
from tutor.games.pyramid.exercises.moments import lying
from tutor.games.pyramid.exercises.nudges import nudge
from tutor.games.pyramid.exercises.round_questions import SEATS, Player, all_cards
from tutor.games.pyramid.rules import places, regions
from tutor.games.pyramid.rules.cards import Card
from tutor.games.pyramid.rules.clauses import (
    AdjacentStrength,
    Copies,
    Each,
    Enhancer,
    Flat,
    IfAtLeast,
    OnTop,
    With,
    where_of,
)
from tutor.games.pyramid.rules.scoring import (
    Boost,
    Tally,
    creatures,
    owned,
    points_of,
    scores,
    tally,
    tally_of,
)
from tutor.games.pyramid.rules.state import Line, Phase, State
from tutor.games.pyramid.words import narration
from tutor.games.pyramid.words.conditions import tell_check, why_broken
from tutor.games.pyramid.words.scoring import tell_boost
from tutor.games.pyramid.words.wording import card_name, figure, name_of, player_name
from tutor.language import _, listed, ngettext
from tutor.pictures.scene import Mark

DRAW = "draw"


def neighbours(state: State, card: str) -> dict[places.Spot, Card]:
    player, placed = lying(state, card)
    pyramid = creatures(state.deck, state.pyramids[player])
    return {at: other for at, other in sorted(pyramid.items()) if at in places.around(placed.at)}


def seeking(worth: Tally) -> list[Boost]:
    """A card's enhancers that look for creatures."""
    return [boost for boost in worth.boosts if where_of(boost.enhancer) is not None]


def _can_add(enhancer: Enhancer) -> bool:
    match enhancer:
        case Flat() | IfAtLeast() | OnTop() | Each() | AdjacentStrength() | With():
            return True
        case Copies():
            return False
        case _:
            assert_never(enhancer)


def explain(state: State, card: str) -> str:
    """What a card of a pyramid is worth, and why."""
    worth, name = tally_of(state, card), name_of(state.deck[card])
    if worth is None:
        return _("{card} is burned, so it is worth nothing.", card=name)
    points = figure(worth.points)
    failed = [check for check in worth.checks if not check.holds]
    if failed:
        end = _("So only its base strength counts: {points}.", points=points)
        return f"{why_broken(worth.card, failed[0])} {end}"
    boosts = [boost for boost in worth.boosts if _can_add(boost.enhancer)]
    if not boosts:
        return _(
            "{card} has no enhancer to add, so it is worth its base strength, {points}.",
            card=name,
            points=points,
        )
    if worth.bonus:
        end = _(
            "With its base strength of {base}, that makes {points}.",
            base=worth.card.strength,
            points=points,
        )
    else:
        end = _("So it is worth just its base strength, {points}.", points=points)
    checks = [tell_check(worth.card, check) for check in worth.checks if not seeking(worth)]
    return " ".join([*checks, *(tell_boost(worth, boost, state.deck) for boost in boosts), end])


def touching(timeline: Line, *, card: str) -> PickAll:
    state = timeline.state
    near = neighbours(state, card).values()
    right, name = regions.cards(creature.id for creature in near), name_of(state.deck[card])
    if near:
        says = ngettext(
            "Only {cards} touches {card}.",
            "{cards} touch {card}.",
            len(near),
            card=name,
            cards=listed(map(name_of, near)),
        )
    else:
        says = _("No face-up card touches {card}.", card=name)
    return PickAll(
        prompt=_("Find every card that touches {card}.", card=name),
        look=WhereToLook(_("Look beside {card}, then under it, then above it.", card=name)),
        about=[regions.card(card)],
        regions=[
            region
            for region in all_cards(state, lying(state, card)[0])
            if region != regions.card(card)
        ],
        right=WorkedAnswer(right, says),
        why_not=nudge(state, right),
    )


def feeders(timeline: Line, *, card: str) -> PickAll:
    state = timeline.state
    player = lying(state, card)[0]
    worth, name = tally_of(state, card), name_of(state.deck[card])
    if worth is None:
        raise BadInput(_("{card} is burned, so it has no enhancer to ask about.", card=name))
    boosts = seeking(worth)
    if not boosts:
        raise BadInput(_("{card} has no enhancer that looks for other creatures.", card=name))
    right = regions.cards(creature.id for boost in boosts for creature in boost.cards)
    told = (tell_boost(worth._replace(checks=()), boost, state.deck) for boost in boosts)
    return PickAll(
        prompt=_("Find every creature that counts for {card}’s enhancer.", card=name),
        look=WhereToLook(
            _(
                "Read {card}’s enhancer. "
                "Does it look at the whole pyramid, or only at cards that touch it?",
                card=name,
            )
        ),
        about=[regions.card(card)],
        regions=all_cards(state, player),
        right=WorkedAnswer(right, " ".join(told)),
        why_not=nudge(state, right),
    )


def broken(timeline: Line, *, player: Player = 0) -> PickAll:
    state = timeline.state
    pyramid = creatures(state.deck, state.pyramids[player])
    tallies = [tally(pyramid, at) for at in sorted(pyramid)]
    failed = [
        (counted.card, check) for counted in tallies for check in counted.checks if not check.holds
    ]
    right = regions.cards(card.id for card, _check in failed)
    says = " ".join(why_broken(*pair) for pair in failed) or _(
        "Every condition in this pyramid holds."
    )
    return PickAll(
        prompt=_(
            "Find every card in {player}’s pyramid whose condition is broken.",
            player=player_name(player),
        ),
        look=WhereToLook(
            _("A condition has a small lock before it. Check each one against this pyramid only."),
            regions.cards(counted.card.id for counted in tallies if counted.checks),
        ),
        regions=all_cards(state, player),
        right=WorkedAnswer(right, says),
        why_not=nudge(state, right),
    )


def worth(timeline: Line, *, card: str) -> Number:
    state = timeline.state
    lying(state, card)
    found, name = tally_of(state, card), name_of(state.deck[card])
    points = points_of(state, card)
    if found:
        hint = _(
            "Start with {card}’s base strength. Check any condition. "
            "Then see what its enhancer finds.",
            card=name,
        )
    else:
        hint = _("See which way up {card} lies.", card=name)
    looked_at = [clause.cards for clause in found.checks + found.boosts] if found else []
    others = regions.cards(
        {other.id: 0 for cards in looked_at for other in cards if other.id != card}
    )
    return Number(
        prompt=_("How many points is {card} worth now?", card=name),
        look=WhereToLook(hint, others),
        about=[regions.card(card)],
        right=WorkedAnswer(
            points, explain(state, card), [Mark(regions.card(card), figure(points))]
        ),
        why_not=lambda given: _(
            "Take it in three steps: the base strength, the condition, the enhancer."
        ),
    )


def total(timeline: Line, *, player: Player = 0) -> Number:
    prompt = _(
        "How many points are {player}’s creatures worth together?", player=player_name(player)
    )
    hint = _("Go card by card: base strength, condition, enhancer. Then add them up.")
    return _sum(timeline.state, player, [], prompt, hint)


def score(timeline: Line, *, player: Player = 0) -> Number:
    prompt = _(
        "What is {player}’s score, with creatures and environments?", player=player_name(player)
    )
    hint = _("Go card by card: base strength, condition, enhancer. Then add the environments.")
    return _sum(timeline.state, player, owned(timeline.state, player), prompt, hint)


def _sum(state: State, player: int, environments: list[str], prompt: str, hint: str) -> Number:
    parts = [
        (
            regions.card(placed.card),
            card_name(state.deck, placed.card),
            points_of(state, placed.card),
        )
        for placed in sorted(state.pyramids[player], key=lambda placed: placed.at)
    ]
    for card in environments:
        place = state.deck[card].environment
        parts.append((regions.environment(card), name_of(place), place.points))
    points = sum(part for _region, _name, part in parts)
    words = listed(f"{name} {figure(part)}" for _region, name, part in parts)

    def why_not(given: int) -> str:
        if given > points:
            return _("That is too many. Is a condition broken, or a card burned?")
        if environments:
            return _("That is too few. Did you miss an enhancer or an environment?")
        return _("That is too few. Did you miss a card or an enhancer?")

    return Number(
        prompt=prompt,
        look=WhereToLook(hint),
        about=[SEATS[player]],
        right=WorkedAnswer(
            points,
            _("{parts}: that makes {points}.", parts=words, points=figure(points)),
            [Mark(region, figure(part)) for region, _name, part in parts],
        ),
        why_not=why_not,
    )


def winner(timeline: Line, *, told: bool = False) -> Pick:
    event, state = timeline.frames[-1]
    if state.phase is not Phase.OVER:
        raise BadInput(_("This question needs a finished game."))
    one, other = map(figure, scores(state))
    answer = DRAW if event.player is None else SEATS[event.player]
    prompt = _("The game is over. Who wins?")
    if told:
        prompt = _(
            "The final scores are {one} for Player 1 and {other} for Player 2. Who wins?",
            one=one,
            other=other,
        )
    return Pick(
        prompt=prompt,
        look=WhereToLook(_("Only the final scores matter. Tricks give no points.")),
        regions=SEATS,
        buttons={DRAW: _("It is a draw")},
        right=WorkedAnswer(answer, narration.tell(event, state)),
    )
