"""Why a move is not allowed, and what to do in its place."""

from typing import assert_never, cast

from tutor.engine.events import Refused
from tutor.games.prometheus.rules.kinds import Refusal
from tutor.games.prometheus.rules.options import NAMES
from tutor.games.prometheus.rules.state import State
from tutor.games.prometheus.words.wording import name_steps
from tutor.language import _, listed, ngettext


def refusal(refused: Refused, view: State, /) -> str:
    player = refused.facts["player"]
    face = refused.facts["face"]
    step = refused.facts["step"]
    name = view.options.name(player) if player in range(len(NAMES)) else str(player)
    kind = cast("Refusal", refused.kind)
    match kind:
        case "over":
            return _(
                "The game ended on step {last}, so no more tiles can be laid.", last=len(view.path)
            )
        case "not-your-turn":
            return _(
                "It is {mover}'s turn, so {name} must wait.",
                mover=view.options.name(view.player),
                name=name,
            )
        case "not-in-set":
            return _(
                "There is no {face} in this game. The numbers are {numbers}.",
                face=face,
                numbers=listed(view.options.numbers),
            )
        case "none-left":
            return _("Every {face} is already on the table. Choose another number.", face=face)
        case "not-in-hand":
            return _(
                "{name} has no {face} in hand. Choose a number that {name} holds.",
                name=name,
                face=face,
            )
        case "not-a-tile":
            return _(
                "Choose a tile from {name}'s hand. Markers and new numbers come by themselves.",
                name=name,
            )
        case "second-letter":
            return _(
                "{name} has already laid a letter this turn. A number must come next.", name=name
            )
        case "not-your-letter":
            return _(
                "That letter is {face}'s, and it is {name}'s turn. "
                "{name} may lay only their own letter.",
                face=face,
                name=name,
            )
        case "no-letter":
            return _(
                "{name} has no letters left, and a laid letter never comes back. Lay a number.",
                name=name,
            )
        case "must-turn":
            steps = refused.facts["feeders"]
            return ngettext(
                "{feeders} points at step {step}, so this tile must turn. Choose left or right.",
                "{feeders} point at step {step}, so this tile must turn. Choose left or right.",
                len(steps),
                feeders=name_steps(view, steps, opening=True),
                step=step,
            )
        case "cannot-turn":
            return _(
                "No number points at step {step}, so this tile cannot turn. It goes straight on.",
                step=step,
            )
        case _:
            assert_never(kind)
