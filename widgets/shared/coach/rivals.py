"""The ladder of five Olympians, and whom a person has beaten."""

from contextlib import suppress
from typing import NamedTuple

from tutor import files
from tutor.coach.players import Level
from tutor.errors import BadInput
from tutor.kit import AnyKit
from tutor.language import Phrase, phrase
from tutor.store.people import documents
from widgets.shared import person
from widgets.shared.visit import Visit, visit_of
from widgets.ui.part import Part

KIND = "rivals"
FORMAT = 1


class Rival(NamedTuple):
    level: Level
    name: Phrase
    way: Phrase
    """How they play."""


RIVALS = {
    rival.level: rival
    for rival in (
        Rival(Level.EASY, phrase("Dionysus"), phrase("Plays on a whim, and hopes for the best.")),
        Rival(
            Level.EAGER,
            phrase("Ares"),
            phrase("Grabs every point in sight, and never looks ahead."),
        ),
        Rival(
            Level.MEDIUM,
            phrase("Hermes"),
            phrase("Takes one quick look ahead, and sometimes trips."),
        ),
        Rival(
            Level.CAREFUL, phrase("Athena"), phrase("Makes a plan, and seldom misses an ending.")
        ),
        Rival(Level.HARD, phrase("Zeus"), phrase("Thinks the longest, and forgives nothing.")),
    )
}


def beaten(visit: Visit, kit: AnyKit) -> list[Level]:
    """Nobody, if the store is away or a later version wrote the list."""
    with suppress(BadInput):
        return _load(person.at(visit), kit)[0]
    return []


def next_rival(won: list[Level]) -> Level:
    """The one above the strongest who has been beaten."""
    ladder = list(Level)
    return ladder[min(max(map(ladder.index, won), default=-1) + 1, len(ladder) - 1)]


def note_win(visit: Visit, kit: AnyKit, level: Level) -> None:
    me = person.at(visit)
    with me.store.writing():
        won, revision = _load(me, kit)
        if level not in won:
            body = {"format": FORMAT, "beaten": [*won, level]}
            documents.save(me.store, me.person.id, KIND, kit.name, body, revision)


def _load(me: person.Me, kit: AnyKit) -> tuple[list[Level], int]:
    found = documents.load(me.store, me.person.id, KIND, kit.name)
    if found is None:
        return [], 0
    files.check_format(found.body, FORMAT)
    listed = found.body.get("beaten")
    return [
        level for level in Level if isinstance(listed, list) and level in listed
    ], found.revision


class Ladder(Part):
    """A card for the course's map, with a link to a game against each."""

    def __init__(self, kit: AnyKit) -> None:
        self.kit, self.rivals = kit, RIVALS

    def prepare(self) -> None:
        self.visit = visit_of(self)
        self.beaten = beaten(self.visit, self.kit)
        self.next = next_rival(self.beaten)

    def address(self, level: Level) -> str:
        return self.visit.address(f"{self.kit.name}/play", computer=level.value)
