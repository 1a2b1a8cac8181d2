"""A screen that takes the board's place for a while, such as a review."""

from collections.abc import Hashable, Iterable, Mapping

from tutor import games
from tutor.coach.advice import AnyCoach, Choice
from tutor.engine.events import Viewer
from tutor.kit import AnyKit
from tutor.lab.editing import Rebuilt
from tutor.pictures.scene import Scene
from widgets.board.board import Board
from widgets.board.stepper import Stepper
from widgets.ui.part import Part


class Asides:
    """The screens that are open over a page's own. Back closes the last."""

    def __init__(self) -> None:
        self._open: list[Part] = []

    @property
    def top(self) -> Part | None:
        return self._open[-1] if self._open else None

    def open(self, part: Part) -> None:
        self._open.append(part)

    def back(self) -> None:
        del self._open[-1:]

    def close_all(self) -> None:
        self._open.clear()


class ExpectedLine(Part):
    """Plays the line that the coach expects after a turn."""

    def __init__(
        self,
        kit: AnyKit,
        coach: AnyCoach,
        view: object,
        player: int,
        choice: Choice[Hashable],
        viewer: Viewer,
    ) -> None:
        line = coach.expected(view, player, choice).timeline(kit.game)
        self.stepper = Stepper(kit, line, viewer)
        self.stepper.panel = ExpectedNote(choice)
        self.stepper.extend(line, len(line.plies))


class ExpectedNote(Part):
    def __init__(self, choice: Choice[Hashable]) -> None:
        self.choice = choice


class BestBuilds(Part):
    """What each player could have made of the same pieces."""

    def __init__(self, kit: AnyKit, builds: Mapping[str, Rebuilt]) -> None:
        self.builds = builds
        self.board = Board(kit)
        self.show(next(iter(builds)))

    def show(self, name: str) -> None:
        self.name = name
        self.board.show(self.builds[name].state, Scene())


def best_builds(kit: AnyKit, end: object, players: Iterable[int]) -> dict[str, Rebuilt]:
    """By each player's name. A game without building has none."""
    editor, names = games.editor(kit), kit.narrator.names(end)
    found = {names[player]: editor.rebuilt(end, player) for player in players} if editor else {}
    return {name: rebuilt for name, rebuilt in found.items() if rebuilt}
