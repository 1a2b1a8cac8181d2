"""A small Teaching on the real Prometheus rules, whose answers can be worked out on paper."""

from itertools import islice

from tutor import games
from tutor.course.exercise import Exercise
from tutor.course.tasks import Number, Pick, PickAll, WhereToLook, WorkedAnswer
from tutor.course.teaching import Misreading, Question, Skill, Teaching
from tutor.errors import BadInput
from tutor.games.prometheus.rules.state import Move
from tutor.pictures.scene import Mark

KIT = games.kit("prometheus")


def random_play(timeline, rng):
    """The game after each of a series of random moves, to its end."""
    game = timeline.game
    while movers := game.movers(timeline.state):
        player = min(movers)
        timeline = timeline.play(player, rng.choice(game.moves(timeline.state, player)))
        yield timeline


def position(chain):
    if not isinstance(chain, str):
        return KIT.records.read(chain, None).timeline
    return KIT.records.playable(KIT.read_notation(chain, None).timeline, 1)


def counted(first, last, says):
    marks = [Mark(f"step:{step}", str(n)) for n, step in enumerate(range(first, last + 1), 1)]
    return WorkedAnswer(f"step:{last}", says, marks)


def trap(timeline, *, step: int):
    tile = timeline.state.path[step - 1]
    if not tile.trap:
        raise BadInput("That tile is no number.")
    return Pick(
        prompt=f"Where does the {tile.face} set its trap?",
        look=WhereToLook("Count on from here.", [f"step:{step}"]),
        regions=[f"step:{other}" for other in range(step + 1, step + 7)],
        right=counted(step + 1, tile.trap, f"It falls on step {tile.trap}."),
        why_not=lambda region: "Count again.",
    )


def feeders(timeline):
    state = timeline.state
    return PickAll(
        prompt="Which numbers point at the next step?",
        look=WhereToLook("Look at the last five tiles."),
        regions=[f"step:{tile.step}" for tile in state.path],
        right=WorkedAnswer(
            [f"step:{tile.step}" for tile in state.feeders(state.step)], "These do."
        ),
    )


def claim(timeline):
    points = len(timeline.state.feeders(timeline.state.step))
    return Number(
        prompt="What would a letter earn now?",
        look=WhereToLook("Look at the last five tiles."),
        right=WorkedAnswer(points, f"It earns {points}."),
    )


def own_tile(question):
    if question.kind == "trap":
        tile = question.timeline.state.path[question.args["step"] - 1]
        return counted(tile.step, tile.trap - 1, f"You counted the {tile.face} itself.")
    return None


def one_point(question):
    state = question.timeline.state
    if question.kind == "claim":
        return WorkedAnswer(
            min(len(state.feeders(state.step)), 1), "You gave one point for the trap."
        )
    return None


def face_values(question):
    state = question.timeline.state
    if question.kind == "claim":
        return WorkedAnswer(
            sum(int(t.face) for t in state.feeders(state.step)), "You added the faces."
        )
    return None


def letters_turn(question):
    state = question.timeline.state
    if question.kind == "any-turn" and state.feeders(state.step):
        return [
            WorkedAnswer([Move(str(n))], "You went straight on.") for n in state.hands[state.player]
        ]
    return None


def some_game(rng, level):
    return list(islice(random_play(KIT.deal(rng.randrange(999)), rng), 3 + 2 * level))[-1]


def draw_trap(rng, level):
    timeline = some_game(rng, level)
    return Question("trap", timeline, {"step": len(timeline.state.path)})


TEACHING = Teaching(
    KIT,
    position,
    {"trap": trap, "feeders": feeders, "claim": claim},
    [
        Misreading("counts-own-tile", "trap", "It counts itself.", "It does not.", own_tile),
        Misreading("one-point", "claim", "A claim is one point.", "One for each.", one_point),
        Misreading("face-values", "claim", "Faces add up.", "One for each.", face_values),
        Misreading("letters-turn", "turn", "Only letters turn.", "Numbers too.", letters_turn),
    ],
    {
        "trap": Skill("Traps", draw_trap, covers=["chain"]),
        "claim": Skill("Claims", lambda rng, level: Question("claim", some_game(rng, level))),
    },
    lambda game: (
        Question("claim", game.cut(made), rule="claim")
        for made, ply in enumerate(game.plies)
        if ply.move.face.isalpha()
    ),
)


def exercise(kind, chain, rule="claim", **args):
    return Exercise("prometheus/test/1", TEACHING, Question(kind, position(chain), args), (rule,))
