"""Positions under every option, and every question that can be asked about them."""

from itertools import product
from random import Random

from tutor.course.exercise import Exercise
from tutor.course.teaching import Question
from tutor.errors import BadInput
from tutor.games.prometheus.exercises.positions import position, wander
from tutor.games.prometheus.exercises.teaching import TEACHING

TILES, SIDES = ("number", "letter"), ("left", "right", "straight")
OPTIONS = [
    {},
    {"players": 6, "hand_size": 1},
    {"players": 3, "letters": 1, "table": [7, 9]},
    {"table": [11, 3]},
    {"table": [11, 3], "blocked_markers": "count"},
    {"table": [7, 7], "blocked_markers": "count", "players": 3},
    {"table": [9, 9], "obstacles": [[7, 4], [6, 2], [6, 6], [3, 3]]},
    {"tiles": {"1": 9, "2": 3}, "hand_size": 2, "table": 41},
    {"tiles": {"1": 3, "6": 4, "7": 4, "8": 4, "9": 4}, "hand_size": 3, "letters": 20},
]


def lines(options, games):
    for seed in range(games):
        yield from wander(Random(seed), options, care=0.5)
    yield position(
        {**options, "players": 3, "chain": "", "hands": ["2", "", "2"], "pile": 0}
        | {"tiles": {"2": 9}, "hand_size": 2}
    )


def questions(line):
    step = line.state.step
    plain = "traps turns pair swerves numbers-left winner deny win-now survive"
    yield from (Question(kind, line) for kind in plain.split())
    for kind, keys in {
        "trap": {"step": [None, step - 3]},
        "feeders": {"step": [None, step + 2]},
        "set-trap": {"step": [step + 2, step + 4]},
        "claim": {"tile": TILES, "side": [None, *SIDES]},
        "hits": {"tile": TILES, "side": SIDES},
        "way": {"tile": TILES},
        "side": {"tile": TILES, "crash": [False, True]},
        "lies": {"side": SIDES[:2], "following": [False, True]},
        "who": {"step": [step + 1, step + 4], "letter": [False, True]},
        "pile": {"letter": [False, True]},
        "score": {"player": "AB"},
        "unlaid": {"number": [2]},
        "gain": {"safely": [False, True]},
    }.items():
        for values in product(*keys.values()):
            yield Question(kind, line, dict(zip(keys, values, strict=True)))


def exercises(options, games):
    for line in lines(options, games):
        for question in questions(line):
            try:
                exercise = Exercise("", TEACHING, question, ("trap",))
                if exercise.solutions:
                    yield exercise
            except BadInput:
                continue
