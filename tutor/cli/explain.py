"""`explain`: a game, event by event."""

import json
from collections.abc import Iterator
from typing import Annotated

import typer

from tutor.cli._help import N_
from tutor.cli._language import Language
from tutor.engine.events import Onlooker
from tutor.games.opening import open_any
from tutor.kit import AnyKit, AnyTimeline

app = typer.Typer()


@app.command("explain", help=N_("Explain a game, event by event."))
def explain(
    game: Annotated[str, typer.Argument(metavar="CHAIN|FILE", help=N_("A chain, or a file."))],
    players: Annotated[int | None, typer.Option(help=N_("How many played a chain."))] = None,
    as_json: Annotated[bool, typer.Option("--json", help=N_("Print JSON."))] = False,
    language: Language = None,
) -> None:
    kit, loaded = open_any(game, players)
    if as_json:
        events = list(_events(kit, loaded.timeline))
        summary = kit.records.summary(loaded.timeline)
        print(json.dumps({**summary, "notes": list(loaded.notes), "events": events}, indent=2))
    else:
        print(*loaded.notes, kit.transcript(loaded.timeline), sep="\n\n")


def _events(kit: AnyKit, timeline: AnyTimeline) -> Iterator[dict[str, object]]:
    for event, view in timeline.all_seen(Onlooker.OPEN_HANDS):
        yield {
            "kind": event.kind,
            "rule": event.rule,
            "text": kit.narrator.tell(event, view),
            "player": event.player,
            "points": event.points,
            "ruling": any(rule.is_ruling for rule in kit.rules_of(event)),
        }
