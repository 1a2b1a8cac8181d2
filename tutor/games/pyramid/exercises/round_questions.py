"""Questions on what happens in a round. Each is a kind that a lesson can `ask`."""

from typing import Literal

from tutor.course.tasks import Pick, PickAll, WhereToLook, WorkedAnswer
from tutor.engine.events import Frame
from tutor.errors import BadInput
from tutor.games.pyramid.exercises.moments import mover, not_in, round_over, this_round
from tutor.games.pyramid.exercises.nudges import nudge
from tutor.games.pyramid.exercises.positions import environment_card
from tutor.games.pyramid.rules import captures, regions, scoring
from tutor.games.pyramid.rules.cards import MARKS
from tutor.games.pyramid.rules.environments import rivals
from tutor.games.pyramid.rules.places import open_places
from tutor.games.pyramid.rules.state import PLAYERS, Cards, Line, Phase, State, spots
from tutor.games.pyramid.words import narration, twin
from tutor.games.pyramid.words.cards import demand
from tutor.games.pyramid.words.moves import place_name
from tutor.games.pyramid.words.wording import card_names, creature_kind, name_of, player_name
from tutor.language import _, listed, ngettext

Player = Literal[0, 1]
NOBODY = "nobody"
SEATS = tuple(map(regions.player, PLAYERS))


def all_cards(state: State, *players: int) -> tuple[str, ...]:
    return regions.cards(placed.card for player in players for placed in state.pyramids[player])


def find(timeline: Line, *, mark: str, player: Player = 0) -> PickAll:
    if mark not in MARKS:
        raise BadInput(_('"{word}" is not a type, a time or a trait.', word=mark[:40]))
    state = timeline.state
    found = scoring.having(mark, scoring.creatures(state.deck, state.pyramids[player]))
    right = regions.cards(card.id for card in found)
    names = listed(name_of(card) for card in found)
    of = creature_kind(mark)
    if found:
        says = ngettext(
            "Only {cards} is a {of} creature.",
            "{cards} are {of} creatures.",
            len(found),
            cards=names,
            of=of,
        )
    else:
        says = _("None of them is a {of} creature.", of=of)
    return PickAll(
        prompt=_(
            "Find every {of} creature in {player}’s pyramid.", of=of, player=player_name(player)
        ),
        look=WhereToLook(
            _("Look at the small round signs on each card. Choose a card to see its signs named.")
        ),
        regions=all_cards(state, player),
        right=WorkedAnswer(right, says),
        why_not=nudge(state, right),
    )


def places(timeline: Line) -> PickAll:
    state = timeline.state
    player = mover(state, Phase.PLAY)
    taken = spots(state.pyramids[player])
    free = open_places(taken)
    right = [regions.place(player, at) for at in free]
    words = listed((place_name(state, player, at) for at in free), "or")
    shown = sorted({*twin.outline(state, player), *free} - taken)
    return PickAll(
        prompt=_("Find every place where {player}’s next card may go.", player=player_name(player)),
        look=WhereToLook(
            _(
                "Is there room at either end of the base? "
                "And which places have two cards under them?"
            )
        ),
        regions=[regions.place(player, at) for at in shown],
        right=WorkedAnswer(right, _("The next card may go {places}.", places=words)),
        why_not=nudge(state, right),
    )


def trick(timeline: Line) -> Pick:
    (reveal, before), (event, state), *_later = this_round(timeline)
    played = reveal.facts["cards"]
    one, other = (name_of(state.deck[card]) for card in played)
    if event.kind == "trick-tie" and event.turn > 1:
        prompt = _(
            "{player} won the last trick. Now {one} meets {other}. Which wins?",
            one=one,
            other=other,
            player=player_name(before.leader),
        )
    else:
        prompt = _("{one} meets {other}. Which wins the trick?", one=one, other=other)
    return Pick(
        prompt=prompt,
        look=WhereToLook(
            _("Compare the two types first. Look at the numbers only if the types are the same.")
        ),
        about=regions.cards(played),
        regions=regions.cards(played),
        right=WorkedAnswer(regions.card(played[state.leader]), narration.tell(event, state)),
        why_not=lambda given: _(
            "{card} loses this one. Start with the types.", card=(other, one)[state.leader]
        ),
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
    frames = list(this_round(timeline))
    state = timeline.state
    burning = phase is Phase.BURN
    card = frames[0].event.facts["cards"][player]
    words = {
        "player": player_name(player),
        "rival": player_name(1 - player),
        "card": name_of(state.deck[card]),
    }
    if burning:
        prompt = _(
            "{player} has just played {card}. Which of {rival}’s cards may it burn?", **words
        )
        hint = _(
            "Count {player}’s fire and {rival}’s water, this round’s cards too. "
            "Then look for plants.",
            **words,
        )
        says = _("{card} is not fire, so it burns nothing.", **words)
    else:
        prompt = _("{player} has just played {card}. Which cards may it restore?", **words)
        hint = _("Look for burned cards. Whose are they, and when did they burn?")
        says = _("{card} is not water, so it restores nothing.", **words)
        fresh = [
            c for frame in frames if frame.event.kind == "burn" for c in frame.event.facts["plants"]
        ]
        if fresh:
            burned = ngettext(
                "{cards} burned in this round.",
                "{cards} burned in this round.",
                len(fresh),
                cards=card_names(state.deck, fresh),
            )
            prompt = f"{burned} {prompt}"
    right: Cards = ()
    if state.deck[card].type == ("fire" if burning else "water"):
        offers = power_frames(timeline, player, phase)
        if not offers:
            raise not_in(phase)
        if len(offers) > 1:
            raise BadInput(_("That choice has already been made in this position."))
        event, says = offers[0].event, narration.tell(*offers[0])
        right = regions.cards(event.facts["plants"] if event.kind.startswith("may-") else ())
    return PickAll(
        prompt=prompt,
        look=WhereToLook(hint, look),
        about=[regions.card(card)],
        regions=choices,
        right=WorkedAnswer(right, says),
        why_not=nudge(state, right),
    )


def power_frames(timeline: Line, player: int, phase: Phase) -> list[Frame[State]]:
    """This round's events on a player's burning or restoring: the offer, and then any choice."""
    frames = this_round(timeline)
    return [
        frame
        for frame in frames
        if frame.event.rule == phase.value and frame.event.player == player
    ]


def first(timeline: Line) -> Pick:
    state = timeline.state
    player = mover(state, Phase.BURN, Phase.RESTORE, Phase.COPY)
    if "choice-order" not in timeline.frames[-1].event.also:
        raise BadInput(_("This question needs both players to have the same choice to make."))
    played = regions.cards(next(this_round(timeline)).event.facts["cards"])
    prompts = {
        Phase.BURN: _("Both players may burn. Who chooses first?"),
        Phase.RESTORE: _("Both players may restore. Who chooses first?"),
        Phase.COPY: _("Both players may copy. Who chooses first?"),
    }
    return Pick(
        prompt=prompts[state.phase],
        look=WhereToLook(_("Work out who won this round’s trick.")),
        about=played,
        regions=SEATS,
        right=WorkedAnswer(
            SEATS[player],
            _("{player} won the trick, and so chooses first.", player=player_name(player)),
        ),
    )


def decks(timeline: Line) -> PickAll:
    state = timeline.state
    player = mover(state, Phase.CAPTURE)
    card, allowed = state.todo[0].card, captures.captures(state, player)
    right = [regions.deck(move.deck) for move in allowed]
    words = {
        "player": player_name(player),
        "rival": player_name(1 - player),
        "card": name_of(state.deck[card]),
    }
    if state.taken is None:
        prompt = _(
            "{player} won the trick with {card}. Which decks may {player} take from?", **words
        )
    else:
        prompt = _(
            "{rival} won the trick and took from deck {deck}. {player} played {card}. "
            "Which decks may {player} take from?",
            deck=state.taken + 1,
            **words,
        )
    match captures.ground(state, player) if all(state.decks) else "last":
        case "winner":
            says = _("The trick’s winner may take from either deck.")
        case "loser":
            says = _(
                "{player} lost, and {card} is not a plant. "
                "That leaves only the other deck, deck {deck}.",
                deck=allowed[0].deck + 1,
                **words,
            )
        case "plant":
            says = _("{player} lost, but {card} is a plant, so either deck will do.", **words)
        case _:
            says = _(
                "Only deck {deck} has any cards left, so {player} takes from it.",
                deck=allowed[0].deck + 1,
                **words,
            )
    return PickAll(
        prompt=prompt,
        look=WhereToLook(_("Did {player} win the trick? If not, what type is {card}?", **words)),
        about=[regions.card(card)],
        regions=[regions.deck(index) for index in PLAYERS],
        right=WorkedAnswer(right, says),
        then=timeline.play(player, allowed[0]),
        why_not=nudge(state, right),
    )


def laid(state: State, environment: str) -> str:
    """The card of one of this position's environments."""
    card = environment_card(state.deck, environment)
    if card not in state.environments:
        raise BadInput(
            _('"{word}" is not one of this position’s environments.', word=environment[:40])
        )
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
        says = _(
            "{place} has a crown, so nobody gets it until the game ends.", place=name_of(place)
        )
    elif taker is None:
        one, other = counts
        says = _(
            "{place} needs {demand}. "
            "Player 1 has {one} and Player 2 has {other}, so nobody gets it.",
            place=name_of(place),
            demand=demand(place),
            one=one,
            other=other,
        )
    else:
        says = _(
            "{player} was first to {demand}, and claimed {place}. A claim is for good.",
            place=name_of(place),
            demand=demand(place),
            player=player_name(taker),
        )
    if over:
        prompt = _("The game is over. Who scores {place}?", place=name_of(place))
    else:
        prompt = _("Who claims {place} at the end of this round?", place=name_of(place))
    return Pick(
        prompt=prompt,
        look=WhereToLook(
            _(
                "Read {place}, and see whether it has a crown. "
                "Then count the face-up creatures that fit, in each pyramid.",
                place=name_of(place),
            )
        ),
        about=[regions.environment(card)],
        regions=SEATS,
        buttons={NOBODY: _("Nobody")},
        right=WorkedAnswer(NOBODY if taker is None else SEATS[taker], says),
        then=line,
    )
