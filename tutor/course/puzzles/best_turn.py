"""The question "Find your best turn", whose answers the coach's solver proves."""

from collections.abc import Hashable
from functools import cache

from tutor.coach.advice import AnyCoach, Choice
from tutor.course import goals
from tutor.course.tasks import MakeMoves, WhereToLook
from tutor.course.teaching import Kind
from tutor.engine.events import Onlooker
from tutor.errors import BadInput
from tutor.kit import AnyTimeline
from tutor.language import _


def best_turn(coach: AnyCoach) -> Kind:
    """A kind of question that accepts every turn as good as the best."""

    def best(timeline: AnyTimeline, *, open_hands: bool = True) -> MakeMoves:
        player = goals.mover(timeline)
        viewer = Onlooker.OPEN_HANDS if open_hands else player

        @cache
        def proven() -> dict[tuple[Hashable, ...], Choice[Hashable]]:
            choices = coach.solve(coach.game.view(timeline.state, viewer), player)
            if choices[0].win == choices[-1].win:
                raise BadInput(_("Every turn is as good as any other here, so this is no puzzle."))
            return {choice.moves: choice for choice in choices}

        def choice(line: AnyTimeline) -> Choice[Hashable]:
            moves = tuple(ply.move for ply in line.plies[len(timeline.plies) :])
            return next(found for turn, found in proven().items() if moves[: len(turn)] == turn)

        return MakeMoves(
            prompt=_("Find your best turn."),
            look=WhereToLook(_("For each of your turns, work out the other player’s best reply.")),
            player=player,
            viewer=viewer,
            spoilers=True,
            goal=lambda line: choice(line).win > max(c.win for c in proven().values()) - 1e-9,
            says=lambda line: choice(line).why,
        )

    return best
