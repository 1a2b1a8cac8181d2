"""The best way to build a pyramid from six given cards, found by trying all 720."""

from collections.abc import Collection, Iterator, Sequence
from itertools import permutations, product
from typing import NamedTuple

from tutor.errors import BadInput
from tutor.games.pyramid.rules import copies, places
from tutor.games.pyramid.rules.cards import Deck
from tutor.games.pyramid.rules.options import Options
from tutor.games.pyramid.rules.scoring import creatures, total
from tutor.games.pyramid.rules.state import Placed, Pyramid, State

_IN_ORDER_OF_PLAY = sorted(places.outline(()), key=lambda at: (at != places.FIRST, at))


class Arrangement(NamedTuple):
    points: int
    """Without environments, which do not depend on where the cards lie."""
    pyramid: Pyramid
    """In an order in which it can be built, with the best choice for each copier."""


def best_arrangement(deck: Deck, cards: Sequence[str], burned: Collection[str] = ()) -> Arrangement:
    """`cards` are six ids, of which those in `burned` lie face down."""
    if strangers := [card for card in cards if card not in deck]:
        raise BadInput(f'This deck has no card "{strangers[0][:40]}".', rule="cards")
    if len(cards) != places.SIZE or len(set(cards)) != places.SIZE:
        raise BadInput(f"A pyramid needs {places.SIZE} different cards.", rule="place")
    pyramids = (
        tuple(
            Placed(card, at, int(card in burned))
            for card, at in zip(order, _IN_ORDER_OF_PLAY, strict=True)
        )
        for order in permutations(cards)
    )
    scored = (
        Arrangement(total(creatures(deck, done)), done)
        for pyramid in pyramids
        for done in _with_copies(deck, pyramid)
    )
    return max(scored, key=lambda arrangement: arrangement.points)


def _with_copies(deck: Deck, pyramid: Pyramid) -> Iterator[Pyramid]:
    """The pyramid after each way in which its copiers may copy."""
    state = State(deck, Options(), (), (), ((), ()), ((), ()), (pyramid, ()))
    able = [task.card for task in copies.tasks(state) if not copies.broken(state, 0, task.card)]
    for models in product(copies.models(state, 0) or [""], repeat=len(able)):
        copied = dict(zip(able, models, strict=True))
        yield tuple(it._replace(copied=copied.get(it.card, "")) for it in pyramid)
