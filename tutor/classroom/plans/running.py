"""Taking a class through a plan. All its state is in the store, so any page can press Next."""

import json
import secrets
import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from enum import Enum, auto
from typing import NamedTuple, assert_never

from tutor.classroom import activities, assignments, pairing, polls, sent_work, slides
from tutor.classroom.figures import Figures
from tutor.classroom.plans import plan as plans
from tutor.classroom.plans.plan import Do, Plan, Step
from tutor.classroom.plans.shelf import Shelved
from tutor.classroom.topics import Topic
from tutor.course import practice
from tutor.course.teaching import LEVELS
from tutor.errors import BadInput
from tutor.language import _, cached, translated
from tutor.store.classroom import assigned_work, paired_games, plan_runs, rooms, status, tournaments
from tutor.store.classroom.plan_runs import PlanRun
from tutor.store.classroom.rooms import Activity, Room, Stage
from tutor.store.database import Store
from tutor.store.errors import StoreError

HOMEWORK_DAYS = 7
AGREED = 0.8
"""If this share of a first vote is right, there is nothing to talk over."""


class Act(Enum):
    """What Next does."""

    CLOSE_VOTE = auto()
    VOTE_AGAIN = auto()
    REVEAL = auto()
    END_QUESTION = auto()
    TURN_SLIDE = auto()
    RESUME = auto()
    """The class has been doing something else, and comes back to the step."""
    FINISH_STEP = auto()


class Position(NamedTuple):
    """Where a class is in its plan."""

    run: PlanRun
    room: Room

    @property
    def plan(self) -> Plan:
        return _plan_in(self.run.body, self.run.is_built_in)

    @property
    def step(self) -> Step | None:
        """None once the plan is done."""
        return self._step_at(self.run.step)

    @property
    def next_step(self) -> Step | None:
        return self._step_at(self.run.step + 1)

    @property
    def key(self) -> str:
        """Changes whenever Next would come to do something else."""
        room = self.room
        return f"{self.run.step} {room.slide} {room.poll} {room.round} {room.stage} {self.act.name}"

    @property
    def is_presenting(self) -> bool:
        """Whether slides are up: the step's own, or any that the screens follow."""
        return bool(self.room.shown) and (self.room.follow or self.room.shown == self.run.subject)

    @property
    def act(self) -> Act:
        room = self.room
        if room.stage is Stage.VOTING:
            return Act.CLOSE_VOTE if room.round == 1 else Act.REVEAL
        if room.stage is Stage.DISCUSSING:
            return Act.VOTE_AGAIN
        if room.stage is Stage.REVEALED and not self._is_asking_its_own:
            return Act.END_QUESTION
        if not room.stage and self.is_presenting and room.slide < _last_slide(room.shown):
            return Act.TURN_SLIDE
        return Act.FINISH_STEP if self._is_at_its_step else Act.RESUME

    @property
    def _is_asking_its_own(self) -> bool:
        return bool(self.room.stage) and self.room.exercise == self.run.subject

    @property
    def _is_at_its_step(self) -> bool:
        do = self.step.do if self.step else Do.JOIN
        match do:
            case Do.SLIDES | Do.REPAIR:
                return self.room.shown == self.run.subject
            case Do.QUESTION:
                return self._is_asking_its_own
            case Do.WORK:
                return self.room.activity is Activity.WORK
            case Do.GAMES:
                return self.room.activity is Activity.GAMES
            case Do.JOIN | Do.HOMEWORK:
                return True
            case _:
                assert_never(do)

    def _step_at(self, index: int) -> Step | None:
        steps = self.plan.steps
        return steps[index] if index < len(steps) else None


def position(store: Store, class_id: str) -> Position | None:
    with store.reading():
        run = plan_runs.get(store, class_id)
        return Position(run, rooms.get(store, class_id)) if run else None


def begin(store: Store, class_id: str, teacher_id: str, chosen: Shelved) -> None:
    """Starts a plan. The class gets its own copy of it, and of any lesson that a teacher wrote."""
    plan = plans.read(chosen.data)
    plans.check_topics(plan)
    steps = []
    for step in plan.steps:
        for topic in step.topics:
            topic.check_owner(store, teacher_id)
        copies = tuple(topic.handed_to(store, class_id) for topic in step.topics)
        steps.append(step._replace(topics=copies))
    body = json.dumps(plans.data_of(plan._replace(steps=tuple(steps))))
    run = PlanRun(class_id, body, chosen.is_built_in)
    subject = _subject(store, class_id, steps[0], ())
    with store.writing():
        _enter(store, run, 0, subject)


def go_on(store: Store, seen: Position, repaired: Collection[str] = ()) -> None:
    """Does what Next does. A repair passes over the mix-ups that have been `repaired`."""
    act = seen.act
    match act:
        case Act.CLOSE_VOTE:
            if _is_worth_discussing(store, seen.room):
                polls.discuss(store, seen.room)
            else:
                polls.reveal(store, seen.room)
        case Act.VOTE_AGAIN:
            polls.vote_again(store, seen.room)
        case Act.REVEAL:
            polls.reveal(store, seen.room)
        case Act.END_QUESTION:
            with _unless_moved_on(store, seen):
                polls.close(store, seen.room)
        case Act.TURN_SLIDE:
            with _unless_moved_on(store, seen):
                rooms.change(store, seen.room.class_id, slide=seen.room.slide + 1, follow=True)
        case Act.RESUME:
            with _unless_moved_on(store, seen):
                _enter(store, seen.run, seen.run.step, seen.run.subject)
        case Act.FINISH_STEP:
            go_to(store, seen, seen.run.step + 1, finishing=True, repaired=repaired)
        case _:
            assert_never(act)


def go_back(store: Store, seen: Position) -> None:
    """Goes to the slide before, or else to the step before."""
    room = seen.room
    if seen.is_presenting and (room.slide or room.stage):
        with _unless_moved_on(store, seen):
            activities.end_poll(store, room.class_id)
            rooms.change(store, room.class_id, slide=room.slide if room.stage else room.slide - 1)
    else:
        go_to(store, seen, seen.run.step - 1)


def go_to(
    store: Store,
    seen: Position,
    index: int,
    *,
    finishing: bool = False,
    repaired: Collection[str] = (),
) -> None:
    """Goes to any step. Only `finishing` ends the games or sets the homework of the present one."""
    steps, class_id = seen.plan.steps, seen.room.class_id
    index = max(min(index, len(steps)), 0)
    # Outside the write, so that no pupil waits while an exercise is made.
    subject = _subject(store, class_id, steps[index], repaired) if index < len(steps) else ""
    with _unless_moved_on(store, seen):
        if finishing and seen.step:
            _finish(store, class_id, seen.step)
        _enter(store, seen.run, index, subject)


def end(store: Store, class_id: str) -> None:
    with store.writing():
        _clear_screens(store, class_id)
        plan_runs.delete(store, class_id)


def homework_due(store: Store, class_id: str) -> str:
    today = assignments.day_in(assigned_work.zone_of(store, class_id))
    return (today + timedelta(days=HOMEWORK_DAYS)).isoformat()


@cached(8)
def _plan_in(body: str, is_built_in: bool) -> Plan:
    return plans.read(json.loads(body), translated if is_built_in else str)


def _last_slide(shown: str) -> int:
    try:
        return len(slides.slides(Topic.read(shown))) - 1
    except StoreError:
        raise
    except BadInput:
        return 0


@contextmanager
def _unless_moved_on(store: Store, seen: Position) -> Iterator[None]:
    """Begins a write, and refuses it if another of the teacher's pages has acted first."""
    with store.writing():
        rooms.get(store, seen.room.class_id, lock=True)
        now = position(store, seen.room.class_id)
        if now is None or now.key != seen.key:
            raise BadInput(_("The plan has moved on in another window. Look again."))
        yield


def _is_worth_discussing(store: Store, room: Room) -> bool:
    exercise = polls.exercise_in(room)
    answers = list(rooms.votes(store, room.class_id).get(1, {}).values())
    right = sum(answer in exercise.solutions for answer in answers)
    return not answers or right < AGREED * len(answers)


def _subject(store: Store, class_id: str, step: Step, repaired: Collection[str]) -> str:
    """Chooses what a step will present or ask."""
    if step.do is Do.QUESTION:
        return _question(step.topics[0])
    if step.do not in (Do.SLIDES, Do.REPAIR):
        return ""
    topic = step.topics[0]
    if step.do is Do.REPAIR:
        figures = Figures(store, class_id)
        figures.refresh()
        commonest_first = (held.misreading.name for held in figures.misreadings(topic.game))
        name = next((name for name in commonest_first if name not in repaired), topic.name)
        topic = topic._replace(name=name)
    slides.slides(topic)  # Raises now, before the class is moved, if it cannot be presented.
    return str(topic)


def _question(topic: Topic) -> str:
    """Picks one at which a mix-up would show, as those are worth talking over."""
    if topic.kind == "lesson":
        return max(topic.written, key=lambda exercise: bool(exercise.exposes)).ref
    seed = secrets.randbelow(10**9) * practice.CYCLE
    return practice.generate(topic.teaching, topic.name, LEVELS[1], seed).ref


def _enter(store: Store, run: PlanRun, index: int, subject: str) -> None:
    began = run.step_began if run.step_began and index == run.step else time.time()
    run = run._replace(step=index, step_began=began, subject=subject)
    plan_runs.keep(store, run)
    class_id, here = run.class_id, Position(run, Room(run.class_id))
    if here.step is None:
        _clear_screens(store, class_id)
        return
    match here.step.do:
        case Do.JOIN | Do.HOMEWORK:
            _clear_screens(store, class_id)
        case Do.SLIDES | Do.REPAIR:
            activities.present(store, class_id, subject, 0)
            activities.start_following(store, class_id)
        case Do.QUESTION:
            rooms.change(store, class_id, shown="")
            activities.start_poll(store, class_id, subject, copy=here.step.topics[0].copy)
        case Do.WORK:
            sent_work.send(store, class_id, here.step.topics)
        case Do.GAMES:
            rooms.change(store, class_id, shown="")
            _deal(store, class_id, here.plan.game)
        case _:
            assert_never(here.step.do)


def _deal(store: Store, class_id: str, game: str) -> None:
    """Pairs up whoever is here and has no game. Paused games go on."""
    activities.start_games(store, class_id)
    free = status.here(store, class_id) - pairing.playing(paired_games.of_class(store, class_id))
    if len(free) > 1:
        pairing.pair_up(store, class_id, game, sorted(free), 2)


def _finish(store: Store, class_id: str, step: Step) -> None:
    if step.do is Do.GAMES:
        running = {match.id for match in paired_games.of_class(store, class_id) if match.on}
        paired_games.end(store, class_id, sorted(running - tournaments.games_of(store, class_id)))
    elif step.do is Do.HOMEWORK:
        due = homework_due(store, class_id)
        with suppress(assignments.AlreadyAssigned):  # The teacher has gone back, and come on again.
            assignments.assign(store, class_id, step.topics[0], step.exercises, due)


def _clear_screens(store: Store, class_id: str) -> None:
    activities.set_free(store, class_id)
    rooms.change(store, class_id, shown="")
