"""Rules: the reference, by section or by search, with a picture and a position for each rule."""

from typing import NamedTuple
from urllib.parse import parse_qsl

from tutor import games
from tutor.engine.events import Onlooker
from tutor.engine.rules import LONGEST_SEARCH, Rule, search
from tutor.pictures.scene import Scene
from widgets.apps.rules.trial import Trial
from widgets.board.board import Board
from widgets.shared import questions
from widgets.shared.page import Page
from widgets.shared.visit import Visit


class Entry(NamedTuple):
    rule: Rule
    board: Board | None = None
    example: str = ""
    can_try: bool = True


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
        self._try(query.get("trying", ""))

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
        self._try(rule)
        self.move_on(trying=rule or None)

    def travel(self, value: str) -> None:
        """The browser has gone back or forward to this query."""
        self._try(dict(parse_qsl(value)).get("trying", ""))

    def _try(self, name: str) -> None:
        rule = self.kit.rules.get(name)
        can_try = rule and self.kit.trial and self._entry(rule).can_try
        self.trial = Trial(self.kit, rule) if rule and can_try else None

    def _entry(self, rule: Rule) -> Entry:
        frame = self.kit.illustration(rule.id)
        if self.kit.trial and questions.is_exam(self.visit, self.kit, self.kit.trial(rule.id)):
            return Entry(rule, can_try=False)
        if frame is None:
            return Entry(rule)
        board, view = Board(self.kit), self.kit.game.view(frame.state, Onlooker.OPEN_HANDS)
        board.show(view, Scene(event=frame.event))
        return Entry(rule, board, self.kit.narrator.tell(frame.event, view))
