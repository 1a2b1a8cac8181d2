"""Reads a lesson's file. docs/lessons.md describes the format."""

import inspect
from collections.abc import Callable, Collection, Iterable, Iterator
from difflib import get_close_matches
from functools import cache, partial
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, create_model

from tutor import files
from tutor.course import goals
from tutor.course.authoring import free_questions
from tutor.course.checking import Faults, check_step
from tutor.course.exercise import Exercise
from tutor.course.lesson import Guided, Lesson, Show, Step
from tutor.course.puzzles import bank
from tutor.course.shown_question import kinds_of
from tutor.course.teaching import Kind, Question, Teaching
from tutor.engine.events import Onlooker, Refused, Viewer
from tutor.errors import BadInput, placed
from tutor.files import Json
from tutor.kit import AnyTimeline
from tutor.language import _, listed, ngettext
from tutor.pictures.scene import Mark

FORMAT = 3
MAX_STEPS = 100

Words = Annotated[str, StringConstraints(strip_whitespace=True, max_length=1000)]
Title = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100)]
Count = Annotated[int, Field(ge=0)]


class Table(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class _File(Table):
    format: Literal[1, 2, 3]
    game: str
    title: Title
    rules: list[str] = Field(min_length=1)
    exam: bool = False
    positions: dict[str, object] = Field(default_factory=dict)
    step: list[dict[str, object]] = Field(min_length=1, max_length=MAX_STEPS)


class _Played(Table):
    """A position that names one of the numbered games from which puzzles come."""

    played: Count


class _Step(Table):
    say: Words = ""
    position: object = None
    upto: Count | None = None
    moves: list[str] = Field(default_factory=list, max_length=200)
    spoilers: bool | None = None


class _Show(_Step):
    watch: Count | Literal["all"] = 0
    only: list[str] = Field(default_factory=list)
    marks: dict[str, Annotated[str, Field(max_length=30)]] = Field(default_factory=dict)
    seat: Count | Literal["all"] | None = None


class _Ask(_Step):
    model_config = ConfigDict(extra="allow")
    ask: str
    question: Words = ""
    rules: list[str] = Field(default_factory=list)
    close_up: list[str] = Field(default_factory=list, max_length=6)
    unclear: bool = False
    id: Annotated[str, Field(pattern=r"^[\w-]{1,40}$")] | None = None


class _Game(_Step):
    play: Literal[True]
    seed: int = 0
    options: dict[str, object] = Field(default_factory=dict)
    seat: Count = 0
    coached: bool = False
    tips: dict[str, Words] = Field(default_factory=dict)


class _Referee(_Step):
    referee: Literal[True]


def read_lesson(
    teaching: Teaching,
    name: str,
    data: Json,
    checked: bool = False,
    shown: Callable[[str], str] = str,
) -> Lesson:
    """The lesson in a parsed file. Its steps are read on first use or, if `checked`, played now.

    Its words pass through `shown`, which for a built-in lesson translates them.
    """
    files.check_format(data, FORMAT)
    file = files.validate(_File, data)
    rules = _known_rules(file.rules, teaching, '"rules"')
    reader = _Reader(teaching, name, file, shown)
    build = reader.steps(checked).copy if checked else partial(reader.steps, checked)
    return Lesson(name, shown(file.title), rules, build, file.exam, data, tuple(_waiting(file)))


def read_lesson_file(teaching: Teaching, name: str, data: Json) -> Lesson:
    """Reads and plays a file that someone wrote. A question with an unclear key waits."""
    files.check_format(data, FORMAT)
    steps = list(map(free_questions.flag_unclear, files.validate(_File, data).step))
    return read_lesson(teaching, name, {**data, "step": steps}, checked=True)


def _waiting(file: _File) -> Iterator[BadInput]:
    for number, step in enumerate(file.step, 1):
        readings = free_questions.readings_of(step)
        if readings:
            fault = free_questions.unclear_key(step["answer"], readings)
            yield fault.within(f"[[step]] {number}")


def _known_rules(names: Collection[str], teaching: Teaching, place: str) -> tuple[str, ...]:
    for name in names:
        if name not in teaching.kit.rules:
            cause = _('There is no rule "{name}".', name=name[:60])
            raise BadInput(f"{cause} {_suggestion(name, teaching.kit.rules)}", place=place)
    return tuple(names)


def _suggestion(name: str, known: Iterable[str]) -> str:
    near = get_close_matches(name[:60], sorted(known), 3)
    names = listed((f'"{other}"' for other in near or sorted(known)), "or")
    if near:
        return _("Did you mean {names}?", names=names)
    return _("Use one of {names}.", names=names)


@cache
def _keys_of(kind: Kind) -> type[Table]:
    _timeline, *keys = inspect.signature(kind, eval_str=True).parameters.values()
    fields: dict[str, Any] = {  # As Pydantic takes them.
        key.name: (
            object if key.annotation is key.empty else key.annotation,
            ... if key.default is key.empty else key.default,
        )
        for key in keys
    }
    return create_model("Keys", __base__=Table, **fields)


def _in_waiting(exercise: Exercise) -> Show:
    """Stands in for a question that cannot be marked yet. Later questions keep their refs."""
    words = _(
        "“{question}” This question is waiting for your teacher. It is not marked, so go on.",
        question=exercise.prompt,
    )
    return Show(words, exercise.timeline if exercise.has_board else None)


class _Reader:
    def __init__(
        self, teaching: Teaching, name: str, file: _File, shown: Callable[[str], str]
    ) -> None:
        self.teaching = teaching
        self.kit = teaching.kit
        self.name = name
        self.file = file
        self.shown = shown
        self.named: dict[str, AnyTimeline] = {}

    def steps(self, checked: bool) -> list[Step]:
        steps, faults = [], []
        ids: list[str] = []
        for number, table in enumerate(self.file.step, 1):
            try:
                for step in self._steps_of(table, ids):
                    if checked:
                        check_step(self.kit, step)
                    steps.append(step)
            except BadInput as fault:
                faults.append(fault.within(f"[[step]] {number}"))
        if faults:
            raise Faults(faults)
        return steps

    def _steps_of(self, table: Json, ids: list[str]) -> Iterable[Step]:
        if "ask" in table:
            exercise = self._ask(files.validate(_Ask, table), ids)
            return [_in_waiting(exercise) if free_questions.readings_of(table) else exercise]
        if "referee" in table:
            return self._referee(files.validate(_Referee, table), ids)
        if "play" in table:
            return [self._play(files.validate(_Game, table))]
        return [self._show(files.validate(_Show, table))]

    def _ask(self, step: _Ask, ids: list[str]) -> Exercise:
        kinds = kinds_of(self.teaching)
        if step.ask not in kinds:
            cause = _('There is no kind of question "{name}".', name=step.ask[:60])
            raise BadInput(f"{cause} {_suggestion(step.ask, kinds)}", place='"ask"')
        keys = files.validate(_keys_of(kinds[step.ask]), step.model_extra)
        args = {key: getattr(keys, key) for key in keys.model_fields_set}
        rules = _known_rules(step.rules or self.file.rules[:1], self.teaching, '"rules"')
        is_free = step.ask in free_questions.KINDS
        if is_free and not step.question:
            raise BadInput(_("Write the question."), place='"question"')
        has_board = not is_free or step.position is not None
        timeline = self._position(step) if has_board else self.kit.deal(0)
        question = Question(step.ask, timeline, args, rules[0])
        return Exercise(
            self._ref(step.id, ids),
            self.teaching,
            question,
            rules,
            self.shown(step.say),
            self.shown(step.question),
            spoilers=step.spoilers,
            has_board=has_board,
            close_up=tuple(step.close_up),
        )

    def _referee(self, step: _Referee, ids: list[str]) -> Iterator[Exercise]:
        calls = list(self.teaching.referee(self._position(step)))
        if not calls:
            raise BadInput(_("Nothing happens in this game for a referee to call."))
        for index, question in enumerate(calls):
            say = "" if index else self.shown(step.say)
            yield Exercise(self._ref(None, ids), self.teaching, question, (question.rule,), say)

    def _play(self, step: _Game) -> Guided:
        _known_rules(step.tips, self.teaching, '"tips"')
        if step.position is None:
            with placed('"options"'):
                timeline = self._moved(self.kit.deal(step.seed, step.options), step)
        else:
            timeline = self.kit.records.playable(self._position(step), step.seed)
        goals.mover(timeline)
        tips = {rule: self.shown(tip) for rule, tip in step.tips.items()}
        coaching = self.teaching.coaching if step.coached else None
        seat = self._seat(timeline, step.seat)
        return Guided(self.shown(step.say), timeline, seat, tips, coaching)

    def _show(self, step: _Show) -> Show:
        if step.position is None and not (step.watch or step.marks or step.moves):
            if not step.say:
                raise BadInput(_('This step is empty. Give it a "say" or a "position".'))
            return Show(self.shown(step.say))
        timeline = self._position(step)
        viewer: Viewer = Onlooker.OPEN_HANDS if step.seat == "all" else Onlooker.PUBLIC
        if isinstance(step.seat, int):
            viewer = self._seat(timeline, step.seat)
        marks = tuple(Mark(region, self.shown(text)) for region, text in step.marks.items())
        stops = self._stops(timeline, step)
        return Show(
            self.shown(step.say), timeline, stops, marks, viewer, step.spoilers is not False
        )

    def _stops(self, timeline: AnyTimeline, step: _Show) -> tuple[int, ...]:
        made = len(timeline.plies)
        count = made if step.watch == "all" else step.watch
        if count > made:
            cause = ngettext(
                "This position has only {count} move to watch.",
                "This position has only {count} moves to watch.",
                made,
            )
            raise BadInput(cause, place='"watch"')
        if not count:
            return ()
        stops = tuple(
            index
            for index in range(timeline.firsts[made - count], len(timeline.frames))
            for event in [timeline.frames[index].event]
            if not step.only or event.kind in step.only or event.rule in step.only
        )
        if not stops:
            raise BadInput(_("None of these events happens in the moves watched."), place='"only"')
        return stops

    def _position(self, step: _Step) -> AnyTimeline:
        written = step.position
        with placed('"position"'):
            if isinstance(written, str) and written in self.file.positions:
                if written not in self.named:
                    self.named[written] = self._read(self.file.positions[written])
                timeline = self.named[written]
            else:
                timeline = self._read(written)
        return self._moved(timeline, step)

    def _read(self, written: object) -> AnyTimeline:
        if written is None:
            raise BadInput(_("This key is missing."))
        if not isinstance(written, str | dict):
            raise BadInput(_("This should be text in quotes, or a table."))
        if isinstance(written, dict) and "played" in written:
            number = files.validate(_Played, written).played
            return bank.played(bank.puzzling_of(self.teaching), number)
        return self.teaching.position(written)

    def _moved(self, timeline: AnyTimeline, step: _Step) -> AnyTimeline:
        if step.upto is not None:
            made = len(timeline.plies)
            if step.upto > made:
                cause = ngettext(
                    "The position has {count} move.", "The position has {count} moves.", made
                )
                raise BadInput(cause, place='"upto"')
            timeline = timeline.cut(step.upto)
        for number, text in enumerate(step.moves, 1):
            with placed(_("{key}, item {number}", key='"moves"', number=number)):
                move = self.kit.records.read_move(text)
                try:
                    timeline = timeline.play(goals.mover(timeline), move)
                except Refused as refused:
                    raise BadInput(self.kit.narrator.refusal(refused, timeline.state)) from None
        return timeline

    def _seat(self, timeline: AnyTimeline, seat: int) -> int:
        seats = len(self.kit.narrator.names(timeline.state))
        if seat >= seats:
            raise BadInput(
                _("The seats in this game are 0 to {last}.", last=seats - 1), place='"seat"'
            )
        return seat

    def _ref(self, name: str | None, ids: list[str]) -> str:
        name = name or str(len(ids) + 1)
        if name in ids:
            raise BadInput(_('Another exercise is already "{name}".', name=name), place='"id"')
        ids.append(name)
        return f"{self.kit.name}/{self.name}/{name}"
