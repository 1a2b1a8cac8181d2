"""The best way to build a pyramid from six given cards, found by trying all 720."""

import os
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import islice, permutations, product
from typing import NamedTuple

from tutor.errors import BadInput
from tutor.games.pyramid.coach.lean import lean_deck
from tutor.games.pyramid.formats.deck_sheet_files import open_deck
from tutor.games.pyramid.rules import copies, places
from tutor.games.pyramid.rules.cards import Deck
from tutor.games.pyramid.rules.options import Options
from tutor.games.pyramid.rules.scoring import creatures, total
from tutor.games.pyramid.rules.state import Placed, Pyramid, State
from tutor.games.pyramid.words.wording import find_cards
from tutor.language import _

_IN_ORDER_OF_PLAY = sorted(places.outline(()), key=lambda at: (at != places.FIRST, at))


class Arrangement(NamedTuple):
    points: int
    """Without environments, which do not depend on where the cards lie."""
    pyramid: Pyramid
    """In an order in which it can be built, with the best choice for each copier."""


class BestPyramid(NamedTuple):
    points: int
    rows: tuple[tuple[str, ...], ...]
    """Card ids, from the top row down."""


def best_pyramid(
    cards: Sequence[str] | str, deck: str | os.PathLike[str] = "standard"
) -> BestPyramid:
    """The arrangement of six cards, given by name or id, that scores most."""
    if not isinstance(cards, Iterable):
        raise BadInput(_("This should be a list of six cards."), place="cards")
    if not isinstance(deck, str | os.PathLike):
        raise BadInput(_("This should be the name of a file."), place="deck")
    given = re.split("[,;]", cards) if isinstance(cards, str) else cards
    opened = open_deck(os.path.expanduser(deck))  # noqa: PTH111
    points, pyramid = best_arrangement(
        opened, find_cards(opened, map(str, islice(given, places.SIZE + 1)))
    )
    lying = sorted(pyramid, key=lambda placed: placed.at)
    rows = (tuple(placed.card for placed in lying if placed.at[0] == row) for row in (2, 1, 0))
    return BestPyramid(points, tuple(rows))


def best_arrangement(deck: Deck, cards: Sequence[str], burned: Collection[str] = ()) -> Arrangement:
    """`cards` are six ids, of which those in `burned` lie face down."""
    if strangers := [card for card in cards if card not in deck]:
        raise BadInput(_('This deck has no card "{card}".', card=strangers[0][:40]), rule="cards")
    if len(cards) != places.SIZE or len(set(cards)) != places.SIZE:
        raise BadInput(_("A pyramid needs six different cards."), rule="place")
    pyramids = (
        tuple(
            Placed(card, at, int(card in burned))
            for card, at in zip(order, _IN_ORDER_OF_PLAY, strict=True)
        )
        for order in permutations(cards)
    )
    lean = lean_deck(deck)
    best = max(pyramids, key=lambda pyramid: max(lean.endings(lean.slots(pyramid)))[0])
    scored = (Arrangement(total(creatures(deck, done)), done) for done in _with_copies(deck, best))
    return max(scored, key=lambda arrangement: arrangement.points)


def _with_copies(deck: Deck, pyramid: Pyramid) -> Iterator[Pyramid]:
    """The pyramid after each way in which its copiers may copy."""
    state = State(deck, Options(), (), (), ((), ()), ((), ()), (pyramid, ()))
    able = [task.card for task in copies.tasks(state) if not copies.broken(state, 0, task.card)]
    for models in product(copies.models(state, 0) or [""], repeat=len(able)):
        copied = dict(zip(able, models, strict=True))
        yield tuple(placed._replace(copied=copied.get(placed.card, "")) for placed in pyramid)
