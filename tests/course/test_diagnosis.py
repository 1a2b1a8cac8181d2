"""No answer to any exercise is blamed on a wrong rule unless nothing else explains it."""

import re
from dataclasses import replace
from functools import cache

import pytest

from tests.course.answers import every_answer
from tutor import games
from tutor.course import catalog, mix_ups, practice
from tutor.course.tasks import MakeMoves, Number, Pick, PickAll
from tutor.course.two_part import two_part
from tutor.games.pyramid.exercises.moments import laid_down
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
            assert re.search("[Dd]id you think this: “.+”$", verdict.says), where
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


@cache
def some_exercises(game):
    teaching = TEACHINGS[game]
    return [
        practice.drawn(teaching, skill, 1 + seed % 3, seed)
        for skill in teaching.skills
        for seed in range(18)
    ]


def believed_answers(exercises, task):
    """Each wrong answer that a misreading gives to this type of task, with its name."""
    found = [
        (exercise, name, answer)
        for exercise in exercises
        if isinstance(exercise.task, task)
        for name in exercise.exposes
        for answer in exercise.beliefs[name]
    ]
    assert found
    return found


def test_a_wrong_rule_that_any_wrong_guess_fits_is_only_asked_about():
    guessed = 0
    for exercise, name, answer in believed_answers(some_exercises("pyramid"), Pick | MakeMoves):
        if {*every_answer(exercise)} <= {*exercise.solutions, *exercise.beliefs[name]}:
            assert exercise.judge(answer).in_doubt, exercise.ref
            assert not exercise.judge(answer, [name]).in_doubt, exercise.ref
            guessed += 1
    assert guessed > 5


@pytest.mark.parametrize("game", games.NAMES)
def test_a_named_mistake_arrives_at_the_learners_number(game):
    in_words = {"0": "pile is empty", "1": "one point for a claim"}
    for exercise, name, answer in believed_answers(some_exercises(game), Number):
        if exercise.beliefs[name][answer].is_visible:
            says = exercise.judge(answer, [name]).says.replace("−", "-")
            numbers = re.findall(r"-?\d+", re.sub(r"step \d+", "", says))
            assert answer in numbers or in_words.get(answer, answer + "?") in says, exercise.ref


def test_the_parts_of_a_mistaken_sum_add_up_to_the_learners_number():
    sums = [
        sample for sample in some_exercises("pyramid") if sample.question.kind in ("total", "score")
    ]
    for exercise, name, answer in believed_answers(sums, Number):
        working = exercise.judge(answer, [name]).says.partition("Your way")[2].replace("−", "-")
        *parts, total = map(int, re.findall(r"-?\d+", working))
        assert sum(parts) == total == int(answer), exercise.ref


def test_a_mistaken_count_accounts_for_every_stray_trap():
    traps = [sample for sample in some_exercises("prometheus") if sample.question.kind == "traps"]
    for exercise, name, answer in believed_answers(traps, PickAll):
        says = exercise.judge(answer, [name]).says
        for region in exercise.read(answer) - exercise.read(exercise.solutions[0]):
            assert re.search(rf"\b{region.replace(':', ' ')}\b", says), exercise.ref


@pytest.mark.parametrize("game", games.NAMES)
def test_a_diagnosed_move_is_first_told_why_it_fails(game):
    for exercise, name, answer in believed_answers(some_exercises(game), MakeMoves):
        undiagnosed = replace(exercise, teaching=replace(exercise.teaching, misreadings=()))
        why = undiagnosed.judge(answer).says
        for suspects in ([], [name]):
            assert why and exercise.judge(answer, suspects).says.startswith(f"{why} "), exercise.ref


def test_a_wrong_play_is_not_put_down_to_a_card_that_fares_the_same_in_the_right_one():
    teaching, alike = TEACHINGS["pyramid"], 0
    for seed in range(60):
        exercise = practice.drawn(teaching, "condition", 3, seed)
        if exercise.question.kind != "best-play" or len(exercise.solutions) > 1:
            continue
        state, player = exercise.timeline.state, exercise.task.player
        tables = {
            written: laid_down(state, player, *exercise.read(written)) for written in exercise.lines
        }
        right = tables.pop(exercise.solutions[0])
        for answer, table in tables.items():
            names = [name for name in exercise.exposes if answer in exercise.beliefs[name]]
            told = " ".join(exercise.judge(answer, [name]).says for name in ["", *names])
            for placed in table.pyramids[player]:
                worth = scoring.tally_of(table, placed.card)
                if worth and not worth.enhanced and worth == scoring.tally_of(right, placed.card):
                    blame = rf"(gave|counted) {worth.card.name}\b|{worth.card.name} (allows|needs)"
                    assert not re.search(blame, told), (exercise.ref, answer)
                    alike += 1
    assert alike > 5


def test_an_unclaimed_environment_that_one_creature_more_would_win_is_only_asked_about():
    near, far = (
        practice.drawn(TEACHINGS["pyramid"], "environment-claim", 3, seed)
        for seed in (62981, 57046)
    )
    assert near.as_believed("instant-goes-to-most").answer in near.slips
    assert far.as_believed("instant-goes-to-most").answer not in far.slips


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
