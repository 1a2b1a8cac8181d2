"""A hand-in as a short code, and finding such codes in whatever text they arrive in.

A code is `OLYH`, its version, a number in base 24, and `Y`. The number's bytes are a 1, the tag of
the class and the assignment, the pupil's number, the minute of the last answer, a checksum of the
questions, the answers, and a CRC-32 of all that. It holds no name and no mark.
"""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Sequence
from functools import reduce
from itertools import accumulate
from struct import Struct
from typing import NamedTuple
from zlib import crc32

from tutor.classroom.at_home import link
from tutor.course.exercise import Exercise
from tutor.course.lesson import Lesson
from tutor.errors import BadInput, asking_to_update
from tutor.lab.links import DAMAGED
from tutor.language import _, number
from tutor.store.classroom.assigned_work import Assignment
from tutor.store.names import ALPHABET

MAX_CODES = 2_000
"""In one paste or file."""
MAX_NUMBER = 9_999
MAX_SIGNS = 20_000

_START = "OLYH"
_VERSION = "1"
_END = "Y"
# The alphabet has no O and no Y, so a code can be told from the words on either side of it.
_CODE = re.compile(f"{_START}([0-9])([{ALPHABET}]*)({_END}?)")
_HEAD = Struct(">B5sHIH")


class HandIn(NamedTuple):
    tag: str
    number: int
    minute: int
    """Since 1970, by the pupil's clock."""
    asked: int
    packed: bytes

    @classmethod
    def of(
        cls, work: Assignment, pupil: int, variant: Lesson, answers: Sequence[str], at: float
    ) -> "HandIn":
        packed = b"".join(map(_pack, variant.exercises, answers))
        return cls(link.tag_of(work), pupil, int(at // 60), _asked(variant), packed)

    @property
    def code(self) -> str:
        data = _HEAD.pack(1, bytes.fromhex(self.tag), *self[1:4]) + self.packed
        value, signs = int.from_bytes(data + crc32(data).to_bytes(4)), _END
        while value:
            value, digit = divmod(value, len(ALPHABET))
            signs = ALPHABET[digit] + signs
        return _grouped(_START + _VERSION + signs)

    def answers(self, variant: Lesson) -> list[str]:
        """Unpacks one for each exercise. Raises `BadInput` if they answer other questions."""
        if self.asked != _asked(variant):
            raise BadInput(link.other_version())
        packed = iter(self.packed)
        try:
            return [exercise.task.unpack(packed, exercise) for exercise in variant.exercises]
        except (StopIteration, IndexError, ValueError):
            raise BadInput(DAMAGED()) from None


class Found(NamedTuple):
    """What looks like a code."""

    line: int
    version: str
    signs: str
    is_ended: bool

    @property
    def beginning(self) -> str:
        return _grouped(_START + self.version + self.signs[:20])

    def read(self) -> HandIn:
        if self.version > _VERSION:
            raise BadInput(asking_to_update(_("It comes from a newer Olympus Tutor.")))
        digits = map(ALPHABET.index, self.signs[:MAX_SIGNS])
        value = reduce(lambda total, digit: total * len(ALPHABET) + digit, digits, 0)
        whole = value.to_bytes((value.bit_length() + 7) // 8)
        data, check = whole[:-4], int.from_bytes(whole[-4:])
        if not self.is_ended or len(data) < _HEAD.size or crc32(data) != check:
            raise BadInput(DAMAGED())
        _one, tag, pupil, minute, asked = _HEAD.unpack_from(data)
        return HandIn(tag.hex(), pupil, minute, asked, data[_HEAD.size :])


def look_for(text: str) -> list[Found]:
    """Lists the codes in a text. Case, line breaks and a mail's quote marks do not count."""
    lines = unicodedata.normalize("NFKC", text).upper().split("\n")
    signs = [re.sub("[^A-Z0-9]", "", line) for line in lines]
    ends = list(accumulate(map(len, signs)))
    return [
        Found(bisect_right(ends, code.start()) + 1, code[1], code[2], bool(code[3]))
        for code in _CODE.finditer("".join(signs))
    ]


def find(text: str) -> list[Found]:
    """Lists the codes in a text, and refuses a text with none or with too many."""
    found = look_for(text)
    if not found:
        raise BadInput(
            _("There is no hand-in code here. Each begins with {start}.", start=_START + _VERSION)
        )
    if len(found) > MAX_CODES:
        raise BadInput(_("Add at most {most} codes at a time.", most=number(MAX_CODES)))
    return found


def _grouped(signs: str) -> str:
    return "-".join(signs[start : start + 5] for start in range(0, len(signs), 5))


def _asked(variant: Lesson) -> int:
    """Sums up the questions and their usual answers, of which a code gives only places."""
    usual = " ".join(
        answer for exercise in variant.exercises for answer in exercise.task.usual(exercise)
    )
    return crc32(usual.encode(), link.checksum(variant)) & 0xFFFF


def _pack(exercise: Exercise, answer: str) -> bytes:
    return exercise.task.pack(answer, exercise)
