"""Follows a game tile by tile. Its slots are `tile:N`, `side:N` and `fitted:N`, from 0."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import count
from typing import cast

from tutor.engine.events import Frame, Refused
from tutor.engine.options import Option
from tutor.engine.timeline import Timeline
from tutor.games.prometheus.formats.notation import Line
from tutor.games.prometheus.rules import game
from tutor.games.prometheus.rules.options import REAL_TABLE, Cell, Options, read_options
from tutor.games.prometheus.rules.state import (
    MARKER,
    RIGHT,
    STRAIGHT,
    Move,
    State,
    is_letter,
    moved,
    step_region,
    turned,
)
from tutor.games.prometheus.table import keypad
from tutor.games.prometheus.words import narration
from tutor.games.prometheus.words.wording import at_step
from tutor.games.refereeing import Answers, Key, Question, Referee, Sitting, Way
from tutor.language import _, listed, ngettext, phrase

_PLENTY = 60
"""Of each number: more than any real set has, so that only the players say when they run out."""
_SETS = {"2345": phrase("2 to 5"), "123456": phrase("1 to 6"), "123456789": phrase("1 to 9")}
_ENDS = (keypad.CRASHED, keypad.RAN_OUT)


def follow(sitting: Sitting) -> None:
    chosen = dict(sitting.table.options)
    tiles = dict.fromkeys(str(chosen.pop("numbers", "2345")), _PLENTY)
    options = read_options({**chosen, "tiles": tiles, "real": True, "table": REAL_TABLE})
    line = _show(sitting, Timeline.begin(game, State.from_stack(options)))
    for index in count():
        state = line.state
        if state.ending:
            return
        face = _ask_face(sitting, state, index)
        if face in _ENDS:
            ended = _crashed(sitting, line, index) if face == keypad.CRASHED else _ran_out(state)
            _show(sitting, _replayed(line, ended))
            return
        side = _ask_side(sitting, state, index, face) if game.sides(state)[0] else STRAIGHT
        line = _show(sitting, line.play(state.player, Move(face, side)))


def _ask_face(sitting: Sitting, state: State, index: int) -> str:
    name, slot = state.options.name(state.player), f"tile:{index}"
    given = sitting.table.answers.get(slot, keypad.CRASHED)
    keys = keypad.keys(cast(State, sitting.view), is_last=given in _ENDS)
    if given not in (*_ENDS, "", *(key.value for key in keys if key.live)):
        try:
            game.play(state, state.player, Move(given))
        except Refused as refused:
            sitting.fault = narration.refusal(refused, state)
    if given not in _ENDS:
        prompt = _("Step {step}: which tile did {name} lay?", step=state.step, name=name)
    elif state.lettered:
        prompt = _("Now {name} lays a number.", name=name)
    else:
        prompt = _("It is {name}'s turn.", name=name)
    return sitting.ask(Question(slot, prompt, keys, "keypad", state.player, at_step(state.step)))


def _ask_side(sitting: Sitting, state: State, index: int, face: str) -> str:
    keys = keypad.keys(cast(State, sitting.view), turning=True)
    prompt = _(
        "Step {step}: the {face} is on a trap. Which way does he turn?", step=state.step, face=face
    )
    topic = _("Step {step}, the turn", step=state.step)
    return sitting.ask(Question(f"side:{index}", prompt, keys, "keypad", state.player, topic))


def _crashed(sitting: Sitting, line: Line, index: int) -> Options:
    """Whatever he ran into stands where the last arrow points. It may have cut markers short."""
    state, cell = line.state, line.state.cell
    earned = len(state.path) - max(tile.step for tile in state.path if tile.face != MARKER)
    if earned:
        keys = [Key(str(fitted), str(fitted)) for fitted in range(earned + 1)]
        prompt, topic = _("How many of the markers had room?"), _("Markers that had room")
        fitted = int(sitting.ask(Question(f"fitted:{index}", prompt, keys, topic=topic)))
        cell = moved(cell, state.heading, fitted - earned)
    return state.options._replace(obstacles=frozenset([cell]))


def _ran_out(state: State) -> Options:
    return state.options._replace(last_step=len(state.path))


def _replayed(line: Line, options: Options) -> Line:
    again: Line = Timeline.begin(game, State.from_stack(options))
    for ply in line.plies:
        again = again.play(*ply)
    return again


def _show(sitting: Sitting, line: Line) -> Line:
    frames = line.frames[line.firsts[-1] if line.plies else 0 :]
    told = [frame for frame in frames if frame.event.kind not in ("draw", "marker")]
    sitting.timeline, sitting.view = line, _turned(line.state, sitting.table.quarters)
    sitting.events, sitting.said = [event for event, _state in told], list(_said(told))
    return line


def _said(frames: Sequence[Frame[State]]) -> Iterator[str]:
    """A claim is told briefly, as it must fit above the keys."""
    kinds = [event.kind for event, _state in frames]
    for event, state in frames:
        if event.kind != "lost-trap" and not (event.kind == "turn" and "claim" in kinds):
            yield narration.tell(event, state)
        if event.kind == "claim":
            yield ngettext(
                "Lay {count} marker, face down and straight on.",
                "Lay {count} markers, face down and straight on.",
                len(event.facts["feeders"]),
            )
    lost = [event.facts["step"] for event, _state in frames if event.kind == "lost-trap"]
    if lost:
        yield ngettext(
            "The trap on step {steps} is covered, and gone.",
            "The traps on steps {steps} are covered, and gone.",
            len(lost),
            steps=listed(lost),
        )


def _turned(state: State, quarters: int) -> State:
    """The same path, as someone on another side of the table sees it."""
    options = state.options

    def way(heading: Cell) -> Cell:
        for _quarter in range(quarters):
            heading = turned(heading, RIGHT)
        return heading

    def place(cell: Cell) -> Cell:
        return moved(options.middle, way(moved(cell, options.middle, -1)))

    if not quarters:
        return state
    path = tuple(t._replace(cell=place(t.cell), heading=way(t.heading)) for t in state.path)
    return state._replace(
        path=path,
        filled=sum(1 << t.cell[1] * REAL_TABLE + t.cell[0] for t in path),
        options=options._replace(obstacles=frozenset(map(place, options.obstacles))),
    )


class PathReferee(Referee):
    ways = {  # noqa: RUF012
        "follow": Way(phrase("Follow our game"), phrase("Tap each tile as it is laid."), follow)
    }
    settings = (Option("numbers", "tile-set", phrase("The numbers on your tiles"), choices=_SETS),)
    rules = ("letters", "blocked_markers")
    turns_picture = True
    hint = phrase("Show the traps to come")
    unknown = phrase(
        "Nobody entered a hand, so the chances are rough. "
        "The coach judges only the letters and the turns, never the choice of a number."
    )

    def answer(self, answers: Answers, slot: str, value: str) -> Answers:
        if value not in (keypad.REMOVE, keypad.INSERT):
            return {**answers, slot: value}
        at, is_insertion = int(slot.partition(":")[2]), value == keypad.INSERT
        shifted = {slot: ""} if is_insertion else {}
        for name, given in answers.items():
            kind, _colon, number = name.partition(":")
            index = int(number)
            if index < at:
                shifted[name] = given
            elif is_insertion:
                shifted[f"{kind}:{index + 1}"] = given
            elif index > at:
                shifted[f"{kind}:{index - 1}"] = given
        return shifted

    def set_aside(self, sitting: Sitting) -> str:
        later = [face for face in sitting.unreached("tile") if face not in _ENDS]
        if not later:
            return ""
        if sitting.question:
            return ngettext(
                "The {count} tile after this one is kept. It comes back when you answer.",
                "The {count} tiles after this one are kept. They come back when you answer.",
                len(later),
            )
        return ngettext(
            "The game now ends on step {step}, so {count} later tile is left out. "
            "Undo or Correct brings it back.",
            "The game now ends on step {step}, so {count} later tiles are left out. "
            "Undo or Correct brings them back.",
            len(later),
            step=len(cast(State, sitting.view).path),
        )

    def turned(self, timeline: Line, quarters: int) -> Line:
        frames = tuple(Frame(event, _turned(state, quarters)) for event, state in timeline.frames)
        return replace(timeline, frames=frames)

    def slot_at(self, sitting: Sitting, region: str) -> str:
        laid = (tile for tile in cast(State, sitting.view).path if tile.face != MARKER)
        return next((f"tile:{n}" for n, t in enumerate(laid) if step_region(t.step) == region), "")

    def was_open(self, played: tuple[Hashable, ...], other: tuple[Hashable, ...]) -> bool:
        held, needed = (
            {move.face for move in cast(tuple[Move, ...], turn) if not is_letter(move.face)}
            for turn in (played, other)
        )
        return needed <= held
