"""A game of Play as the store keeps it."""

from typing import NamedTuple

from tutor import files
from tutor.coach.players import Level
from tutor.files import Json
from tutor.kit import AnyKit, AnyTimeline

FORMAT = 1

Seat = Level | None
"""A computer's level, or None for a person."""


class SavedGame(NamedTuple):
    timeline: AnyTimeline
    seats: list[Seat]


def kind(kit: AnyKit) -> str:
    return f"play/{kit.name}"


def read_seat(text: object) -> Seat:
    return next((level for level in Level if level.value == text), None)


def pack(kit: AnyKit, game: SavedGame) -> Json:
    return {"format": FORMAT, "seats": game.seats, "record": kit.records.write(game.timeline)}


def unpack(kit: AnyKit, body: Json) -> SavedGame:
    files.check_format(body, FORMAT)
    timeline = kit.records.read(body["record"], None).timeline
    return SavedGame(timeline, [read_seat(seat) for seat in body["seats"]])


def deal_kind(kit: AnyKit) -> str:
    """Where the deal that waits for its first move is kept. It is no saved game yet."""
    return f"deal/{kit.name}"
