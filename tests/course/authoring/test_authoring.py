from fractions import Fraction
from pathlib import Path

import pytest

from tutor import files, games, language
from tutor.course import catalog
from tutor.course.authoring import amounts, drafts, offers
from tutor.course.lesson_file import read_lesson, read_lesson_file
from tutor.errors import BadInput

SAMPLE = Path(__file__).parents[2] / "samples" / "lesson-2.toml"


def teaching_of(game):
    return games.described(game).teaching()


def reopened(game, draft):
    return read_lesson(teaching_of(game), "x", files.parse_toml(drafts.file_of(draft)), True)


def asked(answer, **keys):
    step = {"ask": "number", "question": "How many?", "answer": answer, **keys}
    return {"format": 3, "game": "prometheus", "title": "T", "rules": ["trap"], "step": [step]}


def question(answer, **keys):
    return read_lesson_file(teaching_of("prometheus"), "x", asked(answer, **keys)).exercises[0]


PLAIN = {
    "3/2": ["1 1/2", "1½", "x=1,5", "1.5 cm", "€1,50"],
    "-3/2": ["−1 1/2"],
    "1/2": [",5", "50 per cent", "50 por ciento"],
    "1/3": ["33 1/3 %"],
    "1140": ["1 140", "1\u00a0140", "1\u202f140", "1’140", "１１４０", "1,140.0", "1.140,0"],
    "1140000": ["1,140,000", "1.140.000", "1 140 000"],
    "472/10000": ["472/10,000", "472 / 10.000", "472/10 000"],
    "3": ["3.", "x = 3", "=3", "3 points", "3 puntos.", "3 pontos", "3 months", "3 paths", "+3"],
    "9/40": ["9÷40", "9 ÷ 40", "P = 9/40"],
}


@pytest.mark.parametrize("spoken", ["en", "es", "pt"])
def test_what_is_plainly_one_number_is_read_in_any_language(spoken):
    with language.speaking(spoken):
        for value, spellings in PLAIN.items():
            assert {text: amounts.typed(text) for text in spellings} == dict.fromkeys(
                spellings, Fraction(value)
            )


@pytest.mark.parametrize(
    "text",
    [
        *("", "1/0", "1e9", "2²", "1,2,3", "9" * 31, "1,250", "x = 1,250", "1,250 points", "1 14"),
        *("3 or 4", "3 million", "3 mil", "2 thirds", "3 fifths", "3k", "3x", "1/2/3", "1 140/3"),
        *("3 squared", "12 34", "1,14,000", "3 tercios", "3 milhões"),
    ],
)
def test_a_doubt_is_refused(text):
    with pytest.raises(BadInput):
        amounts.typed(text)


@pytest.mark.parametrize(("spoken", "clear", "doubtful"), [("en", ".", ","), ("es", ",", ".")])
def test_only_what_may_be_thousands_depends_on_the_language(spoken, clear, doubtful):
    with language.speaking(spoken):
        assert amounts.typed(f"1{clear}125") == Fraction(9, 8)
        assert question("0.225").label(f"0{doubtful}225") == f"0{clear}225"
        assert question("1.125").worked == f"1{clear}125."
        with pytest.raises(BadInput, match="1250"):
            amounts.typed(f"1{doubtful}125")
        for reading, value in zip(amounts.readings("1,125", ","), (1125, 1.125), strict=True):
            assert amounts.typed(reading) == value


def test_a_key_that_may_be_two_numbers_waits_and_the_rest_keep_their_refs():
    data = asked("1,140")
    data["step"] += asked("3")["step"]
    lesson = read_lesson_file(teaching_of("prometheus"), "x", data)
    assert [exercise.ref for exercise in lesson.exercises] == ["prometheus/x/2"]
    assert "waiting" in lesson.steps[0].say and "140" not in lesson.steps[0].say
    assert "may mean 1140 or 1.14" in str(lesson.waiting[0])
    assert read_lesson(teaching_of("prometheus"), "x", lesson.source).waiting


def test_stored_copies_and_the_first_editors_files_keep_their_meaning():
    stored = read_lesson(teaching_of("prometheus"), "x", asked("1,140")).exercises[0]
    assert stored.solutions == question("1,140", id="q0123abcd").solutions == ("57/50",)


def test_a_percentage_is_asked_for_and_shown_as_one():
    share = question("25%")
    assert all(share.judge(text).right for text in ("25", "25 %", "1/4", "25.0"))
    assert (share.task.unit, share.worked, share.label("1/2")) == ("%", "25%.", "50%")
    with pytest.raises(BadInput, match=r"0\.25% or 25%"):
        share.judge("0.25")


@pytest.mark.parametrize("key", ["100%", "0%", "0.5%", "33 1/3%", "1140000", "0.50", "18/80"])
def test_a_stored_answer_is_judged_the_same_again_and_only_the_key_shows_its_spelling(key):
    asking = question(key)
    for typed in (key, "1", "100", "3/2", "2 1/2", "12.5%"):
        verdict = asking.judge(typed)
        assert asking.judge(verdict.answer) == verdict
    assert asking.judge(key).right and asking.named(asking.key) == key
    assert question("18/80").label("18/80") == "9/40"


def test_a_question_can_ask_for_decimal_places():
    data = catalog.read_toml(SAMPLE.with_name("lesson-3.toml"))
    (third,) = read_lesson_file(teaching_of("prometheus"), "x", data).exercises
    assert third.judge("0,33").right and not third.judge("0.3").right
    assert third.worked == "0.33." and "2 decimal places" in third.task.on_paper().how
    with pytest.raises(BadInput, match="Round to 2"):
        third.judge("0.3333")
    assert question("12.25%", places=1).judge("12.3").right


def test_the_frozen_sample_opens_and_marks_every_spelling_alike():
    lesson = read_lesson(teaching_of("prometheus"), "x", catalog.read_toml(SAMPLE), True)
    number, choice, claim = lesson.exercises
    verdicts = {
        number.judge(typed) for typed in ("9/40", "0.225", "0,225", "22.5%", "22,5 %", "18/80")
    }
    assert [(verdict.answer, verdict.right, verdict.says) for verdict in verdicts] == [
        ("9/40", True, "Nine tiles out of forty.")
    ]
    assert not number.judge("0.23").right and number.label("22.5%") == "9/40"
    assert [choice.judge(key).right for key in choice.task.buttons] == [True, False]
    assert [exercise.has_board for exercise in lesson.exercises] == [False, True, True]
    assert (number.skill, claim.skill, claim.solutions) == ("free", "claim", ("3",))


@pytest.mark.slow
@pytest.mark.parametrize("game", games.NAMES)
def test_every_offer_is_the_same_question_in_its_file(game):
    teaching = teaching_of(game)
    whole, kinds = teaching.kit.records.playable(teaching.kit.example().timeline, 0), set()
    for moves in (0, 5, 8, 9, 10, len(whole.plies) - 2, len(whole.plies)):
        found = [kind[0] for kind in offers.offers(teaching, whole.cut(moves))]
        draft = drafts.with_steps(drafts.blank(teaching), list(map(offers.step_of, found)))
        again = reopened(game, draft).exercises
        assert [(exercise.prompt, exercise.solutions, exercise.exposes) for exercise in again] == [
            (exercise.prompt, exercise.solutions, exercise.exposes) for exercise in found
        ]
        kinds |= {exercise.question.kind for exercise in found}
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


def test_a_choice_is_the_same_however_its_accents_are_spelt():
    whole, apart = "S\u00ed", "Si\u0301"
    for choice, answer in ((whole, apart), (apart, whole)):
        exercise = question(answer, ask="choice", choices=["No", choice])
        assert [exercise.judge(key).right for key in exercise.task.buttons] == [False, True]
