"""A misreading is the engine's rules and one mistake, and holds no rule of its own."""

from dataclasses import replace
from random import Random

import pytest

from tests.games.pyramid.situations import OPTIONS, ask, exercises, random_game
from tutor.games.pyramid.exercises.misreadings import MISREADINGS
from tutor.games.pyramid.exercises.teaching import TEACHING
from tutor.games.pyramid.kit import KIT


def test_the_options_tried_are_all_that_there_are():
    for option in KIT.options:
        tried = {options[option.name] for options in OPTIONS}
        assert tried == set(option.choices) if option.choices else len(tried) > 1


@pytest.mark.parametrize("seed", range(len(OPTIONS)))
@pytest.mark.thorough
def test_without_its_mistake_each_misreading_agrees_with_the_engine(seed):
    whole, rng, compared = random_game(seed, OPTIONS[seed]), Random(seed), set()
    for line in map(whole.cut, range(len(whole.plies) + 1)):
        for exercise in exercises(line, rng):
            for misreading in MISREADINGS:
                cured = replace(misreading.answer, mistake=lambda *facts: None)
                if answers := list(cured.working(cured.mistake, exercise.question)):
                    given = {exercise.write(verdict.answer) for verdict in answers}
                    assert given == set(exercise.solutions), (misreading.name, exercise.prompt)
                    assert cured(exercise.question) is None
                    compared.add(misreading.name)
            for name, answers in exercise.beliefs.items():
                assert all(
                    answers[answer].says for answer in answers.keys() - exercise.solutions
                ), name
    # A game in which nobody plays fire has no question on burning.
    assert {known.name for known in MISREADINGS if known.rule != "burn"} <= compared


@pytest.mark.parametrize(
    ("tie", "believed", "words"),
    [("nobody", "nobody", "with nobody"), ("last_trick", "player:1", "winning the last trick")],
)
def test_a_believer_in_crowns_settles_a_tie_as_the_options_say(tie, believed, words):
    position = {
        "one": "kraken siren minotaur / dryad satyr / oak-giant",
        "two": "naiad hydra dragon / pegasus phoenix / cerberus",
        "claimed": ["lagoon", ""],
        "last_trick": 1,
        "options": {"most_tie": tie},
    }
    exercise = ask("owner", TEACHING.position(position), environment="lagoon")
    assert exercise.solutions == ("player:0",)
    assert list(exercise.beliefs["instant-goes-to-most"]) == [believed]
    assert words in exercise.judge(believed).says
