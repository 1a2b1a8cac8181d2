"""Moving pupils on, and putting a class away."""

from tests.widgets.apps.classroom.school import RISKY
from tutor.classroom import withheld
from tutor.store.classroom import classes, members, school_ids, typed_marks
from tutor.store.classroom.school_ids import SchoolId
from tutor.store.classroom.typed_marks import TypedMark
from tutor.store.people import attempts, persons, sign_ins


def move(school, people, **form):
    tab = school.teacher(f"class={school.id}&tab=pupils")
    tab.do("open:class")
    tab.do("open:move")
    tab.do("move:", form={"pupils": ",".join(people), "name": "7B", **form})
    return tab


def new_class(school):
    own = classes.taught_by(school.store, persons.hub_user(school.store, "owl").id)
    return next(each for each in own if each.name == "7B")


def test_pupils_move_with_code_and_progress_and_their_marks_stay(school):
    store, work = school.store, school.assign()
    zoe = members.of_class(store, school.id)[1]
    token = sign_ins.begin(store, zoe.person_id)
    school_ids.keep(store, school.id, zoe.person_id, SchoolId("ID", "007"))
    pupil = school.pupil(1, query=f"work={work.id}")
    for _ in range(2):
        pupil.type_answer(pupil.card.exercise.solutions[0])
        pupil.do("go_on:")
    assert "is put away" in move(school, school.pupils).html

    seven = new_class(school)
    assert members.with_code(store, zoe.code).class_id == seven.id
    assert sign_ins.who(store, token) and len(attempts.of_person(store, zoe.person_id)) == 2
    assert school_ids.of_class(store, seven.id)[zoe.person_id].value == "007"
    pupil.tick()
    assert (pupil.root.title, pupil.root.work) == ("7B", [])
    book = school.teacher(f"class={school.id}&tab=gradebook").root.panel.book
    assert book.plain()[1:] == [[RISKY, None, None], ["Zoë", "007", 2]]
    assert school.teacher().root.taught.class_id == seven.id

    members.delete_class(store, school.id)
    assert len(attempts.of_person(store, zoe.person_id)) == 2


def test_deleting_a_moved_pupil_for_good_reaches_their_old_class(school):
    move(school, school.pupils[1:])
    members.delete(school.store, new_class(school).id, school.pupils[1])
    assert [each.name for each in members.of_class(school.store, school.id, removed=True)] == [
        RISKY
    ]
    assert persons.get(school.store, school.pupils[1]) is None


def test_deleting_the_new_class_leaves_the_old_ones_marks_and_its_pupils(school):
    store, work = school.store, school.assign()
    before = members.of_class(store, school.id)
    for person_id in school.pupils:
        typed_marks.keep(store, school.id, person_id, work.id, TypedMark(1), False)
    move(school, school.pupils)
    seven = new_class(school).id
    [newcomer] = members.enrol(store, seven, ["Al"])
    members.remove(store, seven, school.pupils[0])
    tab = school.teacher(f"class={seven}&tab=pupils")
    tab.do("open:class")
    tab.do("open:delete class")
    assert "its 1 pupil and" in tab.html and "go back to their earlier class" in tab.html
    tab.do("delete_class:")
    book = school.teacher(f"class={school.id}&tab=gradebook").root.panel.book
    assert book.plain()[1:] == [[RISKY, None, 1], ["Zoë", None, 1]]
    assert members.of_class(store, school.id) == before[1:]
    assert persons.get(store, newcomer.person_id) is None

    members.delete_class(store, school.id)
    assert not any(persons.get(store, person_id) for person_id in school.pupils)


def test_no_pupil_moves_into_a_colleagues_class(school):
    theirs = classes.create(school.store, persons.hub_user(school.store, "fox").id, "7C")
    assert "no such class" in move(school, school.pupils, **{"class": theirs.id}).html
    assert not members.of_class(school.store, theirs.id)


def test_a_class_is_put_away_and_brought_back(school):
    school.assign()
    tab = school.teacher("tab=pupils")
    tab.do("open:class")
    tab.do("put_away:")
    assert not school.pupil().root.work and not withheld.unfinished(school.store, school.pupils[0])
    tab.do("bring_back:")
    assert school.pupil().root.work and "is put away" not in tab.html


def test_tournaments_and_the_gradebook_wait_until_they_are_wanted(school):
    tab = school.teacher("tab=assignments")
    assert "Gradebook" not in tab.html and tab.html.count('<div class="tabs') == 1
    tab.do("assign:", form={"topic": "prometheus/skill/claim", "size": "2", "due": "2999-01-01"})
    tab.tick()
    assert "Gradebook" in tab.html
    tab.do("go:pairs")
    assert "class-subtabs" not in tab.html and "go:tournament" in tab.offers
