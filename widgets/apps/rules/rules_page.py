"""Rules: the reference, by section or by search, with a picture and a position for each rule."""

from typing import NamedTuple

from tutor import games
from tutor.engine.events import Onlooker
from tutor.engine.rules import LONGEST_SEARCH, Rule, search
from tutor.pictures.scene import Scene
from widgets.apps.rules.trial import Trial
from widgets.board.board import Board
from widgets.shared.page import Page
from widgets.shared.visit import Visit


class Entry(NamedTuple):
    rule: Rule
    board: Board | None = None
    example: str = ""


class RulesPage(Page):
    longest = LONGEST_SEARCH

    def __init__(self, visit: Visit, game: str) -> None:
        self.kit = games.kit(game)
        super().__init__(visit, self.kit.title, game, "rules")
        self.sections = list(dict.fromkeys(rule.section for rule in self.kit.rules.values()))
        self._entries: dict[str, Entry] = {}
        self.trial: Trial | None = None
        query = visit.query
        asked = query.get("section", "")
        self.turn_to(asked if asked in self.sections else self.sections[0])
        self.find(query.get("search", ""))

    def turn_to(self, section: str) -> None:
        self.section = section
        self.remember(section=section)
        self.find("")

    def find(self, value: str) -> None:
        self.asked, rules = value[:LONGEST_SEARCH], self.kit.rules.values()
        is_search = bool(self.asked.strip())
        shown = (
            search(rules, self.asked)
            if is_search
            else [r for r in rules if r.section == self.section]
        )
        self._entries = {r.id: self._entries.get(r.id) or self._entry(r) for r in shown}
        self.remember(search=self.asked if is_search else None)

    @property
    def entries(self) -> list[Entry]:
        return list(self._entries.values())

    def try_out(self, rule: str = "") -> None:
        self.trial = Trial(self.kit, self.kit.rules[rule]) if rule else None

    def _entry(self, rule: Rule) -> Entry:
        frame = self.kit.illustration(rule.id)
        if frame is None:
            return Entry(rule)
        board, view = Board(self.kit), self.kit.game.view(frame.state, Onlooker.OPEN_HANDS)
        board.show(view, Scene(event=frame.event))
        return Entry(rule, board, self.kit.narrator.tell(frame.event, view))
