"""A stored ref makes the exercise that it made in the first release.

Marks are shown from refs, and a change to a generator or a misreading can change what one makes.
`exercise-refs.json` holds a digest for each ref: a list by seed for each generated skill and
level, and a table by id for each lesson.
"""

import json
from hashlib import sha256
from pathlib import Path

import pytest

from tutor.classroom import topics

PINNED = json.loads(Path(__file__).with_name("exercise-refs.json").read_text(encoding="utf-8"))


def digest(ref):
    """Of the position, the question and every right answer, but not of any wording."""
    exercise = topics.exercise(ref)
    question = exercise.question
    position = exercise.kit.records.write(question.timeline)
    made = [position, question.kind, dict(question.args), sorted(exercise.solutions)]
    return sha256(json.dumps(made, sort_keys=True).encode()).hexdigest()[:6]


def changed(pinned):
    return [ref for ref, released in pinned.items() if digest(ref) != released]


@pytest.mark.parametrize("skill", PINNED["generated"])
@pytest.mark.thorough
def test_a_generated_ref_makes_the_same_exercise(skill):
    pinned = {
        f"{skill}/{level}/{seed}": released
        for level, digests in PINNED["generated"][skill].items()
        for seed, released in enumerate(digests.split())
    }
    assert changed(pinned) == []


@pytest.mark.parametrize("lesson", PINNED["written"])
def test_a_lessons_ref_names_the_same_exercise(lesson):
    pinned = {f"{lesson}/{name}": released for name, released in PINNED["written"][lesson].items()}
    assert changed(pinned) == []
