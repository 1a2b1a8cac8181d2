"""Saving one person's progress to a file, and loading it beside another's."""

import base64
import json
import zlib
from dataclasses import asdict, replace

import pytest

from tests.classroom.test_at_home import Class, done, mistake
from tests.widgets.apps.course.tab import SAMPLES, Tab, saved
from tests.widgets.screens import arriving
from tutor.classroom import assignments
from tutor.errors import BadInput
from tutor.store.identity import Identity, Kind
from tutor.store.people import answers, attempts, documents, progress_file
from widgets.apps.course.course_page import CoursePage, PracticePage
from widgets.apps.course.progress import Progress
from widgets.shared import person


def load(data):
    tab = Tab(CoursePage(arriving(), "pyramid"))
    tab.do("open:")
    tab.do("load:", buffers=[data], value="mine.json")
    return tab.html


def file_of(me):
    return progress_file.write(me.store, me.person.id)


def packed(text):
    work = base64.b64encode(zlib.compress(text.encode())).decode()
    return json.dumps({"olympus": "progress", "format": 1, "work": work}).encode()


def edited(*lines):
    return packed("\n".join(map(json.dumps, lines)))


def studies(me):
    return sorted(
        document.body["n"]
        for document in documents.of_kind(me.store, me.person.id, "study/pyramid")
    )


def work(me, n, **place):
    tab = Tab(CoursePage(arriving(), "prometheus"))
    lesson = next(
        candidate for candidate in tab.root.course.lessons.values() if candidate.exercises
    )
    first = lesson.exercises[0]
    verdict = first.judge(first.solutions[0] if n % 2 else mistake(first))
    tab.root.progress.record("lesson", 0, 0, first, verdict, 0, {})
    Tab(PracticePage(arriving(), "prometheus", "claim")).answer()
    Progress(me, "prometheus").keep("lesson:a", is_lesson=True, **place)
    documents.save(me.store, me.person.id, "study/pyramid", "Mine", {"n": n}, 0)


@pytest.mark.slow
def test_loading_merges_loses_nothing_and_twice_is_once():
    phone = person.at(arriving())
    work(phone, 1, step=4, stars=1, hints={"x": 1})
    laptop = phone.add_profile("Laptop")
    work(laptop, 2, step=2, stars=3, hints={"y": 2})
    own = saved()
    assert "New answers: 2. New games, studies and decks: 1." in load(file_of(phone))
    assert saved()[:2] == own and len(saved()) == 4 and studies(laptop) == [1, 2]
    merged = {"step": 4, "stars": 3, "hints": {"x": 1, "y": 2}}
    assert Progress(laptop, "prometheus").place("lesson:a") == merged
    once = file_of(laptop)
    assert "all of that already" in load(file_of(phone)) and file_of(laptop) == once
    laptop.switch(phone.person.id)
    load(once)
    assert len(saved()) == 4 and studies(phone) == [1, 2]
    assert Progress(phone, "prometheus").place("lesson:a") == merged


def test_the_first_format_loads_and_the_course_goes_on_from_it():
    html = load((SAMPLES / "progress-file-1.json").read_bytes())
    assert "New answers: 2. New games, studies and decks: 1." in html
    progress = Progress(person.at(arriving()), "prometheus")
    assert progress.last_lesson == "lesson:a" and progress.mastery["claim"] > 0.1
    assert Tab(PracticePage(arriving(), "prometheus", "claim")).card.verdict.right


def test_no_file_adds_a_mark_or_stands_in_the_way_of_one(monkeypatch):
    room = Class()
    set_work = room.assign()
    room.receive(done(set_work, 2))
    adas = progress_file.write(room.store, room.ada.person_id)
    for name, value in Identity(Kind.PUPIL, room.zoe.person_id, False).environment().items():
        monkeypatch.setenv(name, value)
    assert "New answers: 3" in load(adas)
    first = assignments.variant(set_work, room.zoe).exercises[0]
    right = answers.attempt_at(set_work.context, 0, 0, first, first.key, 0, {})
    disguised = [
        replace(right, at=1),
        replace(right, at=2, context="practice"),
        replace(right, at=3, context="poll", key="poll:7"),
        replace(right, at=4, context="", key="poll:7"),
    ]
    course = {"format": 1, "places": {set_work.context: {"run": 1}}}
    others = [("course", "prometheus", course), ("teaching", "site", {})]
    lines = [{"document": {"kind": k, "name": n, "saved": 1, "body": b}} for k, n, b in others]
    assert "New answers: 4" in load(
        edited(*lines, *({"attempt": asdict(attempt)} for attempt in disguised))
    )
    me = person.at(arriving())
    assert room.marks() == [None, 3] and not Progress(me, "prometheus").activities
    assert not documents.listing(me.store, me.person.id, "teaching")
    assert not [attempt for attempt in saved() if "poll" in attempt.key + attempt.context]
    room.receive(done(set_work, 1, wrong=1))
    assert room.marks() == [2, 3]
    assert "all of that already" in load(file_of(me))


GOOD = asdict(attempts.Attempt(key="k", game="pyramid", exercise="", skill="", answer="", right=1))
GOOD |= {"at": 1}
DECK = {"kind": "deck", "saved": 1}
BAD = {
    "not a progress file": lambda: b"Name,Mark\nAda,3",
    "not valid JSON": lambda: edited({"attempt": GOOD})[:-30],
    "damaged": lambda: edited({"attempt": GOOD}).replace(b'"eJ', b'"eJAA'),
    "newer": lambda: edited().replace(b'"format": 1', b'"format": 2'),
    "exposes": lambda: edited({"attempt": GOOD}, {"attempt": GOOD | {"details": {"exposes": 1}}}),
    "20 MB": lambda: packed(" " * 2**25),
    "50,000": lambda: packed("{}\n" * 200_000),
    "keep 500": lambda: edited(
        {"attempt": GOOD},
        *({"document": DECK | {"name": str(n), "body": {"n": n}}} for n in range(501)),
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("why", BAD)
def test_a_bad_file_changes_nothing_and_says_why(why):
    before = file_of(person.at(arriving()))
    said = load(BAD[why]()).partition('role="alert">')[2].partition("</p>")[0]
    assert said.startswith("mine.json") and why in said
    assert file_of(person.at(arriving())) == before


def test_files_cannot_bring_one_person_past_the_limit(monkeypatch):
    monkeypatch.setattr(progress_file, "MAX_ATTEMPTS", 1)
    me = person.at(arriving())
    progress_file.load(me.store, me.person.id, edited({"attempt": GOOD}))
    with pytest.raises(BadInput, match="at most 1 answers"):
        progress_file.load(me.store, me.person.id, edited({"attempt": GOOD | {"at": 2}}))
