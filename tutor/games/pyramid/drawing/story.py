"""A power without words: the creature that has it, its sign on an arrow, and what it acts on."""

from typing import Literal, NamedTuple, assert_never, cast, get_args

from tutor.engine.events import Event
from tutor.games.pyramid.drawing import card as small
from tutor.games.pyramid.drawing.pen import TYPE_COLOURS, Pen, Shown, square
from tutor.games.pyramid.rules import copies, magic, powers, regions
from tutor.games.pyramid.rules.events import Copying, Exchanging, Power
from tutor.games.pyramid.rules.scoring import tally_of
from tutor.games.pyramid.rules.state import Cards, State
from tutor.pictures import palette
from tutor.pictures.shapes import Box, Group, Point

Outcome = Literal["done", "may", "no"]

_TOLD = frozenset((*get_args(Exchanging), *get_args(Power), *get_args(Copying)))


class Tale(NamedTuple):
    actor: str
    others: Cards
    power: str
    outcome: Outcome
    odds: str = ""
    """Fire against water, in signs."""

    @property
    def inward(self) -> bool:
        """Whether the actor takes from the other card, and does not act on it."""
        return self.power == "copy"

    @property
    def sign(self) -> str:
        return "copy" if self.inward else f"sign-{self.power}"

    @property
    def colour(self) -> str:
        return TYPE_COLOURS.get(self.power, TYPE_COLOURS["magic"])


def of(view: State, event: Event | None) -> Tale | None:
    """The tale of a power or a copy. Other events have none."""
    if event is None or event.kind not in _TOLD:
        return None
    return tale_of(cast("Exchanging | Power | Copying", event.kind), view, event)


def tale_of(kind: Exchanging | Power | Copying, view: State, event: Event) -> Tale:
    facts, player = event.facts, event.player or 0
    actor, plants = facts["card"], facts.get("plants", ())
    match kind:
        case "nothing-to-exchange" | "magic-declined":
            return Tale(actor, (), "magic", "no")
        case "may-exchange":
            return Tale(actor, magic.movable(view, player), "magic", "may")
        case "may-trade" | "may-trade-unseen":
            return Tale(actor, tuple(deck[0] for deck in view.decks if deck), "magic", "may")
        case "exchange":
            return Tale(actor, facts["cards"], "magic", "done")
        case "trade":
            return Tale(actor, (facts["given"], facts["taken"]), "magic", "done")
        case "burn":
            return Tale(actor, plants, "fire", "done")
        case "may-burn":
            return Tale(actor, plants, "fire", "may", _odds(event))
        case "fire-too-weak":
            return Tale(actor, plants, "fire", "no", _odds(event))
        case "nothing-to-burn" | "burn-declined":
            return Tale(actor, powers.of_type(view, 1 - player, "plant"), "fire", "no")
        case "restore":
            return Tale(actor, plants, "water", "done")
        case "may-restore":
            return Tale(actor, plants, "water", "may")
        case "burned-just-now" | "nothing-to-restore":
            return Tale(actor, plants, "water", "no")
        case "restore-declined":
            return Tale(actor, powers.restorable(view, player), "water", "no")
        case "copy":
            return Tale(actor, (facts["model"],), "copy", "done")
        case "must-copy":
            return Tale(actor, copies.models(view, player), "copy", "may")
        case "copy-blocked" | "nothing-to-copy":
            breakers = tuple(regions.split(name)[1] for name in event.causes[1:])
            return Tale(actor, breakers, "copy", "no")
        case _:
            assert_never(kind)


def _odds(event: Event) -> str:
    fire, water = len(event.facts["fire"]), len(event.facts["water"])
    sign = ">" if fire > water else "=" if fire == water else "<"
    return f"{fire}[fire] {sign} {water}[water]"


def look(view: State, card: str, box: Box, zoom: float) -> Group:
    """A card, face up or burned, without its score."""
    found = view.find(card)
    if found and found[1].burned:
        return small.burned(view.deck[card], box, zoom)
    worth = tally_of(view, card)
    return small.face(worth.card if worth else view.deck[card], view.deck, None, box, zoom)


def draw(view: State, tale: Tale, room: Box, zoom: float) -> Shown:
    """The actor is on its player's side of the arrow or, in a tall room, above it."""
    pen, found = Pen(zoom), view.find(tale.actor)
    pen.rect(room, palette.SAND, radius=small.RADIUS)
    inner, upright = room.grown(-5), room.height > room.width
    x, y = inner.centre
    if upright:
        high = min((inner.height - 76) / 2, 150)
        wide, reach = min(inner.width, max(high * 0.85, 132 if high < 100 else 0)), 38.0
        own = Box(x - wide / 2, y - reach - high, wide, high)
        rest = Box(inner.x, y + reach, inner.width, high)
        start, end = (x, y - reach + 3), (x, y + reach - 3)
    else:
        high = min(inner.height, 160)
        reach = 46.0
        way = -1 if found and found[0] else 1
        across = inner.width / 2 - reach
        wide = min(across, max(high, 90))
        own = Box(x - way * (reach + wide / 2) - wide / 2, y - high / 2, wide, high)
        rest = Box(x + way * (reach + across / 2) - across / 2, own.y, across, high)
        start, end = (x - way * (reach - 4), y), (x + way * (reach - 4), y)
    boxes = [(tale.actor, own), *zip(tale.others, _share(rest, wide, tale), strict=False)]
    pen.shapes += [look(view, card, box, zoom) for card, box in boxes]
    if tale.power == "magic" and tale.outcome == "done":
        _exchange_sign(pen, boxes[1][1], boxes[2][1])
    if not tale.others:
        _absent(pen, tale, _share(rest, wide, tale)[0])
    start, end = (end, start) if tale.inward else (start, end)
    colour = palette.MUTED if tale.outcome == "no" else tale.colour
    pen.arrow(start, end, colour, tale.outcome != "done")
    _seal(pen, tale, (x, y))
    if tale.odds:
        at = (x - 46, y) if upright else (x, y + 31)
        words = tale.odds.split(" ") if upright else [tale.odds]
        for index, line in enumerate(words):
            middle = at[0], at[1] + 17 * (index - (len(words) - 1) / 2)
            pen.centred(middle, line, 15, palette.SAND)
    return Shown(pen.group(), tuple((regions.card(card), box) for card, box in boxes))


def _exchange_sign(pen: Pen, one: Box, other: Box) -> None:
    """Two arrows, one each way, between two cards that changed places."""
    x = (one.centre[0] + other.centre[0]) / 2
    y = (one.centre[1] + other.centre[1]) / 2 + 6
    pen.circle((x, y), 17, palette.PAPER, TYPE_COLOURS["magic"], 2)
    pen.arrow((x - 11, y - 6), (x + 13, y - 6), TYPE_COLOURS["magic"])
    pen.arrow((x + 11, y + 6), (x - 13, y + 6), TYPE_COLOURS["magic"])


def _share(room: Box, widest: float, tale: Tale) -> list[Box]:
    """The other cards' places, in one row or two."""
    count = max(len(tale.others), 1)
    rows = 1 if room.width / count >= 44 else 2
    columns = -(-count // rows)
    width, height = min((room.width + 3) / columns, widest + 3), (room.height + 3) / rows
    left = room.centre[0] - (columns * width - 3) / 2
    return [
        Box(left + column * width, room.y + row * height, width - 3, height - 3)
        for row, column in (divmod(index, columns) for index in range(count))
    ]


def _absent(pen: Pen, tale: Tale, box: Box) -> None:
    """The outline of the card that the power would need."""
    pen.rect(box.grown(-1), None, palette.MUTED, 1.5, small.RADIUS, dashed=True)
    if tale.power in ("fire", "water"):
        x, y = box.centre
        pen.text((x - 17, y), "0", 26, palette.MUTED, bold=True)
        if tale.power == "water":
            pen.figure("cinder", square(x + 13, y, 36), small.CHAR, small.EMBER)
            pen.figure("sign-plant", square(x + 13, y, 22), small.EMBER, small.CHAR)
        else:
            pen.sign("plant", (x + 13, y), 30, palette.SAND)


def _seal(pen: Pen, tale: Tale, at: Point) -> None:
    """The power's sign: struck through if it does nothing, and with a query if it may act."""
    x, y = at
    pen.circle(at, 20, palette.PAPER, palette.BAD if tale.outcome == "no" else tale.colour, 3)
    pen.figure(tale.sign, square(x, y, 26), tale.colour, palette.PAPER)
    if tale.outcome == "no":
        pen.line([(x - 13, y - 13), (x + 13, y + 13)], palette.PAPER, 6)
        pen.line([(x - 14, y - 14), (x + 14, y + 14)], palette.BAD, 3.5)
    elif tale.outcome == "may":
        pen.circle((x + 19, y - 19), 11, palette.ACCENT, palette.PAPER, 1.5)
        pen.text((x + 19, y - 19), "?", 16, palette.PAPER, bold=True)
