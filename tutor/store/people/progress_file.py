"""One person's own work as a file, and taking such a file in beside what they have.

The file is JSON: `olympus`, `format`, and `work`, which is base64 of zlib of lines of JSON. Each
line is an attempt or a document. The file names nobody.
"""

import base64
import json
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from hashlib import sha256
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from tutor import files, games
from tutor.errors import BadInput
from tutor.files import Json
from tutor.files.compression import inflate
from tutor.language import _, number
from tutor.store import names
from tutor.store.database import Store
from tutor.store.people import attempts, course_places, documents
from tutor.store.people.attempts import Attempt
from tutor.store.people.course_places import Course

FORMAT = 1
MAX_UNPACKED = 20 * 2**20
MAX_ATTEMPTS = 50_000
"""That loading may bring one person to."""

MAX_VALUES = 2_500_000
"""In all its JSON, as each takes far more memory than its text."""
MAX_KINDS = 50
"""Of documents that loading may bring one person to."""
_MAX_COURSES = 100

_NOT_CARRIED = ("teaching",)
"""Every other kind of document is someone's own work, and goes into their file."""
_MARKED = ("assignment", "poll", "sent")
"""The contexts, and the places, of the work that a class counts."""

_Text = Annotated[str, Field(max_length=1000, pattern=r"^[^\x00]*$")]
_Count = Annotated[int, Field(ge=0, le=10**9)]
_Time = Annotated[float, Field(gt=0, le=10**10)]


class _Notebook(BaseModel):
    rule: _Text
    step: dict[str, Any]


class _Details(BaseModel):
    """What a teacher's pages read must have its shape, whatever a pupil's file says."""

    model_config = ConfigDict(extra="allow")
    lesson_copy: _Text | None = None
    run: _Count = 0
    asked: _Text | None = None
    held: _Text | None = None
    misreadings: list[_Text] | None = None
    doubted: list[_Text] | None = None
    exposes: list[_Text] | None = None
    findings: list[_Text] | None = None
    notebook: _Notebook | None = None


class _Attempt(BaseModel):
    key: _Text
    game: _Text
    exercise: _Text
    skill: _Text
    answer: _Text
    right: bool
    hints: _Count
    misreading: _Text | None
    context: _Text
    details: _Details
    at: _Time


class _Place(BaseModel):
    model_config = ConfigDict(extra="allow")
    run: _Count | None = None
    step: _Count | None = None
    stars: Annotated[int, Field(ge=0, le=3)] | None = None
    ref: _Text | None = None
    hints: dict[_Text, _Count] | None = None
    games: dict[_Text, list[tuple[int, _Text]]] | None = None
    revealed: _Count | None = None
    back: _Text | None = None


class _Course(BaseModel):
    format: Literal[1]
    lesson: _Text = ""
    places: dict[_Text, _Place]


class _Document(BaseModel):
    kind: Annotated[str, Field(pattern=r"^[\w /-]{1,60}$")]
    name: _Text
    saved: _Time
    body: dict[str, Any]


class Loaded(NamedTuple):
    """How much was new."""

    answers: int
    saved: int
    """Games, studies and decks."""
    courses: int
    """Those in which the file was further on."""


def write(store: Store, person_id: str) -> bytes:
    with store.reading():
        made = attempts.of_person(store, person_id)
        lines: list[Json] = [{"attempt": asdict(attempt)} for attempt in made]
        for kind, document in _own_documents(store, person_id):
            lines.append({"document": {"kind": kind, **asdict(document)}})
    text = "\n".join(json.dumps(line, separators=(",", ":")) for line in lines).encode()
    work = base64.b64encode(zlib.compress(text)).decode()
    data = json.dumps({"olympus": "progress", "format": FORMAT, "work": work}, indent=1).encode()
    if len(text) > MAX_UNPACKED or len(data) > files.MAX_BYTES or _values_in(text) > MAX_VALUES:
        raise BadInput(_("This is too much for one file. Delete some studies or decks first."))
    return data


def load(store: Store, person_id: str, data: bytes) -> Loaded:
    """Takes in all of a file or nothing. Nothing that is there is lost, or added twice."""
    made: list[Attempt] = []
    kept: list[_Document] = []
    courses: list[tuple[str, Course]] = []
    for line in _lines(data):
        if "attempt" in line:
            read = files.validate(_Attempt, line["attempt"])
            details = read.details.model_dump(exclude_none=True)
            if read.game in games.NAMES:
                made.append(replace(Attempt(**read.model_dump()), details=details))
            continue
        document = files.validate(_Document, line.get("document"))
        game = document.name.partition(" ")[0]
        if document.kind == course_places.KIND and game in games.NAMES:
            courses.append((game, _own_places(document.body)))
        elif document.kind not in (course_places.KIND, *_NOT_CARRIED):
            kept.append(document)
    if len(courses) > _MAX_COURSES:
        raise _damaged()
    with store.writing():
        answers = _add_attempts(store, person_id, made)
        further = sum(
            course_places.take_in(store, person_id, game, course) for game, course in courses
        )
        return Loaded(answers, _add_documents(store, person_id, kept), further)


def _own_documents(store: Store, person_id: str) -> list[tuple[str, documents.Document]]:
    return [
        (kind, document)
        for kind in documents.kinds(store, person_id)
        if kind not in _NOT_CARRIED
        for document in documents.of_kind(store, person_id, kind)
    ]


def _lines(data: bytes) -> Iterator[Json]:
    text = files.decode(data)
    if '"olympus"' not in text:
        raise BadInput(_("This is not a progress file. Choose one made by “Save my progress”."))
    file = files.parse_json(text)
    files.check_format(file, FORMAT)
    try:
        packed = base64.b64decode(file["work"])
    except (KeyError, TypeError, ValueError):
        raise _damaged() from None
    too_large = BadInput(_("Unpacked, it is larger than 20 MB, which is the limit."))
    work = inflate(packed, MAX_UNPACKED, damaged=_damaged(), too_large=too_large)
    if work.count(b"\n") > 2 * MAX_ATTEMPTS:
        raise _too_many()
    if _values_in(work) > MAX_VALUES:
        raise BadInput(_("It holds more than {most} values.", most=number(MAX_VALUES)))
    # Only the line end that was counted splits it: `splitlines` knows ten more.
    for line in filter(None, work.split(b"\n")):
        yield files.parse_json(line.decode(errors="replace"))


def _values_in(text: bytes) -> int:
    return sum(map(text.count, (b",", b"[", b"{")))


def _damaged() -> BadInput:
    return BadInput(_("It is damaged or cut short. Save it again."))


def _too_many() -> BadInput:
    return BadInput(_("One person can load at most {most} answers.", most=number(MAX_ATTEMPTS)))


def _own_places(body: Json) -> Course:
    files.check_format(body, course_places.FORMAT)
    course = files.validate(_Course, body).model_dump(exclude_none=True, mode="json")
    places = {
        name: place for name, place in course["places"].items() if not name.startswith(_MARKED)
    }
    return Course(places, course["lesson"])


def _add_attempts(store: Store, person_id: str, made: Sequence[Attempt]) -> int:
    own = attempts.of_person(store, person_id)
    known = {(attempt.at, attempt.exercise, attempt.answer) for attempt in own}
    keys = {attempt.key for attempt in own}
    new = []
    for attempt in made:
        identity = attempt.at, attempt.exercise, attempt.answer
        if identity in known:
            continue
        # A class's work comes as plain practice, and no key may take the place of a marked one.
        context = "class" if attempt.context.startswith(_MARKED) else attempt.context
        is_free = attempt.key.startswith(f"{context} ") and attempt.key not in keys
        key = attempt.key if is_free else f"loaded {_digest(identity)}"
        new.append(replace(attempt, key=key, context=context))
        known.add(identity)
        keys.add(key)
    if new and len(own) + len(new) > MAX_ATTEMPTS:
        raise _too_many()
    attempts.record_all(store, person_id, new)
    return len(new)


def _add_documents(store: Store, person_id: str, kept: Sequence[_Document]) -> int:
    """Adds those that are new. Where both sides have changed one, the file's becomes a copy."""
    own = _own_documents(store, person_id)
    taken = {(kind, document.name) for kind, document in own}
    known = {(kind, _digest(document.body)) for kind, document in own}
    if len({kind for kind, _name in taken} | {document.kind for document in kept}) > MAX_KINDS:
        raise _damaged()
    new = 0
    for document in kept:
        kind, name = document.kind, names.clean(document.name)
        digest = _digest(document.body)
        if (kind, name) in taken:
            name = f"{name[:80].strip()}-{digest[:8]}"
        if (kind, name) not in taken and (kind, digest) not in known:
            documents.save(store, person_id, kind, name, document.body, 0, document.saved)
            taken.add((kind, name))
            new += 1
    return new


def _digest(value: object) -> str:
    return sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:24]
