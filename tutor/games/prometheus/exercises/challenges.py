"""Goals to reach by laying tiles. The course tries every move, so each right one is accepted."""

from dataclasses import replace

from tutor.course import goals
from tutor.course.tasks import MakeMoves, WhereToLook
from tutor.engine.events import Frame
from tutor.games.prometheus.exercises.counting import regions
from tutor.games.prometheus.exercises.setups import lay, may_letter, say
from tutor.games.prometheus.formats.notation import Line
from tutor.games.prometheus.rules.options import NAMES
from tutor.games.prometheus.rules.state import State
from tutor.games.prometheus.words import narration

_RESULTS = ("winner", "tie-break", "no-score")


def _since(line: Line, end: Line) -> tuple[Frame[State], ...]:
    return end.frames[len(line.frames) :]


def _told(line: Line, end: Line, *kinds: str) -> str:
    """What happened, in the words of the events that matter to the goal."""
    wanted = (*kinds, "crash", "blocked", "last-tile", *_RESULTS)
    return " ".join(narration.tell(*f) for f in _since(line, end) if f.event.kind in wanted)


def _as(line: Line, key: str, **facts: object) -> str:
    return say(key, name=NAMES[goals.mover(line)], **facts)


def set_trap(line: Line, *, step: int) -> MakeMoves:
    return MakeMoves(
        prompt=_as(line, "set-trap", step=step),
        look=WhereToLook(
            say("set-trap-look", here=line.state.step, step=step), regions([line.state.step])
        ),
        about=regions([step]),
        player=goals.mover(line),
        moves=1,
        goal=lambda end: end.state.path[-1].trap == step,
        says=lambda end: _told(line, end, "trap") or say("letter-sets-none"),
    )


def gain(line: Line, *, points: int = 1, safely: bool = False) -> MakeMoves:
    task = goals.gain(line, points=points)
    return replace(
        task,
        prompt=_as(line, "gain-safely" if safely else "gain", count=points),
        look=WhereToLook(say("gain-look", step=line.state.step), regions([line.state.step])),
        goal=lambda end: task.goal(end) and not (safely and end.state.crashed),
        says=lambda end: _told(line, end, "claim", "block") or say("no-letter-laid"),
    )


def deny(line: Line) -> MakeMoves:
    """Only a claim can score, so it is the one reply worth trying."""
    player, state = goals.mover(line), line.state
    rival = NAMES[(player + 1) % state.options.players]

    def reply(end: Line) -> Line:
        claims = may_letter(end.state) and end.state.feeders(end.state.step)
        return lay(end, True) if claims and end.state.player != player else end

    def gained(end: Line) -> int:
        return sum(event.points for event, _ in _since(line, end) if event.player != player)

    def crashed(end: Line) -> bool:
        return end.state.crashed and end.state.player == player

    def says(end: Line) -> str:
        if points := gained(end):
            return say("deny-wrong", name=rival, step=end.state.step - points - 1, count=points)
        if crashed(end):
            return _told(line, end)
        stuck = end.state.ending or end.state.feeders(end.state.step)
        return say("deny-stuck" if stuck else "deny-right", name=rival, step=end.state.step)

    return MakeMoves(
        prompt=_as(line, "deny", rival=rival),
        look=WhereToLook(say("deny-look", rival=rival), regions([state.step + 1, state.step + 2])),
        player=player,
        then=reply,
        goal=lambda end: not gained(end) and not crashed(end),
        says=says,
    )


def win_now(line: Line) -> MakeMoves:
    return replace(
        goals.win_now(line),
        prompt=_as(line, "win-now"),
        look=WhereToLook(say("win-now-look"), regions([line.state.step])),
        says=lambda end: _told(line, end) or say("not-ended"),
    )


def survive(line: Line) -> MakeMoves:
    return MakeMoves(
        prompt=_as(line, "survive"),
        look=WhereToLook(say("side-look-number"), regions([line.state.step])),
        player=goals.mover(line),
        goal=lambda end: not end.state.crashed,
        says=lambda end: _told(line, end) or say("no-crash"),
    )
