"""A lesson while it is being made: what its file would hold, perhaps with unfinished steps."""

import json
import secrets
from collections.abc import Callable, Sequence

import tomli_w

from tutor.course.authoring import free_questions
from tutor.course.checking import Faults
from tutor.course.lesson import Lesson
from tutor.course.lesson_file import MAX_STEPS, read_lesson
from tutor.course.puzzles.puzzling import PUZZLE_KINDS
from tutor.course.teaching import Teaching
from tutor.errors import BadInput
from tutor.files import Json
from tutor.language import _, cached

WORDS = ("say", "question")


def blank(teaching: Teaching, rule: str = "") -> Json:
    """Named after its main rule, if it has one yet."""
    title = teaching.kit.rules[rule].title if rule else _("New lesson")
    rules = [rule or next(iter(teaching.skills))]
    return {"format": 1, "game": teaching.kit.name, "title": title, "rules": rules, "step": []}


def copy_of(lesson: Lesson, shown: Callable[[str], str] = str) -> Json:
    """Its words pass through `shown`, which for a built-in lesson translates them."""

    def reworded(step: Json) -> Json:
        words = {key: shown(step[key]) for key in WORDS if step.get(key)}
        tables = (key for key in ("marks", "tips") if key in step)
        tags = {key: {at: shown(text) for at, text in step[key].items()} for key in tables}
        return {**step, **words, **tags} if "id" in step else named({**step, **words, **tags})

    steps = list(map(reworded, lesson.source["step"]))
    return with_steps({**lesson.source, "title": lesson.title}, steps)


def named(step: Json) -> Json:
    """A question with a fresh id, so that its answers stay with it wherever it is moved."""
    return {**step, "id": f"s{secrets.token_hex(4)}"} if "ask" in step else step


def with_steps(draft: Json, steps: Sequence[Json]) -> Json:
    """In the oldest format that holds them."""
    if len(steps) > MAX_STEPS:
        raise BadInput(_("A lesson can have at most {most} steps.", most=MAX_STEPS))
    return {**draft, "format": _oldest_format(draft, steps), "step": steps}


def _oldest_format(draft: Json, steps: Sequence[Json]) -> int:
    positions = [*draft.get("positions", {}).values(), *(step.get("position") for step in steps)]
    tables = [position for position in positions if isinstance(position, dict)]
    keys = {key for table in (*steps, *tables) for key in table}
    has_puzzle = any(step.get("ask") in PUZZLE_KINDS for step in steps)
    if has_puzzle or keys & {"places", "close_up", "coached", "played"}:
        return 3
    return 2 if "game" in keys or any(map(is_free, steps)) else 1


def is_free(step: Json) -> bool:
    return step.get("ask") in free_questions.KINDS


def new_step(kind: str, position: Json | None = None) -> Json:
    """`kind` is `words`, `number`, `choice` or `game`."""
    steps: dict[str, Json] = {
        "words": {"say": ""},
        "number": {"ask": "number", "question": "", "answer": ""},
        "choice": {"ask": "choice", "question": "", "choices": [], "answer": ""},
        "game": {"play": True, "seed": secrets.randbelow(10**6)},
    }
    return named({**steps[kind], **({"position": position} if position else {})})


def alone(teaching: Teaching, draft: Json, step: Json) -> Lesson:
    """A lesson of one of the draft's steps. Raises `BadInput` if that is unfinished."""
    if step == {"say": ""}:
        raise BadInput(_("Write some words."))
    return _read(teaching, json.dumps({**draft, "title": "-", "step": [step]}))


def bare(teaching: Teaching, draft: Json, step: Json) -> Lesson:
    """As `alone`, but without the words around a position, so that typing works nothing out."""
    if "position" in step and not is_free(step):
        step = {key: value for key, value in step.items() if key not in WORDS}
    return alone(teaching, draft, step)


def file_of(draft: Json) -> str:
    """As TOML, with a `[[step]]` for each step, however short."""
    head = tomli_w.dumps({key: value for key, value in draft.items() if key != "step"})
    steps = (tomli_w.dumps({"step": _without_nulls(step)}) for step in draft["step"])
    return "\n".join([head, *("[[step]]\n" + text.removeprefix("[step]\n") for text in steps)])


def _without_nulls(table: Json) -> Json:
    """TOML has none, and a record means the same by a key that is left out."""
    return {
        key: _without_nulls(value) if isinstance(value, dict) else value
        for key, value in table.items()
        if value is not None
    }


@cached(2 * MAX_STEPS)
def _read(teaching: Teaching, text: str) -> Lesson:
    try:
        lesson = read_lesson(teaching, "draft", json.loads(text), checked=True)
    except Faults as found:
        raise BadInput(found.faults[0].cause) from None
    if lesson.waiting:
        raise BadInput(lesson.waiting[0].cause)
    return lesson
