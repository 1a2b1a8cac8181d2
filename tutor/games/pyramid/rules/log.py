"""The events of one move, as they happen."""

from tutor.engine.events import Event, Frame
from tutor.games.pyramid.rules.kinds import Kind
from tutor.games.pyramid.rules.state import State


class Log(list[Frame[State]]):
    turn = 0
    """The turn of the events that are noted next."""

    def note(
        self,
        state: State,
        kind: Kind,
        rule: str,
        player: int | None = None,
        causes: tuple[str, ...] = (),
        also: tuple[str, ...] = (),
        points: int = 0,
        **facts: object,
    ) -> State:
        """Add an event, with the position just after it, and hand that position on."""
        self.append(Frame(Event(kind, rule, self.turn, player, causes, facts, points, also), state))
        return state
