"""Questions on what cards and pyramids are worth. Each is a kind that a lesson can `ask`."""

from tutor.course.tasks import Number, Pick, PickAll, WhereToLook, WorkedAnswer
from tutor.errors import BadInput
from tutor.games.pyramid.exercises.moments import lying
from tutor.games.pyramid.exercises.round_questions import SEATS, Player, all_cards
from tutor.games.pyramid.exercises.words import nudge, say
from tutor.games.pyramid.formats.record_reader import Line
from tutor.games.pyramid.rules import places, regions
from tutor.games.pyramid.rules.cards import Card
from tutor.games.pyramid.rules.scoring import (
    Boost,
    Tally,
    creatures,
    owned,
    scores,
    tally,
    tally_of,
)
from tutor.games.pyramid.rules.state import Phase, State
from tutor.games.pyramid.words import narration
from tutor.games.pyramid.words.wording import NAMES, number
from tutor.language import listed
from tutor.pictures.scene import Mark

DRAW = "draw"


def neighbours(state: State, card: str) -> dict[places.Spot, Card]:
    player, placed = lying(state, card)
    pyramid = creatures(state.deck, state.pyramids[player])
    return {at: it for at, it in sorted(pyramid.items()) if at in places.around(placed.at)}


def seeking(worth: Tally) -> list[Boost]:
    """A card's enhancers that look for creatures."""
    return [it for it in worth.boosts if it.enhancer.kind not in ("flat", "on_top", "copy")]


def explain(state: State, card: str) -> str:
    """What a card of a pyramid is worth, and why."""
    worth, name = tally_of(state, card), state.deck[card].name
    if worth is None:
        return say("is-worth-burned", card=name)
    points = number(worth.points)
    if failed := [check for check in worth.checks if not check.holds]:
        why = narration.why_broken(worth.card, failed[0])
        return say("is-worth-broken", why=why, points=points)
    if not (boosts := [it for it in worth.boosts if it.enhancer.kind != "copy"]):
        return say("is-worth-plain", card=name, points=points)
    end = say(
        "is-worth" if worth.bonus else "is-worth-base", base=worth.card.strength, points=points
    )
    flat = all(it.enhancer.kind == "flat" for it in boosts)
    checks = [narration.tell_check(worth.card, it) for it in worth.checks if flat]
    return " ".join([*checks, *(narration.tell_boost(worth, it, state.deck) for it in boosts), end])


def touching(timeline: Line, *, card: str) -> PickAll:
    state = timeline.state
    near = neighbours(state, card).values()
    right, name = regions.cards(it.id for it in near), state.deck[card].name
    says = say("is-touching", card=name, cards=listed(it.name for it in near), count=len(near))
    return PickAll(
        prompt=say("ask-touching", card=name),
        look=WhereToLook(say("look-touching", card=name)),
        about=[regions.card(card)],
        regions=[it for it in all_cards(state, lying(state, card)[0]) if it != regions.card(card)],
        right=WorkedAnswer(right, says),
        why_not=nudge(state, right),
    )


def feeders(timeline: Line, *, card: str) -> PickAll:
    state = timeline.state
    player, _ = lying(state, card)
    worth, name = tally_of(state, card), state.deck[card].name
    if worth is None or not (boosts := seeking(worth)):
        raise BadInput(say("unfit-no-feeders" if worth else "unfit-burned", card=name))
    right = regions.cards(it.id for boost in boosts for it in boost.cards)
    told = (narration.tell_boost(worth._replace(checks=()), it, state.deck) for it in boosts)
    return PickAll(
        prompt=say("ask-feeders", card=name),
        look=WhereToLook(say("look-feeders", card=name)),
        about=[regions.card(card)],
        regions=all_cards(state, player),
        right=WorkedAnswer(right, " ".join(told)),
        why_not=nudge(state, right),
    )


def broken(timeline: Line, *, player: Player = 0) -> PickAll:
    state = timeline.state
    pyramid = creatures(state.deck, state.pyramids[player])
    tallies = [tally(pyramid, at) for at in sorted(pyramid)]
    failed = [(it.card, check) for it in tallies for check in it.checks if not check.holds]
    right = regions.cards(card.id for card, _ in failed)
    says = " ".join(narration.why_broken(*it) for it in failed) or say("is-broken-none")
    return PickAll(
        prompt=say("ask-broken", player=NAMES[player]),
        look=WhereToLook(
            say("look-broken"), regions.cards(it.card.id for it in tallies if it.checks)
        ),
        regions=all_cards(state, player),
        right=WorkedAnswer(right, says),
        why_not=nudge(state, right),
    )


def worth(timeline: Line, *, card: str) -> Number:
    state = timeline.state
    lying(state, card)
    found, name = tally_of(state, card), state.deck[card].name
    points = found.points if found else 0
    looked_at = [it.cards for it in found.checks + found.boosts] if found else []
    others = regions.cards({it.id: 0 for cards in looked_at for it in cards if it.id != card})
    return Number(
        prompt=say("ask-worth", card=name),
        look=WhereToLook(say("look-worth" if found else "look-worth-burned", card=name), others),
        about=[regions.card(card)],
        right=WorkedAnswer(
            points, explain(state, card), [Mark(regions.card(card), number(points))]
        ),
        why_not=lambda _: say("not-worth"),
    )


def total(timeline: Line, *, player: Player = 0) -> Number:
    return _sum(timeline.state, player, "total", [])


def score(timeline: Line, *, player: Player = 0) -> Number:
    return _sum(timeline.state, player, "score", owned(timeline.state, player))


def _sum(state: State, player: int, kind: str, environments: list[str]) -> Number:
    parts = [
        (regions.card(it.card), state.deck[it.card].name, worth.points if worth else 0)
        for it in sorted(state.pyramids[player], key=lambda it: it.at)
        for worth in [tally_of(state, it.card)]
    ]
    for card in environments:
        place = state.deck[card].environment
        parts.append((regions.environment(card), place.name, place.points))
    points = sum(part for _, _, part in parts)
    words = listed(f"{name} {number(part)}" for _, name, part in parts)
    return Number(
        prompt=say(f"ask-{kind}", player=NAMES[player]),
        look=WhereToLook(say(f"look-{kind}")),
        about=[SEATS[player]],
        right=WorkedAnswer(
            points,
            say("is-total", parts=words, points=number(points)),
            [Mark(region, number(part)) for region, _, part in parts],
        ),
        why_not=lambda given: say("not-total-high" if given > points else "not-total-low"),
    )


def winner(timeline: Line, *, told: bool = False) -> Pick:
    event, state = timeline.frames[-1]
    if state.phase is not Phase.OVER:
        raise BadInput(say("unfit-not-over"))
    one, other = map(number, scores(state))
    answer = DRAW if event.player is None else SEATS[event.player]
    return Pick(
        prompt=say("ask-winner-told" if told else "ask-winner", one=one, other=other),
        look=WhereToLook(say("look-winner")),
        regions=SEATS,
        buttons={DRAW: say("a-draw")},
        right=WorkedAnswer(answer, narration.tell(event, state)),
    )
