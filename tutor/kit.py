"""A kit is one game as the rest of the tutor sees it: its rules, words, pictures and formats."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from tutor.engine.events import Event, Frame, Onlooker
from tutor.engine.game import Game, M, S
from tutor.engine.narration import Narrator
from tutor.engine.options import Option
from tutor.engine.records import Loaded, Records
from tutor.engine.rules import Rule
from tutor.engine.timeline import Timeline
from tutor.errors import BadInput
from tutor.files import Json
from tutor.language import Words, _, listed
from tutor.pictures.scene import Artist, Gestures, Scene, compose
from tutor.pictures.svg import to_svg


@dataclass(frozen=True)
class Example:
    """A whole game that is worth watching."""

    name: str
    title: Words
    record: Json


@dataclass(frozen=True)
class Dispute(Generic[S, M]):
    """A typed game that breaks a rule."""

    timeline: Timeline[S, M]
    """As far as it can be played."""
    region: str
    fault: BadInput
    mended: str
    """The text with the least change that gets past the fault, or "" if that is not clear."""


@dataclass(frozen=True, eq=False)
class Kit(Generic[S, M]):
    name: str
    """As in a record's `game`."""
    title: Words
    game: Game[S, M]
    narrator: Narrator[S, M]
    artist: Artist[S]
    gestures: Gestures[S, M]
    records: Records[S, M]
    rules: Mapping[str, Rule]
    summary: Words = ""
    """The game in a sentence or two."""
    credit: Words = ""
    options: Sequence[Option] = ()
    examples: Callable[[], Sequence[Example]] = field(default=tuple)
    illustration: Callable[[str], Frame[S] | None] = field(default=lambda rule: None)
    """A moment that shows a rule at work, if the rule has one."""
    trial: Callable[[str], Timeline[S, M]] | None = None
    """For a rule, a game that stops just before the move that shows it."""
    dispute: Callable[[str, int | None], Dispute[S, M] | None] | None = None
    """For a typed game that cannot be read, the board at its fault, if that has a place."""
    read_notation: Callable[[str, int | None], Loaded[S, M]] | None = None
    """Reads a game typed as text, given the number of players if that is known."""
    write_notation: Callable[[Timeline[S, M]], str] | None = None
    in_sight: Callable[[S, int, Sequence[str]], Mapping[str, object]] = field(
        default=lambda view, seat, names: {}
    )
    """A player's `hand` and the pieces that they see, as plain values keyed by these names."""
    declines: Sequence[M] = ()
    """For each kind of choice that may be turned down, the move that does so."""

    def deal(self, seed: int, options: Json | None = None) -> Timeline[S, M]:
        return Timeline.begin(self.game, self.game.deal(seed, options or {}))

    def example(self, name: str | None = None) -> Loaded[S, M]:
        """The example of this name, or the first."""
        for example in self.examples():
            if name in (None, example.name):
                return self.records.read(example.record, None)
        names = listed(example.name for example in self.examples())
        raise BadInput(
            _(
                'There is no example called "{name}". There are {names}.',
                name=str(name)[:40],
                names=names,
            )
        )

    def option(self, name: str) -> Option | None:
        return next((option for option in self.options if option.name == name), None)

    def for_a_form(self, fault: BadInput) -> BadInput:
        """A fault in an option, placed by the option's label and not by its key in a record."""
        option = self.option(fault.option or "")
        if option is None:
            return fault
        return BadInput(fault.cause, place=str(option.label), rule=fault.rule)

    def rules_of(self, event: Event) -> list[Rule]:
        """The rules behind an event, the main one first."""
        return [self.rules[name] for name in dict.fromkeys((event.rule, *event.also))]

    def transcript(self, timeline: Timeline[S, M]) -> str:
        """A whole game in words, under a heading for each turn, and then the score."""
        lines, turn = [], None
        for event, view in timeline.all_seen(Onlooker.OPEN_HANDS):
            if event.turn != turn:
                lines += ["", self.narrator.heading(event, view)]
                turn = event.turn
            told = self.narrator.tell(event, view), _ruling(self.rules_of(event))
            lines.append(f"  {' '.join(told).rstrip()}")
        return "\n".join([*lines[1:], "", self.standing(view)])

    def standing(self, view: S) -> str:
        """The score, as a sentence."""
        scores = ", ".join(
            _("{name} has {points}", name=name, points=points)
            for name, points in zip(self.narrator.names(view), self.game.scores(view), strict=True)
        )
        if self.game.result(view):
            return _("Final score: {scores}.", scores=scores)
        return _("Score so far: {scores}.", scores=scores)

    def svg(self, view: S, scene: Scene) -> str:
        words = " ".join(self.narrator.describe(view, scene.spoilers))
        return to_svg(compose(self.artist, view, scene), words)

    def cover(self, scene: Scene) -> str:
        """A picture of the game under way, as SVG."""
        timeline = self.example().timeline
        event, view = timeline.seen(len(timeline.frames) * 3 // 5, Onlooker.PUBLIC)
        return self.svg(view, scene._replace(event=event))


def _ruling(rules: Sequence[Rule]) -> str:
    """Says what is ours: all of an event, or only a detail of it."""
    main, *details = rules
    if main.is_ruling:
        return _("(Our ruling.)")
    titles = [rule.title[0].lower() + rule.title[1:] for rule in details if rule.is_ruling]
    return _("(Our ruling: {rules}.)", rules="; ".join(titles)) if titles else ""


# Shared code passes a game's states and moves along, and never looks inside them.
AnyKit = Kit[Any, Any]
AnyTimeline = Timeline[Any, Any]
AnyLoaded = Loaded[Any, Any]
AnyDispute = Dispute[Any, Any]
