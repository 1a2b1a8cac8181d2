"""Saved games. This module is the game's `Records`."""

import re
from collections import Counter
from pathlib import Path
from random import Random

from tutor.engine.records import Loaded
from tutor.engine.timeline import Timeline
from tutor.errors import BadInput
from tutor.files import Json, check_format
from tutor.games.prometheus.editor.draft import Draft
from tutor.games.prometheus.formats import notation
from tutor.games.prometheus.formats.notation import Line
from tutor.games.prometheus.formats.typed import read_tiles
from tutor.games.prometheus.rules import game as rules
from tutor.games.prometheus.rules.options import (
    HIGHEST,
    NAMES,
    RULES,
    Options,
    is_whole,
    read_options,
    write_options,
)
from tutor.games.prometheus.rules.state import MARKER, UNKNOWN, Move, State, stack_of
from tutor.language import _, listed, ngettext

FORMAT = 2
"""It adds the names and the real table. A game with neither is still written in format 1."""
_KEYS = ("format", "game", "options", "start", "hands", "pile", "chain")


def read(record: Json, folder: Path | None = None, /) -> Loaded[State, Move]:
    check_format(record, FORMAT)
    _check_keys(record, _KEYS)
    for key, values in (("format", (1, FORMAT)), ("game", ("prometheus",))):
        if record.get(key, values[0]) not in values:
            raise BadInput(_("This should be {value}.", value=values[0]), place=f'"{key}"')
    chain, given = _text(record, "chain"), record.get("options", {})
    hands = record.get("hands")
    if hands is not None and not isinstance(hands, list):
        raise BadInput(_("This should be a list with a hand for each player."), place='"hands"')
    if isinstance(given, dict) and "players" not in given and (hands or "start" not in record):
        given = {**given, "players": len(hands) if hands else notation.count_players(chain)}
    chosen = read_options(given)
    fresh = State.from_stack(chosen)
    held = fresh.hands if hands is None else tuple(_numbers(hand, '"hands"') for hand in hands)
    pile = _numbers(record["pile"], '"pile"') if "pile" in record else fresh.pile
    if "start" in record:
        start = _read_start(record["start"], Draft(chosen, (), held, pile), "pile" in record)
    else:
        _check_deal(chosen, held, pile)
        start = State.dealt(chosen, held, pile)
    try:
        return notation.replay(start, chain)
    except BadInput as fault:
        raise fault.within('"chain"') from None


def write(timeline: Line, /) -> dict[str, object]:
    start = timeline.start
    chosen = options(start)
    version = 1 if chosen.keys() == RULES.keys() else FORMAT
    record: dict[str, object] = {"format": version, "game": "prometheus", "options": chosen}
    if _is_edited(start):
        record["start"] = {"chain": start.chain(), "player": NAMES[start.player]}
    if start != State.from_stack(start.options):
        record["hands"] = [[number or None for number in hand] for hand in start.hands]
        record["pile"] = [number or None for number in start.pile]
    return record | {"chain": timeline.state.chain(start.step)}


def summary(timeline: Line, /) -> dict[str, object]:
    state = timeline.state
    result = rules.result(state)
    return {
        "players": state.options.players,
        "chain": state.chain(),
        "scores": dict(zip(NAMES, state.scores, strict=False)),
        "turns": [tile.step for tile in state.path if tile.side],
        "over": result is not None,
        "ending": state.ending.value if state.ending else None,
        "winner": None if result is None or result.winner is None else NAMES[result.winner],
    }


def write_move(move: Move, /) -> str:
    return str(move)


def read_move(text: str, /) -> Move:
    tiles = read_tiles(text)[0]
    if len(tiles) != 1:
        raise BadInput(
            _("A move is one tile, with < or > if it turns, like 4 or B<."), rule="chain"
        )
    return Move(tiles[0].face, tiles[0].side)


def options(state: State, /) -> dict[str, object]:
    return write_options(state.options)


def with_options(start: State, changes: Json, /) -> State:
    chosen = read_options({**options(start), **changes})
    if _is_edited(start):
        hands = (*start.hands, *[()] * len(NAMES))[: chosen.players]
        return Draft.of(start)._replace(options=chosen, hands=hands).checked()
    if not any(map(any, start.hands)):
        return State.from_stack(chosen)
    spare = Counter(stack_of(chosen.tiles))

    def kept(numbers: tuple[int, ...]) -> list[int]:
        found = []
        for number in numbers:
            if spare[number] > 0:
                spare[number] -= 1
                found.append(number)
        return found

    old = (*start.hands, *[()] * len(NAMES))[: chosen.players]
    dealt, pile = [kept(hand[: chosen.hand_size]) for hand in old], kept(start.pile)
    rest = sorted(spare.elements())
    Random(0).shuffle(rest)
    # Hands are filled from the bottom, so that the draws stay as they were for as long as can be.
    pile += rest
    for hand in dealt:
        hand += [pile.pop() for _tile in range(chosen.hand_size - len(hand))]
    return State.dealt(chosen, dealt, pile)


def playable(timeline: Line, seed: int, /) -> Line:
    """Follows each unknown tile from the deal to where it was laid, and deals the rest."""
    start = timeline.start
    stack = [*(number for hand in start.hands for number in hand), *start.pile]
    if UNKNOWN not in stack:
        return timeline
    places = iter(range(len(stack)))
    dealt = [[next(places) for _tile in hand] for hand in start.hands]
    hands, pile = [list(hand) for hand in dealt], list(places)
    top = len(stack) - len(pile)
    for event, _state in timeline.frames:
        hand = hands[event.player or 0]
        if event.kind == "trap":
            number = event.facts["number"]
            held = [stack[place] for place in hand]
            stack[hand.pop(held.index(number if number in held else UNKNOWN))] = number
        elif event.kind == "draw":
            hand += [pile.pop(0) for _tile in range(event.facts["count"])]
        elif event.kind == "marker":
            del pile[:1]
    known = start._replace(
        hands=tuple(tuple(stack[place] for place in hand) for hand in dealt),
        pile=tuple(stack[top:]),
    )
    line = Timeline.begin(rules, rules.sample(known, Random(seed)))
    for player, move in timeline.plies:
        line = line.play(player, move)
    return line


def _is_edited(start: State) -> bool:
    blank = rules.view(start, len(NAMES))  # A seat that nobody has, so every hand is hidden.
    return blank != State.from_stack(start.options)


def _read_start(start: object, draft: Draft, has_pile: bool) -> State:
    try:
        if not isinstance(start, dict):
            example = '{"chain": "524", "player": "B"}'
            raise BadInput(_("This should be written like {example}.", example=example))
        _check_keys(start, ("chain", "player"))
        player = _text(start, "player").strip().upper() or "A"
        if not re.fullmatch(f"[{NAMES}]", player):
            raise BadInput(_("This should be a player's letter."), place='"player"')
        written = read_tiles(_text(start, "chain"))[0]
        tiles = tuple(Move(tile.face, tile.side) for tile in written)
        state = draft._replace(tiles=tiles, player=NAMES.index(player)).checked()
    except BadInput as fault:
        raise fault.within('"start"') from None
    pairs = zip(draft.pile, state.pile, strict=False)
    if has_pile and (len(state.pile) < len(draft.pile) or any(a and a != b for a, b in pairs)):
        cause = _("It holds numbers that the tile set does not have left.")
        raise BadInput(cause, place='"pile"', rule="tile-set")
    if sum(tile.stars for tile in written) > state.chain().count(MARKER):
        cause = _("It has too many markers. It should be {chain}.", chain=state.chain())
        raise BadInput(cause, place='"start"', rule="claim")
    return state


def _check_deal(chosen: Options, hands: tuple[tuple[int, ...], ...], pile: tuple[int, ...]) -> None:
    if len(hands) != chosen.players:
        cause = _(
            "There should be {players} hands, one for each player, not {hands}.",
            players=chosen.players,
            hands=len(hands),
        )
        raise BadInput(cause, place='"hands"', rule="hand")
    for name, hand in zip(NAMES, hands, strict=False):
        if len(hand) != chosen.hand_size:
            cause = ngettext(
                "{name} should be dealt {count} number, not {dealt}.",
                "{name} should be dealt {count} numbers, not {dealt}.",
                chosen.hand_size,
                name=name,
                dealt=len(hand),
            )
            raise BadInput(cause, place='"hands"', rule="hand")
    found = Counter(pile) + Counter(number for hand in hands for number in hand)
    for number in range(1, HIGHEST + 1):
        copies = chosen.tiles[number]
        if found[number] > copies or (found[number] < copies and not found[UNKNOWN]):
            raise BadInput(
                _(
                    "They hold {held} of the number {face}, but the tile set has {copies}. "
                    'List every tile once, or change the "tiles" option.',
                    held=found[number],
                    face=number,
                    copies=copies,
                ),
                place=listed(('"hands"', '"pile"')),
                rule="tile-set",
            )
    if found.total() != sum(chosen.tiles):
        cause = ngettext(
            "It should hold {count} number, not {held}.",
            "It should hold {count} numbers, not {held}.",
            len(State.from_stack(chosen).pile),
            held=len(pile),
        )
        raise BadInput(cause, place='"pile"', rule="tile-set")


def _check_keys(data: Json, keys: tuple[str, ...]) -> None:
    for key in data:
        if key not in keys:
            cause = _("There is no such key. There are {keys}.", keys=listed(keys))
            raise BadInput(cause, place=f'"{str(key)[:40]}"')


def _text(data: Json, key: str) -> str:
    value = data.get(key, "")
    if is_whole(value) or isinstance(value, str):
        return str(value)
    raise BadInput(_("This should be text, in quotes."), place=f'"{key}"')


def _numbers(value: object, place: str) -> tuple[int, ...]:
    """A list of tiles, with null for one that is unknown."""
    if isinstance(value, list) and all(
        number is None or (is_whole(number) and 0 < number <= HIGHEST) for number in value
    ):
        return tuple(number or UNKNOWN for number in value)
    raise BadInput(
        _("This should list numbers from 1 to {most}.", most=HIGHEST), place=place, rule="tile-set"
    )
