"""Questions whose answer is the teacher's own, for the maths around the games."""

import re
from typing import Annotated
from unicodedata import normalize

from pydantic import Field, StringConstraints

from tutor.course.authoring import amounts
from tutor.course.tasks import Amount, Pick, WhereToLook, WorkedAnswer
from tutor.course.teaching import Kind
from tutor.errors import BadInput, placed
from tutor.files import Json
from tutor.kit import AnyTimeline
from tutor.language import _

SKILL = "free"
"""What their answers count toward, in place of any skill of the game."""
MOST_CHOICES = 6
LONGEST_CHOICE = 200

Explanation = Annotated[str, StringConstraints(strip_whitespace=True, max_length=1000)]
Choice = Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_CHOICE)]
Written = Annotated[str, Field(coerce_numbers_to_str=True, max_length=amounts.LONGEST)]
Places = Annotated[int, Field(ge=0, le=amounts.MOST_PLACES)]

UNCLEAR = "unclear"
"""The key that flags a step whose answer may be read in two ways. Such a question waits."""
_FIRST_EDITORS_ID = re.compile(r"q[0-9a-f]{8}")
"""The editor of the released tutor gave such ids, and in it a comma was the decimal mark."""


def number(
    timeline: AnyTimeline,
    *,
    answer: Written,
    places: Places | None = None,
    explain: Explanation = "",
) -> Amount:
    with placed('"answer"'):
        key = amounts.key_spelling(answer)
    if places is not None:
        key = key.rounded(places)
    right = WorkedAnswer(str(key.value), explain)
    return Amount(prompt="", look=_look(), right=right, key=key, places=places)


def flag_unclear(step: Json) -> Json:
    """Flags a step that someone wrote by hand, if its key has a comma that may mark thousands."""
    if step.get("ask") != "number" or _FIRST_EDITORS_ID.fullmatch(str(step.get("id"))):
        return step
    return {**step, UNCLEAR: True} if amounts.readings(str(step.get("answer")), ",") else step


def readings_of(step: Json) -> amounts.Readings | None:
    """Both readings of a step's key, if its teacher has yet to say which is meant."""
    return amounts.readings(str(step.get("answer")), ".,") if step.get(UNCLEAR) else None


def unclear_key(written: object, readings: amounts.Readings) -> BadInput:
    cause = _(
        "{written} may mean {thousands} or {decimal}. Write the one that you mean.",
        written=written,
        **readings._asdict(),
    )
    return BadInput(cause, place='"answer"')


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
    # A lesson's accents stay as its file spells them, since stored answers know it by its text.
    composed = {normalize("NFC", text): key for text, key in keys.items()}
    right = keys.get(answer) or composed.get(normalize("NFC", answer))
    if right is None:
        raise BadInput(_("Say which choice is right."), place='"answer"')
    return Pick(prompt="", look=_look(), buttons=buttons, right=WorkedAnswer(right, explain))


def _look() -> WhereToLook:
    return WhereToLook(_("Read the question again, and check your working."))


KINDS: dict[str, Kind] = {"number": number, "choice": choice}
