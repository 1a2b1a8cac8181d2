"""The names of the things that can be clicked or lit: a kind, a colon, and which one."""

from collections.abc import Iterable

from tutor.games.pyramid.rules.places import Spot


def card(card_id: str) -> str:
    """A creature in a pyramid or an open hand."""
    return f"card:{card_id}"


def cards(card_ids: Iterable[str]) -> tuple[str, ...]:
    return tuple([f"card:{card_id}" for card_id in card_ids])


def place(player: int, at: Spot) -> str:
    """A place that is empty, or holds a card that is not yet turned over."""
    return f"place:{player}:{at[0]}:{at[1]}"


def deck(index: int) -> str:
    return f"deck:{index}"


def hand(player: int) -> str:
    """A hidden hand, or the free room in an open one."""
    return f"hand:{player}"


def environment(card_id: str) -> str:
    """With no id, the free room among the environments."""
    return f"environment:{card_id}"


def player(index: int) -> str:
    return f"player:{index}"


def split(region: str) -> tuple[str, str]:
    """A region's kind, and which one it is."""
    kind, _, which = region.partition(":")
    return kind, which


def read_place(which: str) -> tuple[int, Spot]:
    owner, row, column = map(int, which.split(":"))
    return owner, (row, column)
