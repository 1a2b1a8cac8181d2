"""The short way in which a lesson writes a position. docs/lessons-pyramid.md describes it."""

from collections.abc import Iterator
from itertools import islice
from typing import Annotated, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from tutor import files
from tutor.engine.timeline import Timeline
from tutor.errors import BadInput
from tutor.files import Json
from tutor.games.pyramid.editor.draft import Draft
from tutor.games.pyramid.formats import records
from tutor.games.pyramid.formats.deck_file import changed
from tutor.games.pyramid.formats.examples import examples
from tutor.games.pyramid.formats.record_reader import play
from tutor.games.pyramid.rules import game, places
from tutor.games.pyramid.rules.cards import Deck
from tutor.games.pyramid.rules.state import (
    DECK,
    HAND,
    PLAYERS,
    ROUNDS,
    Cards,
    Line,
    Placed,
    Play,
    Pyramid,
)
from tutor.language import _, listed

Words = Annotated[str, Field(max_length=500)]

_EMPTY, _JUST_PLAYED = "-", "!"


class _Position(BaseModel):
    model_config = ConfigDict(extra="forbid")

    one: Words = ""
    two: Words = ""
    hands: tuple[Words, Words] = ("", "")
    decks: tuple[Words, Words] = ("", "")
    environments: Words = ""
    claimed: tuple[Words, Words] = ("", "")
    last_trick: int = Field(0, ge=0, le=1)
    options: dict[str, object] = {}
    change: dict[str, dict[str, object]] = {}


class _Side(NamedTuple):
    pyramid: Pyramid
    play: Play | None


def read_position(written: str | Json) -> Line:
    if isinstance(written, str):
        named = {example.name: example.record for example in examples()}
        if written not in named:
            raise BadInput(
                _(
                    "A position is a table, or the name of an example game: {names}.",
                    names=listed(named, "or"),
                )
            )
        written = named[written]
    if "game" in written:
        return records.read(written, None).timeline
    position = files.validate(_Position, written)
    deck, options = game.read_rules(position.options)
    if position.change:
        deck = changed(deck, {_card(deck, word): keys for word, keys in position.change.items()})
    sides = [_side(deck, position.one), _side(deck, position.two)]
    one, other = (
        ((side.play.card,) if side.play else ()) + _cards(deck, words)
        for side, words in zip(sides, position.hands, strict=True)
    )
    owners = {
        environment_card(deck, word): owner
        for owner, words in (*enumerate(position.claimed), (None, position.environments))
        for word in words.split()
    }
    draft = Draft(
        deck,
        options,
        tuple(owners),
        tuple(owners.values()),
        (one, other),
        (_cards(deck, position.decks[0]), _cards(deck, position.decks[1])),
        (sides[0].pyramid, sides[1].pyramid),
        position.last_trick,
    )
    line: Line = Timeline.begin(game, _filled(draft, position).check())
    for player, side in enumerate(sides):
        line = play(line, player, side.play) if side.play else line
    return line


def environment_card(deck: Deck, word: str) -> str:
    """The card of an environment that is given by its name, such as `open-sea`, or by its id."""
    names = {card.environment.name.lower().replace(" ", "-"): card.id for card in deck.values()}
    card = names.get(word.lower(), word)
    if card not in deck:
        raise BadInput(_('The deck has no environment "{word}".', word=word[:40]))
    return card


def _card(deck: Deck, word: str) -> str:
    card = word if word in deck else word.lower()
    if card not in deck:
        raise BadInput(_('The deck has no card "{word}".', word=word[:40]))
    return card


def _cards(deck: Deck, words: str) -> Cards:
    return tuple(_card(deck, word) for word in words.replace(",", " ").split() if word != _EMPTY)


def _side(deck: Deck, text: str) -> _Side:
    rows = [row.replace(",", " ").split() for row in text.split("/")]
    if any(len(words) > places.BASE - row for row, words in enumerate(rows)):
        raise BadInput(
            _(
                "A pyramid has up to three rows, of three, two and one. "
                "Put a / between rows, from the base up."
            )
        )
    left = -1 if len(rows[0]) > 1 else 0
    lying, plays = [], []
    for row, words in enumerate(rows):
        for column, word in enumerate(words, left):
            if word.endswith(_JUST_PLAYED):
                plays.append(Play(_card(deck, word[:-1]), (row, column)))
            elif word != _EMPTY:
                card, _equals, copied = word.strip("()").partition("=")
                model = _card(deck, copied) if copied else ""
                lying.append(Placed(_card(deck, card), (row, column), int("(" in word), model))
    if len(plays) > 1:
        raise BadInput(_("Only one card of a pyramid can be marked with ! as just played."))
    return _Side(tuple(lying), plays[0] if plays else None)


def _filled(draft: Draft, position: _Position) -> Draft:
    """With spare cards for whatever the lesson left out."""
    size = len(draft.pyramids[0])
    if not position.two:
        order = sorted(placed.at for placed in draft.pyramids[0])
        plain = (card for card in draft.spare if not draft.deck[card].copier)
        rival = tuple(map(Placed, plain, order))
        draft = draft._replace(pyramids=(draft.pyramids[0], rival))
    spare, left = iter(draft.spare), ROUNDS - size
    one, other = (
        _topped(draft.hands[player], 0 if position.hands[player] or not left else HAND, spare)
        for player in PLAYERS
    )
    first, second = (
        _topped(draft.decks[index], 0 if _EMPTY in words.split() else DECK - size, spare)
        for index, words in enumerate(position.decks)
    )
    return draft._replace(hands=(one, other), decks=(first, second))


def _topped(cards: Cards, size: int, spare: Iterator[str]) -> Cards:
    return (*cards, *islice(spare, max(size - len(cards), 0)))
