"""A position being edited. It may be impossible; checking it gives a state or every reason why."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from tutor.engine.events import Refused
from tutor.errors import BadInput
from tutor.games.prometheus.rules import game as rules
from tutor.games.prometheus.rules.options import HIGHEST, NAMES, Options, faults
from tutor.games.prometheus.rules.state import MARKER, UNKNOWN, Ending, Move, State, is_letter
from tutor.games.prometheus.words import narration
from tutor.games.prometheus.words.narration import say
from tutor.language import listed


class Draft(NamedTuple):
    """Change one with `_replace`. Whose turn each tile was laid on is not checked."""

    options: Options
    tiles: tuple[Move, ...]
    """The path's numbers and letters. Markers follow from them."""
    hands: tuple[tuple[int, ...], ...]
    pile: tuple[int, ...]
    """A wish, never a fault: a tile that is unknown or used up becomes a spare one, or goes."""
    player: int = 0

    @classmethod
    def of(cls, state: State) -> "Draft":
        tiles = tuple(Move(tile.face, tile.side) for tile in state.path if tile.face != MARKER)
        return cls(state.options, tiles, state.hands, state.pile, state.player)

    def check(self) -> State | list[BadInput]:
        state, reasons = self._build()
        return reasons or state

    def checked(self) -> State:
        """The state, or else the first reason is raised."""
        state, reasons = self._build()
        if reasons:
            raise reasons[0]
        return state

    def preview(self) -> State:
        """Something to draw, even if the draft is impossible. It is not fit to play from."""
        return self._build()[0]

    def index_at(self, step: int) -> int:
        """Where a step of the preview is in `tiles`. A marker counts as its letter."""
        return sum(tile.face != MARKER for tile in self.preview().path[:step]) - 1

    def _build(self) -> tuple[State, list[BadInput]]:
        reasons = list(faults(self.options))
        players = min(max(self.options.players, 2), len(NAMES))
        hands = [*self.hands, *[()] * players][:players]
        state = State.dealt(self.options._replace(players=players), hands, ())
        for index, move in enumerate(self.tiles):
            state = _extend(state, move, index == len(self.tiles) - 1, reasons)
        reasons += self._count_faults(state)
        state = state._replace(pile=self._fitted_pile(state))
        reasons += self._turn_faults(state)
        if not state.ending and not any(state.hands):
            state = state._replace(ending=Ending.TILES)
        order = [(self.player + later) % players for later in range(players)]
        mover = next((p for p in order if state.hands[p] or state.ending), order[0])
        return state._replace(player=mover), reasons

    def _count_faults(self, state: State) -> Iterator[BadInput]:
        options = self.options
        if len(self.hands) != options.players:
            yield _fault("hands", "hand", players=options.players, count=len(self.hands))
        for name, hand, left in zip(NAMES, state.hands, state.letters, strict=False):
            if len(hand) > options.hand_size:
                yield _fault("big-hand", "hand", name=name, count=len(hand), size=options.hand_size)
            if left < 0:
                laid = options.letters - left
                yield _fault("letters", "hand", name=name, count=laid, letters=options.letters)
        held = Counter(number for hand in state.hands for number in hand)
        used = held + Counter(int(tile.face) for tile in state.path if tile.trap)
        for number in sorted(used.keys() - {UNKNOWN}):
            copies = options.tiles[number] if 0 < number <= HIGHEST else 0
            if used[number] > copies:
                key = "too-many" if copies else "not-in-set"
                yield _fault(key, "tile-set", face=number, count=used[number], copies=copies)
        if held[UNKNOWN] and used.total() > sum(options.tiles):
            yield _fault("too-few", "tile-set")

    def _turn_faults(self, state: State) -> Iterator[BadInput]:
        if self.player not in range(len(state.hands)):
            yield _fault("no-mover", "players", players=listed(narration.names(state)))
        elif state.lettered and not state.ending:
            name = NAMES[state.player]
            if self.player != state.player:
                yield _fault("wrong-mover", "number-next", name=name)
            if not state.hands[state.player]:
                yield _fault("needs-number", "number-next", name=name)
        elif state.pile and not any(state.hands) and not state.ending:
            yield _fault("no-numbers", "empty-hand")

    def _fitted_pile(self, state: State) -> tuple[int, ...]:
        held = Counter(number for hand in state.hands for number in hand)
        spare = Counter(dict(enumerate(state.unlaid))) - held
        wished = self.pile[: max(spare.total() - held[UNKNOWN], 0)]
        pile = []
        for number in wished:
            pile.append(number if spare[number] > 0 else UNKNOWN)
            spare[pile[-1]] -= 1
        if held[UNKNOWN]:
            return tuple(pile)
        rest = sorted(spare.elements())
        Random(0).shuffle(rest)
        return tuple(number or rest.pop() for number in pile)


def _extend(state: State, move: Move, last: bool, reasons: list[BadInput]) -> State:
    """The path with one more tile and its markers, whatever is wrong with them."""
    step, feeders, letter = state.step, state.feeders(state.step), is_letter(move.face)
    if letter and NAMES.index(move.face) >= len(state.hands):
        reasons.append(
            _fault("no-player", "players", step, face=move.face, players=len(state.hands))
        )
        return rules.lay(state, move.face, move.side)._replace(letters=state.letters)
    if not letter and move.face not in rules.NUMBERS:
        reasons.append(_fault("not-a-tile", "chain", step))
        return state
    if letter and state.lettered:
        reasons.append(_fault("two-letters", "number-next", step, face=move.face))
    if move.side not in rules.sides(state):
        facts = {"player": 0, "face": move.face, "step": step, "feeders": [t.step for t in feeders]}
        refused = Refused("must-turn" if feeders else "cannot-turn", "turn", facts)
        reasons.append(
            BadInput(narration.refusal(refused, state), place=f"Step {step}", rule="turn")
        )
        move = move._replace(side="")
    if letter:
        state = state._replace(player=NAMES.index(move.face))
    owed = len(feeders) if letter else 0
    state = rules.lay(state, *move)
    while True:
        ending = state.blocker(state.cell)
        if ending and last:
            counted = owed and state.options.blocked_markers == "count"
            return (rules.score(state, owed) if counted else state)._replace(ending=ending)
        if ending and state.options.on_table(state.path[-1].cell):
            reasons.append(_fault("crash", "crash", len(state.path), what=say(ending)))
        if not owed:
            return state if letter else state._replace(turn=state.turn + 1)
        state, owed = rules.lay(state, MARKER), owed - 1


def _fault(key: str, rule: str, step: int = 0, **facts: object) -> BadInput:
    return BadInput(say(f"draft-{key}", **facts), place=f"Step {step}" if step else "", rule=rule)
