"""Whatever the teacher does, each pupil sees what the teacher's page says, and has a way on."""

import re
import time
from datetime import UTC, datetime

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

import widgets
from tests.widgets.apps.classroom.school import TOMORROW, School
from tutor.classroom import assignments, pairing, polls, worksheets
from tutor.classroom.marking.marks import Mark
from tutor.classroom.topics import Topic
from tutor.course import catalog
from tutor.course.lesson import Guided
from tutor.errors import BadInput
from tutor.store.classroom import assigned_work, classes, members, paired_games, rooms, status
from tutor.store.classroom.tables import ROOMS

ACTS = [
    *(("ask", call) for call in ("ask:", "discuss:", "vote_again:", "reveal:", "close:")),
    *(
        ("present", call)
        for call in ("lesson:prometheus/lesson/count-steps", "step:1", "ask:", "stop:")
    ),
    ("present", "follow:True"),
    ("present", "follow:False"),
    ("pairs", "pair_up:"),
    ("pairs", "go_on:"),
    ("join", "set_free:"),
    *(("plan", call) for call in ("begin:prometheus-2-scoring", "go_on:", "back:", "go_to_step:4")),
]


@pytest.mark.thorough
def test_any_sequence_of_acts(monkeypatch):
    class Lesson(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            self.school = school = School(monkeypatch)
            self.work = school.assign()
            self.teacher = school.teacher(f"class={school.id}")
            self.pupils = [school.pupil(number) for number in (0, 1)]
            self.removed = False

        @rule(act=st.sampled_from(ACTS))
        def the_teacher_acts(self, act):
            self.teacher.go(act[0])
            if act[1] in self.teacher.offers:
                self.teacher.do(act[1], form={})

        @rule()
        def the_teacher_leads_the_class_through_slides(self):
            for act in (ACTS[5], ("present", "follow:True")):
                self.the_teacher_acts(act)

        @rule()
        def a_pupil_is_removed_or_let_back(self):
            school, self.removed = self.school, not self.removed
            (members.remove if self.removed else members.readmit)(
                school.store, school.id, school.pupils[1]
            )
            rooms.change(school.store, school.id)
            assert not self.removed or not paired_games.count_on(school.store, school.id)

        @rule()
        def a_day_passes(self):
            with self.school.store.writing() as connection:
                aged = {"touched": time.time() - 86400, "version": ROOMS.c.version + 1}
                connection.execute(ROOMS.update().values(aged))
            self.teacher.tick()
            assert "data-activity" not in self.teacher.html

        @invariant()
        def pupils_see_what_the_teacher_is_told(self):
            self.teacher.tick()
            said = "".join(re.findall(r'data-activity="(\w+)"', self.teacher.html))
            assert not said or "set_free:" in self.teacher.offers
            for tab in self.pupils[: 2 - self.removed]:
                tab.tick()
                if "back:" in tab.offers:
                    tab.do("back:")
                signs = {
                    "poll": "data-poll",
                    "slides": "data-following",
                    "games": "data-turn",
                    "work": "data-sent>",
                }
                assert said == "".join(name for name, sign in signs.items() if sign in tab.html)
                assert said or f"open:{self.work.id}" in tab.offers

    quick = settings(max_examples=12, stateful_step_count=16, phases=[Phase.generate])
    run_state_machine_as_test(Lesson, settings=quick)


def test_a_poll_pauses_games_and_dealing_ends_a_revealed_one(school):
    pupil = school.pupil()
    polls.ask(school.store, school.id, "prometheus/claim/2/0")
    polls.reveal(school.store, school.room)
    pairing.pair_up(school.store, school.id, "prometheus", school.pupils, 2)
    pupil.tick()
    game = pupil.root.game.table.match.id
    teacher = school.teacher("tab=ask")
    for call, sign in (
        ("ask:", "data-poll"),
        ("close:", "data-turn"),
        ("set_free:", "data-paused"),
    ):
        teacher.do(call)
        pupil.tick()
        assert sign in pupil.html
    assert paired_games.get(school.store, game).on


def test_pairing_again_keeps_the_names_of_the_finished_game(school):
    for _ in range(2):
        pairing.pair_up(school.store, school.id, "prometheus", school.pupils, 2)
        games = paired_games.of_class(school.store, school.id)
        paired_games.end(school.store, school.id, [game.id for game in games])
    panel = school.teacher("tab=pairs").root.panel
    assert [
        "Zoë" in [player.name for player in panel.players(table)] for table in panel.tables.values()
    ] == [True, True]


def test_the_projector_turns_to_the_teachers_class(school):
    teacher = school.teacher()
    projector = school.teacher(f"class={school.id}&tab=projector")
    teacher.do("add:True")
    teacher.do("create:", form={"name": "7C", "zone": "America/Sao_Paulo"})
    projector.tick()
    assert (projector.root.tab, projector.root.taught.school_class.name) == ("projector", "7C")
    assert projector.root.taught.school_class.zone == "America/Sao_Paulo"


def test_a_pupil_who_is_called_away_has_a_way_back(school):
    tab = school.pupil(app=lambda _visit: widgets.Replay("prometheus"))
    polls.ask(school.store, school.id, "prometheus/claim/2/0")
    tab.do("check:")
    assert tab.effects[-1]["withWayBack"]
    school.monkeypatch.setenv("VOILA_BASE_URL", "/")
    assert school.pupil(query="back=/voila/render/pyramid/play.ipynb").root.way_back
    assert not school.pupil(query="back=//elsewhere.test/voila/render/").root.way_back


def test_pupils_are_here_from_joining_until_they_leave(school):
    eve = members.join(school.store, school.id, "Eve")
    tab = school.pupil()
    assert status.here(school.store, school.id) == {eve.person_id, school.pupils[0]}
    tab.do("left:")
    assert status.here(school.store, school.id) == {eve.person_id}
    with pytest.raises(BadInput, match="Another pupil has that name"):
        members.rename(school.store, school.id, eve.person_id, "ZOË")


def test_a_game_as_homework_has_its_game_and_a_worksheet(school):
    topic = Topic("prometheus", "lesson", "whole-game")
    work = assignments.assign(school.store, school.id, topic, 0, TOMORROW)
    pupil = members.of_class(school.store, school.id)[0]
    assert isinstance(assignments.variant(work, pupil).steps[0], Guided)
    assert len(worksheets.worksheet(topic, 1)[1]) == worksheets.LENGTH


def test_a_lesson_that_breaks_after_it_was_set_leaves_the_pupil_in_the_class(school):
    file = catalog.own_folder() / "mine.toml"
    file.parent.mkdir(parents=True, exist_ok=True)
    lines = (
        'format = 1\ngame = "prometheus"\ntitle = "Mine"\nrules = ["claim"]\n[[step]]\nsay = "Hi"'
    )
    file.write_text(lines)
    topic = Topic("prometheus", "lesson", "own-mine")
    work = assignments.assign(school.store, school.id, topic, 0, TOMORROW)
    uncopied = assigned_work.create(school.store, school.id, "Mine", str(topic), 3, TOMORROW)
    file.write_text(lines + "oops")
    assert school.pupil(query=f"work={work.id}").card.say == "Hi"
    tab = school.pupil(query=f"work={uncopied.id}")
    assert "not in a class" not in tab.html and "Tell your teacher" in tab.html


def test_a_due_date_is_in_the_classs_time_zone_and_halves_round_up(school):
    moment = datetime(2027, 1, 31, 23, 30, tzinfo=UTC).timestamp()
    days = [assignments.day_in(zone, moment).day for zone in ("America/Sao_Paulo", "Europe/Madrid")]
    assert days == [31, 1]
    classes.set_zone(school.store, school.id, "Pacific/Pago_Pago")
    work = school.assign()
    progress = assignments.progress(work, [])
    assert (work.zone, progress.today) == ("Pacific/Pago_Pago", assignments.day_in(work.zone))
    assert Mark(800, earned=1).out_of(100) == 0.13
