"""Goals to reach by laying tiles. The course tries every move, so each right one is accepted."""

from dataclasses import replace

from tutor.course import goals as any_game
from tutor.course.goals import mover
from tutor.course.tasks import MakeMoves, WhereToLook
from tutor.engine.events import Frame
from tutor.games.prometheus.exercises.counting import regions
from tutor.games.prometheus.exercises.end_questions import crash_look, fate
from tutor.games.prometheus.exercises.positions import lay, may_letter
from tutor.games.prometheus.formats.notation import Line
from tutor.games.prometheus.rules.options import NAMES
from tutor.games.prometheus.rules.state import State
from tutor.games.prometheus.words import narration
from tutor.language import _, ngettext

_RESULTS = ("winner", "tie-break", "no-score")


def _since(line: Line, end: Line) -> tuple[Frame[State], ...]:
    return end.frames[len(line.frames) :]


def _told(line: Line, end: Line, *kinds: str) -> str:
    """What happened, in the words of the events that matter to the goal."""
    wanted = (*kinds, "crash", "blocked", "last-tile", *_RESULTS)
    return " ".join(narration.tell(*f) for f in _since(line, end) if f.event.kind in wanted)


def _mover_name(line: Line) -> str:
    return NAMES[mover(line)]


def set_trap(line: Line, *, step: int) -> MakeMoves:
    return MakeMoves(
        prompt=_(
            "You are {name}. Lay a number that sets a trap on step {step}.",
            name=_mover_name(line),
            step=step,
        ),
        look=WhereToLook(
            _(
                "Your tile goes on step {here}. How many steps is it from there to step {step}?",
                here=line.state.step,
                step=step,
            ),
            regions([line.state.step]),
        ),
        about=regions([step]),
        player=mover(line),
        moves=1,
        is_prompted=False,
        goal=lambda end: end.state.path[-1].trap == step,
        says=lambda end: (
            _told(line, end, "trap") or _("A letter sets no trap. Only a number does.")
        ),
    )


def gain(line: Line, *, points: int = 1, safely: bool = False) -> MakeMoves:
    task, name = any_game.gain(line, points=points), _mover_name(line)
    if safely:
        prompt = ngettext(
            "You are {name}. Score a point, and finish your turn without a crash.",
            "You are {name}. Score {count} points, and finish your turn without a crash.",
            points,
            name=name,
        )
    else:
        prompt = ngettext(
            "You are {name}. Score a point, then finish your turn.",
            "You are {name}. Score {count} points, then finish your turn.",
            points,
            name=name,
        )
    return replace(
        task,
        prompt=prompt,
        look=WhereToLook(
            _(
                "Is step {step} a trap? Which tile scores there, and which side has room?",
                step=line.state.step,
            ),
            regions([line.state.step]),
        ),
        goal=lambda end: task.goal(end) and not (safely and end.state.crashed),
        says=lambda end: (
            _told(line, end, "claim", "block")
            or _("You laid only a number, and a number never scores. It takes your letter.")
        ),
    )


def deny(line: Line) -> MakeMoves:
    """Only a claim can score, so it is the one reply worth trying."""
    player, state = mover(line), line.state
    rival = NAMES[(player + 1) % state.options.players]

    def reply(end: Line) -> Line:
        claims = may_letter(end.state) and end.state.feeders(end.state.step)
        return lay(end, True) if claims and end.state.player != player else end

    def gained(end: Line) -> int:
        return sum(event.points for event, _state in _since(line, end) if event.player != player)

    def crashed(end: Line) -> bool:
        return end.state.crashed and end.state.player == player

    def says(end: Line) -> str:
        points = gained(end)
        if points:
            return ngettext(
                "That leaves step {step} to {name}, who claims it for {count} point.",
                "That leaves step {step} to {name}, who claims it for {count} points.",
                points,
                step=end.state.step - points - 1,
                name=rival,
            )
        if crashed(end):
            return _told(line, end)
        if end.state.ending or end.state.feeders(end.state.step):
            return _("{name} has no way to score from there.", name=rival)
        return _(
            "{name} starts on step {step}, where there is nothing to claim.",
            name=rival,
            step=end.state.step,
        )

    return MakeMoves(
        prompt=_(
            "You are {name}. Leave {rival} no trap to claim, and do not crash.",
            name=_mover_name(line),
            rival=rival,
        ),
        look=WhereToLook(
            _(
                "A number uses one step, and a letter with a number uses more. "
                "Where would {rival} start?",
                rival=rival,
            ),
            regions([state.step + 1, state.step + 2]),
        ),
        player=player,
        then=reply,
        goal=lambda end: not gained(end) and not crashed(end),
        says=says,
    )


def win_now(line: Line) -> MakeMoves:
    return replace(
        any_game.win_now(line),
        prompt=_("You are {name}. Win the game in this turn.", name=_mover_name(line)),
        look=WhereToLook(
            _("Count everyone's markers. Can you be ahead, and then end the game?"),
            regions([line.state.step]),
        ),
        says=lambda end: (
            _told(line, end) or _("Prometheus is still running, so nobody has won yet.")
        ),
    )


def survive(line: Line) -> MakeMoves:
    return MakeMoves(
        prompt=_("You are {name}. Take your turn without a crash.", name=_mover_name(line)),
        look=crash_look(line.state, "number"),
        player=mover(line),
        goal=lambda end: not end.state.crashed,
        says=lambda end: _told(line, end) or fate(end),
    )
