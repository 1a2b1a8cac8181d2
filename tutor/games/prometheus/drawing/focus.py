"""What a scene asks the board to point out."""

from collections.abc import Iterable
from typing import NamedTuple

from tutor.games.prometheus.rules.state import State, Tile, step_region
from tutor.pictures.scene import Scene

FINGER = 40
"""No choice is smaller."""


class Focus(NamedTuple):
    named: frozenset[str]
    """Regions that must be in the picture: the choices, the marks and the subject."""
    choices: frozenset[str]
    """Those that must be large enough for a finger."""
    lit: frozenset[str]
    threads: tuple[tuple[Tile, bool], ...]
    """The numbers to join to their traps, and whether each is lit. Lit ones come last."""
    traps: dict[int, int]
    """The points on each step to come."""
    spoilers: bool
    over: bool
    """Whether this is the result, and not an event on the way to it."""

    @classmethod
    def of(cls, view: State, scene: Scene) -> "Focus":
        choices = scene.targets.union(scene.picked)
        named = choices.union(scene.subject, (mark.region for mark in scene.marks))
        lit = set(scene.event.causes if scene.event else ())
        over = view.ending is not None and (not scene.event or scene.event.turn > view.turn)
        if not scene.spoilers:
            lit &= {"pile", step_region(len(view.path))}
            return cls(named, choices, frozenset(lit), (), {}, False, over)
        if not scene.targets:
            for step in steps_in([scene.inspected or ""]):
                tiles = [*view.feeders(step), *view.path[step - 1 : step]]
                lit = {step_region(n) for tile in tiles for n in (tile.step, step)}
                lit.update(step_region(tile.trap) for tile in tiles[-1:] if tile.trap)
        traps = {} if view.ending else view.traps()
        threads = {tile: False for tiles in traps.values() for tile in tiles}
        for step in sorted(steps_in(lit)):
            for tile in view.path[step - 1 : step]:
                if step_region(tile.trap) in lit and (tile.trap < view.step or traps):
                    threads[tile] = True
        ordered = tuple(sorted(threads.items(), key=lambda thread: thread[1]))
        points = {step: len(tiles) for step, tiles in traps.items()}
        return cls(named, choices, frozenset(lit), ordered, points, True, over)

    def lights(self, step: int) -> bool:
        return step_region(step) in self.lit


def steps_in(regions: Iterable[str]) -> list[int]:
    """The steps among some regions."""
    parts = (region.partition(":") for region in regions)
    return [int(step) for kind, _, step in parts if kind == "step" and step.isdecimal()]
