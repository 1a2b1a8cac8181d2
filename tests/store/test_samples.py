"""A database and a backup of each release, which every later one must open."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tutor.classroom import assignments
from tutor.classroom.pairing import ReplayedMatch
from tutor.classroom.topics import Topic
from tutor.store import backups
from tutor.store.classroom import (
    assigned_work,
    classes,
    hand_ins,
    members,
    paired_games,
    rooms,
    school_ids,
    tournaments,
    typed_marks,
)
from tutor.store.database import FILE_NAME, Store
from tutor.store.people import attempts, documents, persons

SAMPLES = Path(__file__).parents[1] / "samples"


def check(store):
    [room] = classes.taught_by(store, persons.teacher(store).id)
    bo, zoe = members.of_class(store, room.id)
    assert (room.name, bo.name, bo.joined, zoe.name) == ("7B", "Bo", None, "Zoë")
    assert (bo.number, zoe.number) == (1, 2)
    assert members.with_code(store, zoe.code) == zoe
    [attempt] = attempts.of_person(store, zoe.person_id)
    assert (attempt.skill, attempt.right) == ("claim", True)
    assert rooms.votes(store, room.id) == {1: {zoe.person_id: attempt.answer}}
    assert [(work.size, work.by_number) for work in assigned_work.of_class(store, room.id)] == [
        (3, False)
    ]
    [match] = paired_games.of_class(store, room.id)
    assert match.on and len(ReplayedMatch(match).timeline.plies) == 1
    note = documents.load(store, persons.profiles(store)[0].id, "note", "Mine")
    assert note.body == {"text": "Kept"}


def test_the_first_database_opens(tmp_path):
    shutil.copy(SAMPLES / "database-1.sqlite3", tmp_path / "copy")
    with closing(Store.open(tmp_path / "copy")) as store:
        check(store)
        [room] = classes.taught_by(store, persons.teacher(store).id)
        assert members.enrol(store, room.id, ["Al"])[0].number == 3


def test_the_first_backup_restores(store, data_home):
    backups.restore(SAMPLES / "backup-1.zip")
    check(store)
    assert (data_home / "lessons" / "mine.toml").stat().st_size


def test_the_second_database_opens_whole(data_home):
    shutil.copy(SAMPLES / "database-7.sqlite3", data_home / FILE_NAME)
    with closing(Store.open(data_home / FILE_NAME)) as store:
        [room] = classes.taught_by(store, persons.teacher(store).id)
        ana, bo, cy, di = members.of_class(store, room.id, removed=True)
        assert (room.zone, di.removed) == ("Europe/Madrid", True)
        assert school_ids.of_class(store, room.id)[ana.person_id] == ("Student ID", "00417")
        own, practice = assigned_work.of_class(store, room.id)
        assert len(assignments.lesson_of(own).exercises) == own.size == 2
        done = [assignments.progress_of(store, each.person_id, practice) for each in (ana, bo, cy)]
        assert [(got.answered, got.right) for got in done] == [(4, 4), (4, 4), (1, 1)]
        assert [each.person_id for each in hand_ins.of_class(store, room.id)] == [bo.person_id]
        [quiz] = typed_marks.papers(store, room.id)
        assert typed_marks.of_work(store, quiz.id, on_paper=True) == {ana.person_id: (9, False)}
        assert [got.mark.points for got in done] == [4, 2.5, None]
        [cup] = tournaments.of_class(store, room.id)
        assert [len(table.people) for table in tournaments.tables(store, cup)] == [2, 1]
        assert list(rooms.votes(store, room.id)[1]) == [ana.person_id]


@pytest.mark.parametrize("name", ["own-mine", "count-steps"])
def test_the_first_releases_assignment_gets_a_copy_of_its_lesson(store, data_home, tmp_path, name):
    shutil.unpack_archive(SAMPLES / "backup-1.zip", tmp_path)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as old, old:
        old.execute("UPDATE assignments SET topic = ?", [f"prometheus/lesson/{name}"])
    shutil.copy(SAMPLES / "lesson-1.toml", tmp_path / "files" / "lessons" / "mine.toml")
    backups.restore(tmp_path)
    [room] = classes.taught_by(store, persons.teacher(store).id)
    [work] = assigned_work.of_class(store, room.id)
    refs = [exercise.ref for exercise in Topic.read(work.topic).lesson.exercises]
    shutil.rmtree(data_home / "lessons")
    assert work.lesson and [each.ref for each in assignments.lesson_of(work).exercises] == refs
