"""Goals: searching the moves that reach one, and the goals that make sense in any game."""

from collections.abc import Iterator
from itertools import islice

from tutor.course.tasks import MakeMoves, WhereToLook
from tutor.course.teaching import Kind
from tutor.errors import BadInput
from tutor.kit import AnyTimeline
from tutor.language import _, ngettext, number

MAX_LINES = 2000


def is_done(start: AnyTimeline, line: AnyTimeline, player: int, moves: int | None) -> bool:
    """Whether the player has made all the moves that were asked for."""
    made = len(line.plies) - len(start.plies)
    return made == moves or player not in line.game.movers(line.state)


def turns(start: AnyTimeline, player: int, moves: int | None = None) -> list[AnyTimeline]:
    """Every way for the player to take their turn, or only its first moves."""

    def grow(line: AnyTimeline) -> Iterator[AnyTimeline]:
        if is_done(start, line, player, moves):
            yield line
        else:
            for move in line.game.moves(line.state, player):
                yield from grow(line.play(player, move))

    found = list(islice(grow(start), MAX_LINES + 1))
    if len(found) > MAX_LINES:
        raise BadInput(_("There are too many ways to play here. Give the player fewer choices."))
    return found


def outcome(task: MakeMoves, line: AnyTimeline) -> tuple[bool, AnyTimeline]:
    """Whether the learner's moves reach the goal, and the game played on far enough to show it."""
    if task.then:
        line = task.then(line)
    rivals = line.game.movers(line.state) - {task.player}
    if task.replies and rivals:
        spoiler = next((reply for reply in turns(line, min(rivals)) if not task.goal(reply)), None)
        return spoiler is None, spoiler or line
    return task.goal(line), line


def mover(timeline: AnyTimeline) -> int:
    """Whose move it is: the first of them, if several may move."""
    movers = timeline.game.movers(timeline.state)
    if not movers:
        raise BadInput(_("The game is over in this position, so there is no move to make."))
    return min(movers)


def _gains(start: AnyTimeline, end: AnyTimeline) -> list[int]:
    before, after = start.game.scores(start.state), end.game.scores(end.state)
    return [now - then for then, now in zip(before, after, strict=True)]


def gain(timeline: AnyTimeline, *, points: int = 1) -> MakeMoves:
    player = mover(timeline)

    def shortfall(end: AnyTimeline) -> str:
        gained = _gains(timeline, end)[player]
        if gained >= points:
            return ""
        return _(
            "That turn scores {gained}, and you need {points}.",
            gained=number(gained),
            points=number(points),
        )

    return MakeMoves(
        prompt=ngettext("Score in this turn.", "Score {count} points in this turn.", points),
        look=WhereToLook(_("Try each of your moves in your head. What would it earn?")),
        player=player,
        goal=lambda end: _gains(timeline, end)[player] >= points,
        says=shortfall,
    )


def deny(timeline: AnyTimeline) -> MakeMoves:
    player = mover(timeline)
    return MakeMoves(
        prompt=_("Take your turn so that the next player cannot score."),
        look=WhereToLook(_("Look one turn ahead. What would each move leave for the next player?")),
        player=player,
        goal=lambda end: all(
            points <= 0 for seat, points in enumerate(_gains(timeline, end)) if seat != player
        ),
        replies=True,
    )


def win_now(timeline: AnyTimeline) -> MakeMoves:
    player = mover(timeline)

    def won(end: AnyTimeline) -> bool:
        result = end.game.result(end.state)
        return result is not None and result.winner == player

    return MakeMoves(
        prompt=_("Win the game in this turn."),
        look=WhereToLook(_("Look at the score. What would end the game with you ahead?")),
        player=player,
        goal=won,
    )


def any_turn(timeline: AnyTimeline, *, count: int | None = None) -> MakeMoves:
    return MakeMoves(
        prompt=_("Take your turn."),
        look=WhereToLook(_("The dashed rings show what you can pick.")),
        player=mover(timeline),
        goal=lambda end: True,
        moves=count,
        spoilers=True,
    )


KINDS: dict[str, Kind] = {"gain": gain, "deny": deny, "win-now": win_now, "any-turn": any_turn}
