"""The panel between or under the pyramids, which goes to whatever the step is about."""

from tutor.engine.events import Event
from tutor.games.pyramid.drawing import card as small
from tutor.games.pyramid.drawing import duel, story
from tutor.games.pyramid.drawing import large_card as large
from tutor.games.pyramid.drawing.layout import Layout
from tutor.games.pyramid.drawing.pen import Pen, Shown, fitting, square
from tutor.games.pyramid.rules import regions
from tutor.games.pyramid.rules.cards import Card
from tutor.games.pyramid.rules.count import result
from tutor.games.pyramid.rules.environments import rivals
from tutor.games.pyramid.rules.scoring import creatures, owned, tally_of, total
from tutor.games.pyramid.rules.state import PLAYERS, ROUNDS, Phase, State, spots
from tutor.games.pyramid.words import twin
from tutor.games.pyramid.words.wording import figure, name_of, player_name, player_tag
from tutor.language import _
from tutor.pictures import palette, text
from tutor.pictures.scene import Scene
from tutor.pictures.shapes import Box, Group


def subject(view: State, scene: Scene) -> tuple[str, str]:
    """What to show large: ("card", its id), ("environment", its id), or ("", "")."""
    event = scene.event
    played = regions.cards(_duel(view, scene))
    wanted = [scene.inspected or "", *scene.picked[:1]]
    if event and "environment" in event.facts:
        wanted.append(regions.environment(event.facts["environment"]))
    elif event and not story.of(view, event):
        wanted.append(regions.card(event.facts.get("card") or event.secret.get("card", "")))
    if not played:
        wanted += [*scene.subject[:1], *(mark.region for mark in scene.marks[:1])]
    elif not event:
        wanted = [name for name in wanted if name not in played]
    for kind, which in map(regions.split, wanted):
        if kind == "deck" and view.decks[int(which)]:
            return "card", view.decks[int(which)][0]
        if kind == "place":
            player, at = regions.read_place(which)
            play = view.committed[player]
            if play and play.at == at:
                kind, which = "card", play.card
        if which in {"card": view.deck, "environment": view.environments}.get(kind, ()):
            return kind, which
    return "", ""


def draw(view: State, scene: Scene, layout: Layout) -> Shown:
    kind, which = subject(view, scene)
    event = scene.event
    box = layout.panel
    zoom = layout.zoom
    tale = story.of(view, event)
    choices = None if tale else _choices(view, scene, layout)
    if choices:
        return spread(view, choices, box, zoom)
    if kind == "card":
        tops = {cards[0]: regions.deck(index) for index, cards in enumerate(view.decks) if cards}
        name = tops.get(which, regions.card(which))
        return Shown(creature(view, scene, which, box, zoom), ((name, box),))
    if kind == "environment":
        owner = twin.owner(view, view.environments.index(which), scene.spoilers)
        notes = _standing(view, which, scene.spoilers)
        colour = palette.INK if owner is None else palette.PLAYERS[owner]
        group = large.place(view.deck[which], view.deck, notes, box, zoom, colour)
        return Shown(group, ((regions.environment(which), box),))
    if tale:
        return story.draw(view, tale, box, zoom)
    if played := tuple(view.deck[card] for card in _duel(view, scene)):
        decided = event and event.kind.startswith("trick") and scene.spoilers
        winner = event.player if event and decided else None
        return duel.draw(played, view.deck, view.options.hierarchy, winner, box, zoom)
    ending = result(view) if scene.spoilers else None
    if ending:
        return Shown(_result(view, ending.winner, box, zoom))
    if _trick_matters(view, scene):
        return Shown(duel.reference(view.options.hierarchy, box, zoom))
    return Shown(_building(view, box, zoom))


def _trick_matters(view: State, scene: Scene) -> bool:
    """Whether a card is being chosen in a game under way, or against one that is played."""
    held = regions.cards(card for hand in view.hands for card in hand)
    is_choosing = view.phase is Phase.PLAY and not scene.targets.isdisjoint(held)
    return is_choosing and (scene.event is not None or any(view.committed))


def _choices(view: State, scene: Scene, layout: Layout) -> dict[str, str]:
    """The few cards to choose from or to add up, by region, if they are too small to read."""
    if layout.sides[0].card[0] >= 68 or scene.picked:
        return {}
    asked = [mark.region for mark in scene.marks[:1]]
    if scene.inspected is not None and scene.inspected not in (*scene.targets, *asked):
        return {}
    lying = [
        {regions.card(placed.card): placed.card for placed in pyramid} for pyramid in view.pyramids
    ]
    if asked:
        return next((lying[seat] for seat in PLAYERS if asked == [regions.player(seat)]), {})
    cards = {regions.card(card): card for hand in view.hands for card in hand}
    cards |= {regions.deck(index): pile[0] for index, pile in enumerate(view.decks) if pile}
    cards |= {} if scene.event else lying[0] | lying[1]
    if len(scene.targets) > (3 if scene.inspected else 6) or not scene.targets <= cards.keys():
        return {}
    return {name: card for name, card in cards.items() if name in scene.targets}


def spread(view: State, choices: dict[str, str], room: Box, zoom: float, gap: float = 6) -> Shown:
    """Some cards side by side, by region, as large as the room allows."""
    count = len(choices)
    lines = 1 + (count > 3)
    each = -(-count // lines)
    columns, rows = (each, lines) if room.width > room.height else (lines, each)
    across, down = min((room.width + gap) / columns, 190), (room.height + gap) / rows
    left = room.centre[0] - (across * columns - gap) / 2
    boxes = [
        Box(left + across * column, room.y + down * row, across - gap, down - gap)
        for row, column in (divmod(index, columns) for index in range(count))
    ]
    faces = (
        story.look(view, card, box, zoom) for card, box in zip(choices.values(), boxes, strict=True)
    )
    return Shown(Group(tuple(faces)), tuple(zip(choices, boxes, strict=True)))


def _duel(view: State, scene: Scene) -> tuple[str, ...]:
    """The two cards just played, if the event or the question is about them."""
    played = tuple(pyramid[-1].card for pyramid in view.pyramids if pyramid)
    about = tuple(mark.region for mark in scene.marks[:2]) or (scene.event and scene.event.causes)
    about = about or scene.subject
    is_trick = scene.event is None or scene.event.rule in ("play", "trick", "trick-tie")
    return played if is_trick and len(played) == 2 and about == regions.cards(played) else ()


def creature(view: State, scene: Scene, which: str, box: Box, zoom: float) -> Group:
    worth = tally_of(view, which)
    found = view.find(which)
    note = ""
    burned = bool(found and found[1].burned)
    if burned:
        note = _("Burned: it counts for nothing.")
    elif found and found[1].copied:
        note = _("It has copied {card}.", card=name_of(view.deck[found[1].copied]))
    card = worth.card if worth else view.deck[which]
    worth = worth if scene.spoilers else None
    return large.creature(card, view.deck, box, zoom, worth, note, _line(scene.event, card), burned)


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
    notes = (
        []
        if owner is None
        else [_("It belongs to {player}.", player=player_name(owner, view.options.names))]
    )
    if spoilers:
        counts = zip(
            (player_name(player, view.options.names) for player in PLAYERS),
            map(len, rivals(view, view.deck[card].environment)),
            strict=True,
        )
        notes.insert(
            0, " ".join(_("{player} has {count}.", player=who, count=n) for who, n in counts)
        )
    return tuple(notes)


def _building(view: State, box: Box, zoom: float) -> Group:
    """How far each pyramid has come. A whole one has a tick."""
    pen = Pen(zoom)
    if all(len(pyramid) == ROUNDS for pyramid in view.pyramids):
        titles = _("All six rounds have been played."), f"{ROUNDS} / {ROUNDS}"
    else:
        titles = _("Six cards make a pyramid"), ""
    body = large.frame(pen, box, fitting(box.width - 6, *titles), palette.INK)
    across, down = (body.width / 4, 0) if body.width > body.height else (0, body.height / 4)
    size = min(body.width - 2 * across, body.height - 2 * down) / 4.2
    for player, way in enumerate((-1, 1)):
        x, y = body.centre[0] + way * across, body.centre[1] + way * down
        colour, taken = palette.PLAYERS[player], spots(view.pyramids[player])
        six = twin.outline(view, player)
        for row, column in six:
            along = column - six[0][1] - 1 + row / 2
            block = square(x + along * size, y + (1 - row) * size, size - 3)
            pen.rect(block, colour if (row, column) in taken else None, colour, radius=3)
        if len(taken) == ROUNDS:
            small.verdict(pen, "tick", (x + 1.3 * size, y - size), size * 0.9)
    return large.edged(pen, box)


def _result(view: State, winner: int | None, box: Box, zoom: float) -> Group:
    """Where each player's points came from."""
    pen = Pen(zoom)
    title = (
        _("A draw")
        if winner is None
        else _("{player} wins", player=player_name(winner, view.options.names))
    )
    title = fitting(
        box.width - 6, title, "=" if winner is None else player_name(winner, view.options.names)
    )
    colour = palette.INK if winner is None else palette.PLAYERS[winner]
    field, rest = large.split(large.frame(pen, box, title, colour), 112, 220)
    ink, ground = small.GLAZES["night"]
    stage = large.glazed(pen, field, ink, ground)
    size = min(stage.width, stage.height)
    pen.figure("wreath", square(*stage.centre, size), ink, ground)
    pen.figure("vase", square(*stage.centre, size * 0.5), ink, ground)
    step = min(rest.height / 4.2, 26)
    top = rest.centre[1] - 1.5 * step
    rows = {"vase": _("Bases"), "spark": _("Enhancers"), "temple": _("Environments")}
    worded = all(text.width(label, 13) <= rest.width - 110 for label in rows.values())
    for row, (sign, words) in enumerate(rows.items(), 1):
        y = top + step * row
        pen.figure(sign, square(rest.x + 15, y, min(step - 2, 16)), palette.MUTED, palette.PAPER)
        if worded:
            pen.text((rest.x + 28, y), words, 13, align="left")
    for player in PLAYERS:
        pyramid, x = creatures(view.deck, view.pyramids[player]), rest.right - 62 + 40 * player
        bases = sum(card.strength for card in pyramid.values())
        prizes = sum(view.deck[card].environment.points for card in owned(view, player))
        pen.tag((x, top), player_tag(player, view.options.names), palette.PLAYERS[player])
        for row, points in enumerate((bases, total(pyramid) - bases, prizes), 1):
            pen.text((x + 12, top + step * row), figure(points), 14, align="right", bold=True)
    return large.edged(pen, box)
