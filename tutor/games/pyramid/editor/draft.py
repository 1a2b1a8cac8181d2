"""A position that is being edited. It may be impossible; checking it gives a state or reasons."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple, Self

from tutor.errors import BadInput
from tutor.games.pyramid.rules import copies, environments, places, regions, tricks
from tutor.games.pyramid.rules.cards import Deck
from tutor.games.pyramid.rules.events import Log
from tutor.games.pyramid.rules.options import Options
from tutor.games.pyramid.rules.scoring import before_copying, creatures, meets
from tutor.games.pyramid.rules.state import (
    DECK,
    ENVIRONMENTS,
    HAND,
    MID_ROUND,
    PLAYERS,
    ROUNDS,
    Cards,
    Phase,
    Placed,
    Play,
    Pyramid,
    State,
    Task,
    put,
    spots,
)
from tutor.games.pyramid.words.wording import card_name, mark_name, name_of, player_name
from tutor.language import _


class Reason(NamedTuple):
    """One reason why a draft cannot be played."""

    rule: str
    text: str
    regions: tuple[str, ...] = ()


class Impossible(BadInput):
    def __init__(self, reasons: list[Reason]) -> None:
        super().__init__(" ".join(reason.text for reason in reasons), rule=reasons[0].rule)
        self.reasons = reasons


class Midway(NamedTuple):
    """The round that was under way when the editing began."""

    committed: tuple[Play | None, Play | None] = (None, None)
    to_come: frozenset[tuple[Phase, int]] = frozenset()
    """Each choice that a player has not passed yet. It is offered if their card allows it."""
    played: Cards = ()
    """The cards of the trick."""
    taken: int | None = None

    @classmethod
    def of(cls, state: State) -> Self:
        if state.phase not in MID_ROUND:
            return cls(state.committed)
        order = [
            (phase, player) for phase in MID_ROUND for player in (state.leader, 1 - state.leader)
        ]
        now = order.index((state.phase, state.todo[0].player))
        played = tuple(pyramid[-1].card for pyramid in state.pyramids)
        return cls(to_come=frozenset(order[now:]), played=played, taken=state.taken)


class Draft(NamedTuple):
    """A table at any moment of a game. Cards may be left out of the game."""

    deck: Deck
    options: Options = Options()
    environments: Cards = ()
    owners: tuple[int | None, ...] = ()
    hands: tuple[Cards, Cards] = ((), ())
    decks: tuple[Cards, Cards] = ((), ())
    pyramids: tuple[Pyramid, Pyramid] = ((), ())
    leader: int = 0
    """The last trick's winner."""
    midway: Midway = Midway()

    @classmethod
    def of(cls, state: State) -> Self:
        """The cards as they lie in a state, and whatever is left of its round."""
        if state.phase not in MID_ROUND:
            state = environments.claim(state, Log())
        draft = cls(
            state.deck,
            state.options,
            state.environments,
            state.owners,
            state.hands,
            state.decks,
            state.pyramids,
            state.leader,
            Midway.of(state),
        )
        crowned = [state.deck[card].environment.crowned for card in state.environments]
        pairs = zip(crowned, state.owners, strict=True)
        return draft._replace(owners=tuple(None if crown else owner for crown, owner in pairs))

    @property
    def after_trick(self) -> bool:
        """Whether the round's cards are turned over, and its choices not yet all made."""
        return bool(self.midway.to_come) and all(self.pyramids)

    @property
    def face_down(self) -> tuple[Play | None, Play | None]:
        """The card that waits for the other player's, unless it or its place has been edited."""
        for player, play in enumerate(self.midway.committed):
            free = places.open_places(spots(self.pyramids[player]))
            if (
                play
                and play.card in self.hands[player]
                and play.at in free
                and not self.after_trick
            ):
                return put((None, None), player, play)
        return None, None

    @property
    def is_midway(self) -> bool:
        return any(self.face_down) or self._state().phase in MID_ROUND

    @property
    def used(self) -> list[str]:
        placed = [placed.card for pyramid in self.pyramids for placed in pyramid]
        return [*self.environments, *sum(self.hands + self.decks, ()), *placed]

    @property
    def spare(self) -> list[str]:
        """The cards that are out of the game."""
        used = set(self.used)
        return [card for card in self.deck if card not in used]

    def without(self, card: str) -> Self:
        """With a card out of the game."""
        owners = dict(zip(self.environments, self.owners, strict=True))
        owners.pop(card, None)
        hands, decks = (
            [tuple(other for other in cards if other != card) for cards in pair]
            for pair in (self.hands, self.decks)
        )
        one, other = (tuple(placed for placed in p if placed.card != card) for p in self.pyramids)
        return self._replace(
            environments=tuple(owners),
            owners=tuple(owners.values()),
            hands=(hands[0], hands[1]),
            decks=(decks[0], decks[1]),
            pyramids=(one, other),
        )

    def put(self, card: str, region: str) -> Self:
        """With a card moved to a region: a free place, a hand, a deck's top or the environments.

        On the region of another card, the two swap.
        """
        kind, which = regions.split(region)
        if kind in ("card", "environment") and which:
            return self.swap(card, which)
        draft = self.without(card)
        if kind == "environment":
            return draft._replace(
                environments=(*draft.environments, card), owners=(*draft.owners, None)
            )
        if kind == "place":
            player, at = regions.read_place(which)
            pyramid = (
                *(placed for placed in draft.pyramids[player] if placed.at != at),
                Placed(card, at),
            )
            return draft._replace(pyramids=put(draft.pyramids, player, pyramid))
        index = int(which)
        if kind == "deck":
            return draft._replace(decks=put(draft.decks, index, (card, *draft.decks[index])))
        return draft._replace(hands=put(draft.hands, index, (*draft.hands[index], card)))

    def swap(self, one: str, other: str) -> Self:
        """With each card where the other was. A burned card stays burned."""
        twin = {one: other, other: one}
        lying = {placed.card: placed for pyramid in self.pyramids for placed in pyramid}

        def cards(items: Cards) -> Cards:
            return tuple(twin.get(card, card) for card in items)

        def pyramid(items: Pyramid) -> Pyramid:
            moved = zip(cards(tuple(placed.card for placed in items)), items, strict=True)
            return tuple(
                lying.get(c, Placed(c, placed.at))._replace(at=placed.at) for c, placed in moved
            )

        pairs = zip(self.environments, self.owners, strict=True)
        first, second = (
            play and play._replace(card=twin.get(play.card, play.card))
            for play in self.midway.committed
        )
        return self._replace(
            midway=self.midway._replace(committed=(first, second)),
            environments=cards(self.environments),
            owners=tuple(None if card in twin else owner for card, owner in pairs),
            hands=(cards(self.hands[0]), cards(self.hands[1])),
            decks=(cards(self.decks[0]), cards(self.decks[1])),
            pyramids=(pyramid(self.pyramids[0]), pyramid(self.pyramids[1])),
        )

    def flip(self, card: str) -> Self:
        """With a card of a pyramid burned or, if it is burned, face up again."""
        burned = any(placed.burned for placed in sum(self.pyramids, ()) if placed.card == card)
        return self._changed(card, int(not burned), "")

    def copy(self, copier: str, card: str) -> Self:
        """With a copier as a copy of a card or, given "", as itself."""
        return self._changed(copier, 0, card)

    def give(self, environment: str, owner: int | None) -> Self:
        pairs = zip(self.environments, self.owners, strict=True)
        return self._replace(owners=tuple(owner if c == environment else o for c, o in pairs))

    def preview(self) -> State:
        """Something to draw and score, even if impossible. Nobody can move in it."""
        state = self._state()._replace(waiting=False)
        return environments.crown(state, Log()) if self._built else state

    def reasons(self) -> list[Reason]:
        """All the reasons why the draft cannot be played."""
        named = [*self.used, *(placed.copied for placed in sum(self.pyramids, ()) if placed.copied)]
        if strangers := [card for card in named if card not in self.deck]:
            return [
                Reason("cards", _('The deck has no card with the id "{card}".', card=card[:40]))
                for card in strangers
            ]
        found = [*_counts(self), *_environments(self)]
        return [*(reason for player in PLAYERS for reason in _pyramid(self, player)), *found]

    def check(self) -> State:
        """A state to begin a timeline with. Raises `Impossible`, which holds all the reasons."""
        if reasons := self.reasons():
            raise Impossible(reasons)
        return self._state()

    @property
    def _built(self) -> bool:
        return self._state().phase is Phase.CLAIM and all(
            len(pyramid) == ROUNDS for pyramid in self.pyramids
        )

    def _state(self) -> State:
        state = State(
            self.deck,
            self.options,
            self.environments,
            self.owners,
            self.hands,
            self.decks,
            (self._in_order(0), self._in_order(1)),
            self.face_down,
            leader=self.leader,
        )
        if self.after_trick and all(pyramid[-1].card in self.deck for pyramid in state.pyramids):
            *choices, claim = tricks.rest_of_round(state)
            todo = [task for task in choices if (task.phase, task.player) in self.midway.to_come]
            if todo:
                return state._replace(todo=(*todo, claim), taken=self.midway.taken, waiting=False)
        if all(len(pyramid) == ROUNDS for pyramid in self.pyramids):
            return state._replace(todo=(Task(Phase.CLAIM),), waiting=False)
        return state

    def _in_order(self, player: int) -> Pyramid:
        """A pyramid with this round's card last, and with all its earlier burns in round 1."""
        pyramid = self.pyramids[player]
        this_round = len(pyramid) if self.after_trick else None
        played = self.midway.played[player] if self.after_trick else None
        return tuple(
            placed if placed.burned == this_round else placed._replace(burned=min(placed.burned, 1))
            for placed in sorted(pyramid, key=lambda placed: placed.card == played)
        )

    def _changed(self, card: str, burned: int, copied: str) -> Self:
        one, other = (
            tuple(
                Placed(card, placed.at, burned, copied) if placed.card == card else placed
                for placed in pyramid
            )
            for pyramid in self.pyramids
        )
        return self._replace(pyramids=(one, other))


def _pyramid(draft: Draft, player: int) -> Iterator[Reason]:
    pyramid = draft.pyramids[player]
    who = player_name(player)
    state = draft._state()
    taken, whole = spots(pyramid), (regions.player(player),)
    base = [column for row, column in taken if row == 0]
    if len(taken) < len(pyramid):
        yield Reason(
            "place", _("Two of {player}’s cards lie in the same place.", player=who), whole
        )
    if len(base) > places.BASE or (base and max(base) - min(base) >= len(base)):
        yield Reason(
            "place",
            _("{player}’s base must be up to three cards side by side, with no gap.", player=who),
            whole,
        )
    for placed in pyramid:
        card = draft.deck[placed.card]
        name = card_name(draft.deck, placed.card)
        where = (regions.card(placed.card),)
        if placed.at[0] and not taken.issuperset(places.under(placed.at)):
            yield Reason("place", _("{card} needs two cards under it.", card=name), where)
        if placed.burned and card.type != "plant":
            yield Reason(
                "burn",
                _(
                    "{card} is {type}, and only plants can burn.",
                    card=name,
                    type=mark_name(card.type),
                ),
                where,
            )
        if placed.copied and not (
            draft._built
            and card.copier
            and not placed.burned
            and placed.copied in copies.models(state, player)
            and not copies.broken(state, player, placed.card)
        ):
            text = _(
                "{card} cannot have copied {model}. "
                "A copier copies a face-up creature of its own pyramid, after round 6.",
                card=name,
                model=card_name(draft.deck, placed.copied),
            )
            yield Reason("copy-details", text, where)


def _counts(draft: Draft) -> Iterator[Reason]:
    for card, uses in Counter(draft.used).items():
        name, place = name_of(draft.deck[card]), name_of(draft.deck[card].environment)
        if uses > 1 and card in draft.environments:
            text = _(
                "{card} and {place} are two sides of one card, which can be used only once.",
                card=name,
                place=place,
            )
            yield Reason("cards", text, (regions.card(card),))
        elif uses > 1:
            yield Reason(
                "cards",
                _("{card} is there more than once, and the deck has only one.", card=name),
                (regions.card(card),),
            )
    one, other = map(len, draft.pyramids)
    if one != other:
        text = _(
            "Both pyramids must have as many cards. Player 1 has {one} and Player 2 has {other}.",
            one=one,
            other=other,
        )
        yield Reason("play", text, tuple(map(regions.player, PLAYERS)))
    if len(draft.environments) > ENVIRONMENTS:
        yield Reason(
            "setup",
            _(
                "There are {count} environments, and the most is four.",
                count=len(draft.environments),
            ),
        )
    takers = [task.player for task in draft._state().todo if task.phase is Phase.CAPTURE]
    takers = takers[: sum(map(len, draft.decks))]
    captures = (sum(map(len, draft.decks)) - len(takers)) // 2
    for index in PLAYERS:
        who, hand = player_name(index), (regions.hand(index),)
        held = len(draft.hands[index]) + takers.count(index)
        left = ROUNDS - len(draft.pyramids[index])
        if held > HAND:
            yield Reason(
                "setup",
                _("{player} holds {count} cards, and the most is three.", player=who, count=held),
                hand,
            )
        if left > 0 and not held:
            yield Reason("play", _("{player} has no card to play.", player=who), hand)
        elif held + captures < left:
            yield Reason(
                "play",
                _(
                    "{player} needs {count} more cards to finish. "
                    "Add some to the hand or the decks.",
                    player=who,
                    count=left,
                ),
                hand,
            )
        size = len(draft.decks[index])
        if size > DECK:
            text = _(
                "Deck {deck} has {count} cards, and the most is five.", deck=index + 1, count=size
            )
            yield Reason("setup", text, (regions.deck(index),))


def _environments(draft: Draft) -> Iterator[Reason]:
    now = [before_copying(draft.deck, pyramid) for pyramid in draft.pyramids]
    ever = [
        creatures(draft.deck, tuple(Placed(*placed[:2]) for placed in p)) for p in draft.pyramids
    ]
    for card, owner in zip(draft.environments, draft.owners, strict=True):
        environment, where = draft.deck[card].environment, regions.environment(card)
        name = name_of(environment)
        if owner is None:
            due = [player for player in PLAYERS if meets(environment, now[player])]
            for player in [] if draft._state().phase in MID_ROUND else due[:1]:
                yield Reason(
                    "environment-claim",
                    _(
                        "{player}’s pyramid meets {place}, so someone must have claimed it.",
                        player=player_name(player),
                        place=name,
                    ),
                    (where,),
                )
        elif environment.crowned:
            yield Reason(
                "end",
                _("{place} is crowned, so nobody has it before the end.", place=name),
                (where,),
            )
        elif not meets(environment, ever[owner]):
            yield Reason(
                "environment-claim",
                _(
                    "{player} cannot have claimed {place}: the pyramid has never met it.",
                    player=player_name(owner),
                    place=name,
                ),
                (where,),
            )
