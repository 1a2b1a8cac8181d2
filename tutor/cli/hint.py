"""`hint`: the coach's ranking of the moves in a position."""

import json
from typing import Annotated

import typer

from tutor import games
from tutor.coach.budget import Budget
from tutor.errors import BadInput
from tutor.games.opening import open_any

app = typer.Typer()

_LONGEST = 3600


@app.command("hint")
def hint(
    source: Annotated[str, typer.Argument(metavar="CHAIN|FILE", help="A chain, or a record.")],
    players: Annotated[int | None, typer.Option(metavar="N", help="How many play a chain.")] = None,
    hand: Annotated[
        str | None,
        typer.Option(metavar="DIGITS", help="The mover's numbers. A chain's are otherwise dealt."),
    ] = None,
    player: Annotated[
        int | None,
        typer.Option(metavar="N", help="Whose move, when both may: 0 or 1, as in a record."),
    ] = None,
    seconds: Annotated[float, typer.Option(metavar="S", help="How long to think.")] = 1.0,
    seed: Annotated[int, typer.Option(metavar="N", help="For the deal and the search.")] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")] = False,
) -> None:
    """Rank the moves, with reasons. The coach sees only what the player to move can see."""
    if not 0 < seconds <= _LONGEST:
        raise BadInput(f"This should be more than 0 and at most {_LONGEST}.", place="--seconds")
    kit, loaded = open_any(source, players)
    coach = games.coach(kit)
    timeline = kit.records.playable(loaded.timeline, seed)
    names = coach.names(timeline.state)
    if player is None:
        player = min(kit.game.movers(timeline.state), default=0)
    elif player not in range(len(names)):
        seats = ", ".join(f"{seat} is {name}" for seat, name in enumerate(names))
        raise BadInput(f"Players are numbered as in a record: {seats}.", place="--player")
    view = kit.game.view(timeline.state, player)
    notes = list(loaded.notes)
    if hand is not None and kit.game.movers(view):
        try:
            view = coach.strategy.holding(view, player, hand)
        except BadInput as fault:
            raise fault.within("--hand") from None
    elif timeline != loaded.timeline:
        notes.append(f"No hand was given, so {names[player]}'s was dealt. Give yours with --hand.")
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
    print(*chain.values(), *notes, f"Chances to win for {names[player]}:", sep="\n")
    for choice in choices:
        print(f"\n{choice.win:4.0%} {'exact' if choice.exact else 'estimate':8}  {choice.label}")
        print(f"{'':15}{choice.why}")
