"""`olympus-tutor puzzles`: prints proved puzzles."""

import json
import secrets
from typing import Annotated

import typer

from tutor import games
from tutor.cli._help import N_
from tutor.cli._language import Language
from tutor.course.exercise import Exercise
from tutor.course.puzzles import bank
from tutor.course.puzzles.finding import Found
from tutor.course.puzzles.puzzling import LEAD, LEVELS
from tutor.course.tasks import MakeMoves
from tutor.course.tasks.base import JOIN
from tutor.errors import BadInput
from tutor.language import _
from tutor.language.choice import ENGLISH, speaking

MAX_COUNT = 1000

app = typer.Typer()


@app.command("puzzles", help=N_("Print puzzles, from easy to hard, with their solutions."))
def puzzles(
    game: Annotated[str, typer.Argument(help=N_("The game: prometheus or pyramid."))],
    count: Annotated[int, typer.Option(help=N_("How many puzzles."))] = 5,
    level: Annotated[int | None, typer.Option(help=N_("Only this level, from 1 to 5."))] = None,
    seed: Annotated[int | None, typer.Option(help=N_("The same seed gives the same ones."))] = None,
    as_json: Annotated[bool, typer.Option("--json", help=N_("Print JSON."))] = False,
    language: Language = None,
) -> None:
    if not 0 <= count <= MAX_COUNT:
        cause = _("This should be from {least} to {most}.", least=0, most=MAX_COUNT)
        raise BadInput(cause, place="--count")
    if level is not None and level not in LEVELS:
        cause = _("This should be from {least} to {most}.", least=LEVELS[0], most=LEVELS[-1])
        raise BadInput(cause, place="--level")
    teaching = games.described(game.strip().lower()).teaching()
    seed = secrets.randbits(32) if seed is None else seed
    series = bank.series(bank.puzzling_of(teaching), count, level, seed)
    chosen = [(found, bank.puzzle(teaching, found)) for found in series]
    if as_json:
        print(json.dumps([_item(*pair) for pair in chosen], indent=2))
        return
    for number, (found, exercise) in enumerate(chosen, 1):
        heading = _("Level {level}", level=found.level)
        print(f"{number}. {heading}. {exercise.prompt}")
        for line in exercise.kit.narrator.describe(exercise.view, True):
            print(f"   {line}")
        print()
    print(_("Answers"))
    for number, (_found, exercise) in enumerate(chosen, 1):
        print(f"{number}. {_why(exercise)}")
        if len(exercise.solutions) > 1:
            others = "; ".join(map(exercise.label, exercise.solutions[1:]))
            print("   " + _("Also right: {answers}.", answers=others))


def _why(exercise: Exercise) -> str:
    return f"{exercise.teaching.titles[exercise.theme]}. {exercise.worked}"


def _item(found: Found, exercise: Exercise) -> dict[str, object]:
    task, kit = exercise.task, exercise.kit
    assert isinstance(task, MakeMoves)
    return {
        "record": kit.records.write(exercise.timeline),
        "player": _english_name(exercise, task.player),
        "goal": exercise.question.kind,
        "turns": 1 if found.turns == LEAD else found.turns,
        "solutions": [answer.split(JOIN) for answer in exercise.solutions],
        "theme": found.theme,
        "level": found.level,
        "why": _why(exercise),
    }


def _english_name(exercise: Exercise, player: int) -> str:
    """A program passes it on to `Match`, so it is the same in every language."""
    with speaking(ENGLISH):
        return exercise.kit.narrator.names(exercise.view)[player]
