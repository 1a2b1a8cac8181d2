"""Positions for exercises: read from a lesson, played at random, or played on."""

import re
from collections.abc import Iterator
from random import Random

from tutor.engine.timeline import Timeline
from tutor.errors import BadInput
from tutor.files import Json
from tutor.games.prometheus.editor.draft import Draft
from tutor.games.prometheus.formats import records
from tutor.games.prometheus.formats.notation import Line
from tutor.games.prometheus.rules import game as rules
from tutor.games.prometheus.rules.options import MAX_TILES, NAMES, is_whole
from tutor.games.prometheus.rules.state import UNKNOWN, Move, State, is_letter
from tutor.language import _

_OWN_KEYS = ("chain", "hand", "hands", "pile")


def position(written: str | Json) -> Line:
    """A chain, a whole record, or a table of `chain`, options, and what is held after the chain."""
    table: Json = {"chain": written} if isinstance(written, str) else written
    if "game" in table:
        return records.playable(records.read(table).timeline, 0)
    options = {key: value for key, value in table.items() if key not in _OWN_KEYS}
    line = records.read({"chain": table.get("chain", ""), "options": options}).timeline
    if table.keys().isdisjoint(_OWN_KEYS[1:]):
        return records.playable(line, 0)
    draft = Draft.of(line.state)
    hands, pile = table.get("hands", []), table.get("pile", len(draft.pile))
    if not isinstance(hands, list):
        raise BadInput(
            _('This should list a hand for each player, like ["234", "55"].'), place='"hands"'
        )
    if not (is_whole(pile) and 0 <= pile <= MAX_TILES):
        raise BadInput(_("This should be how many tiles the pile holds, like 0."), place='"pile"')
    held = [_hand(hand, '"hands"') for hand in hands] or list(draft.hands)
    if "hand" in table and draft.player < len(held):
        held[draft.player] = _hand(table["hand"], '"hand"')
    state = draft._replace(hands=tuple(held), pile=(UNKNOWN,) * pile).checked()
    return Timeline.begin(rules, rules.sample(state, Random(0)))


def _hand(written: object, place: str) -> tuple[int, ...]:
    if not re.fullmatch(r"[1-9 ,]*", str(written)):
        raise BadInput(_('Write a hand as its numbers, like "23345".'), place=place)
    return tuple(map(int, re.findall("[1-9]", str(written))))


def wander(rng: Random, options: Json, claims: float = 0.7, care: float = 1) -> Iterator[Line]:
    """A game after each move, played as people might: they pile up traps, and seldom crash."""
    line = Timeline.begin(rules, rules.deal(rng.getrandbits(32), options))
    while not line.state.ending:
        state = line.state
        letter = may_letter(state) and rng.random() < (
            claims if state.feeders(state.step) else 0.15
        )
        hand = state.hands[state.player]
        piling = [number for number in hand if state.feeders(state.step + number)]
        number = rng.choice(piling if piling and rng.random() < 0.4 else hand)
        face = NAMES[state.player] if letter else str(number)
        sides = rules.sides(state)
        if len(sides) > 1 and rng.random() < care:
            sides = tuple(side for side in sides if state.room(side)[0] > 4) or sides
        line = line.play(state.player, Move(face, rng.choice(sides)))
        yield line


def may_letter(state: State) -> bool:
    return not state.ending and not state.lettered and state.letters[state.player] > 0


def lay(line: Line, letter: bool, side: str | None = None) -> Line:
    """The game after the letter or the highest number, to the given side or else the roomier."""
    state = line.state
    moves = [move for move in rules.moves(state, state.player) if is_letter(move.face) == letter]
    if not moves:
        raise BadInput(
            _("The player to move cannot lay a letter in this position.")
            if letter and not state.ending
            else _(
                "The game is over before this question can be played out. Use an earlier position."
            )
        )
    if side is not None and side not in rules.sides(state):
        raise BadInput(
            _(
                "The tile on step {step} cannot point that way. Check whether it is a trap.",
                step=state.step,
            ),
            rule="turn",
        )
    allowed = [move for move in moves if side in (None, move.side)]
    return line.play(state.player, max(allowed, key=lambda m: (state.room(m.side)[0], m.face)))
