"""Who may open the lesson editor, and print what was made in it."""

from contextlib import closing

from tests.pupil import Pupil, new_class, store_of
from tutor import games
from tutor.classroom.topics import Topic
from tutor.course.authoring import drafts
from tutor.store.classroom import made_lessons
from tutor.store.people import persons


def test_a_made_lesson_is_its_teachers_alone(start_server):
    server = start_server()
    step = {"ask": "number", "question": "Is 1 < 2?", "answer": "22.5%"}
    draft = drafts.with_steps(drafts.blank(games.described("pyramid").teaching()), [step])
    with closing(store_of(server)) as store:
        mine, theirs = (
            f"print/worksheet?topic={Topic.of(made_lessons.create(store, teacher.id, draft))}"
            for teacher in (persons.teacher(store), persons.hub_user(store, "fox"))
        )
    teacher, [pupil] = Pupil(server).as_teacher(), new_class(server, 1)[1]
    assert "Is 1 &lt; 2?" in teacher.get(mine).text and "22.5%" in teacher.get(mine).text
    assert not teacher.get(theirs).ok and "22.5%" not in teacher.get(theirs).text
    for address in (mine, "voila/render/lessons.ipynb"):
        assert pupil.get(address).status_code == 403
