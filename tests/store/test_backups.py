"""The backup, restore and move commands."""

import random
import shutil
import subprocess
import sys
import zipfile
from contextlib import closing, suppress

import pytest
import sqlalchemy as sa

from tests.store import writers
from tutor.errors import BadInput
from tutor.store import backups, transfer
from tutor.store.classroom import classes, members, rooms
from tutor.store.database import FILE_NAME, Store
from tutor.store.people import attempts, documents, persons, sign_ins


def tutor(*arguments):
    command = [sys.executable, "-m", "tutor", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300)


def rows(store):
    with store.reading() as connection:
        (metadata := sa.MetaData()).reflect(connection)
        found = {}
        for name, table in metadata.tables.items():
            # A restore changes these two, so that open pages read the rows afresh.
            kept = [
                column for column in table.c if str(column) not in ("people.epoch", "rooms.version")
            ]
            found[name] = sorted(map(repr, connection.execute(sa.select(*kept))))
        return found


def teach(store, name="7B"):
    room = classes.create(store, persons.teacher(store).id, name)
    pupil = members.join(store, room.id, "Zoë")
    rooms.change(store, room.id)
    attempts.record(store, pupil.person_id, writers.attempt("k", answer=None, details={"a": 1.5}))
    documents.save(store, persons.profiles(store)[0].id, "deck", "Mine", {"class": name}, 0)
    return pupil


@pytest.mark.slow
def test_restore_brings_back_what_backup_saw_and_keeps_what_it_replaced(store, data_home, tmp_path):
    pupil = teach(store)
    lesson = data_home / "lessons" / "mine.toml"
    lesson.parent.mkdir()
    lesson.write_bytes(b"first")
    then = rows(store)
    assert tutor("backup", tmp_path).returncode == 0
    members.delete_class(store, pupil.class_id)
    lesson.write_bytes(b"second")
    later = rows(store)

    assert tutor("restore", *tmp_path.glob("*.zip")).returncode == 0
    assert (rows(store), lesson.read_bytes()) == (then, b"first")
    backups.restore(*data_home.glob("before-restore/*/backup.zip"))
    assert (rows(store), lesson.read_bytes()) == (later, b"second")


@pytest.mark.slow
def test_a_backup_is_of_one_moment_while_answers_pour_in(where, store):
    person = persons.profiles(store)[0]
    documents.save(store, person.id, "place", "course", {"n": -1}, 0)
    screen, shown = writers.PROCESSES.Pipe(duplex=False)
    writer = writers.PROCESSES.Process(
        target=writers.answer_for_ever, args=(where, person.id, 0, shown)
    )
    writer.start()
    try:
        for _ in range(3):
            last_shown = screen.recv()
            with backups.snapshot(store) as path, closing(Store.open(path)) as copy:
                place = documents.load(copy, person.id, "place", "course").body["n"]
                assert len(attempts.of_person(copy, person.id)) - 1 == place >= last_shown
                assert attempts.record(copy, person.id, writers.attempt("next")).number == place + 2
    finally:
        writer.kill()
        writer.join()


@pytest.mark.slow
def test_each_answer_shown_during_a_restore_is_in_the_database_or_set_aside(where, store, tmp_path):
    person = persons.profiles(store)[0]
    backups.back_up(store, tmp_path / "b.zip")
    screen, shown = writers.PROCESSES.Pipe(duplex=False)
    writer = writers.PROCESSES.Process(
        target=writers.answer_and_rest, args=(where, person.id, shown)
    )
    writer.start()
    shown.close()
    try:
        acknowledged = {screen.recv()}
        aside = backups.restore(tmp_path / "b.zip")
        while screen.poll():
            acknowledged.add(screen.recv())
        acknowledged |= {screen.recv(), screen.recv()}
    finally:
        writer.kill()
        writer.join()
    now = {attempt.key for attempt in attempts.of_person(store, person.id)}
    backups.restore(aside / "backup.zip")
    before = {attempt.key for attempt in attempts.of_person(store, person.id)}
    assert now and before and acknowledged <= now | before


def test_whoever_is_signed_in_stays_so_after_a_restore(store, tmp_path):
    pupil = teach(store)
    backups.back_up(store, tmp_path / "b.zip")
    later = members.join(store, pupil.class_id, "Later")
    tokens = [sign_ins.begin(store, each.person_id) for each in (pupil, later)]
    backups.restore(tmp_path / "b.zip")
    assert [bool(sign_ins.who(store, token)) for token in tokens] == [True, False]


def test_restore_mends_a_damaged_database_and_keeps_the_pieces(data_home, tmp_path):
    with closing(Store.open(data_home / FILE_NAME)) as store:
        pupil = teach(store)
        backups.back_up(store, tmp_path / "b.zip")
    (data_home / FILE_NAME).write_bytes(b"Dear diary" * 99)
    aside = backups.restore(tmp_path / "b.zip")
    assert (aside / FILE_NAME).read_bytes() == b"Dear diary" * 99
    with closing(Store.open()) as store:
        assert members.with_code(store, pupil.code) == pupil


@pytest.mark.slow
def test_backup_overwrites_nothing_and_invents_nothing(tmp_path):
    assert "no data here" in tutor("backup", tmp_path / "b.zip").stderr
    (tmp_path / "b.zip").write_bytes(b"mine")
    with closing(Store.open()) as store:
        for name, why in [("b.zip", "exists already"), ("no/b.zip", "cannot be written")]:
            with pytest.raises(BadInput, match=why):
                backups.back_up(store, tmp_path / name)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"mine"]
    assert tutor("backup", tmp_path / "b.zip", "--force").returncode == 0
    assert zipfile.is_zipfile(tmp_path / "b.zip")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"olympus-tutor-backup.json": b'{"format": 2}'}, "newer Olympus Tutor"),
        ({FILE_NAME: b""}, "not a backup"),
        ({FILE_NAME: b"Dear diary" * 99}, "not a backup"),
        ({"files/../../outside": b"x"}, "not a backup"),
    ],
)
def test_a_faulty_backup_changes_nothing(store, tmp_path, changes, why):
    teach(store)
    before = rows(store)
    backups.back_up(store, tmp_path / "good.zip")
    with zipfile.ZipFile(tmp_path / "good.zip") as good:
        entries = {name: good.read(name) for name in good.namelist()} | changes
    with zipfile.ZipFile(tmp_path / "bad.zip", "w") as bad:
        for name, data in entries.items():
            bad.writestr(name, data)
    with pytest.raises(BadInput, match=why):
        backups.restore(tmp_path / "bad.zip")
    assert rows(store) == before


def test_a_backup_restores_when_unzipped_or_zipped_again(store, tmp_path):
    pupil = teach(store)
    before = rows(store)
    backups.back_up(store, tmp_path / "b.zip")
    shutil.unpack_archive(tmp_path / "b.zip", tmp_path / "b")
    shutil.make_archive(tmp_path / "again", "zip", tmp_path, "b")
    for name in ("b", "again.zip"):
        members.delete_class(store, pupil.class_id)
        backups.restore(tmp_path / name)
        assert rows(store) == before


def test_a_mangled_backup_restores_whole_or_is_refused(store, tmp_path):
    teach(store)
    before, rng = rows(store), random.Random(1)
    backups.back_up(store, tmp_path / "good.zip")
    for _ in range(30):
        data = bytearray((tmp_path / "good.zip").read_bytes())
        for _ in range(4):
            data[rng.choice([1, -1]) * rng.randrange(200)] = rng.randrange(256)
        (tmp_path / "bad.zip").write_bytes(data)
        with suppress(BadInput):
            backups.restore(tmp_path / "bad.zip")
    assert rows(store) == before


@pytest.mark.slow
def test_two_laptops_move_into_one_school(store, tmp_path):
    pupils = []
    for name in ("7B", "8C"):
        with closing(Store.open(tmp_path / name)) as laptop:
            pupils.append(teach(laptop, name))
            transfer.move(laptop, store, "teacher one", None)
            with pytest.raises(BadInput, match="moved there already"):
                transfer.move(laptop, store, "teacher one", None)
    teacher = persons.hub_user(store, "teacher one")
    assert {room.name for room in classes.taught_by(store, teacher.id)} == {"7B", "8C"}
    decks = [entry.name for entry in documents.listing(store, teacher.id, "deck")]
    bodies = [documents.load(store, teacher.id, "deck", name).body["class"] for name in decks]
    assert sorted(bodies) == ["7B", "8C"]
    for pupil in pupils:
        assert members.with_code(store, pupil.code) == pupil
        assert attempts.of_person(store, pupil.person_id)[0].details == {"a": 1.5}


def test_merging_keeps_the_work_of_both(store):
    slip, user = teach(store), persons.hub_user(store, "zoe")
    [old] = attempts.of_person(store, slip.person_id)
    members.join(store, slip.class_id, "zoe b", user.id)
    attempts.record(store, user.id, writers.attempt("own"))
    attempts.record(store, slip.person_id, writers.attempt("own", answer="the other's"))
    transfer.merge(store, slip.person_id, user.id)
    merged = attempts.of_person(store, user.id)
    assert [each.key for each in merged[:2]] == ["own", "k"] and merged[1].at == old.at
    assert [each.answer for each in merged[2:]] == ["the other's"]
    assert [member.person_id for member in members.of_class(store, slip.class_id)] == [user.id]
    assert persons.get(store, slip.person_id) is None
