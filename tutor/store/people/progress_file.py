"""One person's own work as a file, and taking such a file in beside what they have.

The file is JSON: `olympus`, `format`, and `work`, which is base64 of zlib of lines of JSON. Each
line is an attempt or a document. The file names nobody.
"""

import base64
import json
import zlib
from collections.abc import Sequence
from dataclasses import asdict, replace
from hashlib import sha256
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BaseModel, Field

from tutor import files, games
from tutor.errors import BadInput
from tutor.files import Json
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

_KINDS = (
    *(course_places.KIND, "deck"),
    *(f"{kind}/{game}" for kind in ("play", "table", "study") for game in games.NAMES),
)
_MARKED = ("assignment", "poll")
"""The contexts, and the places, of the work that a class counts."""

_Text = Annotated[str, Field(max_length=1000, pattern=r"^[^\x00]*$")]
_Count = Annotated[int, Field(ge=0, le=10**9)]
_Time = Annotated[float, Field(gt=0, le=10**10)]


class _Notebook(BaseModel):
    rule: _Text
    step: dict[str, Any]


class _Details(BaseModel):
    """What a teacher's pages read must have its shape, whatever a pupil's file says."""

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
    kind: _Text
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
        lines: list[Json] = [{"attempt": asdict(it)} for it in made]
        for kind in _KINDS:
            kept = documents.of_kind(store, person_id, kind)
            lines += [{"document": {"kind": kind, **asdict(it)}} for it in kept]
    text = "\n".join(json.dumps(line, separators=(",", ":")) for line in lines).encode()
    work = base64.b64encode(zlib.compress(text)).decode()
    data = json.dumps({"olympus": "progress", "format": FORMAT, "work": work}, indent=1).encode()
    if len(text) > MAX_UNPACKED or len(data) > files.MAX_BYTES:
        raise BadInput(_("This is too much for one file. Delete some studies or decks first."))
    return data


def load(store: Store, person_id: str, data: bytes) -> Loaded:
    """All of it or nothing. Nothing that is there is lost, and nothing is added twice."""
    made, kept, courses = [], [], []
    for line in _lines(data):
        if "attempt" in line:
            read = files.validate(_Attempt, line["attempt"])
            details = read.details.model_dump(exclude_none=True)
            made.append(replace(Attempt(**read.model_dump()), details=details))
            continue
        document = files.validate(_Document, line.get("document"))
        if document.kind == course_places.KIND:
            courses.append((document.name.partition(" ")[0], _own_places(document.body)))
        elif document.kind in _KINDS:
            kept.append(document)
    with store.writing():
        answers = _add_attempts(store, person_id, [it for it in made if it.game in games.NAMES])
        further = sum(
            course_places.take_in(store, person_id, game, course)
            for game, course in courses
            if game in games.NAMES
        )
        return Loaded(answers, _add_documents(store, person_id, kept), further)


def _lines(data: bytes) -> list[Json]:
    text = files.decode(data)
    if '"olympus"' not in text:
        raise BadInput(_("This is not a progress file. Choose one made by “Save my progress”."))
    file, inflater = files.parse_json(text), zlib.decompressobj()
    files.check_format(file, FORMAT)
    damaged = BadInput(_("It is damaged or cut short. Save it again."))
    try:
        lines = inflater.decompress(base64.b64decode(file["work"]), MAX_UNPACKED + 1)
    except (KeyError, TypeError, ValueError, zlib.error):
        raise damaged from None
    if len(lines) > MAX_UNPACKED:
        raise BadInput(_("Unpacked, it is larger than 20 MB, which is the limit."))
    if not inflater.eof:
        raise damaged
    if lines.count(b"\n") > 2 * MAX_ATTEMPTS:
        raise _too_many()
    return [files.parse_json(line) for line in lines.decode(errors="replace").splitlines()]


def _too_many() -> BadInput:
    return BadInput(_("One person can load at most {most} answers.", most=number(MAX_ATTEMPTS)))


def _own_places(body: Json) -> Course:
    files.check_format(body, course_places.FORMAT)
    course = files.validate(_Course, body).model_dump(exclude_none=True, mode="json")
    places = {name: it for name, it in course["places"].items() if not name.startswith(_MARKED)}
    return Course(places, course["lesson"])


def _add_attempts(store: Store, person_id: str, made: Sequence[Attempt]) -> int:
    own = attempts.of_person(store, person_id)
    known, keys = {(it.at, it.exercise, it.answer) for it in own}, {it.key for it in own}
    new = []
    for it in made:
        if (identity := (it.at, it.exercise, it.answer)) in known:
            continue
        # A class's work comes as plain practice, and no key may take the place of a marked one.
        context = "class" if it.context.startswith(_MARKED) else it.context
        is_free = it.key.startswith(f"{context} ") and it.key not in keys
        key = it.key if is_free else f"loaded {_digest(identity)}"
        new.append(replace(it, key=key, context=context))
        known.add(identity)
        keys.add(key)
    if new and len(own) + len(new) > MAX_ATTEMPTS:
        raise _too_many()
    attempts.record_all(store, person_id, new)
    return len(new)


def _add_documents(store: Store, person_id: str, kept: Sequence[_Document]) -> int:
    """Where both have changed one, the file's becomes a copy."""
    own = [(kind, it) for kind in _KINDS for it in documents.of_kind(store, person_id, kind)]
    taken = {(kind, it.name) for kind, it in own}
    known = {(kind, _digest(it.body)) for kind, it in own}
    new = 0
    for it in kept:
        name, digest = names.clean(it.name), _digest(it.body)
        if (it.kind, name) in taken:
            name = f"{name[:80].strip()}-{digest[:8]}"
        if (it.kind, name) not in taken and (it.kind, digest) not in known:
            documents.save(store, person_id, it.kind, name, it.body, 0, it.saved)
            taken.add((it.kind, name))
            new += 1
    return new


def _digest(value: object) -> str:
    return sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:24]
