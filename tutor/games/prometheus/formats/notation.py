"""Reading and writing chains, and filling in what they leave out."""

from collections.abc import Iterator
from itertools import pairwise

from tutor.engine.events import Refused
from tutor.engine.records import Loaded
from tutor.engine.timeline import Timeline
from tutor.errors import BadInput
from tutor.games.prometheus.formats.turns import OutOfSearch, SideSearch
from tutor.games.prometheus.formats.typed import TypedTile, read_tiles
from tutor.games.prometheus.rules import game as rules
from tutor.games.prometheus.rules.options import NAMES, read_options
from tutor.games.prometheus.rules.state import LEFT, RIGHT, STRAIGHT, Move, State, is_letter
from tutor.games.prometheus.words.refusals import refusal
from tutor.games.prometheus.words.wording import at_step, name_numbers
from tutor.language import _, listed, ngettext

Line = Timeline[State, Move]


class StepFault(BadInput):
    """A chain that can be read, but breaks a rule at one step."""

    step = 0


def read(text: str, players: int | None = None) -> Loaded[State, Move]:
    """A game under the usual options, with unknown hands."""
    if not read_tiles(text)[0]:
        raise _no_tiles()
    count = count_players(text) if players is None else players
    loaded = replay(State.from_stack(read_options({"players": count})), text)
    notes = (
        [
            _(
                "The chain does not say how many play. We took {count}, the fewest that fit.",
                count=count,
            )
        ]
        if players is None
        else []
    )
    return Loaded(loaded.timeline, (*notes, *loaded.notes))


def write(timeline: Line) -> str:
    return timeline.state.chain()


def count_players(text: str) -> int:
    """The smallest number that puts every letter on its owner's turn."""
    tiles = read_tiles(text)[0]
    _check_order(tiles)
    counts, turn = list(range(2, len(NAMES) + 1)), 0
    for tile in tiles:
        if not is_letter(tile.face):
            turn += 1
            continue
        counts = [count for count in counts if turn % count == NAMES.index(tile.face)]
        if not counts:
            cause = _(
                "Letter {name} is laid on turn {turn}, and no number of players from 2 to 6 puts "
                "it and every letter before it on its owner's turn. "
                "Look for a missing or extra number.",
                name=tile.face,
                turn=turn + 1,
            )
            raise _fault(cause, "players", tile.step)
    return counts[0]


def replay(start: State, text: str) -> Loaded[State, Move]:
    """Play a chain on from a position."""
    tiles, crash = read_tiles(text, start)
    line = Timeline.begin(rules, start)
    if crash and not tiles and not start.crashed:
        raise _no_tiles()
    if not tiles:
        return Loaded(line)
    _check_order(tiles)
    for tile in tiles:
        _check_written(tile, last=tile is tiles[-1])
    _check_supply(start, tiles)
    sides, problem = _choose_sides(start, tiles, crash)
    for tile in tiles:
        move = Move(tile.face, sides[tile.step - start.step])
        if problem and line.state.crashed:
            break
        try:
            line = line.play(line.state.player, move)
        except Refused as refused:
            raise _refusal(refused, line.state, tile.step) from None
    if problem:
        raise problem
    return Loaded(line, tuple(_notes(tiles, crash, line.state)))


def _fault(cause: str, rule: str, step: int) -> BadInput:
    fault = StepFault(cause, place=at_step(step), rule=rule)
    fault.step = step
    return fault


def _no_tiles() -> BadInput:
    return BadInput(
        _(
            "There is no tile in this chain. "
            "Type numbers and letters in the order they were laid, like 524A*."
        ),
        rule="chain",
    )


def _refusal(refused: Refused, state: State, step: int) -> BadInput:
    """Where the cure is to change the chain, and not to choose another move, it says so."""
    face, options = refused.facts["face"], state.options
    match refused.kind:
        case "not-in-set":
            cause = _(
                "The tile set has no {face}, only {numbers}. To play with other numbers, change "
                'the "tiles" option in a record, or the tile set in the lab.',
                face=face,
                numbers=listed(options.numbers),
            )
        case "none-left":
            cause = _(
                "The tile set has only {copies} of the number {face}, and all are laid. To play "
                'with more, change the "tiles" option in a record, or the tile set in the lab.',
                copies=options.tiles[int(face)],
                face=face,
            )
        case "not-your-letter":
            cause = _(
                "With {players} players this is {name}'s turn, so letter {face} cannot be laid. "
                "Check the number of players, or look for a missing number.",
                players=options.players,
                name=NAMES[state.player],
                face=face,
            )
        case "over":
            cause = _(
                "The game ended on step {last}, so no tile can follow. "
                "End the chain there, or check the number of players.",
                last=len(state.path),
            )
        case _:
            cause = refusal(refused, state)
    return _fault(cause, refused.rule, step)


def _check_order(tiles: list[TypedTile]) -> None:
    for before, tile in pairwise(tiles):
        if is_letter(before.face) and is_letter(tile.face):
            cause = _(
                "A number must follow a letter, but {name} comes straight after {first}. "
                "Put {first}'s number between them.",
                name=tile.face,
                first=before.face,
            )
            raise _fault(cause, "number-next", tile.step)


def _check_supply(start: State, tiles: list[TypedTile]) -> None:
    """Told before any search for sides, which would spend its whole budget on an endless chain."""
    left = list(start.unlaid)
    for tile in tiles:
        if number := rules.NUMBERS.get(tile.face):
            left[number] -= 1
            if left[number] < 0:
                kind = "none-left" if start.options.tiles[number] else "not-in-set"
                facts = {"player": start.player, "face": tile.face, "step": tile.step}
                raise _refusal(Refused(kind, "tile-set", facts), start, tile.step)


def _check_written(tile: TypedTile, last: bool) -> None:
    step = tile.step
    if tile.side and not tile.feeders:
        cause = _(
            "No number points at step {step}, so it is not a trap and cannot turn. "
            "Remove the {side}.",
            step=step,
            side=tile.side,
        )
        raise _fault(cause, "turn", step)
    if tile.stars and not is_letter(tile.face):
        cause = _(
            "Only a letter earns markers, and this tile is the number {face}. "
            "Remove the * after it.",
            face=tile.face,
        )
        raise _fault(cause, "claim", step)
    if tile.stars and not tile.feeders:
        cause = _(
            "No number points at step {step}, so it is not a trap and {name} earns no marker. "
            "Remove the *.",
            step=step,
            name=tile.face,
        )
        raise _fault(cause, "claim", step)
    if tile.stars > tile.earned or (0 < tile.stars < tile.earned and not last):
        raise _wrong_markers(tile)


def _wrong_markers(tile: TypedTile) -> BadInput:
    cause = ngettext(
        "{name} earns {count} marker here, not {written}, because only {feeders} points at step "
        "{step}. Write one *, or none to have it filled in.",
        "{name} earns {count} markers here, not {written}, because {feeders} point at step "
        "{step}. Write {count}, or none to have them filled in.",
        tile.earned,
        name=tile.face,
        written=tile.stars,
        feeders=name_numbers(tile.feeders),
        step=tile.step,
    )
    return _fault(cause, "claim", tile.step)


def _choose_sides(
    start: State, tiles: list[TypedTile], crash: bool
) -> tuple[list[str], BadInput | None]:
    """A side for each step, and the reason if they do not fit.

    Sides that do not fit are still played, so that a fault earlier in the chain is told first.
    """
    choices: list[tuple[str, ...]] = []
    for tile in tiles:
        choices.append((tile.side,) if tile.side or not tile.feeders else (LEFT, RIGHT))
        choices += [(STRAIGHT,)] * tile.earned
    fallback, last = [sides[0] for sides in choices], tiles[-1]
    if start.ending:
        return fallback, None
    written = len(choices) - last.earned + last.stars
    cut_short = 0 < last.stars < last.earned
    search = SideSearch(start, choices[:written] if crash else choices)
    try:
        sides = None if crash else search.run()
        if sides and cut_short:
            return sides, _wrong_markers(last)
        most = written if crash or last.stars else len(choices)
        sides = sides or search.run(crash_after=range(written, most + 1))
    except OutOfSearch:
        cause = _(
            "There are too many ways to take this chain's turns to try them all. Add < (left) or "
            "> (right) after some of the turning tiles, starting with the earliest."
        )
        return fallback, BadInput(cause, rule="turn")
    if sides:
        return sides, None
    if search.furthest < written:
        if (LEFT, RIGHT) in choices[: search.furthest]:
            cause = _(
                "No sides fit: whichever way the open turns go, the path crashes by this step, "
                "but the chain goes on. Check the tiles and sides before it."
            )
        else:
            cause = _(
                "The path crashes here, but the chain goes on. "
                "Change a < or > before it, or end the chain here with X."
            )
        return fallback, _fault(cause, "crash", start.step + search.furthest - 1)
    if not crash:
        return fallback, _wrong_markers(last)
    if last.stars < last.earned:
        cause = _(
            "The path cannot crash here. Markers just before X are taken as written, and this "
            "letter earns {count}. Add the markers that were laid, or remove the X.",
            count=last.earned,
        )
    else:
        cause = _(
            "The path cannot crash here: no way of taking its turns leaves this arrow pointing at "
            "the path, the edge or an obstacle. Remove the X, or check the tiles before it."
        )
    return fallback, _fault(cause, "crash", start.step + written - 1)


def _notes(tiles: list[TypedTile], crash: bool, end: State) -> Iterator[str]:
    turns = [tile.step for tile in tiles if tile.feeders and not tile.side]
    if len(turns) > 8:
        yield _(
            "The chain does not say which way {count} of its turns go, so we chose sides that fit.",
            count=len(turns),
        )
    elif turns:
        yield ngettext(
            "The chain does not say which way step {steps} turns, so we chose a side that fits.",
            "The chain does not say which way steps {steps} turn, so we chose sides that fit.",
            len(turns),
            steps=listed(turns),
        )
    claims = [t.step for t in tiles if t.earned and not t.stars and t.step < len(end.path)]
    if claims:
        yield ngettext(
            "We added the markers for the letter on step {steps}.",
            "We added the markers for the letters on steps {steps}.",
            len(claims),
            steps=listed(claims),
        )
    if end.crashed and not crash:
        yield _("The path crashes after step {step}, so we added the X.", step=len(end.path))
