"""Prints a code for every skill and lesson. It runs in the tutor's Python and in a browser's."""

import json
import sys
from pathlib import Path


def codes():
    from tutor import games
    from tutor.classroom import assignments, topics
    from tutor.classroom.at_home.codes import HandIn
    from tutor.store.classroom.assigned_work import Assignment

    for game in games.NAMES:
        for topic in (topic for group in topics.menu(game).values() for topic in group):
            is_lesson = topic.kind == "lesson"
            size = len(topic.lesson.exercises) if is_lesson else 3
            lesson = json.dumps(topic.lesson.source) if is_lesson else ""
            work = Assignment("0" * 6, "0" * 4, "Any", str(topic), size, "", "seed", 0, lesson)
            variant = assignments.variant_at_home(work, 1)
            right = [min(exercise.solutions) for exercise in variant.exercises]
            yield f"{topic} {HandIn.of(work, 1, variant, right, 0).code}"


def main(own, libraries):
    """Called by widgets/site/worker/compile.js, in place of compiling."""
    sys.dont_write_bytecode = True
    sys.path[:0] = own, libraries
    Path(own, "codes.txt").write_text("\n".join(codes()))
