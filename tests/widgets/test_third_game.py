"""A game that the tutor has never heard of gets the stepper, the variation tree and the coach."""

from typing import NamedTuple

from tests.serving import wait_for
from tests.widgets.screens import Viewer
from tutor.engine.events import Event, Frame, Refused
from tutor.engine.game import Result
from tutor.engine.rules import Rule, Standing
from tutor.kit import Kit
from tutor.lab.study import Study
from tutor.pictures.shapes import Box, Circle, Picture, Region
from widgets.apps.lab.explorer import Explorer
from widgets.shared.visit import Visit


class Bowl(NamedTuple):
    olives: int = 6
    mover: int = 0


class Olives:
    """Eat one olive or two. Whoever eats the last wins. One object plays every part of the kit."""

    def deal(self, seed, options):
        return Bowl()

    def opening(self, state):
        return [Frame(Event("start", "eat", 0), state)]

    def movers(self, state):
        return frozenset([state.mover] if state.olives else [])

    def moves(self, view, player):
        return [count for count in (1, 2) if count <= view.olives and player == view.mover]

    def play(self, state, player, move):
        if move not in self.moves(state, player):
            raise Refused("greedy", "eat")
        left = state.olives - move
        event = Event("eat", "eat", 6 - left, player, facts={"count": move}, points=int(not left))
        return [Frame(event, Bowl(left, 1 - player))]

    def view(self, state, viewer):
        return state

    def sample(self, view, rng):
        return view

    def scores(self, view):
        return tuple(int(not view.olives and player != view.mover) for player in (0, 1))

    def result(self, view):
        return None if view.olives else Result(1 - view.mover)

    def names(self, view):
        return ["Owl", "Fox"]

    def tell(self, event, view):
        return f"{view.olives} olives are left."

    def heading(self, event, view):
        return "Lunch"

    def refusal(self, refused, view):
        return "Eat one or two."

    def label(self, view, player, move):
        return f"Eat {move}"

    def describe(self, view, spoilers):
        return [f"{view.olives} olives."]

    def draw(self, view, scene):
        boxes = {str(n): Box(40 * n, 20, 30, 30) for n in range(1, view.olives + 1)}
        shapes = tuple(Circle(*box.centre, 12, "green") for box in boxes.values())
        return Picture(scene.width, 70, shapes, tuple(Region(n, b, n) for n, b in boxes.items()))

    def clicks(self, view, player, move):
        return (str(move),)

    def attempt(self, view, player, clicks):
        return int(clicks[-1])

    def prompt(self, view, player, clicks):
        return "Click the last olive that you eat."


def explorer():
    olives, rule = Olives(), Rule("eat", "Rules", "Eating", "One or two.", Standing.PRINTED)
    kit = Kit("olives", "Olives", olives, olives, olives, olives, None, {"eat": rule})
    return Viewer(Explorer(Visit(), kit, Study(olives).add(kit.deal(0))[0], lambda: None))


def test_it_is_played_stepped_through_and_branched():
    page = explorer()
    page.do("click:3")
    assert "Eat one or two." in page.html
    page.do("click:2")
    assert "4 olives are left." in page.html
    page.do("step:-1")
    page.do("click:1")
    study = page.root.study
    assert [study.timeline(end).state.olives for end in study.ends()] == [4, 5]
    assert "tree-row variation" in page.html


def test_the_coach_finds_its_winning_move():
    page = explorer()
    page.do("click:2")
    page.do("turn_to:Coach")
    wait_for(lambda: page.root.adviser.poll() and page.root.adviser.choices)
    best = page.root.adviser.choices[0]
    assert best.label == "Eat 1" and best.win > 0.5
