"""Making a lesson by pointing, and handing it out."""

from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.language.pseudo import bypassing_html
from tests.widgets.apps.classroom.school import RISKY, TOMORROW
from tutor import games
from tutor.classroom import assignments, pairing, slides, topics, worksheets
from tutor.classroom.topics import Topic
from tutor.course import catalog
from tutor.errors import BadInput
from tutor.store.classroom import assigned_work, classes, made_lessons
from tutor.store.identity import Identity, Kind
from tutor.store.people import attempts, persons
from widgets.apps.classroom.authoring.lessons_page import LessonsPage
from widgets.apps.lab.lab_page import LabPage
from widgets.apps.replay.replay_page import ReplayPage

SAMPLES = Path(__file__).parents[3] / "samples"
CHANCE = {"question": RISKY, "answer": "9/40", "explain": "Zoë"}


def opened(school, query="", name="owl", app=LessonsPage):
    return school.open(app, Identity(Kind.HUB, name, True), query)


def mine(school):
    return made_lessons.of_teacher(school.store, persons.hub_user(school.store, "owl").id)


def call(tab, start, **entered):
    tab.do(next(name for name in tab.offers if name.startswith(start)), **entered)


def followed(school, tab):
    return opened(school, urlsplit(tab.effects[-1]["address"]).query)


def free_lesson(school):
    tab = opened(school)
    tab.do("begin:prometheus")
    tab.do("add:number")
    call(tab, "write:", form=CHANCE)
    return tab


def assign(school, tab, **more):
    tab.do("open:assign")
    tab.do("assign:", form={"class": school.id, "due": TOMORROW, **more})
    return assigned_work.of_class(school.store, school.id)[0]


@pytest.mark.slow
@pytest.mark.parametrize("game", games.NAMES)
@pytest.mark.parametrize("app", [LabPage, ReplayPage])
def test_a_position_becomes_a_reworded_question(school, game, app):
    source = opened(school, "event=20", app=lambda visit: app(visit, game))
    source.do("make_question:")
    tab = followed(school, source)
    offered = tab.root.view.exercise
    assert "data-answer-key" in tab.html and "data-traps" in tab.html
    tab.do("add:", form={"question": RISKY})
    assert "add:" not in tab.offers
    [exercise] = Topic.of(mine(school)[0]).lesson.exercises
    assert (exercise.prompt, exercise.solutions) == (RISKY, offered.solutions)
    assert exercise.timeline.state == offered.timeline.state
    assert "make_question:" not in school.pupil(app=lambda visit: app(visit, game)).offers


def test_a_pupils_game_leads_to_a_question(school):
    pairing.pair_up(school.store, school.id, "pyramid", school.pupils, 2)
    teacher = school.teacher("tab=pairs")
    call(teacher, "make_question:")
    [table] = teacher.root.panel.tables.values()
    assert followed(school, teacher).root.view.timeline.state == table.timeline.state


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["words", "example", "number", "choice", "game"])
def test_any_step_can_be_made_on_a_position(school, kind):
    tab = free_lesson(school)
    tab.do("point:")
    tab = followed(school, tab)
    tab.do(f"add_other:{kind}")
    typed = {"say": "Hi", "choice-0": "a", "choice-2": "b", "right": "2", "watch": "2"}
    call(tab, "write:", form=CHANCE | typed)
    tab.do("preview:True")
    assert tab.root.view.inside.card.say == "Hi"
    assert Topic.of(mine(school)[0]).lesson.steps[1].timeline.plies


def test_steps_are_ordered_copied_deleted_and_undone(school):
    tab = free_lesson(school)

    def said():
        return [step.get("say", "?") for step in mine(school)[0].data["step"]]

    tab.do("add:words")
    call(tab, "write:", form={"say": "H"})
    call(tab, "write:", form={"say": "Hi"})
    history = [["?"], ["?", ""], ["?", "Hi"]]
    for change, after in [
        ("move:-1", ["Hi", "?"]),
        ("copy:", ["Hi", "Hi", "?"]),
        ("delete:", ["Hi", "?"]),
    ]:
        tab.do(change)
        history.append(after)
        assert said() == after
    for before in reversed(history[:-1]):
        tab.do("undo:")
        assert said() == before


def test_an_unfinished_step_is_kept_but_not_handed_out(school):
    tab = free_lesson(school)
    call(tab, "write:", form={"answer": "9/"})
    tab = opened(school, f"lesson={mine(school)[0].id}")
    assert 'value="9/"' in tab.html and "unfinished" in tab.html
    tab.do("open:assign")
    assert tab.effects[-1]["text"].startswith("Step 1: Write a number")
    assert "assign:" not in tab.offers


def test_a_second_tab_catches_up_and_overwrites_nothing(school):
    first = free_lesson(school)
    second = opened(school, f"lesson={mine(school)[0].id}")
    first.do("add:game")
    second.do("delete:")
    assert len(mine(school)[0].data["step"]) == 2
    second.do("check:")
    assert len(second.root.view.steps) == 2


def test_an_assignment_outlives_changes_to_its_lesson(school):
    tab = free_lesson(school)
    work = assign(school, tab)
    assert (work.size, assign(school, tab, extras="on").size) == (1, 4)
    early = school.pupil(0, query=f"work={work.id}")
    assert "9/40" not in early.html and "Zoë" not in early.html
    early.type_answer("0,3")
    call(tab, "write:", form={"answer": "0.3"})
    tab.do("shelve:")
    call(tab, "ask_to_delete:")
    tab.do("delete:")
    assert not mine(school)
    school.pupil(1, query=f"work={work.id}").type_answer("22,5%")
    marks = [assignments.progress_of(school.store, person, work).right for person in school.pupils]
    assert marks == [0, 1]
    [wrong] = attempts.of_person(school.store, school.pupils[0])
    assert "The right answer: 9/40. Zoë" in slides.answered_slide(wrong).words
    dashboard = school.teacher("tab=dashboard")
    dashboard.do(f"look:{school.pupils[0]}")
    dashboard.do(f"open:{school.pupils[0]}")


def test_a_first_class_is_made_without_leaving_the_lesson(school):
    tab = opened(school, name="fox")
    tab.do("begin:prometheus")
    tab.do("add:number")
    call(tab, "write:", form=CHANCE)
    tab.do("open:assign")
    tab.do("create:", form={"name": "6B", "zone": "Europe/Madrid"})
    [made] = classes.taught_by(school.store, persons.hub_user(school.store, "fox").id)
    tab.do("assign:", form={"class": made.id, "due": TOMORROW})
    assert (made.zone, len(assigned_work.of_class(school.store, made.id))) == ("Europe/Madrid", 1)


def test_a_made_lesson_is_presented_polled_and_printed(school):
    tab = free_lesson(school)
    topic = Topic.of(mine(school)[0])
    tab.do("open:present")
    tab.do("present:", form={"class": school.id})
    assert "data-no-board" in school.teacher("tab=present").html
    tab.do("open:ask")
    tab.do("ask:", form={"class": school.id, "question": topic.written[0].ref})
    for number, answer in enumerate(["0.225", "22.5%"]):
        school.pupil(number).type_answer(answer)
    teacher = school.teacher("tab=ask")
    teacher.do("reveal:")
    assert [line[:2] for line in teacher.root.panel.lines] == [("9/40", 2)]
    [item] = worksheets.worksheet(topic, 1)[1]
    assert (item.picture, item.blank) == ("", True)


def test_each_teacher_has_their_own_and_a_pupil_has_none(school):
    free_lesson(school)
    [made] = mine(school)
    topic = Topic.of(made)
    other = opened(school, f"lesson={made.id}", "fox")
    assert "There is no such lesson" in other.html and made.id not in other.html
    other.do("copy:prometheus", form={"topic": str(topic)})
    assert other.root.is_at_shelf
    fox = school.teacher(name="fox")
    fox.do("create:", form={"name": "7A"})
    fox.do("go:assignments")
    fox.do("assign:", form={"topic": str(topic), "due": TOMORROW})
    assert made.id not in fox.html
    assert not assigned_work.of_class(school.store, fox.root.taught.class_id)
    assert str(topic) in school.teacher("tab=assignments").html
    with pytest.raises(BadInput, match="for teachers"):
        school.pupil(app=LessonsPage)


@pytest.mark.parametrize("name", ["lesson-1.toml", "lesson-2.toml"])
def test_a_file_is_uploaded_and_every_step_opens(school, name):
    tab = opened(school)
    tab.do("upload:", [(SAMPLES / name).read_bytes()], value=name)
    for previewing in (True, False):
        tab.do(f"preview:{previewing}")
        for index in range(len(tab.root.view.steps)):
            tab.do(f"go:{index}")
    assert "unfinished" not in tab.html
    tab.do("save:")
    assert tab.effects[-1]["name"].endswith(".toml")


def test_a_faulty_file_is_shown_with_its_place_and_cause(school):
    faulty = (SAMPLES / "lesson-1.toml").read_text().replace('"gain"', '"gian"')
    tab = opened(school)
    tab.do("upload:", [faulty.encode()], value="mine.toml")
    catalog.own_folder().mkdir(parents=True)
    (catalog.own_folder() / "mine.toml").write_text(faulty)
    for page in (tab, opened(school), *map(school.teacher, ("tab=present", "tab=assignments"))):
        assert "mine.toml, [[step]] 3" in page.html and "Did you mean" in page.html
    assert not mine(school)


@pytest.mark.slow
@pytest.mark.usefixtures("pseudo")
@pytest.mark.parametrize("game", games.NAMES)
def test_no_word_bypasses_the_catalogue(school, game):
    tab = opened(school)
    first = next(iter(next(iter(topics.lessons(game).values()))))
    pages = [tab.html]
    tab.do(f"copy:{game}", form={"topic": str(first)})
    for step in ("preview:True", "open:assign", "open:", "add:choice", "add:number", "point:"):
        tab.do(step)
        pages.append(tab.html)
    pages += [followed(school, tab).html, opened(school).html]
    assert [word for html in pages for word in bypassing_html(html)] == []


def test_a_key_that_may_be_two_numbers_is_refused_until_the_teacher_says_which(school):
    tab = free_lesson(school)
    call(tab, "write:", form={**CHANCE, "answer": "1,140"})
    assert "1,140 may mean 1140 or 1.14" in tab.html
    tab.do("open:assign")
    assert "assign:" not in tab.offers
    tab.do("mean:1140")
    assert Topic.of(mine(school)[0]).lesson.exercises[0].solutions == ("1140",)


def test_the_editor_asks_for_decimal_places(school):
    tab = free_lesson(school)
    call(tab, "write:", form={**CHANCE, "places": "2"})
    assert mine(school)[0].data["format"] == 3
    assert Topic.of(mine(school)[0]).lesson.exercises[0].judge("0.23").right
