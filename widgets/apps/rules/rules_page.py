"""Rules: the reference, a section at a time, with a picture for each rule that has one."""

from typing import NamedTuple

from tutor import games
from tutor.engine.events import Onlooker
from tutor.engine.rules import Rule
from tutor.pictures.scene import Scene
from widgets.board.board import Board
from widgets.shared import visit
from widgets.shared.page import Page


class Entry(NamedTuple):
    rule: Rule
    board: Board | None = None
    example: str = ""


class RulesPage(Page):
    def __init__(self, game: str) -> None:
        self.kit = games.kit(game)
        super().__init__(self.kit.title, game, "rules")
        self.sections = list(dict.fromkeys(rule.section for rule in self.kit.rules.values()))
        asked = visit.query().get("section", "")
        self.turn_to(asked if asked in self.sections else self.sections[0])

    def turn_to(self, section: str) -> None:
        self.section = section
        self.entries = [self._entry(r) for r in self.kit.rules.values() if r.section == section]
        self.remember(section=section)

    def _entry(self, rule: Rule) -> Entry:
        frame = self.kit.illustration(rule.id)
        if frame is None:
            return Entry(rule)
        board, view = Board(self.kit), self.kit.game.view(frame.state, Onlooker.OPEN_HANDS)
        board.show(view, Scene(event=frame.event))
        return Entry(rule, board, self.kit.narrator.tell(frame.event, view))
