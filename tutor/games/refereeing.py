"""What a game gives the app that follows it on a real table.

A game there is nothing but its players' answers, each in a named slot. The referee goes through
them from the start, and stops at the first question that has no answer which still fits. So any
answer can be changed, and the rest is worked out again.
"""

from collections.abc import Callable, Hashable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from tutor.engine.events import Event
from tutor.engine.options import Option
from tutor.files import Json
from tutor.kit import AnyTimeline
from tutor.language import Words
from tutor.pictures.shapes import Picture

Answers = Mapping[str, str]


class Key(NamedTuple):
    value: str
    label: str
    live: bool = True
    """A key that cannot be used now keeps its place."""
    look: Literal["", "tile", "letter", "side", "quiet"] = ""
    picture: Picture | None = None

    @property
    def row(self) -> int:
        return {"side": 1, "quiet": 2}.get(self.look, 0)


class Question(NamedTuple):
    slot: str
    prompt: str
    keys: Sequence[Key]
    layout: Literal["keypad", "grid", "choices"] = "choices"
    player: int | None = None
    topic: str = ""
    """What the list of answers calls it. With none, it is not listed."""


class Entry(NamedTuple):
    """An answer that can be corrected."""

    slot: str
    topic: str
    label: str


class Plan(NamedTuple):
    """One player's pieces in outline, for where the board has no room."""

    name: str
    rows: Sequence[Sequence[tuple[str, str]]]
    """From the top: the slot and the label of each place."""


Reversal = Mapping[str, str | None]
"""What one act replaced: the earlier answer in each slot that it changed, or None if empty."""

MOST_UNDONE = 500
"""How many acts can be taken back one by one."""


class Table(NamedTuple):
    """A game as its players described it before they began, and all that they have entered."""

    way: str
    options: Json
    answers: Answers
    quarters: int = 0
    """How far the picture is turned, clockwise."""
    reversals: Sequence[Reversal] = ()
    """One for each act, the latest last."""

    def with_answers(self, answers: Answers) -> "Table":
        """The table after an act that led to these answers, and that can be undone."""
        before = self.answers
        changed = (slot for slot in {*before, *answers} if before.get(slot) != answers.get(slot))
        reversal = {slot: before.get(slot) for slot in sorted(changed)}
        if not reversal:
            return self
        return self._replace(answers=answers, reversals=(*self.reversals, reversal)[-MOST_UNDONE:])

    def without_last_act(self) -> "Table":
        *earlier, reversal = self.reversals
        restored = {**self.answers, **reversal}
        answers = {slot: value for slot, value in restored.items() if value is not None}
        return self._replace(answers=answers, reversals=tuple(earlier))


class _Unanswered(Exception):
    pass


@dataclass
class Sitting:
    """How far the answers lead."""

    table: Table
    correcting: str = ""
    """A slot to ask for again."""
    timeline: AnyTimeline | None = None
    """None until enough is known to begin one."""
    view: object = None
    """What the board shows."""
    events: Sequence[Event] = ()
    said: Sequence[str] = ()
    """The latest events in words."""
    fault: str = ""
    """Why an answer no longer fits."""
    set_aside: str = ""
    """What has become of the pieces that were entered after the one now in question."""
    plans: Sequence[Plan] = ()
    entries: list[Entry] = field(default_factory=list)
    question: Question | None = None
    """None when the game is over."""

    def undone(self) -> Table:
        """The table before the last act. Where no act is on record, it is the last answer."""
        table = self.table
        if table.reversals:
            return table.without_last_act()
        last = self.entries[-1].slot
        kept = {slot: value for slot, value in table.answers.items() if slot != last}
        return table._replace(answers=kept)

    def unreached(self, kind: str) -> list[str]:
        """The answers in slots of this kind that lie beyond where the sitting has stopped."""
        reached = {entry.slot for entry in self.entries}
        if self.question:
            reached.add(self.question.slot)
        return [
            value
            for slot, value in self.table.answers.items()
            if value and slot.startswith(f"{kind}:") and slot not in reached
        ]

    def ask(self, question: Question) -> str:
        """The answer. Without one, the sitting ends here."""
        given = self.table.answers.get(question.slot)
        key = next((key for key in question.keys if key.live and key.value == given), None)
        if key is None or question.slot == self.correcting:
            self.question = question
            raise _Unanswered
        if question.topic:
            self.entries.append(Entry(question.slot, question.topic, key.label))
        return key.value


class Way(NamedTuple):
    """One way to use the tutor at the table."""

    label: Words
    hint: Words
    run: Callable[[Sitting], None]


class Referee:
    ways: Mapping[str, Way]
    settings: Sequence[Option] = ()
    """What the players are asked beforehand, besides their names and the deck."""
    rules: Sequence[str] = ()
    """The options that mean something on a real table."""
    turns_picture = False
    hint: Words = ""
    """The label of the choice to show what is worked out. With none, it is always shown."""
    unknown: Words = ""
    """What a review cannot know."""

    def sit(self, table: Table, correcting: str = "") -> Sitting:
        sitting = Sitting(table, correcting)
        with suppress(_Unanswered):
            self.ways[table.way].run(sitting)
        sitting.set_aside = self.set_aside(sitting)
        return sitting

    def set_aside(self, sitting: Sitting) -> str:
        """Says what has become of any pieces that a correction keeps the sitting from reaching."""
        raise NotImplementedError

    def answer(self, answers: Answers, slot: str, value: str) -> Answers:
        return {**answers, slot: value}

    def turned(self, timeline: AnyTimeline, quarters: int) -> AnyTimeline:
        """The same game to look at, and not to play on, from another side of the table."""
        return timeline

    def slot_at(self, sitting: Sitting, region: str) -> str:
        """The slot that a region of the board stands for, if any."""
        return ""

    def was_open(self, played: tuple[Hashable, ...], other: tuple[Hashable, ...]) -> bool:
        """Whether whoever made one turn could have made the other, whatever else they held."""
        return False

    def afterthoughts(self, timeline: AnyTimeline) -> Sequence[tuple[str, Plan]]:
        """What each player might have made of their pieces."""
        return ()
