"""The room between the pyramids, which goes to whatever the step is about."""

from tutor.engine.events import Event
from tutor.games.pyramid.drawing import card as small
from tutor.games.pyramid.drawing import large_card as large
from tutor.games.pyramid.drawing.pen import TYPE_COLOURS, Pen, mirrored, square
from tutor.games.pyramid.rules import regions
from tutor.games.pyramid.rules.cards import TYPES, Card
from tutor.games.pyramid.rules.count import result
from tutor.games.pyramid.rules.environments import rivals
from tutor.games.pyramid.rules.options import Hierarchy, beaten_by, scale
from tutor.games.pyramid.rules.scoring import creatures, owned, tally_of, total
from tutor.games.pyramid.rules.state import PLAYERS, State
from tutor.games.pyramid.words import twin
from tutor.games.pyramid.words.wording import figure, mark_name, name_of, player_name, player_tag
from tutor.language import _, cached, pgettext
from tutor.pictures import palette, text
from tutor.pictures.scene import Scene
from tutor.pictures.shapes import Box, Group


def subject(view: State, scene: Scene) -> tuple[str, str]:
    """What to show large: ("card", its id), ("environment", its id), or ("", "")."""
    event = scene.event
    wanted = [scene.inspected or "", *scene.picked[:1]]
    if event and "environment" in event.facts:
        wanted.append(regions.environment(event.facts["environment"]))
    elif event:
        wanted.append(regions.card(event.facts.get("card") or event.secret.get("card", "")))
    if not _duel(view, scene):
        wanted += [mark.region for mark in scene.marks[:1]]
    for kind, which in map(regions.split, wanted):
        if kind == "deck" and view.decks[int(which)]:
            return "card", view.decks[int(which)][0]
        if kind == "place":
            player, at = regions.read_place(which)
            if (play := view.committed[player]) and play.at == at:
                kind, which = "card", play.card
        if which in {"card": view.deck, "environment": view.environments}.get(kind, ()):
            return kind, which
    return "", ""


def draw(view: State, scene: Scene, box: Box, zoom: float) -> Group:
    kind, which = subject(view, scene)
    event = scene.event
    if kind == "card":
        return _creature(view, scene, which, box, zoom)
    if kind == "environment":
        notes = _standing(view, which, scene.spoilers)
        return large.place(view.deck[which], view.deck, notes, box, zoom)
    if scene.spoilers and (ending := result(view)):
        return _result(view, ending.winner, box, zoom)
    winner = event.player if event and event.kind.startswith("trick") else None
    played = tuple(view.deck[card] for card in _duel(view, scene))
    return _reference(view.options.hierarchy, box, zoom, played, winner if scene.spoilers else None)


def _duel(view: State, scene: Scene) -> tuple[str, ...]:
    """The two cards just played, if the event or the question is about them."""
    played = tuple(pyramid[-1].card for pyramid in view.pyramids if pyramid)
    about = tuple(it.region for it in scene.marks[:2]) or (scene.event and scene.event.causes)
    is_trick = scene.event is None or scene.event.rule in ("play", "trick", "trick-tie")
    return played if is_trick and len(played) == 2 and about == regions.cards(played) else ()


def _creature(view: State, scene: Scene, which: str, box: Box, zoom: float) -> Group:
    worth, found, note = tally_of(view, which), view.find(which), ""
    if found and found[1].burned:
        note = _("Burned: it counts for nothing.")
    elif found and found[1].copied:
        note = _("It has copied {card}.", card=name_of(view.deck[found[1].copied]))
    card = worth.card if worth else view.deck[which]
    worth = worth if scene.spoilers else None
    return large.creature(card, view.deck, box, zoom, worth, note, _line(scene.event, card))


def _line(event: Event | None, card: Card) -> int | None:
    """The line of the large card that an event of the final count is about."""
    if event is None or event.facts.get("card") != card.id:
        return None
    if "index" not in event.facts:
        return 0 if event.kind == "score-base" else None
    skipped = 0 if event.kind.startswith("condition") else len(card.conditions)
    return 1 + skipped + int(event.facts["index"])


def _standing(view: State, card: str, spoilers: bool) -> tuple[str, ...]:
    owner = twin.owner(view, view.environments.index(card), spoilers)
    notes = [] if owner is None else [_("It belongs to {player}.", player=player_name(owner))]
    if spoilers:
        counts = zip(
            map(player_name, PLAYERS),
            map(len, rivals(view, view.deck[card].environment)),
            strict=True,
        )
        notes.insert(
            0, " ".join(_("{player} has {count}.", player=who, count=n) for who, n in counts)
        )
    return tuple(notes)


def _split(body: Box, rest: float) -> tuple[Box, Box]:
    """Room for a picture, and beside or under it this much for words."""
    if body.width > 1.6 * body.height:
        field = body._replace(width=body.width - 200)
        return field, Box(field.right, body.y, 200, body.height)
    field = body._replace(height=body.height - rest)
    return field, Box(body.x, field.bottom, body.width, rest)


@cached(16)
def _reference(
    hierarchy: Hierarchy, box: Box, zoom: float, played: tuple[Card, ...], winner: int | None
) -> Group:
    """The order of the types, under the two creatures of a trick if there is one."""
    pen = Pen(zoom)
    body = large.frame(pen, box, _("The trick") if played else _("The order of types"), palette.INK)
    field, rest = _split(body, min(body.height * 0.58, 178) if body.height > 240 else 138)
    if not played:
        ink, ground = small.GLAZES["twilight"]
        stage = large.glazed(pen, field, ink, ground)
        pen.figure("helmet", square(*stage.centre, min(stage.width, stage.height)), ink, ground)
    for player, card in enumerate(played):
        half = Box(field.x + player * field.width / 2, field.y, field.width / 2, field.height)
        ink, ground = small.GLAZES[card.time]
        stage = large.glazed(pen, half, ink, ground)
        size = min(stage.width - 6, stage.height)
        stand = square(stage.centre[0], stage.bottom - size / 2, size)
        small.emblem(pen, card, stand if player else mirrored(stand), ink, ground)
        small.strength(pen, card.strength, (half.x + 16, half.y + 16), 24)
        pen.medal(card.type, (half.right - 15, half.y + 15), 22)
    if played:
        pen.line(
            [(field.centre[0], field.y), (field.centre[0], field.bottom - 1)], palette.PAPER, 2
        )

    order = scale(hierarchy) or list(TYPES)
    step = (rest.height - 30) / len(order)
    indent = max(73, *(28 + text.width(mark_name(type_), 14, True) for type_ in order))
    for index, type_ in enumerate(order):
        row = Box(rest.x + 6, rest.y + 6 + index * step, rest.width - 12, step - 3)
        y, colour = row.centre[1], TYPE_COLOURS[type_]
        best = winner is not None and played[winner].type == type_
        pen.rect(row, palette.GOLD if best else palette.CREAM, radius=5)
        pen.sign(type_, (row.x + 13, y), 18)
        pen.text(
            (row.x + 26, y), mark_name(type_), 14, palette.INK if best else colour, "left", True
        )
        if losers := beaten_by(hierarchy, type_):
            words = pgettext("badge", "beats {signs}", signs="".join(f"[{it}]" for it in losers))
            pen.rebus((row.x + indent, y), words, max(row.width - indent, 90))
        sides = [player for player, card in enumerate(played) if card.type == type_]
        for offset, player in enumerate(() if winner is None else reversed(sides)):
            at = (row.right - 13 - 24 * offset, y)
            pen.tag(at, player_tag(player), palette.PLAYERS[player])
    pen.text(
        (rest.centre[0], rest.bottom - 14), _("Same type? Strength decides."), room=rest.width - 4
    )
    return large.edged(pen, box)


def _result(view: State, winner: int | None, box: Box, zoom: float) -> Group:
    """Where each player's points came from."""
    pen = Pen(zoom)
    title = _("A draw") if winner is None else _("{player} wins", player=player_name(winner))
    colour = palette.INK if winner is None else palette.PLAYERS[winner]
    field, rest = _split(large.frame(pen, box, title, colour), 112)
    ink, ground = small.GLAZES["night"]
    stage = large.glazed(pen, field, ink, ground)
    size = min(stage.width, stage.height)
    pen.figure("wreath", square(*stage.centre, size), ink, ground)
    pen.figure("vase", square(*stage.centre, size * 0.5), ink, ground)
    for row, words in enumerate((_("Bases"), _("Enhancers"), _("Environments"))):
        pen.text(
            (rest.x + 10, rest.y + 44 + 23 * row), words, 13, align="left", room=rest.width - 86
        )
    for player in PLAYERS:
        pyramid, x = creatures(view.deck, view.pyramids[player]), rest.right - 66 + 42 * player
        bases = sum(card.strength for card in pyramid.values())
        places = sum(view.deck[card].environment.points for card in owned(view, player))
        pen.tag((x, rest.y + 19), player_tag(player), palette.PLAYERS[player])
        for row, points in enumerate((bases, total(pyramid) - bases, places)):
            pen.text((x + 12, rest.y + 44 + 23 * row), figure(points), 14, align="right", bold=True)
    return large.edged(pen, box)
