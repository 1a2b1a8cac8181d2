"""`olympus-tutor practice`: prints generated exercises."""

import json
import secrets
from typing import Annotated

import typer

from tutor import games
from tutor.cli._help import N_
from tutor.cli._language import Language
from tutor.course.exercise import Exercise
from tutor.course.practice import series
from tutor.course.teaching import Teaching
from tutor.errors import BadInput
from tutor.language import _, listed

MAX_COUNT = 1000

app = typer.Typer()


@app.command(
    "practice", help=N_("Print exercises for a skill, from easy to hard, with their answers.")
)
def practice(
    skill: Annotated[str, typer.Argument(help=N_("A rule's id, such as claim or trick."))],
    count: Annotated[int, typer.Option(help=N_("How many exercises."))] = 5,
    seed: Annotated[int | None, typer.Option(help=N_("The same seed gives the same ones."))] = None,
    as_json: Annotated[bool, typer.Option("--json", help=N_("Print JSON."))] = False,
    language: Language = None,
) -> None:
    if not 0 <= count <= MAX_COUNT:
        raise BadInput(
            _("Ask for at most {most} exercises, not {asked}.", most=MAX_COUNT, asked=count),
            place="--count",
        )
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
    print(_("Answers"))
    for number, exercise in enumerate(exercises, 1):
        print(f"{number}. {exercise.worked}")


def _find(typed: str) -> tuple[Teaching, str]:
    rule = typed.strip().lower().replace("_", "-")
    offers = []
    for game in games.NAMES:
        teaching = games.described(game).teaching()
        skill = teaching.skill_of(rule)
        if skill:
            return teaching, skill
        offers.append(
            _("{game} has {skills}.", game=teaching.kit.title, skills=listed(teaching.skills))
        )
    raise BadInput(" ".join([_('There is no skill "{skill}".', skill=typed[:40]), *offers]))


def _position(exercise: Exercise) -> list[str]:
    return list(exercise.kit.narrator.describe(exercise.view, exercise.task.spoilers))


def _choices(exercise: Exercise) -> list[str]:
    labels = "; ".join(map(exercise.label, exercise.task.choices))
    return [_("Choose from: {choices}", choices=labels)] if labels else []


def _item(exercise: Exercise) -> dict[str, object]:
    def shown(answer: str) -> int | str:
        return exercise.task.as_json(answer, exercise)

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
