"""Each kind of event in motion, from its cause to its effect."""

from collections.abc import Sequence
from typing import assert_never

from tutor.games.pyramid.drawing import card as small
from tutor.games.pyramid.drawing import links, panel, story, table
from tutor.games.pyramid.drawing.layout import Layout
from tutor.games.pyramid.drawing.pen import Pen, Shown, square
from tutor.games.pyramid.drawing.table import Thing
from tutor.games.pyramid.rules import regions
from tutor.games.pyramid.rules.clauses import mark_of
from tutor.games.pyramid.rules.events import kind_of
from tutor.games.pyramid.rules.scoring import scores
from tutor.games.pyramid.rules.state import PLAYERS, State
from tutor.games.pyramid.words.wording import signed
from tutor.pictures import motion, palette
from tutor.pictures.scene import Scene
from tutor.pictures.shapes import Box, Cue, Group, Picture, Point, Pose, Shape, Sound, Sprite

_ARRIVAL, _END = 0.45, 0.9
"""When a cause reaches its effect, and when all is still."""


def set_in_motion(
    picture: Picture,
    view: State,
    scene: Scene,
    layout: Layout,
    things: Sequence[Thing],
    shown: Shown,
) -> Picture:
    action = _Action(view, scene, layout, things, shown)
    action.play()
    sprites = (*action.covers, *action.sprites)
    return picture._replace(sprites=sprites, cues=tuple(sorted(action.cues)))


class _Action:
    def __init__(
        self, view: State, scene: Scene, layout: Layout, things: Sequence[Thing], shown: Shown
    ) -> None:
        assert scene.event
        self.view = view
        self.scene = scene
        self.event = scene.event
        self.layout = layout
        self.things = {thing.name: thing for thing in things if thing.name}
        self.zoom, self.player = layout.zoom, scene.event.player or 0
        self.covers: list[Sprite] = []
        """How places looked before. They lie under whatever moves."""
        self.sprites: list[Sprite] = []
        self.cues: list[Cue] = []
        self.shown = panel.draw(view, scene._replace(targets=frozenset()), layout)
        if self.shown != shown:
            # The event is seen through before the panel turns to the next choice.
            shapes = self.blank(layout.panel), self.shown.group
            self.covers.append(motion.fade(shapes, _END + 0.3, _END + 0.5))

    def play(self) -> None:
        kind = kind_of(self.event)
        match kind:
            case "setup" | "resume" | "built" | "takes-winner" | "takes-loser" | "takes-plant":
                self.ripple()
            case "commit":
                self.commit()
            case "reveal":
                self.reveal()
            case "trick-type" | "trick-strength" | "trick-tie":
                self.clash()
            case "exchange" | "trade":
                self.exchange()
            case (
                "nothing-to-exchange"
                | "may-exchange"
                | "may-trade"
                | "may-trade-unseen"
                | "magic-declined"
                | "nothing-to-burn"
                | "fire-too-weak"
                | "may-burn"
                | "burn"
                | "burn-declined"
                | "nothing-to-restore"
                | "burned-just-now"
                | "may-restore"
                | "restore"
                | "restore-declined"
                | "must-copy"
                | "copy-blocked"
                | "nothing-to-copy"
                | "copy"
            ):
                self.power(story.tale_of(kind, self.view, self.event))
            case "capture-winner" | "capture-loser" | "capture-plant" | "capture-last":
                self.capture()
            case "claim" | "claim-both" | "most" | "most-tied" | "most-last-trick":
                self.claim()
            case (
                "score-base"
                | "score-burned"
                | "condition-met"
                | "condition-broken"
                | "enhancer"
                | "enhancer-idle"
                | "enhancer-cancelled"
                | "score-place"
                | "score-kept"
            ):
                self.count()
            case "win" | "draw":
                self.finish()
            case _:
                assert_never(kind)

    # The events

    def ripple(self) -> None:
        """The environments as they are laid out, or the pyramids row by row."""
        lying = [regions.card(placed.card) for pyramid in self.view.pyramids for placed in pyramid]
        for thing in (self.things[name] for name in self.event.causes or lying):
            across = thing.box.x if self.event.causes else self.layout.height - thing.box.y
            at = 0.6 * across / self.layout.width
            if self.event.causes:
                self.covers.append(motion.hold([self.blank(thing.box)], at + 0.15))
                self.sprites.append(motion.pop([thing.group], at, _END))
            else:
                self.swell(self.outline(thing.box), at, 1.2)
        self.sound(0, "tap")

    def commit(self) -> None:
        place = self.things[self.event.causes[0]]
        hand = self.layout.hands[self.player].centre
        empty = self.blank(place.box), small.gap(place.box, self.zoom)
        self.covers.append(motion.hold(empty, _ARRIVAL))
        self.fly(place.group, hand, place.box.centre, 0, _ARRIVAL)
        self.sound(_ARRIVAL, "drop")

    def reveal(self) -> None:
        large = dict(self.shown.boxes)
        for player, name in enumerate(self.event.causes):
            card = regions.split(name)[1]
            places = [(self.things[name].box, self.things[name].group, palette.CREAM)]
            if box := large.get(name):
                places.append((box, story.look(self.view, card, box, self.zoom), palette.SAND))
            for box, face, ground in places:
                back = small.back(palette.PLAYERS[player], box, self.zoom)
                self.covers.append(motion.hold([self.blank(box, ground, 1)], 0.65))
                self.sprites += motion.turn_over([back], [face], 0.2, 0.65, 0.65)
        self.sound(0.4, "tap")

    def clash(self) -> None:
        """Both rush in. The loser reels back, and the winner's wreath goes to its player."""
        names, large = self.event.causes, dict(self.shown.boxes)
        boxes = [large.get(name, self.things[name].box) for name in names]
        ground = palette.SAND if names[0] in large else palette.CREAM
        reach = (boxes[1].x - boxes[0].right) / 2 * self.zoom + 4
        if names[0] in large:
            self.covers.append(motion.hold([self.blank(self.layout.panel, ground, 0)], 0.75))
        for player in (1 - self.player, self.player):
            way, box = (1, -1)[player], boxes[player]
            face = story.look(self.view, regions.split(names[player])[1], box, self.zoom)
            after = Pose(0.5, way * reach * 0.7, 0, 1.15, 1.15)
            if player != self.player:
                after = Pose(0.5, 0, 6, 0.8, 0.8, -way * 24)
            poses = Pose(0), Pose(0.08, -way * 5), Pose(0.28, way * reach), after, Pose(0.75)
            self.sprites.append(Sprite((face,), poses))
        middle = (boxes[0].right + boxes[1].x) / 2, boxes[self.player].centre[1]
        self.swell(self.figure("spark", middle, 40, palette.GOLD), 0.26, 1.8)
        plate = self.things[regions.player(self.player)].box
        bare = table.plate(self.player, False, None, plate, self.zoom, self.view.options.names)
        self.covers.append(motion.hold([self.blank(plate, margin=0), bare], _END))
        wreath = self.wreath(links.anchor(plate), min(plate.height * 0.6, 44), self.player)
        self.fly(wreath, boxes[self.player].centre, links.anchor(plate), 0.55, _END, 2)
        self.cues += Cue(0.28, "drop"), Cue(0.6, "point")

    def capture(self) -> None:
        card, deck = (self.things[name] for name in self.event.causes)
        ground = self.blank(card.box, table.tray_colour(self.player), 3)
        self.covers.append(motion.hold([ground], 0.7))
        (x, y), (to_x, to_y) = deck.box.centre, card.box.centre
        across, lift = (x - to_x) * self.zoom, -card.box.height * 0.5 * self.zoom
        start = Pose(0, across, (y - to_y) * self.zoom)
        poses = start, Pose(0.2, across, lift, 1.3, 1.3), Pose(0.55, 0, lift, 1.3, 1.3), Pose(0.7)
        self.sprites.append(Sprite((card.group,), poses))
        self.sound(0.7, "drop")

    def exchange(self) -> None:
        """Two cards rise, and each flies in from where the other now lies."""
        one, other = (self.things[name] for name in self.event.causes)
        for thing, start, way in ((one, other, -1), (other, one, 1)):
            self.covers.append(motion.hold([self.blank(thing.box, margin=1)], 0.75))
            across, down = (
                (there - here) * self.zoom
                for there, here in zip(start.box.centre, thing.box.centre, strict=True)
            )
            bow = way * thing.box.height * 0.3 * self.zoom
            halfway = Pose(0.45, across / 2, down / 2 + bow, 1.15, 1.15)
            poses = Pose(0, across, down), Pose(0.15, across, down, 1.15, 1.15), halfway, Pose(0.75)
            self.sprites.append(Sprite((thing.group,), poses))
        self.sound(0.75, "drop")

    def power(self, tale: story.Tale) -> None:
        """The sign flies from card to card, on the table and in the panel alike."""
        actor, others = regions.card(tale.actor), regions.cards(tale.others)
        on_table = {name: thing.box for name, thing in self.things.items()}
        for boxes in (on_table, dict(self.shown.boxes)):
            if actor not in boxes:
                continue
            size = min(boxes[actor].height * 0.7, 48)
            for name in (other for other in others if other in boxes):
                start, end = (name, actor) if tale.inward else (actor, name)
                self.cast(tale, boxes[start], boxes[end], size)
                if tale.outcome == "done":
                    before = self.before(tale, regions.split(end)[1], boxes[end])
                    self.covers.append(motion.fade([before], _ARRIVAL + 0.1, _END - 0.1))
            if not others:
                sign = self.figure(tale.sign, boxes[actor].centre, size, tale.colour)
                poses = Pose(0, 0, 0, 0.2, 0.2), Pose(0.3, 0, -size / 2), Pose(0.7, 0, 0, 0, 0, 90)
                self.sprites.append(Sprite((sign,), poses))
        sounds: dict[str, Sound] = {"fire": "fire", "water": "water"}
        self.sound(_ARRIVAL, sounds.get(tale.power, "point") if tale.outcome == "done" else "tap")

    def cast(self, tale: story.Tale, start: Box, end: Box, size: float) -> None:
        sign = self.figure(tale.sign, end.centre, size, tale.colour)
        x, y = ((a - b) * self.zoom for a, b in zip(start.centre, end.centre, strict=True))
        if tale.outcome == "done":
            rest = Pose(_ARRIVAL), Pose(0.65, 0, -4, 1.7, 1.7), Pose(_END, 0, -10, 1.9, 1.9, 0, 0)
        elif tale.outcome == "may":
            near = Pose(_ARRIVAL, x * 0.3, y * 0.3)
            rest = near, near._replace(at=0.65, angle=12), near._replace(at=_END, opacity=0)
        else:
            half = Pose(0.3, x * 0.5, y * 0.5)
            rest = half, half._replace(at=0.45), Pose(0.8, x * 0.7, y * 0.7 + 20, 0, 0, 120)
        self.sprites.append(Sprite((sign,), (Pose(0, x, y, 0.5, 0.5), *rest)))

    def before(self, tale: story.Tale, card: str, box: Box) -> Group:
        """A card as it was before a power changed it."""
        if tale.power == "water":
            return Group(
                (self.blank(box, margin=0), small.burned(self.view.deck[card], box, self.zoom))
            )
        return small.face(self.view.deck[card], self.view.deck, None, box, self.zoom)

    def claim(self) -> None:
        """The creatures send their signs to the environment, and its prize goes to the player."""
        tile = self.things[self.event.causes[0]].box
        environment = self.view.deck[self.event.facts["environment"]].environment
        for index, name in enumerate(self.event.causes[1:]):
            pen, card = Pen(self.zoom), self.view.deck[regions.split(name)[1]]
            pen.medal(mark_of(environment) or card.type, tile.centre, 26)
            start = min(index * 0.05, 0.2)
            self.fly(pen.group(), self.things[name].box.centre, tile.centre, start, start + 0.3)
        if self.event.player is None:
            self.swell(self.outline(tile), 0.4, 1.1)
            return self.sound(_ARRIVAL, "tap")
        free = small.tile(environment, self.view.deck, None, tile, self.zoom)
        self.covers.append(motion.fade([free], _ARRIVAL, _ARRIVAL + 0.15))
        pen, plate = Pen(self.zoom), self.things[regions.player(self.player)].box.centre
        small.prize(pen, environment, plate, 36)
        self.fly(pen.group(), tile.centre, plate, _ARRIVAL + 0.05, _END - 0.1, until=_END)
        return self.sound(_ARRIVAL, "point")

    def count(self) -> None:
        """Points come from the feeders to the card, and go on from it to the score."""
        name, points = self.event.causes[0], self.event.points
        box = self.things[name].box
        fed = [
            link for link in links.of(self.view, self.event, "") if link.end == name != link.start
        ]
        for index, link in enumerate(fed):
            pen, start = Pen(self.zoom), 0.04 * index
            if link.words:
                pen.shapes.append(self.coin(link.words, box.centre))
            else:
                pen.circle(box.centre, 14, palette.PAPER)
                small.verdict(pen, link.sign, box.centre, 24)
            self.fly(
                pen.group(), self.things[link.start].box.centre, box.centre, start, start + 0.3
            )
            self.sound(start, "count")
        since = _ARRIVAL if fed else 0.05
        if not points:
            pen = Pen(self.zoom)
            if self.event.kind.startswith("condition"):
                pen.circle(box.centre, 17, palette.PAPER)
                met = self.event.kind == "condition-met"
                small.verdict(pen, "tick" if met else "cross", box.centre, 30 if met else 24)
            else:
                pen.note(box.centre, "+0", palette.MUTED)
            self.swell(pen.group(), since, 1.6)
            return self.sound(since, "tap")
        plate, arrival = self.things[regions.player(self.player)].box, since + 0.4
        score = scores(self.view)[self.player] - points
        before = table.plate(self.player, False, score, plate, self.zoom, self.view.options.names)
        self.covers.append(motion.hold([before], arrival))
        goal = links.anchor(plate)
        self.fly(self.coin(signed(points), goal), box.centre, goal, since, arrival, 1.4)
        self.swell(self.outline(plate), arrival - 0.2, 1.25)
        return self.sound(arrival, "point")

    def finish(self) -> None:
        for player in PLAYERS if self.event.player is None else (self.player,):
            at = self.layout.sides[player].place(1, 0)
            size = self.layout.sides[player].ground.width * 0.6
            wreath = self.wreath((at.right, at.centre[1]), size, player)
            poses = Pose(0, 0, 0, 0, 0), Pose(0.35), Pose(0.7), Pose(1, 0, 0, 1.2, 1.2, 0, 0)
            self.sprites.append(Sprite((wreath,), poses))
        self.sound(0.1, "win")

    # Their parts

    def fly(
        self,
        shape: Shape,
        start: Point,
        end: Point,
        since: float,
        arrival: float,
        size: float = 1,
        until: float | None = None,
    ) -> None:
        route = [(x * self.zoom, y * self.zoom) for x, y in (start, end)]
        self.sprites.append(motion.travel([shape], route, since, arrival, size=size, until=until))

    def swell(self, shape: Shape, at: float, size: float) -> None:
        poses = Pose(at), Pose(at + 0.2, 0, 0, size, size), Pose(at + 0.35, 0, 0, size, size, 0, 0)
        self.sprites.append(Sprite((shape,), poses))

    def sound(self, at: float, sound: Sound) -> None:
        self.cues.append(Cue(at, sound))

    def blank(self, box: Box, ground: str = palette.CREAM, margin: float = 4.6) -> Group:
        pen = Pen(self.zoom)
        pen.rect(box.grown(margin), ground, radius=small.RADIUS)
        return pen.group()

    def outline(self, box: Box) -> Group:
        pen = Pen(self.zoom)
        pen.rect(box, None, palette.GOLD, 4, small.RADIUS)
        return pen.group()

    def figure(self, name: str, at: Point, size: float, colour: str) -> Group:
        pen = Pen(self.zoom)
        if name.startswith(("sign", "copy")):
            pen.circle(at, size * 0.62, palette.PAPER + "e6")
        pen.figure(name, square(*at, size), colour, palette.PAPER)
        return pen.group()

    def wreath(self, at: Point, size: float, player: int) -> Group:
        pen = Pen(self.zoom)
        pen.circle(at, size * 0.6, palette.GOLD, palette.INK, 1.5)
        pen.figure("wreath", square(*at, size), palette.PLAYERS[player], palette.GOLD)
        return pen.group()

    def coin(self, words: str, at: Point) -> Group:
        pen = Pen(self.zoom)
        pen.circle(at, 17, palette.GOLD, palette.INK, 1.5)
        pen.text(at, words, 15, bold=True)
        return pen.group()
