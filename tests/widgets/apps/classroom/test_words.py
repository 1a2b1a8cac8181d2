"""In the pseudo-language, no text of the classroom's pages bypasses the catalogue."""

import pytest

import widgets
from tests.language.pseudo import bypassing, bypassing_html
from tests.widgets.apps.classroom.school import REF, RISKY, TOMORROW
from tutor import games
from tutor.classroom import assignments, pairing, polls, topics
from tutor.classroom.figures import Figures
from tutor.classroom.marking import reports
from tutor.classroom.topics import Topic
from tutor.store.classroom import members, paired_games
from widgets.apps.classroom.teaching.teacher_page import TABS

pytestmark = pytest.mark.usefixtures("pseudo")
TYPED = [RISKY, "Zoë", "Olympus Tutor"]


def check(tab, *calls, **entered):
    """The page as it is, and after each call."""
    for call in (None, *calls):
        if call:
            tab.do(call, **entered)
        said = [effect.get("text", "") for effect in tab.effects]
        assert bypassing_html(tab.html, TYPED) + bypassing(*said, allowed=TYPED) == [], call


@pytest.mark.slow
@pytest.mark.parametrize("game", games.NAMES)
def test_every_tab(school, game):
    school.assign()
    for name in TABS:
        check(school.teacher(f"tab={name}&game={game}"))
    check(school.teacher(name="fox"))
    check(school.teacher(), "set_open:False", "add:True")


def test_the_class_list(school):
    tab, zoe = school.teacher("tab=pupils"), school.pupils[1]
    check(tab, f"open:pupil,{zoe}", "remove:", f"open:pupil,{zoe}", f"open:delete,{zoe}")
    check(tab, "open:class", "open:move", "open:", "open:class", "open:delete class", "open:import")
    check(tab, "paste:", form={"names": ""})
    check(tab, "upload:", buffers=["Zoë\nZoë\n12".encode("cp1252")], name="6.csv")
    check(tab, "enrol:", form={"1": "on"})


def test_a_poll_and_the_dashboard_after_it(school):
    exercise = topics.exercise(REF)
    wrong = next(iter(exercise.beliefs[exercise.exposes[0]]))
    polls.ask(school.store, school.id, REF)
    teacher, pupil = school.teacher("tab=ask"), school.pupil()
    check(school.pupil(app=lambda _visit: widgets.Rules("prometheus")))
    pupil.type_answer(wrong)
    for call in ("discuss:", "vote_again:", "reveal:", "close:"):
        check(teacher, call)
        pupil.tick()
        check(pupil)
    check(teacher, "go:dashboard", f"look:{school.pupils[0]}", f"open:{school.pupils[0]}", "close:")
    check(teacher, "send:", "send_them:", "send:False")
    check(teacher, f"repair:{exercise.exposes[0]}", *["step:1"] * 3)


@pytest.mark.slow
@pytest.mark.parametrize("game", games.NAMES)
def test_slides_and_a_paired_game(school, game):
    teacher = school.teacher(f"tab=present&game={game}")
    check(teacher, "example:0", "step:1", "follow:True")
    check(school.pupil())
    check(teacher, "stop:")
    pairing.pair_up(school.store, school.id, game, school.pupils, 2)
    (match,) = paired_games.of_class(school.store, school.id)
    check(school.pupil(0))
    check(school.pupil(1))
    check(teacher, "go:pairs", f"ask_to_end:{match.id}", "end:")
    check(school.pupil(), "back:")


def test_an_assignment(school):
    work = school.assign()
    check(school.teacher("tab=assignments"), f"open:{work.id}", f"ask_to_delete:{work.id}")
    check(school.pupil(), f"open:{work.id}")
    members.remove(school.store, school.id, school.pupils[1])
    check(school.pupil(1))


def test_what_is_stored_or_exported_has_no_language(school):
    topic = Topic("prometheus", "lesson", "claim-it")
    work = assignments.assign(school.store, school.id, topic, 0, TOMORROW)
    figures = Figures(school.store, school.id)
    figures.refresh()
    results = reports.results(figures, [work])
    assert (results[0][0], results[1][4]) == ("Pupil", "Not started")
    assert "«" not in str([work, results, reports.skills(figures)])
