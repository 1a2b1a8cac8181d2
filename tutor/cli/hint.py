"""`hint`: the coach's ranking of the moves in a position."""

import json
from typing import Annotated

import typer

from tutor import games
from tutor.cli._help import N_
from tutor.cli._language import Language
from tutor.coach.budget import Budget
from tutor.errors import BadInput
from tutor.games.opening import open_any
from tutor.language import _, percent

app = typer.Typer()

_LONGEST = 3600


def _decimal(typed: object) -> float:
    return float(str(typed).replace(",", "."))


@app.command(
    "hint",
    help=N_("Rank the moves, with reasons. The coach sees only what the player to move can see."),
)
def hint(
    source: Annotated[str, typer.Argument(metavar="CHAIN|FILE", help=N_("A chain, or a record."))],
    players: Annotated[
        int | None, typer.Option(metavar="N", help=N_("How many play a chain."))
    ] = None,
    hand: Annotated[
        str | None,
        typer.Option(
            metavar="DIGITS", help=N_("The mover's numbers. A chain's are otherwise dealt.")
        ),
    ] = None,
    player: Annotated[
        int | None,
        typer.Option(metavar="N", help=N_("Whose move, when both may: 0 or 1, as in a record.")),
    ] = None,
    seconds: Annotated[
        float, typer.Option(metavar="S", parser=_decimal, help=N_("How long to think."))
    ] = 1.0,
    seed: Annotated[int, typer.Option(metavar="N", help=N_("For the deal and the search."))] = 0,
    as_json: Annotated[bool, typer.Option("--json", help=N_("Print JSON, for scripts."))] = False,
    language: Language = None,
) -> None:
    if not 0 < seconds <= _LONGEST:
        raise BadInput(
            _("This should be more than 0 and at most {most}.", most=_LONGEST), place="--seconds"
        )
    kit, loaded = open_any(source, players)
    coach = games.coach(kit)
    timeline = kit.records.playable(loaded.timeline, seed)
    names = coach.names(timeline.state)
    if player is None:
        player = min(kit.game.movers(timeline.state), default=0)
    elif player not in range(len(names)):
        seats = ", ".join(
            _("{seat} is {name}", seat=seat, name=name) for seat, name in enumerate(names)
        )
        raise BadInput(
            _("Players are numbered as in a record: {seats}.", seats=seats), place="--player"
        )
    view = kit.game.view(timeline.state, player)
    notes = list(loaded.notes)
    if hand is not None and kit.game.movers(view):
        try:
            view = coach.strategy.holding(view, player, hand)
        except BadInput as fault:
            raise fault.within("--hand") from None
    elif timeline != loaded.timeline:
        notes.append(
            _(
                "No hand was given, so {name}'s was dealt. Give yours with --hand.",
                name=names[player],
            )
        )
    choices = coach.advise(view, player, Budget(seconds, seed=seed))
    chain = {"chain": kit.write_notation(timeline)} if kit.write_notation else {}
    if as_json:
        moves = [
            {"move": coach.strategy.written(view, player, choice.moves)}
            | {"win": round(choice.win, 4), "exact": choice.exact, "why": choice.why}
            | ({} if choice.share is None else {"share": round(choice.share, 4)})
            for choice in choices
        ]
        print(json.dumps({**chain, "player": player, "moves": moves, "notes": notes}, indent=2))
        return
    print(*chain.values(), *notes, _("Chances to win for {name}:", name=names[player]), sep="\n")
    for choice in choices:
        certainty = _("exact") if choice.exact else _("estimate")
        print(f"\n{percent(choice.win):>4} {certainty:8}  {choice.label}")
        print(f"{'':15}{choice.why}")
