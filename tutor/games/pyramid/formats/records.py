"""The Records protocol for the pyramid game."""

from collections.abc import Set
from itertools import groupby
from pathlib import Path
from random import Random

from tutor.engine.records import Loaded
from tutor.engine.timeline import Timeline
from tutor.files import Json
from tutor.games.pyramid.editor.draft import Draft
from tutor.games.pyramid.formats.deck_file import name_deck
from tutor.games.pyramid.formats.notation import move_keys, read_move, write_move
from tutor.games.pyramid.rules import game, magic
from tutor.games.pyramid.rules.options import Options, write_options
from tutor.games.pyramid.rules.scoring import tally_of
from tutor.games.pyramid.rules.state import (
    DECK,
    HAND,
    PLAYERS,
    Capture,
    Cards,
    Copy,
    Line,
    Magic,
    Move,
    Phase,
    Placed,
    Play,
    Pyramid,
    State,
)
from tutor.games.pyramid.rules.views import unseen

__all__ = [
    "options",
    "playable",
    "read",
    "read_move",
    "summary",
    "with_options",
    "write",
    "write_move",
]


def read(record: Json, folder: Path | None) -> Loaded[State, Move]:
    from tutor.games.pyramid.formats import (
        record_reader,  # Late, as a kernel that reads no record needs none.
    )

    return record_reader.read(record, folder)


def write(timeline: Line) -> dict[str, object]:
    start, state = timeline.start, timeline.state
    usual = write_options(Options())
    changed = {k: v for k, v in write_options(start.options).items() if v != usual.get(k)}
    rounds: list[list[dict[str, object]]] = []
    second_first: list[int] = []
    extras: dict[str, object] = {"second_first": second_first, "in_progress": [], "copies": {}}
    draft = Draft.of(start)
    begun = {}
    turns = (timeline.frames[first].event.turn for first in timeline.firsts)
    for turn, group in groupby(zip(turns, timeline.plies, strict=True), key=lambda pair: pair[0]):
        plies = [ply for _, ply in group]
        if turn == game.COPY_TURN:
            extras["copies"] = {m.copier: m.card for _, m in plies if isinstance(m, Copy)}
        elif turn == start.round and draft.is_midway:
            begun["rest_of_round"] = [[player, write_move(move)] for player, move in plies]
        elif turn == state.round and state.waiting and state.phase is not Phase.COPY:
            extras["in_progress"] = [[player, write_move(move)] for player, move in plies]
        else:
            rounds.append([{}, {}])
            second_first += [turn] if plies[0].player else []
            for player, move in plies:
                rounds[-1][player] |= {k: v for k, v in move_keys(move).items() if v != []}
    return {
        "format": _format_for(changed.keys(), draft),
        "game": "pyramid",
        "deck": name_deck(start.deck),
        **({"options": changed} if changed else {}),
        **_write_start(draft),
        **begun,
        "rounds": rounds,
        **{key: value for key, value in extras.items() if value},
    }


def _format_for(changed: Set[str], start: Draft) -> int:
    """The oldest format that holds a game, so that an older tutor opens whatever it can."""
    if "magic" in changed or start.is_midway:
        return 3
    return 2 if changed & {"names", "real"} else 1


def summary(timeline: Line) -> dict[str, object]:
    state = timeline.state
    result = game.result(state)
    tallies = {placed.card: tally_of(state, placed.card) for placed in sum(state.pyramids, ())}
    return {
        "over": result is not None,
        "scores": list(game.scores(state)),
        "tricks": list(state.tricks),
        "creatures": {
            card: {
                "base": worth.card.strength if worth else 0,
                "bonus": worth.bonus if worth else 0,
            }
            for card, worth in tallies.items()
        },
        "environments": dict(zip(state.environments, state.owners, strict=True)),
        "winner": result.winner if result else None,
    }


def options(state: State) -> dict[str, object]:
    return {**write_options(state.options), "deck": name_deck(state.deck)}


def with_options(start: State, options: Json) -> State:
    """A card that another deck lacks gives its place to one of that deck's new cards."""
    deck, rules = game.read_rules({"deck": name_deck(start.deck), **options})
    gone = [card for card in start.deck if card not in deck]
    heirs = dict(zip(gone, (card for card in deck if card not in start.deck), strict=True))
    draft = Draft.of(start)
    for card, heir in heirs.items():
        draft = draft.swap(card, heir)
    return draft._replace(deck=deck, options=rules).check()


def playable(timeline: Line, seed: int) -> Line:
    """A game from a real table gets a deal that fits: the winner always takes from deck 1."""
    start, state = timeline.start, timeline.state
    if not start.options.real:
        return timeline
    spare = unseen(state)
    Random(seed).shuffle(spare)
    played = (
        [m.card for p, m in timeline.plies if p == player and isinstance(m, Play)]
        for player in PLAYERS
    )
    one, other = (
        (*own, *(spare.pop() for _card in range(len(own), HAND + DECK))) for own in played
    )
    winners = (*state.tricks, *[0] * DECK)
    rounds = zip(one[HAND:], other[HAND:], winners, strict=False)
    taken = [(b, a) if won else (a, b) for a, b, won in rounds]
    left, right = zip(*taken, strict=True)
    dealt = start._replace(
        options=start.options._replace(real=False),
        hands=(one[:HAND], other[:HAND]),
        decks=(left, right),
    )
    line: Line = Timeline.begin(game, dealt)
    for ply in timeline.plies:
        line = line.play(*ply)
        while unseen_move := _unseen_move(line.state):
            line = line.play(line.state.todo[0].player, unseen_move)
    return line


def _unseen_move(state: State) -> Move | None:
    """A stand-in for a choice that a real table does not record, if the game waits for one."""
    if state.phase is Phase.CAPTURE:
        return Capture(int(state.todo[0].player != state.leader))
    return Magic() if state.phase is Phase.MAGIC and magic.trades(state) else None


def _write_start(draft: Draft) -> dict[str, object]:
    def pair(groups: tuple[Cards, Cards]) -> list[list[str]]:
        return [list(cards) for cards in groups]

    def lying(placed: Placed) -> dict[str, object]:
        extras = {"burned": bool(placed.burned), "copied": placed.copied}
        return {
            "card": placed.card,
            "at": list(placed.at),
            **{k: v for k, v in extras.items() if v},
        }

    def pyramid(cards: Pyramid) -> list[dict[str, object]]:
        return [lying(placed) for placed in cards]

    table = {
        "environments": list(draft.environments),
        "hands": pair(draft.hands),
        "decks": pair(draft.decks),
    }
    if draft.options.real:
        return {"setup": {**table, "hands": [[], []]}}
    if not (draft.spare or any(draft.pyramids) or draft.leader or draft.is_midway):
        return {"setup": table}
    owners = zip(draft.environments, draft.owners, strict=True)
    return {
        "start": {
            **table,
            "pyramids": [pyramid(cards) for cards in draft.pyramids],
            "owners": {card: owner for card, owner in owners if owner is not None},
            "last_trick": draft.leader,
            **({"round": _write_round(draft)} if draft.is_midway else {}),
        }
    }


def _write_round(draft: Draft) -> dict[str, object]:
    if any(draft.face_down):
        return {"face_down": [play and move_keys(play) for play in draft.face_down]}
    state = draft.preview()
    return {
        "to_do": [[task.phase.value, task.player] for task in state.todo[:-1]],
        "taken": state.taken,
        "just_burned": [
            placed.card
            for cards in state.pyramids
            for placed in cards
            if placed.burned == len(cards)
        ],
    }
