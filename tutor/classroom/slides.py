"""A lesson, a repair or a game as slides: one picture and a few words at a time."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple, assert_never
from urllib.parse import parse_qs

from tutor import games
from tutor.classroom import assignments
from tutor.classroom.topics import Topic
from tutor.course import repair
from tutor.course.exercise import Exercise
from tutor.course.lesson import Contrast, Guided, Lesson, Show, Step
from tutor.course.tasks import Picking
from tutor.engine.events import Onlooker, Refused
from tutor.errors import BadInput
from tutor.games.opening import open_record, open_text
from tutor.kit import AnyKit, AnyTimeline
from tutor.lab import links
from tutor.language import _, cached, pgettext
from tutor.pictures.scene import Mark, Scene
from tutor.store.people.attempts import Attempt


class Slide(NamedTuple):
    heading: str
    words: Sequence[str]
    view: object
    scene: Scene
    question: str = ""
    """The ref of the exercise that it asks, which can be put to the class."""
    has_board: bool = True


def slides(topic: Topic) -> Sequence[Slide]:
    """Makes a topic's slides. Raises `BadInput` if there is no such thing to present."""
    if topic.kind == "game":
        return _of_game(topic.name)
    return of_lesson(topic.game, _repair(topic) if topic.kind == "repair" else topic.lesson)


def game_topic(kit: AnyKit, timeline: AnyTimeline) -> Topic:
    return Topic(kit.name, "game", links.pack(kit.records.write(timeline)))


def pasted(text: str) -> tuple[Topic, int]:
    """Reads a link from the lab, a record or a chain, with the slide at which to open it."""
    if not text.strip():
        raise BadInput(_("Paste a link from the lab, a record or a chain first."))
    query = parse_qs(text.strip().partition("?")[2].partition("#")[0])
    if "position" not in query:
        kit, loaded = open_text(text)
        return game_topic(kit, loaded.timeline), 0
    kit, loaded = open_record(links.unpack(query["position"][0]))
    last, event = len(loaded.timeline.frames) - 1, query.get("event", [""])[0][:9]
    return game_topic(kit, loaded.timeline), min(int(event), last) if event.isdecimal() else last


def question_slide(exercise: Exercise) -> Slide:
    words = [text for text in (exercise.say, exercise.prompt) if text]
    return Slide(
        _("Question"), words, exercise.view, exercise.scene(), exercise.ref, exercise.has_board
    )


def answer_slide(exercise: Exercise) -> Slide:
    key = exercise.key
    on_board = exercise.task.picking is Picking.SEVERAL and key.marks
    told = key.says if on_board else exercise.worked
    words = [exercise.prompt, told] if exercise.is_free else [told]
    scene = _marked(exercise, key.marks)
    return Slide(_("Answer"), words, exercise.view, scene, has_board=exercise.has_board)


def answered_slide(attempt: Attempt, exercise: Exercise | None = None) -> Slide:
    """Shows a pupil's answer on its board, beside the right one."""
    exercise = exercise or assignments.exercise_of(attempt)
    verdict = exercise.judge(
        str(attempt.answer), [attempt.misreading] if attempt.misreading else []
    )
    words = [exercise.prompt, _("They answered: {answer}.", answer=exercise.label(verdict.answer))]
    words += [_("The tutor said: “{words}”", words=verdict.says)] if verdict.says else []
    if verdict.right:
        words.insert(2, _("Right!"))
    else:
        words.append(_("The right answer: {answer}", answer=exercise.worked))
    scene = _marked(exercise, dict.fromkeys((*exercise.key.marks, *verdict.marks)))
    heading = _("Question") if exercise.is_free else exercise.kit.rules[exercise.rules[0]].title
    return Slide(heading, words, exercise.view, scene, has_board=exercise.has_board)


def after_question(shown: str, index: int, ref: str) -> int | None:
    """If this slide asks that exercise: the slide after its answer, or the last."""
    with suppress(BadInput, IndexError):
        found = slides(Topic.read(shown))
        if found[index].question == ref:
            return min(index + 2, len(found) - 1)
    return None


def _marked(exercise: Exercise, marks: Iterable[Mark]) -> Scene:
    """Whoever looks at a slide did not give the answer on it, so no tag says that they did."""
    yours = pgettext("tag on the learner’s answer", "you")
    theirs = pgettext("tag on someone else’s answer", "chosen")
    shown = [mark._replace(text=theirs) if mark.text == yours else mark for mark in marks]
    return exercise.scene(shown)._replace(targets=frozenset())


@cached(4)
def _repair(topic: Topic) -> Lesson:
    return repair.repair(topic.teaching, topic.name)


@cached(4)
def _of_game(packed: str) -> list[Slide]:
    kit, loaded = open_record(links.unpack(packed))
    found: list[Slide] = []
    turn, heading = None, ""
    for index in range(len(loaded.timeline.frames)):
        event, view = loaded.timeline.seen(index, Onlooker.OPEN_HANDS)
        if event.turn != turn:
            turn, heading = event.turn, kit.narrator.heading(event, view)
        scores = zip(kit.narrator.names(view), kit.game.scores(view), strict=True)
        words = [
            kit.narrator.tell(event, view),
            " · ".join(_("{name}: {points}", name=name, points=points) for name, points in scores),
        ]
        found.append(Slide(heading, words, view, Scene(event=event)))
    return found


@cached(4)
def of_lesson(game: str, lesson: Lesson) -> list[Slide]:
    return [slide for step in lesson.steps for slide in of_step(game, lesson, step)]


def of_step(game: str, lesson: Lesson, step: Step) -> list[Slide]:
    match step:
        case Show():
            return list(_shown(games.kit(game), lesson, step))
        case Contrast():
            return list(_contrasted(step))
        case Exercise():
            return [question_slide(step), answer_slide(step)]
        case Guided():
            return [guided_slide(game, lesson, step, ())]
        case _:
            assert_never(step)


def guided_slide(
    game: str, lesson: Lesson, step: Guided, moves: Sequence[tuple[int, str]]
) -> Slide:
    """Shows a game against the computer after these moves, with every hand hidden."""
    kit, timeline = games.kit(game), step.timeline
    with suppress(Refused):
        for player, text in moves:
            timeline = timeline.play(player, kit.records.read_move(text))
    return next(_shown(kit, lesson, Show(step.say, timeline)))


def _shown(kit: AnyKit, lesson: Lesson, show: Show) -> Iterator[Slide]:
    scene = Scene(marks=show.marks, spoilers=show.spoilers)
    if show.timeline is None:
        frame = kit.illustration(lesson.rules[0]) or kit.deal(0).frames[-1]
        view = kit.game.view(frame.state, show.viewer)
        yield Slide(lesson.title, [show.say], view, scene._replace(event=frame.event))
    elif not show.stops:
        yield Slide(lesson.title, [show.say], show.timeline.seen(-1, show.viewer).state, scene)
    else:
        for number, stop in enumerate(show.stops):
            event, view = show.timeline.seen(stop, show.viewer)
            words = [*([] if number else [show.say]), kit.narrator.tell(event, view)]
            yield Slide(lesson.title, words, view, scene._replace(event=event))


def _contrasted(step: Contrast) -> Iterator[Slide]:
    exercise, misreading = step.exercise, step.misreading
    answer = next(iter(exercise.beliefs[misreading.name]))
    marks = [mark for mark in exercise.judge(answer).marks if mark not in exercise.key.marks]
    words = [_("Some think: {belief}", belief=misreading.belief), exercise.prompt]
    words.append(_("They would answer: {answer}.", answer=exercise.label(answer)))
    yield Slide(_("A common mix-up"), words, exercise.view, _marked(exercise, marks))
    worked = answer_slide(exercise)
    yield worked._replace(heading=_("The real rule"), words=[str(misreading.truth), *worked.words])
