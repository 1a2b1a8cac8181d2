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
from tutor.games.prometheus.words.refusals import refusal
from tutor.games.prometheus.words.wording import at_step, names
from tutor.language import _, listed, ngettext, phrase

_CRASHES = {
    Ending.PATH: phrase(
        "This arrow points at the path, but the path goes on. "
        "Turn another way, or end the path here."
    ),
    Ending.EDGE: phrase(
        "This arrow points at the table's edge, but the path goes on. "
        "Turn another way, or end the path here."
    ),
    Ending.OBSTACLE: phrase(
        "This arrow points at an obstacle, but the path goes on. "
        "Turn another way, or end the path here."
    ),
}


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
            cause = _(
                "There are {players} players, so there should be {players} hands, not {count}.",
                players=options.players,
                count=len(self.hands),
            )
            yield BadInput(cause, rule="hand")
        for name, hand, left in zip(NAMES, state.hands, state.letters, strict=False):
            if len(hand) > options.hand_size:
                cause = _(
                    "{name} holds {count} numbers, but a hand has at most {size}. Take some away.",
                    name=name,
                    count=len(hand),
                    size=options.hand_size,
                )
                yield BadInput(cause, rule="hand")
            if left < 0:
                cause = ngettext(
                    "{name} has laid {count} letter, but each player has only {letters}. "
                    "Take some away.",
                    "{name} has laid {count} letters, but each player has only {letters}. "
                    "Take some away.",
                    options.letters - left,
                    name=name,
                    letters=options.letters,
                )
                yield BadInput(cause, rule="hand")
        held = Counter(number for hand in state.hands for number in hand)
        used = held + Counter(int(tile.face) for tile in state.path if tile.trap)
        for number in sorted(used.keys() - {UNKNOWN}):
            copies = options.tiles[number] if 0 < number <= HIGHEST else 0
            if not copies:
                yield BadInput(
                    _("The tile set has no {face}. Change the tile, or the set.", face=number),
                    rule="tile-set",
                )
            elif used[number] > copies:
                cause = _(
                    "The table and the hands hold {count} of the number {face}, but the set has "
                    "only {copies}. Change some, or the set.",
                    count=used[number],
                    face=number,
                    copies=copies,
                )
                yield BadInput(cause, rule="tile-set")
        if held[UNKNOWN] and used.total() > sum(options.tiles):
            cause = _("The hands hold more numbers than the set has left. Take some away.")
            yield BadInput(cause, rule="tile-set")

    def _turn_faults(self, state: State) -> Iterator[BadInput]:
        if self.player not in range(len(state.hands)):
            cause = _(
                "The player to move should be one of {players}.", players=listed(names(state))
            )
            yield BadInput(cause, rule="players")
        elif state.lettered and not state.ending:
            name = NAMES[state.player]
            if self.player != state.player:
                cause = _(
                    "{name} has just laid a letter, so it is still {name}'s turn. "
                    "Make {name} the player to move, or add a number.",
                    name=name,
                )
                yield BadInput(cause, rule="number-next")
            if not state.hands[state.player]:
                cause = _(
                    "{name} has just laid a letter, and needs a number to follow it. "
                    "Give {name} one.",
                    name=name,
                )
                yield BadInput(cause, rule="number-next")
        elif state.pile and not any(state.hands) and not state.ending:
            cause = _(
                "Nobody holds a number, so nobody can move. "
                "Give someone a number, or empty the pile."
            )
            yield BadInput(cause, rule="empty-hand")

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
    step = state.step
    feeders = state.feeders(state.step)
    letter = is_letter(move.face)
    if letter and NAMES.index(move.face) >= len(state.hands):
        cause = _(
            "Letter {face} is not in this game, which has {players} players. "
            "Change the letter, or add players.",
            face=move.face,
            players=len(state.hands),
        )
        reasons.append(_fault(cause, "players", step))
        return rules.lay(state, move.face, move.side)._replace(letters=state.letters)
    if not letter and move.face not in rules.NUMBERS:
        cause = _("This is not a tile. Use a number or a player's letter.")
        reasons.append(_fault(cause, "chain", step))
        return state
    if letter and state.lettered:
        cause = _("A number must follow a letter. Put a number before this {face}.", face=move.face)
        reasons.append(_fault(cause, "number-next", step))
    if move.side not in rules.sides(state):
        facts = {"player": 0, "face": move.face, "step": step, "feeders": [t.step for t in feeders]}
        refused = Refused("must-turn" if feeders else "cannot-turn", "turn", facts)
        reasons.append(_fault(refusal(refused, state), "turn", step))
        move = move._replace(side="")
    if letter:
        state = state._replace(player=NAMES.index(move.face))
    owed = len(feeders) if letter else 0
    state = rules.lay(state, *move)
    while True:
        ending = state.blocker(state.cell)
        if ending and last:
            points = state.options.blocked_points(owed)
            return (rules.score(state, points) if points else state)._replace(ending=ending)
        if ending and state.options.on_table(state.path[-1].cell):
            reasons.append(_fault(str(_CRASHES[ending]), "crash", len(state.path)))
        if not owed:
            return state if letter else state._replace(turn=state.turn + 1)
        state, owed = rules.lay(state, MARKER), owed - 1


def _fault(cause: str, rule: str, step: int) -> BadInput:
    return BadInput(cause, place=at_step(step), rule=rule)
