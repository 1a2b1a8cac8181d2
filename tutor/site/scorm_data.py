"""A pupil's work on a hosted lesson, as the text that SCORM's `cmi.suspend_data` keeps."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from tutor import files
from tutor.files import Json
from tutor.lab import links

FORMAT = 1
MAX_LENGTH = 4095
"""SCORM keeps 4,096 characters, and scorm.js may add one."""
MAX_QUESTIONS = 100
"""The longest first answers to so many always fit."""


class Suspended(BaseModel):
    format: Literal[1] = 1
    asks: int
    """The checksum of the lesson's questions."""
    step: int = Field(ge=0)
    answers: list[Annotated[list[str], Field(max_length=2)]]
    """For each question, the first answer and any later one that solved it."""
    games: dict[str, list[tuple[int, str]]] = Field(default_factory=dict)
    """The moves of each guided game, by its step."""
    done: bool = False


def write(work: Suspended) -> str:
    """Packs a pupil's work into the text that a platform keeps.

    What does not fit is left out: other steps' games, then this one's, then later answers.
    """
    now = {step: moves for step, moves in work.games.items() if step == str(work.step)}
    firsts = [given[:1] for given in work.answers]
    cuts: list[Json] = [{}, {"games": now}, {"games": {}}, {"games": {}, "answers": firsts}]
    for less in cuts:
        text = links.pack({**work.model_dump(), **less})
        if len(text) <= MAX_LENGTH:
            break
    return text


def read(text: str) -> Suspended:
    data = links.unpack(text)
    files.check_format(data, FORMAT)
    return files.validate(Suspended, data)
