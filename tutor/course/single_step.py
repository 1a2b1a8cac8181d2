"""A step that stands alone in a notebook's cell, with no lesson's file behind it."""

import json
from hashlib import sha256

from tutor.course.exercise import Exercise
from tutor.course.lesson import Lesson
from tutor.course.lesson_file import FORMAT, read_lesson
from tutor.course.teaching import Teaching
from tutor.files import Json


def read_step(teaching: Teaching, rule: str, step: Json) -> Lesson:
    """A lesson of this one step. Its id is the same in any notebook, and in any wording."""
    asked = {key: value for key, value in step.items() if key not in ("say", "question")}
    name = sha256(json.dumps([rule, asked], sort_keys=True, default=str).encode()).hexdigest()[:12]
    file = {"format": FORMAT, "game": teaching.kit.name, "title": rule, "rules": [rule]}
    return read_lesson(teaching, f"notebook-{name}", file | {"step": [step]}, checked=True)


def source(rule: str, step: Json) -> Json:
    """What each attempt at it keeps, so that a teacher can see the question again."""
    return {"notebook": {"rule": rule, "step": json.loads(json.dumps(step, default=str))}}


def exercise_in(teaching: Teaching, details: Json) -> Exercise | None:
    """From an attempt's details, if it was made in a notebook."""
    kept = details.get("notebook")
    return read_step(teaching, kept["rule"], kept["step"]).exercises[0] if kept else None
