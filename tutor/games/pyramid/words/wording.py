"""The game's sentences, and what is printed on a card."""

from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from tutor.engine.narration import Sentences
from tutor.games.pyramid.rules.cards import Card, Condition, Deck, Enhancer, Environment
from tutor.language import listed

say = Sentences(Path(__file__).with_name("sentences.toml"))

NAMES = ("Player 1", "Player 2")

Clause = Condition | Enhancer | Environment


def number(points: int) -> str:
    return str(points).replace("-", "−")


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−")


def card_name(deck: Deck, card: str) -> str:
    """The name of a card, which a faulty record may have made up."""
    return deck[card].name if card in deck else f'"{card[:40]}"'


def card_names(deck: Deck, cards: Iterable[str], last: Literal["and", "or"] = "and") -> str:
    return listed((card_name(deck, card) for card in cards), last)


def clause_text(clause: Clause, deck: Deck, form: str = "text") -> str:
    """A condition, an enhancer or an environment in plain words or, shorter, as a "badge"."""
    facts = clause._asdict()
    if isinstance(clause, Enhancer):
        facts |= {"points": signed(clause.points), "card": card_name(deck, clause.card)}
    return say(f"{form}-{type(clause).__name__.lower()}-{clause.kind}", **facts)


def card_text(card: Card, deck: Deck) -> str:
    """All that a creature's card says."""
    marks = ", ".join((card.type, card.time, *card.traits))
    clauses = (clause_text(it, deck) for it in card.conditions + card.enhancers)
    return " ".join((say("twin-card", card=card, marks=marks), *clauses))


def demand(clause: Clause) -> str:
    """What an `at_least` clause or an instant environment asks for: "2 water creatures"."""
    return say(f"demand-{clause.kind}", count=clause.count, of=clause.of)
