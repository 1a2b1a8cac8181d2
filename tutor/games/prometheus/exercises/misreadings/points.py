"""Wrong rules on what a tile earns."""

from collections.abc import Callable, Sequence

from tutor.course.tasks import WorkedAnswer, WorkedAnswers
from tutor.course.teaching import Question
from tutor.games.prometheus.editor.draft import Draft
from tutor.games.prometheus.exercises.counting import (
    SIDES,
)
from tutor.games.prometheus.exercises.end_questions import GOES_ON, in_the_way
from tutor.games.prometheus.exercises.positions import lay
from tutor.games.prometheus.rules import game as rules
from tutor.games.prometheus.rules.state import (
    MARKER,
    State,
    Tile,
    step_region,
)
from tutor.language import _, listed, ngettext
from tutor.pictures.scene import Mark


def one_point_a_claim(question: Question, *, errs: bool = True) -> WorkedAnswers:
    def tell(faces: list[str], points: int) -> str:
        if points > 1:
            return _(
                "You gave one point for each of the {points} claims, "
                "though {numbers} numbers point at what is claimed.",
                points=points,
                numbers=len(faces),
            )
        return ngettext(
            "You gave one point for a claim, though {count} number points at what is claimed.",
            "You gave one point for a claim, though {count} numbers point at what is claimed.",
            len(faces),
        )

    return _misscore(question, (lambda feeders: 1) if errs else len, tell)


def scores_face_values(question: Question, *, errs: bool = True) -> WorkedAnswers:
    def face_values(feeders: Sequence[Tile]) -> int:
        return sum(int(tile.face) for tile in feeders)

    def tell(faces: list[str], points: int) -> str:
        if len(faces) == 1:
            return _(
                "You scored the {faces} as {points} points. "
                "It is one number, so it gives one point.",
                faces=faces[0],
                points=points,
            )
        return _(
            "You added up the {faces} to get {points}. Each number gives just one point.",
            faces=listed(faces),
            points=points,
        )

    return _misscore(question, face_values if errs else len, tell)


def numbers_score(question: Question, *, errs: bool = True) -> WorkedAnswers:
    state: State = question.timeline.state
    if question.kind == "pair":
        between = lay(question.timeline, False).state
        letter = len(between.feeders(between.step))
    elif question.kind == "claim" and question.args.get("tile") == "number":
        letter = 0
    else:
        return None
    points = len(state.feeders(state.step)) if errs else 0
    says = ngettext(
        "You gave {count} point to the number because step {step} is a trap.",
        "You gave {count} points to the number because step {step} is a trap.",
        points,
        step=state.step,
    )
    if letter:
        both = _(
            "With {letter} for the letter, that makes {points}.",
            letter=letter,
            points=points + letter,
        )
        says = f"{says} {both}"
    return WorkedAnswer(points + letter, says, [Mark(step_region(state.step), f"+{points}")])


def claiming(question: Question, markers: int) -> int | str | None:
    """What someone makes of a letter laid now, if they think that it earns so many markers."""
    state: State = question.timeline.state
    asks_points, side = question.kind == "claim", question.args.get("side")
    if question.args.get("tile", "letter" if asks_points else "number") != "letter":
        return None
    if side is None:
        return markers if asks_points else None
    after = rules.claim(state, SIDES[side], markers)
    if asks_points:
        return sum(after.scores) - sum(state.scores)
    return in_the_way(state, SIDES[side]) if after.crashed else GOES_ON


def _misscore(
    question: Question,
    worth: Callable[[Sequence[Tile]], int],
    tell: Callable[[list[str], int], str],
) -> WorkedAnswers:
    """The answers of someone who gives a claim the wrong number of points."""
    state: State = question.timeline.state
    match question.kind:
        case "claim" | "hits":
            claims = [state.step]
        case "pair":
            state = lay(question.timeline, False).state
            claims = [state.step]
        case "score":
            claims = [tile.step for tile in state.path if tile.face == question.args["player"]]
        case _:
            return None
    traps = {step: state.feeders(step) for step in claims if state.feeders(step)}
    worths = {step: worth(found) for step, found in traps.items()}
    points = sum(worths.values())
    answer: int | str | None = points
    if question.kind in ("claim", "hits"):
        answer = claiming(question, points)
    elif question.kind == "score":
        answer = sum(_kept(state, step, markers) for step, markers in worths.items())
    if answer is None:
        return None
    marks = [Mark(step_region(step), f"+{markers}") for step, markers in worths.items()]
    says = tell([tile.face for found in traps.values() for tile in found], points)
    # Whoever says what he hits has given no points, and a claim that crashes may earn fewer.
    return WorkedAnswer(answer, says, marks, is_visible=answer == points)


def _kept(state: State, step: int, markers: int) -> int:
    """What the claim on this step came to, which for the one that crashed may be less."""
    if not state.crashed or any(tile.face != MARKER for tile in state.path[step:]):
        return markers
    draft = Draft.of(state)
    before = draft._replace(tiles=draft.tiles[:-1]).preview()
    after = rules.claim(before, state.path[step - 1].side, markers)
    return sum(after.scores) - sum(before.scores)
