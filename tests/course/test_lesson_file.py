import codecs
import tomllib
from pathlib import Path
from random import Random

import pytest

from tests.course.sample import TEACHING
from tutor import files, games
from tutor.course import catalog
from tutor.course.exercise import Exercise
from tutor.course.lesson import Guided, Show
from tutor.course.lesson_file import read_lesson
from tutor.errors import BadInput

ROOT = Path(__file__).parents[2]
SAMPLE = (ROOT / "tests/samples/lesson-1.toml").read_text(encoding="utf-8")


def lesson_of(*steps, **keys):
    data = {"format": 1, "game": "prometheus", "title": "T", "rules": ["trap"], "step": list(steps)}
    return read_lesson(TEACHING, "test", data | keys, checked=True)


def own(name, content):
    catalog.own_folder().mkdir(exist_ok=True)
    (catalog.own_folder() / name).write_bytes(content)
    return catalog.course(games.described("prometheus").teaching())


def test_the_first_format_still_opens():
    lesson = read_lesson(
        games.described("prometheus").teaching(), "old", tomllib.loads(SAMPLE), True
    )
    assert [type(step) for step in lesson.steps] == [Show, Show, Exercise, Exercise, Guided]
    assert [task.ref for task in lesson.exercises] == ["prometheus/old/three", "prometheus/old/2"]
    watch = lesson.steps[1]
    assert [watch.timeline.frames[stop].event.rule for stop in watch.stops] == ["trap", "claim"]
    assert lesson.exercises[1].prompt == "Lay a number for B."
    assert lesson.exercises[1].timeline.state.chain() == "43252<"


def test_the_manuals_example_is_sound():
    text = (ROOT / "docs/lessons.md").read_text(encoding="utf-8").split("```")[1]
    course = own("example.toml", text.removeprefix("toml").encode())
    assert course.faults == ()
    assert course.lessons["own-example"].exercises[0].solutions


def test_a_game_becomes_a_referees_calls():
    exam = lesson_of({"referee": True, "position": "35C32B4342C**32B355B*4C*2X"}, exam=True)
    assert [task.solutions[0] for task in exam.exercises] == ["0", "0", "2", "0", "1", "1"]


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ({"position": "4325B**"}, r'\[\[step\]\] 2, "position", step 5.*3'),
        ({"position": 4325.5}, "text in quotes"),
        ({"ask": "claim"}, '"position": This key is missing'),
        ({"ask": "gain", "position": "55"}, "2: The goal cannot be reached"),
        ({"ask": "gian", "position": "55"}, 'Did you mean "gain"'),
        ({"ask": "claim", "position": "5", "rules": ["clam"]}, 'no rule "clam". Did you mean "cl'),
        ({"ask": "trap", "position": "5"}, '"step": This key is missing'),
        ({"ask": "trap", "position": "5", "step": "x"}, '"step": This should be a whole number'),
        ({"ask": "trap", "position": "5", "step": 9}, "does not fit the position"),
        ({"ask": "claim", "position": "5", "answer": 1}, '"answer": There is no such key'),
        ({"position": "25", "moves": ["A"]}, '"moves", item 1'),
        ({"position": "25", "watch": 3}, "only 2 moves"),
        ({"position": "25", "upto": 3}, "has 2 moves"),
        ({"position": "25", "watch": 1, "only": ["crash"]}, "None of these events"),
        ({"position": "25", "marks": {"stpe:1": "x"}}, 'no region "stpe:1"'),
        ({"position": "25", "seat": 2}, "seats in this game are 0 to 1"),
        ({"play": True, "options": {"players": 9}}, '"options"'),
        ({"play": True, "position": "252<43<55<5<2X"}, "game is over"),
        ({"referee": True, "position": "5"}, "Nothing happens"),
        ({}, "empty"),
    ],
)
def test_a_fault_has_its_place_and_cause(step, message):
    with pytest.raises(BadInput, match=message):
        lesson_of({"say": "Fine."}, step)


def test_every_faulty_step_is_listed_under_its_own_number():
    game = {"referee": True, "position": "35C32B4342C**"}
    with pytest.raises(BadInput) as caught:
        lesson_of(game, {"position": "4325B**"}, {"ask": "gain", "position": "55"})
    lines = str(caught.value.within("a.toml")).splitlines()
    assert [line[:18] for line in lines] == ["a.toml, [[step]] 2", "a.toml, [[step]] 3"]


def test_a_newer_format_is_refused():
    with pytest.raises(BadInput, match="newer Olympus Tutor"):
        lesson_of({"say": "Hello."}, format=4)


def test_a_teachers_lesson_joins_the_course_and_a_faulty_one_is_left_out():
    own("Über uns.toml", codecs.BOM_UTF16_LE + SAMPLE.replace("\n", "\r\n").encode("utf-16-le"))
    own("other game.toml", SAMPLE.replace("prometheus", "pyramid").encode())
    own("._hidden.toml", b"\0\5\26\7")
    course = own("broken.toml", SAMPLE.replace("points = 3", "points = 4").encode())
    assert [lesson.id for lesson in course.chapters[-1].lessons] == ["own-Über uns"]
    assert [str(fault) for fault in course.faults] == [
        "broken.toml, [[step]] 3: The goal cannot be reached in this position."
    ]
    assert course.exercise("prometheus/own-Über uns/three").say == "Now you are A."


@pytest.mark.parametrize(
    "ref",
    ["", "pyramid/claim/1/1", "prometheus/none/1", "prometheus/no/1/1", "prometheus/claim/4/1"],
)
def test_an_unknown_ref_is_refused(ref):
    with pytest.raises(BadInput):
        catalog.course(games.described("prometheus").teaching()).exercise(ref)


@pytest.mark.parametrize("game", games.NAMES)
def test_a_damaged_lesson_gives_a_lesson_or_a_clear_error(game):
    rng, teaching, outcomes = Random(game), games.described(game).teaching(), set()
    paths = sorted(
        set((ROOT / "lessons" / game).glob("*.toml")) - {ROOT / "lessons" / game / "course.toml"}
    )
    junk = [-1, 0, 7, 10**30, 1.5, True, "", "x", "9", [], ["x"], [[1]], {}, {"x": 1}]
    for _ in range(120):
        data = files.parse_toml(rng.choice(paths).read_text(encoding="utf-8"))
        data["step"] = [rng.choice(data["step"])]
        table = rng.choice([data, *data["step"] * 5])
        key = rng.choice(list(table))
        while isinstance(table[key], dict) and table[key] and rng.random() < 0.8:
            table, key = table[key], rng.choice(list(table[key]))
        table[key] = rng.choice(junk)
        try:
            read_lesson(teaching, "fuzz", data, checked=True)
            outcomes.add(False)
        except BadInput:
            outcomes.add(True)
    assert outcomes == {True, False}
