"""`olympus-tutor practice`: prints generated exercises."""

import json
import secrets
from typing import Annotated, Any

import typer

from tutor import games
from tutor.course.exercise import Exercise
from tutor.course.practice import series
from tutor.course.tasks import Number, Pick, PickAll
from tutor.course.teaching import Teaching
from tutor.errors import BadInput
from tutor.language import listed

MAX_COUNT = 1000

app = typer.Typer()


@app.command("practice")
def practice(
    skill: Annotated[str, typer.Argument(help="A rule's id, such as claim or trick.")],
    count: Annotated[int, typer.Option(help="How many exercises.")] = 5,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same ones.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Print exercises for a skill, from easy to hard, with their answers."""
    if not 0 <= count <= MAX_COUNT:
        raise BadInput(f"Ask for at most {MAX_COUNT} exercises, not {count}.", place="--count")
    teaching, skill = _find(skill)
    exercises = series(teaching, skill, count, secrets.randbits(32) if seed is None else seed)
    if as_json:
        print(json.dumps([_item(exercise) for exercise in exercises], indent=2))
        return
    for number, exercise in enumerate(exercises, 1):
        print(f"{number}. {exercise.prompt}")
        for line in [*_position(exercise), *_choices(exercise)]:
            print(f"   {line}")
        print()
    print("Answers")
    for number, exercise in enumerate(exercises, 1):
        print(f"{number}. {exercise.worked}")


def _find(typed: str) -> tuple[Teaching, str]:
    rule = typed.strip().lower().replace("_", "-")
    offers = []
    for game in games.NAMES:
        teaching = games.described(game).teaching()
        if skill := teaching.skill_of(rule):
            return teaching, skill
        offers.append(f"{teaching.kit.title} has {listed(teaching.skills)}.")
    raise BadInput(f'There is no skill "{typed[:40]}". {" ".join(offers)}')


def _position(exercise: Exercise) -> list[str]:
    return list(exercise.kit.narrator.describe(exercise.view, exercise.task.spoilers))


def _choices(exercise: Exercise) -> list[str]:
    task = exercise.task
    if not isinstance(task, Pick | PickAll):
        return []
    names = [*task.regions, *(task.buttons if isinstance(task, Pick) else ())]
    return [f"Choose from: {'; '.join(map(exercise.label, names))}"]


def _item(exercise: Exercise) -> dict[str, Any]:
    def shown(answer: str) -> int | str:
        return int(answer) if isinstance(exercise.task, Number) else exercise.label(answer)

    return {
        "ref": exercise.ref,
        "question": exercise.prompt,
        "position": _position(exercise),
        "answer": shown(exercise.key.answer),
        "why": exercise.key.says,
        "misreadings": {
            name: shown(next(iter(exercise.beliefs[name]))) for name in exercise.exposes
        },
        **exercise.teaching.details(exercise.question),
    }
