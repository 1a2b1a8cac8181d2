"""What a class was handed outlasts any edit, and pages that are open outlast a restore."""

import tomllib

import pytest

from tests.serving import ROOT
from tutor.classroom import activities, assignments, pairing, polls
from tutor.classroom.topics import Topic
from tutor.store import backups
from tutor.store.classroom import made_lessons, paired_games, rooms
from tutor.store.people import attempts, persons

TEXT = (ROOT / "tests/samples/lesson-2.toml").read_text(encoding="utf-8")


class Made:
    def __init__(self, school, data_home):
        self.store, self.teacher = school.store, persons.hub_user(school.store, "owl").id
        self.lesson = made_lessons.create(self.store, self.teacher, tomllib.loads(TEXT))
        self.topic = Topic.of(self.lesson)

    def write(self, text):
        made_lessons.save(self.store, self.lesson, tomllib.loads(text))

    def delete(self):
        made_lessons.delete(self.store, self.teacher, self.lesson.id)


class File:
    def __init__(self, school, data_home):
        self.path = data_home / "lessons" / "mine.toml"
        self.path.parent.mkdir()
        self.write(TEXT)
        self.topic = Topic(tomllib.loads(TEXT)["game"], "lesson", "own-mine")

    def write(self, text):
        self.path.write_text(text, encoding="utf-8")

    def delete(self):
        self.path.unlink()


EDITS = {
    "another key": lambda own: own.write(TEXT.replace("9/40", "1/2")),
    "an unfinished step": lambda own: own.write(TEXT + "\n[[step]]\nask = 'amount'\n"),
    "deleted": lambda own: own.delete(),
}


@pytest.mark.slow
@pytest.mark.parametrize("edit", EDITS)
@pytest.mark.parametrize("kind", [Made, File])
def test_slides_and_their_poll_go_on_whatever_becomes_of_the_lesson(school, data_home, kind, edit):
    own = kind(school, data_home)
    [asked] = [each for each in own.topic.lesson.exercises if each.solutions == ("9/40",)]
    activities.present(school.store, school.id, str(own.topic), 0)
    activities.start_following(school.store, school.id)
    words = school.pupil().root.slide.slide.words
    polls.ask(school.store, school.id, asked.ref)
    school.pupil(0).type_answer("9/40")
    EDITS[edit](own)

    school.pupil(1).type_answer("1/2")
    teacher = school.teacher("tab=ask")
    assert len(rooms.votes(school.store, school.id)[1]) == 2
    teacher.do("reveal:")
    given = [attempts.of_person(school.store, pupil)[0] for pupil in school.pupils]
    assert [attempt.right for attempt in given] == [True, False]
    assert assignments.exercise_of(given[1]).solutions == ("9/40",)
    activities.start_following(school.store, school.id)
    assert school.pupil().root.slide.slide.words == words
    polls.ask(school.store, school.id, asked.ref, from_slides=True)
    assert polls.exercise_in(school.room).solutions == ("9/40",)


def test_open_pages_follow_a_restore(school, tmp_path):
    work = school.assign()
    backups.back_up(school.store, tmp_path / "b.zip")
    pupil = school.pupil(1, query=f"work={work.id}")
    pupil.type_answer(pupil.card.exercise.solutions[0])
    teacher = school.teacher("tab=assignments")
    assert teacher.root.panel.progress(work)[1][1].right == 1

    backups.restore(tmp_path / "b.zip")
    pupil.tick()
    pupil.type_answer("999")
    [saved] = attempts.of_person(school.store, school.pupils[1])
    assert (saved.answer, saved.number) == ("999", 1)
    teacher.tick()
    got = teacher.root.panel.progress(work)[1][1]
    assert (got.answered, got.right) == (1, 0)


def test_a_paired_game_goes_back_with_a_restore(school, tmp_path):
    pairing.pair_up(school.store, school.id, "pyramid", school.pupils, 2)
    backups.back_up(school.store, tmp_path / "b.zip")
    pupil = school.pupil()

    def move():
        game = pupil.root.game
        rules = game.table.kit.game
        view = rules.view(game.table.timeline.state, game.seat)
        game._move(game.seat, rules.moves(view, game.seat)[0])

    move()
    backups.restore(tmp_path / "b.zip")
    pupil.tick()
    assert not pupil.root.game.table.timeline.plies
    move()
    assert len(paired_games.of_class(school.store, school.id)[0].moves) == 1
