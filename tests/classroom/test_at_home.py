"""Links, hand-in codes, and what a code does to a class."""

import json
import time
import tomllib
from dataclasses import replace
from datetime import date, timedelta
from email.message import EmailMessage
from random import Random
from textwrap import wrap

import pytest

from tests.serving import ROOT
from tutor import games
from tutor.classroom import assignments, topics
from tutor.classroom.at_home import address, codes, link, mail, receiving
from tutor.classroom.at_home.codes import HandIn
from tutor.classroom.at_home.receiving import Result
from tutor.classroom.figures import Figures
from tutor.classroom.marking.gradebook import Gradebook
from tutor.classroom.topics import Topic
from tutor.errors import BadInput
from tutor.lab import links
from tutor.language.choice import speaking
from tutor.store.classroom import assigned_work, classes, made_lessons, members
from tutor.store.classroom.tables import ASSIGNMENTS
from tutor.store.database import shared
from tutor.store.names import ALPHABET
from tutor.store.people import answers, attempts, persons

SAMPLES = ROOT / "tests" / "samples"
TOMORROW = str(date.today() + timedelta(days=1))
CLAIM = Topic("prometheus", "skill", "claim")


class Class:
    def __init__(self, name="6B", teacher=None):
        self.store = shared()
        self.teacher = teacher or persons.teacher(self.store).id
        self.row = classes.create(self.store, self.teacher, name)
        self.zoe, self.ada = members.enrol(self.store, self.row.id, ["Zoë Müller", "Ada Obi"])
        self.figures = Figures(self.store, self.row.id)

    def assign(self, topic=CLAIM, size=3):
        return assignments.assign(self.store, self.row.id, topic, size, TOMORROW)

    def own(self, data):
        return self.assign(Topic.of(made_lessons.create(self.store, self.teacher, data)))

    def receive(self, text):
        return receiving.receive(self.store, self.row, text)

    def marks(self):
        self.figures.refresh()
        book = Gradebook(self.figures, 0)
        marks = book.marks(book.columns[0])
        return [marks[pupil.person_id].points for pupil in (self.zoe, self.ada)]


@pytest.fixture
def room():
    return Class()


def mistake(exercise):
    if exercise.exposes:
        return exercise.as_believed(exercise.exposes[0]).answer
    others = [*exercise.lines, *getattr(exercise.task, "regions", ())]
    others += getattr(exercise.task, "buttons", ())
    return next((answer for answer in others if answer not in exercise.solutions), "999")


def done(work, number, wrong=0, at=None):
    """The code of a pupil who had only the link, and got the first few wrong."""
    carried = link.unpack(link.pack(work))
    variant = assignments.variant_at_home(carried, number)
    given = [
        mistake(exercise) if n < wrong else exercise.solutions[0]
        for n, exercise in enumerate(variant.exercises)
    ]
    return HandIn.of(carried, number, variant, given, at or time.time()).code


def test_a_number_never_changes_or_goes_to_another_pupil(room):
    store, class_id = room.store, room.row.id
    members.rename(store, class_id, room.zoe.person_id, "Aaron")
    members.delete(store, class_id, room.ada.person_id)
    members.join(store, class_id, "Bo")
    members.remove(store, class_id, room.zoe.person_id)
    members.enrol(store, class_id, ["Abe"])
    members.readmit(store, class_id, room.zoe.person_id)
    found = {member.name: member.number for member in members.of_class(store, class_id)}
    assert found == {"Aaron": 1, "Bo": 3, "Abe": 4}


def test_older_work_keeps_its_variants_in_class(room):
    work = room.assign()
    older = replace(work, by_number=False, seed="0")
    refs = [
        exercise.ref
        for exercise in assignments.variant(older, replace(room.zoe, person_id="a")).exercises
    ]
    assert refs == [
        "prometheus/claim/1/3166052",
        "prometheus/claim/2/3166053",
        "prometheus/claim/3/3166054",
    ]


@pytest.mark.parametrize("game", games.NAMES)
@pytest.mark.thorough
def test_any_answer_to_any_topic_survives_a_code_in_another_language(room, game):
    for topic in (topic for group in topics.menu(game).values() for topic in group):
        if topic.kind == "lesson" and not topic.lesson.exercises:
            continue
        extras = {"extras": False} if topic.kind == "lesson" else {}
        work = assignments.assign(room.store, room.row.id, topic, 1, TOMORROW, **extras)
        assert len(link.write("https://school.example/olympus", work)) < 300
        with speaking("es"):
            home = assignments.variant_at_home(link.unpack(link.pack(work)), 1)
            right = [exercise.solutions[-1] for exercise in home.exercises]
            wrong = list(map(mistake, home.exercises))
            sent = [HandIn.of(work, 1, home, given, 0).code for given in (right, wrong)]
        in_class = assignments.variant(work, room.zoe)
        assert [found.read().answers(in_class) for found in codes.find(" ".join(sent))] == [
            right,
            wrong,
        ]


def test_a_code_is_short(room):
    """Its length depends on the questions, so they are always the same ones."""
    assert len(done(replace(room.assign(size=8), seed="0"), 1, wrong=8)) <= 60


def test_a_code_brings_marks_and_mix_ups_once(room):
    work = room.assign(size=8)
    code = done(work, 1, wrong=8)
    first, again, other = room.receive(f"{code} {code} {done(work, 2, wrong=2)}")
    assert (first.result, first.pupil, first.says) == (
        Result.ADDED,
        room.zoe,
        "0 of 8 right first time.",
    )
    assert (again.result, other.result) == (Result.REPEATED, Result.ADDED)
    assert room.marks() == [0, 6]
    assert "Zoë Müller" in room.figures.misreadings("prometheus")[0].names
    assert len(attempts.of_person(room.store, room.zoe.person_id)) == 8


def quoted(code):
    return "On Monday, a pupil wrote:\r\n" + "".join(f"> > {line}\r\n" for line in wrap(code, 17))


ARRIVALS = {
    "chat": lambda code: f"[18:02, 3/2] Mum: holy moly, 2 hours!! *{code}*thanks 😀",
    "lower case": str.lower,
    "quoted": quoted,
    "cut anywhere": lambda code: "\n".join(code[n : n + 3] for n in range(0, len(code), 3)),
    "typeset": lambda code: code.replace("-", "\u200b – \u00ad"),
    "run together": lambda code: "code" + code.replace("-", "") + "BYE",
    "full width": lambda code: "".join(chr(ord(sign) + 0xFEE0) for sign in code),
}


@pytest.mark.slow
@pytest.mark.parametrize("way", ARRIVALS)
def test_a_code_is_found_as_it_arrives(room, way):
    room.receive(ARRIVALS[way](done(room.assign(), 2, wrong=1)))
    assert room.marks() == [None, 2]


def test_a_saved_mail_gives_the_codes_of_its_body_and_its_attachment(room):
    work, message = room.assign(), EmailMessage()
    message.set_content("é" * 60 + done(work, 1), cte="quoted-printable")
    message.add_attachment(done(work, 2, 1).encode("utf-16"), "text", "plain", filename="a.txt")
    room.receive(mail.text_of("Homework.EML", message.as_bytes()))
    assert room.marks() == [3, 2]


def test_no_slip_of_one_sign_is_taken_and_none_spoils_the_next_code(room):
    work = room.assign()
    code = done(work, 1).replace("-", "")
    places = range(5, len(code))
    slips = [code[:n] + ALPHABET[ALPHABET.find(code[n]) - 1] + code[n + 1 :] for n in places]
    slips += [code[:n] + code[n + 1 :] for n in places] + [code[:n] for n in places]
    *refused, last = room.receive("\n".join([*slips, done(work, 2)]))
    assert len(refused) == len(slips) and all("damaged" in receipt.says for receipt in refused)
    assert last.place.startswith(f"Line {len(slips) + 1}: OLYH1-")
    assert room.marks() == [None, 3]


def test_a_code_that_does_not_belong_changes_nothing_and_says_why(room):
    work, deleted = room.assign(), room.assign(size=1)
    stranger = persons.hub_user(room.store, "owl").id
    own = codes.find(done(work, 1))[0].read()
    texts = {
        "your class 7A": done(Class("7A").assign(), 1),
        "another class": done(Class("Secret", stranger).assign(), 1),
        "has been deleted": done(deleted, 1),
        "the number 30": done(work, 30),
        "removed": done(work, 2),
        "newer": own.code.replace("OLYH1", "OLYH2"),
        "different versions": own._replace(asked=own.asked ^ 1).code,
        "damaged": own._replace(packed=own.packed[:1]).code,
    }
    assigned_work.delete(room.store, room.row.id, deleted.id)
    members.remove(room.store, room.row.id, room.ada.person_id)
    for why, receipt in zip(texts, room.receive("\n".join(texts.values())), strict=True):
        assert receipt.result is Result.REFUSED and why in receipt.says
    assert not any(
        attempts.of_person(room.store, pupil.person_id) for pupil in (room.zoe, room.ada)
    )


def test_a_wrong_number_is_put_right(room):
    work = room.assign()
    adas, zoes = done(work, 1, wrong=2), done(work, 1)
    taken, refused = room.receive(adas + zoes)
    assert "different code" in refused.says and room.marks() == [1, None]
    receiving.give(room.store, taken, room.ada)
    assert room.marks() == [None, 1]
    with pytest.raises(BadInput, match="Ada Obi: A different code"):
        receiving.give(room.store, refused, room.ada)
    repeated, added = room.receive(adas + zoes)
    assert (repeated.result, repeated.pupil) == (Result.REPEATED, room.ada)
    with pytest.raises(BadInput):
        receiving.give(room.store, added, room.ada)
    assert room.marks() == [3, 1]


def test_answers_from_class_stand_and_outlast_a_hand_in(room):
    work = room.assign()
    for pupil, count in ((room.zoe, 1), (room.ada, 3)):
        for exercise in assignments.variant(work, pupil).exercises[:count]:
            attempt = answers.attempt_at(
                work.context, 0, 0, exercise, exercise.judge(mistake(exercise)), 0, {}
            )
            attempts.record(room.store, pupil.person_id, attempt)
    partly, wholly = room.receive(done(work, 1) + done(work, 2))
    assert "1 answer had been given in class" in partly.says
    assert "finished it in class" in wholly.says and room.marks() == [2, 0]
    receiving.take_back(room.store, work, room.zoe.person_id)
    assert room.marks() == [None, 0]
    assert room.figures.progress_in(work)[room.zoe.person_id].answered == 1


def test_lateness_goes_by_when_the_work_was_finished(room):
    work, day = room.assign(), 86400
    with room.store.writing() as connection:
        then = {"created": time.time() - 9 * day, "due": str(date.today() - timedelta(days=4))}
        connection.execute(ASSIGNMENTS.update().values(then))
    sent = done(work, 1, at=time.time() - 7 * day) + done(work, 2, at=time.time() + 900 * day)
    assert ["late" in receipt.says for receipt in room.receive(sent)] == [False, True]
    assert attempts.of_person(room.store, room.ada.person_id)[0].at <= time.time()


def test_a_link_carries_an_own_lesson_and_nothing_of_a_pupil(room):
    work = room.own(tomllib.loads((SAMPLES / "lesson-2.toml").read_text()))
    made_lessons.delete(room.store, room.teacher, Topic.read(work.topic).name[5:])
    carried = json.dumps(links.unpack(link.pack(work)), ensure_ascii=False)
    secrets = ["Zoë", "6B", room.zoe.code, room.zoe.person_id, room.row.code, room.teacher]
    assert "Nine of forty" in carried and not [secret for secret in secrets if secret in carried]
    assert link.unpack(link.pack(work)).title == "Chances"
    room.receive(done(work, 2, wrong=1))
    assert room.marks() == [None, 5]


def test_a_link_to_a_lesson_that_the_site_has_otherwise_says_so(room):
    carried = links.unpack(link.pack(room.assign(Topic("prometheus", "lesson", "whole-game"))))
    for change, why in (({"asks": 7}, "different versions"), ({"format": 2}, "newer")):
        with pytest.raises(BadInput, match=why):
            link.unpack(links.pack({**carried, **change}))


def test_no_link_ends_in_what_a_chat_leaves_out():
    records = [{"n": Random(n).random()} for n in range(500)]
    packed = list(map(links.pack, records))
    assert all(fragment[-1].isalnum() for fragment in packed) and any(
        fragment[-3] in "-_" for fragment in packed
    )
    assert [links.unpack(fragment + ").") for fragment in packed] == records


def test_the_first_link_and_code_still_read():
    work = link.unpack((SAMPLES / "homework-link-1.txt").read_text().partition("#work=")[2])
    hand_in = codes.find((SAMPLES / "hand-in-1.txt").read_text())[0].read()
    assert (work.title, work.size, work.due) == ("Chances", 6, "2027-01-31")
    assert (hand_in.tag, hand_in.number) == (link.tag_of(work), 12)
    assert hand_in.answers(assignments.variant_at_home(work, 12)) == [
        "9/40",
        "1",
        "3",
        "0",
        "2",
        "1",
    ]


@pytest.mark.parametrize(
    "typed",
    [
        "https://school.example/our%20games",
        " School.Example/our games/ ",
        "<https://school.example/our%20games/index.html?lang=es>",
        "https://school.example/our%20games/homework.html#work=" + "a" * 300,
    ],
)
def test_an_address_is_read_as_it_is_typed_and_kept_for_its_teacher(room, typed):
    address.keep(room.store, room.teacher, "old.example")
    address.keep(room.store, room.teacher, typed)
    assert address.of_teacher(room.store, room.teacher) == "https://school.example/our%20games"
    assert not address.of_teacher(room.store, persons.hub_user(room.store, "owl").id)


@pytest.mark.parametrize("typed", ["", "my site", "javascript:go()", "file:///site", "http://["])
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(BadInput, match="such as https"):
        address.read(typed)


def test_long_work_on_a_small_theme_can_be_finished(room):
    """A puzzle that came twice would be one answer short. These pupils' draws collide."""
    work = replace(room.assign(Topic("pyramid", "skill", "first-pick"), 30), seed="0")
    for number in range(1, 41):
        asked = assignments.variant_at_home(work, number).exercises
        assert len({exercise.ref for exercise in asked}) == 30
