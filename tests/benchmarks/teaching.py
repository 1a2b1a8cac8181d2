"""What a teacher's page costs in a large class, and what the store's write lock costs."""

import json
import os
import time
from contextlib import closing
from datetime import date, timedelta
from itertools import count
from statistics import median
from unittest.mock import patch

from tests.benchmarks.rig import Result, p95
from tests.store import writers
from tests.widgets.apps.classroom.school import Tab
from tutor.classroom import assignments
from tutor.classroom.topics import Topic
from tutor.store.classroom import classes, members
from tutor.store.database import FILE_NAME, Store, shared
from tutor.store.people import attempts, course_places, persons
from tutor.store.people.course_places import Course
from widgets.apps.classroom.teaching.teacher_page import TeacherPage
from widgets.shared.visit import Visit

CLAIMS = Topic("prometheus", "skill", "claim")
ROUNDS = 60
PUPILS = 100
_KEYS = count()


def teaching(rig):
    """Processor time and bytes of one act, in the page's own process. The two sizes take turns."""
    cases = {
        "one mark, with 40 assignments": (_marking, (4, 40), "4 assignments"),
        "a dashboard step, with 300 pupils": (_watching, (30, 300), "30 pupils"),
    }
    with patch.dict(os.environ, OLYMPUS_TUTOR_HOME=str(rig.folder())):
        for what, (make, sizes, against) in cases.items():
            acts = [make(size) for size in sizes]
            rounds = [[act(number) for act in acts] for number in range(ROUNDS)]
            for index, (measure, unit) in enumerate((("time", "ms"), ("sent", "bytes"))):
                usual, large = (median(costs[size][index] for costs in rounds) for size in (0, 1))
                yield Result(f"{what}: {measure}", large, usual, unit, against, 1.5)


def _class(size):
    store = shared()
    room = classes.create(store, persons.teacher(store).id, f"Class {next(_KEYS)}")
    return store, room.id, members.enrol(store, room.id, [f"Pupil {n:03}" for n in range(size)])


def _answer(store, pupil, context):
    number = next(_KEYS)
    wrong = {"right": False, "misreading": "one-point-a-claim"} if number % 7 == 0 else {}
    attempt = writers.attempt(f"{number}", exercise=f"{number}", context=context, **wrong)
    attempts.record(store, pupil.person_id, attempt)


def _open(class_id, tab):
    return Tab(TeacherPage(Visit(query={"class": class_id, "tab": tab})))


def _cost(tab, *acts):
    tab.sent.clear()
    start = time.process_time()
    for act in acts:
        act()
    return 1000 * (time.process_time() - start), len(json.dumps(tab.sent))


def _marking(works):
    """A mark is typed, and the page then notices its own change."""
    store, class_id, pupils = _class(30)
    with store.writing():
        for days in range(1, works + 1):
            work = assignments.assign(
                store, class_id, CLAIMS, 4, str(date.today() + timedelta(days))
            )
            for pupil in pupils * 4:
                _answer(store, pupil, work.context)
    tab = _open(class_id, "gradebook")

    def act(number):
        cell = tab.root.panel.table.cells[pupils[number % 30].person_id, work.id]
        [call] = tab.screen.shown[cell.id].offers
        message = {"part": cell.id, "do": call, "value": str(number // 30 + 0.5)}
        return _cost(tab, lambda: tab.send(message), tab.tick)

    return act


def _watching(size):
    """One pupil answers and moves on, and the dashboard shows it."""
    store, class_id, pupils = _class(size)
    with store.writing():
        for pupil in pupils:
            members.arrive(store, pupil)
            _save_place(store, pupil, 0)
            for _ in range(10):
                _answer(store, pupil, "lesson")
    tab = _open(class_id, "dashboard")

    def act(number):
        _answer(store, pupils[number % 30], "lesson")
        _save_place(store, pupils[number % 30], 1 + number // 30)
        return _cost(tab, tab.tick)

    return act


def _save_place(store, pupil, step):
    revision = course_places.load(store, pupil.person_id, "prometheus")[1]
    course = Course({"lesson:swerve": {"step": step}}, "", "lesson:swerve")
    course_places.save(store, pupil.person_id, "prometheus", course, revision)


def lock(rig):
    """A hundred processes each save an answer every second, with the lock file and without."""
    times = {}
    for is_locked in (False, True):
        where = rig.folder() / FILE_NAME
        with closing(Store.open(where)) as store:
            people = [persons.hub_user(store, f"pupil {n}").id for n in range(PUPILS)]
        arguments = [(person_id, is_locked) for person_id in people]
        found = writers.together(writers.save_each_second, where, arguments)
        times[is_locked] = [taken for own in found for taken in own]
    for name, measure in (("median", median), ("p95", p95)):
        what = f"{PUPILS} pupils each save every second: {name} of a save"
        yield Result(what, measure(times[True]), measure(times[False]), "ms", "no lock file", None)
