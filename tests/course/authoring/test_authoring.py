from fractions import Fraction
from pathlib import Path

import pytest

from tutor import files, games, language
from tutor.course import catalog
from tutor.course.authoring import amounts, drafts, offers
from tutor.course.lesson_file import read_lesson
from tutor.errors import BadInput

SAMPLE = Path(__file__).parents[2] / "samples" / "lesson-2.toml"


def teaching_of(game):
    return games.described(game).teaching()


def reopened(game, draft):
    return read_lesson(teaching_of(game), "x", files.parse_toml(drafts.file_of(draft)), True)


@pytest.mark.parametrize(
    ("text", "value"),
    [("1 1/2", "3/2"), ("1½", "3/2"), ("−1 1/2", "-3/2"), (",5", "1/2"), ("33 1/3 %", "1/3")],
)
def test_amounts(text, value):
    assert amounts.typed(text) == Fraction(value)


@pytest.mark.parametrize("text", ["", "1/0", "1e9", "2²", "1 000", "1,2,3", "9" * 31, "1,250"])
def test_what_is_no_amount_is_refused(text):
    with pytest.raises(BadInput):
        amounts.typed(text)


@pytest.mark.parametrize(("spoken", "clear", "doubtful"), [("en", ".", ","), ("es", ",", ".")])
def test_only_what_may_be_thousands_depends_on_the_language(spoken, clear, doubtful):
    with language.speaking(spoken):
        assert amounts.typed(f"1{clear}125") == Fraction(9, 8)
        assert amounts.label(amounts.typed(f"0{doubtful}225")) == f"9/40 (0{clear}225)"
        with pytest.raises(BadInput, match="1250"):
            amounts.typed(f"1{doubtful}125")


def test_the_frozen_sample_opens_and_marks_every_spelling_alike():
    lesson = read_lesson(teaching_of("prometheus"), "x", catalog.read_toml(SAMPLE), True)
    number, choice, claim = lesson.exercises
    verdicts = {number.judge(it) for it in ("9/40", "0.225", "0,225", "22.5%", "22,5 %", "18/80")}
    assert [(it.answer, it.right, it.says) for it in verdicts] == [
        ("9/40", True, "Nine tiles out of forty.")
    ]
    assert not number.judge("0.23").right and number.label("22.5%") == "9/40 (0.225)"
    assert [choice.judge(key).right for key in choice.task.buttons] == [True, False]
    assert [it.has_board for it in lesson.exercises] == [False, True, True]
    assert (number.skill, claim.skill, claim.solutions) == ("free", "claim", ("3",))


@pytest.mark.parametrize("game", games.NAMES)
def test_every_offer_is_the_same_question_in_its_file(game):
    teaching = teaching_of(game)
    whole, kinds = teaching.kit.records.playable(teaching.kit.example().timeline, 0), set()
    for moves in (0, 5, 8, 9, 10, len(whole.plies) - 2, len(whole.plies)):
        found = [kind[0] for kind in offers.offers(teaching, whole.cut(moves))]
        draft = drafts.with_steps(drafts.blank(teaching), list(map(offers.step_of, found)))
        again = reopened(game, draft).exercises
        assert [(it.prompt, it.solutions, it.exposes) for it in again] == [
            (it.prompt, it.solutions, it.exposes) for it in found
        ]
        kinds |= {it.question.kind for it in found}
    assert len(kinds) >= 12


@pytest.mark.parametrize("game", games.NAMES)
def test_a_copy_of_a_built_in_lesson_downloads_as_the_same_format_1_lesson(game):
    for lesson in catalog.built_in(teaching_of(game)).lessons.values():
        data = files.parse_toml(drafts.file_of(drafts.copy_of(lesson, language.translated)))
        for step, original in zip(data["step"], lesson.source["step"], strict=True):
            if "id" not in original:
                step.pop("id", None)
        assert data == lesson.source


def test_an_edited_position_with_its_own_deck_survives_the_file():
    teaching = teaching_of("pyramid")
    edited = teaching.position({"one": "hydra ivy", "change": {"hydra": {"strength": 17}}})
    steps = [{"say": "[step]"}, {"position": teaching.kit.records.write(edited)}]
    words, shown = reopened("pyramid", drafts.with_steps(drafts.blank(teaching), steps)).steps
    assert (words.say, shown.timeline.state) == ("[step]", edited.state)
