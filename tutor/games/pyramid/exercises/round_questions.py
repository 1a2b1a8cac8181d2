"""Questions on what happens in a round. Each is a kind that a lesson can `ask`."""

from typing import Literal

from tutor.course.tasks import Pick, PickAll, WhereToLook, WorkedAnswer
from tutor.errors import BadInput
from tutor.games.pyramid.exercises.moments import mover, round_over, this_round
from tutor.games.pyramid.exercises.positions import environment_card
from tutor.games.pyramid.exercises.words import nudge, say
from tutor.games.pyramid.formats.record_reader import Line
from tutor.games.pyramid.rules import captures, regions, scoring
from tutor.games.pyramid.rules.cards import MARKS
from tutor.games.pyramid.rules.environments import rivals
from tutor.games.pyramid.rules.places import open_places
from tutor.games.pyramid.rules.state import PLAYERS, Cards, Phase, State, spots
from tutor.games.pyramid.words import narration, twin
from tutor.games.pyramid.words.wording import NAMES, card_names, demand
from tutor.language import listed

Player = Literal[0, 1]
NOBODY = "nobody"
SEATS = tuple(map(regions.player, PLAYERS))


def all_cards(state: State, *players: int) -> tuple[str, ...]:
    return regions.cards(it.card for player in players for it in state.pyramids[player])


def find(timeline: Line, *, mark: str, player: Player = 0) -> PickAll:
    if mark not in MARKS:
        raise BadInput(say("unfit-mark", word=mark[:40]))
    state = timeline.state
    found = scoring.having(mark, scoring.creatures(state.deck, state.pyramids[player]))
    right = regions.cards(card.id for card in found)
    names = listed(card.name for card in found)
    return PickAll(
        prompt=say("ask-find", mark=mark, player=NAMES[player]),
        look=WhereToLook(say("look-find")),
        regions=all_cards(state, player),
        right=WorkedAnswer(right, say("is-find", mark=mark, cards=names, count=len(found))),
        why_not=nudge(state, right),
    )


def places(timeline: Line) -> PickAll:
    state = timeline.state
    player = mover(state, Phase.PLAY)
    taken = spots(state.pyramids[player])
    free = open_places(taken)
    right = [regions.place(player, at) for at in free]
    words = listed((narration.where(state, player, at) for at in free), "or")
    shown = sorted({*twin.outline(state, player), *free} - taken)
    return PickAll(
        prompt=say("ask-places", player=NAMES[player]),
        look=WhereToLook(say("look-places")),
        regions=[regions.place(player, at) for at in shown],
        right=WorkedAnswer(right, say("is-places", places=words)),
        why_not=nudge(state, right),
    )


def trick(timeline: Line) -> Pick:
    (reveal, before), (event, state), *_ = this_round(timeline)
    played = reveal.facts["cards"]
    one, other = (state.deck[card].name for card in played)
    key = "ask-trick-tie" if event.kind == "trick-tie" and event.turn > 1 else "ask-trick"
    return Pick(
        prompt=say(key, one=one, other=other, player=NAMES[before.leader]),
        look=WhereToLook(say("look-trick")),
        about=regions.cards(played),
        regions=regions.cards(played),
        right=WorkedAnswer(regions.card(played[state.leader]), narration.tell(event, state)),
        why_not=lambda _: say("not-trick", card=(other, one)[state.leader]),
    )


def burnable(timeline: Line, *, player: Player = 0) -> PickAll:
    state = timeline.state
    fire = scoring.having("fire", scoring.creatures(state.deck, state.pyramids[player]))
    water = scoring.having("water", scoring.creatures(state.deck, state.pyramids[1 - player]))
    counted = regions.cards(card.id for card in fire + water)
    return _power(timeline, player, Phase.BURN, all_cards(state, 1 - player), counted)


def restorable(timeline: Line, *, player: Player = 0) -> PickAll:
    return _power(timeline, player, Phase.RESTORE, all_cards(timeline.state, *PLAYERS), ())


def _power(timeline: Line, player: int, phase: Phase, choices: Cards, look: Cards) -> PickAll:
    frames, state = list(this_round(timeline)), timeline.state
    card = frames[0].event.facts["cards"][player]
    kind, type_ = ("burnable", "fire") if phase is Phase.BURN else ("restorable", "water")
    words = {"player": NAMES[player], "rival": NAMES[1 - player], "card": state.deck[card].name}
    offers = [it for it in frames if it.event.rule == phase.value and it.event.player == player]
    right: Cards = ()
    if state.deck[card].type != type_:
        says = say(f"is-{kind}-not-{type_}", **words)
    elif not offers:
        raise BadInput(say("unfit-phase", what=phase.value))
    elif len(offers) > 1:
        raise BadInput(say("unfit-too-late"))
    else:
        event, says = offers[0].event, narration.tell(*offers[0])
        right = regions.cards(event.facts["plants"] if event.kind.startswith("may-") else ())
    prompt = say(f"ask-{kind}", **words)
    if fresh := [c for event, _ in frames if event.kind == "burn" for c in event.facts["plants"]]:
        told = f"{say('is-burned-now', cards=card_names(state.deck, fresh))} {prompt}"
        prompt = told if phase is Phase.RESTORE else prompt
    return PickAll(
        prompt=prompt,
        look=WhereToLook(say(f"look-{kind}", **words), look),
        about=[regions.card(card)],
        regions=choices,
        right=WorkedAnswer(right, says),
        why_not=nudge(state, right),
    )


def first(timeline: Line) -> Pick:
    state = timeline.state
    player = mover(state, Phase.BURN, Phase.RESTORE, Phase.COPY)
    if "choice-order" not in timeline.frames[-1].event.also:
        raise BadInput(say("unfit-not-both"))
    played = regions.cards(next(this_round(timeline)).event.facts["cards"])
    return Pick(
        prompt=say("ask-first", power=state.phase.value),
        look=WhereToLook(say("look-first")),
        about=played,
        regions=SEATS,
        right=WorkedAnswer(SEATS[player], say("is-first", player=NAMES[player])),
    )


def decks(timeline: Line) -> PickAll:
    state = timeline.state
    player = mover(state, Phase.CAPTURE)
    card, allowed = state.todo[0].card, captures.captures(state, player)
    right = [regions.deck(move.deck) for move in allowed]
    words = {"player": NAMES[player], "rival": NAMES[1 - player], "card": state.deck[card].name}
    taken = state.taken
    ground = captures.ground(state, player) if all(state.decks) else "last"
    return PickAll(
        prompt=say("ask-decks-winner", **words)
        if taken is None
        else say("ask-decks-loser", deck=taken + 1, **words),
        look=WhereToLook(say("look-decks", **words)),
        about=[regions.card(card)],
        regions=[regions.deck(index) for index in PLAYERS],
        right=WorkedAnswer(right, say(f"is-decks-{ground}", deck=allowed[0].deck + 1, **words)),
        then=timeline.play(player, allowed[0]),
        why_not=nudge(state, right),
    )


def laid(state: State, environment: str) -> str:
    """The card of one of this position's environments."""
    if (card := environment_card(state.deck, environment)) not in state.environments:
        raise BadInput(say("unfit-not-laid", word=environment[:40]))
    return card


def owner(timeline: Line, *, environment: str) -> Pick:
    card = laid(timeline.state, environment)
    place, over = timeline.state.deck[card].environment, timeline.state.phase is Phase.OVER
    if not over:
        mover(timeline.state, Phase.CAPTURE)
    line = round_over(timeline)
    state = line.state
    taker, counts = (
        state.owners[state.environments.index(card)],
        list(map(len, rivals(state, place))),
    )
    told = [
        frame
        for frame in line.frames[0 if place.crowned else len(timeline.frames) :]
        if frame.event.facts.get("environment") == card and not frame.event.kind.startswith("score")
    ]
    if told:
        says = narration.tell(*told[0])
    elif place.crowned:
        says = say("is-owner-waits", place=place.name)
    elif taker is None:
        one, other = counts
        says = say("is-owner-unmet", place=place.name, demand=demand(place), one=one, other=other)
    else:
        says = say("is-owner-kept", place=place.name, demand=demand(place), player=NAMES[taker])
    return Pick(
        prompt=say("ask-owner-end" if over else "ask-owner-now", place=place.name),
        look=WhereToLook(say("look-owner", place=place.name)),
        about=[regions.environment(card)],
        regions=SEATS,
        buttons={NOBODY: say("nobody")},
        right=WorkedAnswer(NOBODY if taker is None else SEATS[taker], says),
        then=line,
    )
