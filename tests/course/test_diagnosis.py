"""No answer to any exercise is blamed on a wrong rule unless nothing else explains it."""

import re

import pytest

from tests.course.answers import every_answer
from tutor import games
from tutor.course import catalog, mix_ups, practice
from tutor.course.tasks import Number, PickAll
from tutor.course.two_part import two_part
from tutor.games.pyramid.rules import scoring
from tutor.store.people import answers

TEACHINGS = {game: games.described(game).teaching() for game in games.NAMES}
SKILLS = [(game, skill) for game, teaching in TEACHINGS.items() for skill in teaching.skills]
GENERATED = 2000


def step(game, lesson, number):
    return catalog.built_in(TEACHINGS[game]).lessons[lesson].steps[number - 1]


def plain_slips(exercise):
    """Some slips, found without the product's own search for them."""
    right, state = exercise.read(exercise.solutions[0]), exercise.timeline.state
    if isinstance(exercise.task, PickAll):
        return {exercise.write(right - {region}) for region in right}
    if exercise.question.kind not in ("worth", "total") or not isinstance(exercise.task, Number):
        return set()
    args = exercise.question.args
    cards = [placed.card for placed in state.pyramids[args.get("player", 0)]]
    items = []
    for worth in (scoring.tally_of(state, card) for card in args.get("card", "").split() or cards):
        for boost in worth.boosts if worth and worth.enhanced else ():
            items += [boost.points, *(scoring.share_of(boost.enhancer, c) for c in boost.cards)]
    return {str(right + sign * item) for item in filter(None, items) for sign in (1, -1)}


def out_of_sight(exercise, verdict):
    """The cards that a verdict names, though they are neither on the table nor just played."""
    if exercise.kit.name != "pyramid":
        return []
    state = exercise.timeline.state
    shown = {placed.card for pyramid in state.pyramids for placed in pyramid}
    shown |= {play.card for play in state.committed if play}
    return [
        card.name
        for card in state.deck.values()
        if card.id not in shown
        and card.id not in verdict.answer
        and re.search(rf"\b{card.name}\b", verdict.says)
    ]


def sweep(exercise):
    """Judges every answer, and gives the number that were blamed on a wrong rule."""
    blamed, slips = 0, exercise.slips | plain_slips(exercise)
    for answer in every_answer(exercise):
        verdict, where = exercise.judge(answer), (exercise.ref, answer)
        for name in verdict.misreadings:
            assert answer in exercise.beliefs[name], where
            assert not set(exercise.beliefs[name]) & set(exercise.solutions), where
            told = exercise.judge(answer, [name])
            assert told.says and not told.in_doubt and not out_of_sight(exercise, told), where
        if verdict.in_doubt:
            assert "?" in verdict.says or verdict.says.startswith("Did you"), where
        elif verdict.misreadings:
            assert answer not in slips, where
            assert sum(answer in exercise.beliefs[name] for name in exercise.exposes) == 1, where
            blamed += 1
    return blamed


@pytest.mark.thorough
@pytest.mark.parametrize("game", games.NAMES)
def test_every_answer_to_every_written_exercise(game):
    lessons = catalog.built_in(TEACHINGS[game]).lessons.values()
    assert sum(sweep(exercise) for lesson in lessons for exercise in lesson.exercises) > 10


@pytest.mark.thorough
@pytest.mark.parametrize(("game", "skill"), SKILLS)
def test_every_answer_to_two_thousand_generated_exercises(game, skill):
    for seed in range(GENERATED // len(SKILLS) + 1):
        make = practice.drawn if seed % 4 else practice.generate
        sweep(make(TEACHINGS[game], skill, 1 + seed % 3, seed // 4 if seed % 4 == 0 else seed))


@pytest.mark.parametrize("pair", [1, 2, 3])
def test_every_answer_to_questions_in_two_parts(pair):
    assert sum(sweep(two_part(TEACHINGS["pyramid"], pair, seed)) for seed in range(6))


@pytest.mark.parametrize(
    ("lesson", "number", "answer"),
    [("touching", 4, "19"), ("for-each", 5, "14"), ("adding-up", 2, "42")],
)
def test_overlooking_one_creature_is_only_asked_about(lesson, number, answer):
    verdict = step("pyramid", lesson, number).judge(answer)
    assert verdict.in_doubt and verdict.says.startswith("Did you miscount")


@pytest.mark.parametrize("lesson", ["touching", "best-place"])
def test_no_move_is_blamed_on_a_card_in_the_hand_or_on_a_rule_that_cannot_choose(lesson):
    exercise = step("pyramid", lesson, 6)
    assert sweep(exercise) == 0


def test_counting_the_rivals_creatures_is_named():
    verdict = step("pyramid", "conditions", 5).judge(
        next(iter(step("pyramid", "conditions", 5).beliefs["counts-the-rivals"]))
    )
    assert "counts-the-rivals" in verdict.misreadings
    dragon = step("pyramid", "conditions", 2)
    named = dragon.as_believed("counts-the-rivals")
    assert named.says.startswith("You counted Kraken and Hydra, in the other pyramid.")


def attempts(*given):
    made = []
    for exercise, answer in given:
        verdict = exercise.judge(answer, mix_ups.suspects(made, exercise.ref))
        made.append(answers.attempt_at("lesson", 0, 0, exercise, verdict, 0, {}))
    return made


def test_what_looks_like_a_slip_is_named_when_it_comes_straight_back():
    teaching, name = TEACHINGS["pyramid"], "leaves-itself-out"
    rows = [practice.aimed_at(teaching, teaching.misreading(name), n) for n in range(3)]
    wrong = [(exercise, next(iter(exercise.beliefs[name]))) for exercise in rows]
    twice = attempts(*wrong[:2])
    assert [attempt.misreading for attempt in twice] == [None, name]
    assert mix_ups.held(twice[:1]) == [] and mix_ups.held(twice) == [name]
    apart = attempts(wrong[0], (rows[1], rows[1].solutions[0]), wrong[2])
    assert not any(attempt.misreading for attempt in apart) and not mix_ups.held(apart)
