"""The Artist protocol for the pyramid game: the table, the panel, and the event on both."""

from tutor.games.pyramid.drawing import action, links, panel, table
from tutor.games.pyramid.drawing import card as small
from tutor.games.pyramid.drawing.layout import lay_out
from tutor.games.pyramid.drawing.pen import Pen, magnified
from tutor.games.pyramid.rules import regions
from tutor.games.pyramid.rules.state import State
from tutor.games.pyramid.words.cards import card_text
from tutor.pictures import palette
from tutor.pictures.scene import Scene, Tone
from tutor.pictures.shapes import Box, Picture, Region


def draw(view: State, scene: Scene) -> Picture:
    if scene.close_up and all(view.find(regions.split(name)[1]) for name in scene.subject):
        return _close_up(view, scene)
    kind, which = panel.subject(view, scene)
    in_play = any(which in cards for cards in (*view.hands, *view.decks, view.environments))
    if not (in_play or any(view.pyramids)) and scene.named == {regions.card(which)}:
        return _alone(view, scene, which)
    needs = table.needs(view, scene)
    layout = lay_out(scene.width, scene.height, needs)
    zoom, event = layout.zoom, scene.event
    things = table.things(view, scene, layout, needs)
    named = {thing.name: thing for thing in things if thing.name}
    boxes = {name: thing.box for name, thing in named.items()}
    boxes = {
        regions.hand(player): box for player, box in enumerate(layout.hands) if box.width
    } | boxes
    lit = [name for name in links.lit(event, scene.spoilers) if name in boxes]
    shown = panel.draw(view, scene, layout)
    shapes = (
        *table.cloth(layout, view.options.names),
        *(thing.group for thing in things),
        *(small.glow(boxes[name], zoom) for name in lit),
        links.draw(view, scene, which if kind == "card" else "", boxes, layout),
        shown.group,
    )
    clickable = [
        Region(name, magnified(region.box, zoom), region.label) for name, region in named.items()
    ]
    judged = {
        mark.region for mark in scene.marks if mark.tone is not Tone.PLAIN and shown.boxes[1:]
    }
    clickable += [
        Region(name, magnified(box, zoom), named[name].label, echo=True)
        for name, box in shown.boxes
        if name in named and name in scene.targets | judged
    ]
    picture = Picture(
        scene.width,
        scene.height,
        tuple(group for group in shapes if group.shapes),
        tuple(clickable),
    )
    if scene.moving and event:
        return action.set_in_motion(picture, view, scene, layout, things, shown)
    return picture


def _close_up(view: State, scene: Scene) -> Picture:
    """Only the cards that a question is about, each once and large."""
    zoom = max(min(scene.width / 560, scene.height / 400), 1)
    pen, room = Pen(zoom), Box(0, 0, scene.width / zoom, scene.height / zoom)
    pen.rect(room, palette.CREAM)
    cards = {name: regions.split(name)[1] for name in scene.subject}
    shown = panel.spread(view, cards, room.grown(-14), zoom, gap=14)
    clickable = tuple(
        Region(name, magnified(box, zoom), card_text(view.deck[cards[name]], view.deck))
        for name, box in shown.boxes
    )
    return Picture(scene.width, scene.height, (pen.group(), shown.group), clickable)


def _alone(view: State, scene: Scene, card: str) -> Picture:
    """Before any play, a card that is spoken of but not on the table has the room to itself."""
    zoom = max(min(scene.width / 290, scene.height / 350), 1)
    pen, room = Pen(zoom), Box(0, 0, scene.width / zoom, scene.height / zoom)
    box = Box(room.centre[0] - 110, room.centre[1] - 160, 220, 320)
    box = box._replace(y=max(box.y, 12), height=min(box.height, room.height - 24))
    pen.rect(room, palette.CREAM)
    for left in (8, box.right + 12):
        width = box.x - 20
        if width > 30:
            pen.meander(Box(left, room.centre[1] - 7, width, 14), palette.CLAY)
    shapes = pen.group(), panel.creature(view, scene, card, box, zoom)
    region = Region(regions.card(card), magnified(box, zoom), card_text(view.deck[card], view.deck))
    return Picture(scene.width, scene.height, shapes, (region,))
