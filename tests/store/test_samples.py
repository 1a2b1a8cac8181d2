"""A database and a backup of the first release, which every later one must open."""

import shutil
from contextlib import closing
from pathlib import Path

from tutor.classroom.pairing import ReplayedMatch
from tutor.store import backups
from tutor.store.classroom import assigned_work, classes, members, paired_games, rooms
from tutor.store.database import Store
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
    assert [(it.size, it.by_number) for it in assigned_work.of_class(store, room.id)] == [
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
