"""Prometheus in words. This module is the game's `Narrator`."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from tutor.engine.events import Event, Refused
from tutor.engine.narration import Sentences
from tutor.games.prometheus.rules.options import NAMES
from tutor.games.prometheus.rules.state import (
    LEFT,
    MARKER,
    RIGHT,
    SIDE_NAMES,
    STRAIGHT,
    UNKNOWN,
    Move,
    State,
    Tile,
    is_letter,
    stack_of,
)
from tutor.language import listed

say = Sentences(Path(__file__).with_name("sentences.toml"))

_DESCRIBED = 60
"""The text twin lists only the path's latest tiles."""


def names(view: State, /) -> list[str]:
    return list(NAMES[: view.options.players])


def named(numbers: Iterable[tuple[object, int]]) -> str:
    """Numbers with their steps: "the 4 on step 1 and the 3 on step 2"."""
    return listed(say("number-on-step", face=face, step=step) for face, step in numbers)


def name_tiles(tiles: Iterable[Tile]) -> str:
    return named((tile.face, tile.step) for tile in tiles)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def tell(event: Event, view: State, /) -> str:
    facts = _facts(event.facts, event.player, view)
    return " ".join(say(key, **(facts | more)) for key, more in _parts(event, view))


def _parts(event: Event, view: State) -> Iterator[tuple[str, dict[str, Any]]]:
    """The key of each sentence for an event, with the facts that only it needs."""
    facts, options = event.facts, view.options
    match event.kind:
        case "start" | "position":
            yield event.kind, {"players": listed(names(view)), "count": len(view.path)}
            if not view.ending:
                yield "starts" if event.kind == "start" else "to-move", {}
        case "trap":
            count = facts["number"]
            words = {"count": count, "word": say(f"word-{count}"), "a": say(f"a-{count}")}
            yield "trap-after-turn" if facts["turned"] else "trap", words
            if len(feeders := view.feeders(facts["trap"])) > 1:
                yield "trap-grows", {"count": len(feeders)}
        case "turn" if is_letter(facts["face"]):
            yield "turn-letter", {}
        case "turn":
            yield "turn-number", {}
            yield "turn-no-points", {}
        case "block":
            yield "block", {}
            if feeders := view.feeders(view.step):
                yield "block-own-trap", {"count": len(feeders), "trap": view.step}
            else:
                yield "block-shifts", {}
        case "marker":
            source = "spare" if facts["spare"] else "pile"
            yield f"marker-{source}", {"count": facts["of"]}
            yield "score-now", {"count": view.scores[view.player]}
        case "crash":
            yield f"crash-{facts['ending']}", {}
        case "blocked":
            yield f"blocked-{options.blocked_markers}", {}
        case "draw":
            drawn = event.secret.get("drawn", (UNKNOWN,))
            shown = listed(say(f"a-{number}") for number in drawn if number)
            yield "draw" if UNKNOWN in drawn else "draw-seen", {"drawn": shown}
            yield "pile-left", {"count": len(view.pile)}
        case "no-draw":
            yield "no-draw", {"count": len(view.hands[event.player or 0])}
        case "winner":
            others = [p for p in range(options.players) if p != event.player]
            yield "winner", {"others": _scores(view, others)}
        case "tie-break":
            yield "tie-break", {"tied": listed(NAMES[player] for player in facts["tied"])}
        case kind:
            yield kind, {}


def heading(event: Event, view: State, /) -> str:
    if event.kind in ("winner", "tie-break", "no-score"):
        return say("heading-end")
    if event.player is None:
        return say("heading-start")
    return say("heading-turn", turn=event.turn, name=NAMES[event.player])


def refusal(refused: Refused, view: State, /) -> str:
    return say(f"refused-{refused.kind}", **refusal_facts(refused, view))


def refusal_facts(refused: Refused, view: State) -> dict[str, Any]:
    face, options = refused.facts["face"], view.options
    return _facts(refused.facts, refused.facts["player"], view) | {
        "numbers": listed(sorted(set(stack_of(options.tiles)))),
        "copies": options.tiles[int(face)] if refused.kind == "none-left" else 0,
        "players": options.players,
        "last": len(view.path),
    }


def label(view: State, player: int, move: Move, /) -> str:
    kind = "letter" if is_letter(move.face) else "number"
    key = f"label-{kind}-turn" if move.side else f"label-{kind}"
    return say(key, face=move.face, side=SIDE_NAMES.get(move.side, move.side))


def tile_label(tile: Tile) -> str:
    kind = "marker" if tile.face == MARKER else "number" if tile.trap else "letter"
    key = f"tile-{kind}-turn" if tile.side else f"tile-{kind}"
    owner = "" if tile.owner is None else NAMES[tile.owner]
    return say(key, step=tile.step, face=tile.face, name=owner, side=SIDE_NAMES[tile.side])


def coming_label(view: State, step: int, traps: Mapping[int, int]) -> str:
    key = "trap" if step in traps else "next" if step == view.step else "coming"
    return say(f"step-{key}", step=step, count=traps.get(step))


def describe(view: State, spoilers: bool, /) -> list[str]:
    shown = view.path[-_DESCRIBED:]
    lines = [say("twin-path", count=len(view.path), shown=len(shown))]
    lines += [f"{tile_label(tile)}." for tile in shown]
    if view.crashed:
        lines.append(say(f"twin-crash-{view.ending}"))
    elif not view.ending:
        lines.append(say("twin-next", step=view.step, name=NAMES[view.player]))
        lines += [_room(view, side) for side in (STRAIGHT, LEFT, RIGHT)]
    if spoilers and not view.ending:
        lines += [
            say("twin-trap", step=step, count=len(feeders), feeders=name_tiles(feeders))
            for step, feeders in view.traps().items()
        ]
    lines += [holdings(view, player) for player in range(view.options.players)]
    lines.append(say("twin-pile", count=len(view.pile)))
    if spoilers:
        lines.append(say("twin-scores", scores=_scores(view, range(len(view.scores)))))
    return lines


def holdings(view: State, player: int) -> str:
    hand, letters = view.hands[player], say("twin-letters", count=view.letters[player])
    key = "twin-hidden-hand" if UNKNOWN in hand or not hand else "twin-hand"
    return say(key, name=NAMES[player], count=len(hand), hand=listed(hand), letters=letters)


def _room(view: State, side: str) -> str:
    """What a sighted player sees from the next cell: how far it is to whatever is in the way."""
    free, blocker = view.room(side)
    return say("twin-room", count=free, way=say(f"way-{SIDE_NAMES[side]}"), what=say(blocker))


def _scores(view: State, players: Iterable[int]) -> str:
    return listed(say("has", name=NAMES[p], points=view.scores[p]) for p in players)


def _facts(given: Any, player: int | None, view: State) -> dict[str, Any]:
    feeders = [view.path[step - 1] for step in given.get("feeders", ())]
    name = NAMES[player] if player in range(len(NAMES)) else str(player)  # type: ignore[index]
    facts = {"count": len(feeders), **given, "name": name, "mover": NAMES[view.player]}
    return facts | {"feeders": name_tiles(feeders), "Feeders": capital(name_tiles(feeders))}
