"""Questions whose answer is the teacher's own, for the maths around the games."""

from typing import Annotated

from pydantic import Field, StringConstraints

from tutor.course.authoring import amounts
from tutor.course.tasks import Amount, Pick, WhereToLook, WorkedAnswer
from tutor.course.teaching import Kind
from tutor.errors import BadInput, placed
from tutor.kit import AnyTimeline
from tutor.language import _

SKILL = "free"
"""What their answers count toward, in place of any skill of the game."""
MOST_CHOICES, LONGEST_CHOICE = 6, 200

Explanation = Annotated[str, StringConstraints(strip_whitespace=True, max_length=1000)]
Choice = Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_CHOICE)]
Written = Annotated[str, Field(coerce_numbers_to_str=True, max_length=amounts.LONGEST)]


def number(timeline: AnyTimeline, *, answer: Written, explain: Explanation = "") -> Amount:
    with placed('"answer"'):
        right = amounts.read(answer)
    return Amount(prompt="", look=_look(), right=WorkedAnswer(str(right), explain))


def choice(
    timeline: AnyTimeline,
    *,
    choices: Annotated[list[Choice], Field(max_length=MOST_CHOICES)],
    answer: Choice,
    explain: Explanation = "",
) -> Pick:
    buttons = {str(key): text for key, text in enumerate(filter(None, choices), 1)}
    keys = {text: key for key, text in buttons.items()}
    if len(keys) < max(len(buttons), 2):
        raise BadInput(_("Give two or more choices, all different."), place='"choices"')
    if answer not in keys:
        raise BadInput(_("Say which choice is right."), place='"answer"')
    return Pick(prompt="", look=_look(), buttons=buttons, right=WorkedAnswer(keys[answer], explain))


def _look() -> WhereToLook:
    return WhereToLook(_("Read the question again, and check your working."))


KINDS: dict[str, Kind] = {"number": number, "choice": choice}
