"""Seeded games under every option, and every question that can be asked in them."""

from itertools import cycle, product
from random import Random

from tutor.course.exercise import Exercise
from tutor.course.teaching import Question
from tutor.errors import BadInput
from tutor.games.pyramid.exercises.teaching import TEACHING
from tutor.games.pyramid.kit import KIT
from tutor.games.pyramid.rules import game
from tutor.games.pyramid.rules.state import PLAYERS

HIERARCHIES = [
    "magic > water > fire > plant",
    "plant > fire > water > magic",
    "magic > water > fire, magic > plant, fire > plant, plant > water",
]
OPTIONS = [
    {"hierarchy": hierarchy, "burn": burn, "restore": restore, "most_tie": tie, "magic": magic}
    for (hierarchy, burn, restore, tie), magic in zip(
        product(HIERARCHIES, ("one", "all"), ("one", "all"), ("nobody", "last_trick")),
        cycle(("none", "swap", "none", "unsettle", "trade")),
    )
]


def random_game(seed, options=None):
    """Either player may be the first to put a card down."""
    rng, line = Random(seed), KIT.deal(seed, options)
    while movers := game.movers(line.state):
        player = rng.choice(sorted(movers))
        line = line.play(player, rng.choice(game.moves(line.state, player)))
    return line


def exercises(line, rng):
    """A question of each kind that fits the last position, but for the slow puzzles."""
    state = line.state
    lying = [placed.card for pyramid in state.pyramids for placed in pyramid] or ["sphinx"]
    card, player = {"card": rng.choice(lying)}, {"player": rng.choice(PLAYERS)}
    environment = {"environment": rng.choice(state.environments)}
    keys = {
        **dict.fromkeys(("touching", "feeders", "worth"), card),
        **dict.fromkeys(("burnable", "restorable", "broken", "total", "score"), player),
        **dict.fromkeys(("owner", "claim"), environment),
        "find": {"mark": rng.choice(("fire", "day", "horned"))},
    }
    for kind in sorted(TEACHING.kinds.keys() - {"puzzle"}):
        exercise = ask(kind, line, **keys.get(kind, {}))
        try:
            if exercise.solutions:
                yield exercise
        except BadInput:
            continue


def ask(kind, line, **args):
    return Exercise("pyramid/test/1", TEACHING, Question(kind, line, args), ("score",))
