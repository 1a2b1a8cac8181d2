"""What is printed on a card."""

from tutor.games.pyramid.rules.cards import TYPES, Card, Condition, Deck, Enhancer, Environment
from tutor.games.pyramid.words.wording import card_name, creature_kind, mark_name, name_of, signed
from tutor.language import _, ngettext, pgettext

Clause = Condition | Enhancer | Environment


def card_text(card: Card, deck: Deck) -> str:
    """All that a creature's card says."""
    marks = ", ".join(map(mark_name, (card.type, card.time, *card.traits)))
    head = _(
        "{card}: {marks}, strength {strength}.",
        card=name_of(card),
        marks=marks,
        strength=card.strength,
    )
    return " ".join((head, *(clause_text(it, deck) for it in card.conditions + card.enhancers)))


def clause_text(clause: Clause, deck: Deck) -> str:
    """A condition, an enhancer or an environment in plain words."""
    of, count = creature_kind(clause.of), clause.count
    match clause:
        case Condition("at_least"):
            return ngettext(
                "Needs a {of} creature in the pyramid.",
                "Needs {count} or more {of} creatures in the pyramid.",
                count,
                of=of,
            )
        case Condition("none"):
            return _("Allows no {of} creature in the pyramid.", of=of)
        case Condition():
            return _("Allows no {of} creature to touch it.", of=of)
        case Enhancer("flat", points):
            return _("{points} points.", points=signed(points))
        case Enhancer("at_least", points):
            return ngettext(
                "{points} with a {of} creature in the pyramid.",
                "{points} with {count} or more {of} creatures in the pyramid.",
                count,
                of=of,
                points=signed(points),
            )
        case Enhancer("on_top", points):
            return _("{points} at the top of the pyramid.", points=signed(points))
        case Enhancer("each", points):
            return _(
                "{points} for each {of} creature in the pyramid.", of=of, points=signed(points)
            )
        case Enhancer("each_adjacent", points):
            return _(
                "{points} for each {of} creature that touches it.", of=of, points=signed(points)
            )
        case Enhancer("adjacent_strength"):
            return _("Adds the base strength of each creature that touches it.")
        case Enhancer("with", points, card=card):
            return _(
                "{points} with {card} in the pyramid.",
                points=signed(points),
                card=card_name(deck, card),
            )
        case Enhancer():
            return _("At the end, it copies another creature of its pyramid.")
        case Environment("at_least"):
            return ngettext(
                "Goes to the first player with a {of} creature.",
                "Goes to the first player with {count} {of} creatures.",
                count,
                of=of,
            )
        case Environment("most"):
            return _("At the end, it goes to the player with more {of} creatures.", of=of)
    return _("Goes to the first player with all four types.")


def clause_badge(clause: Clause, deck: Deck) -> str:
    """The same in about twelve letters. The pen draws [fire] as the sign of fire."""
    sign, count = f"[{clause.of}]", clause.count
    match clause:
        case Condition("at_least"):
            return pgettext("badge", "needs {count} {sign}", count=count, sign=sign)
        case Condition("none"):
            return pgettext("badge", "no {sign}", sign=sign)
        case Condition():
            return pgettext("badge", "no {sign} near", sign=sign)
        case Enhancer("flat", points):
            return signed(points)
        case Enhancer("at_least", points):
            return pgettext(
                "badge", "{points} if {count} {sign}", count=count, sign=sign, points=signed(points)
            )
        case Enhancer("on_top", points):
            return pgettext("badge", "{points} on top", points=signed(points))
        case Enhancer("each", points):
            return f"{signed(points)} × {sign}"
        case Enhancer("each_adjacent", points):
            return pgettext("badge", "{points}×{sign} near", sign=sign, points=signed(points))
        case Enhancer("adjacent_strength"):
            return pgettext("badge", "adds all near")
        case Enhancer("with", points, card=card):
            return f"{signed(points)} {card_name(deck, card)}"
        case Enhancer():
            return pgettext("badge", "copies")
        case Environment("at_least"):
            return pgettext(
                "badge",
                "First to {count} {sign} {of}",
                count=count,
                sign=sign,
                of=mark_name(clause.of),
            )
        case Environment("most"):
            return pgettext("badge", "Most {sign} {of}", sign=sign, of=mark_name(clause.of))
    return pgettext("badge", "First to all 4 types")


def clause_signs(clause: Clause) -> str:
    """The same in signs and numbers alone, for where no word fits."""
    sign, count = f"[{clause.of}]", clause.count
    match clause:
        case Condition("at_least") | Environment("at_least"):
            return f"{count} {sign}"
        case Condition(kind):
            return f"0 {sign}" + " ↔" * (kind != "none")
        case Enhancer("at_least", points):
            return f"{count}{sign} {signed(points)}"
        case Enhancer("on_top", points):
            return f"{signed(points)} ▲"
        case Enhancer("each" | "each_adjacent" as kind, points):
            return f"{signed(points)}×{sign}" + "↔" * (kind != "each")
        case Enhancer("adjacent_strength"):
            return "+ ↔"
        case Enhancer("copy"):
            return "= ?"
        case Enhancer(kind, points):
            return signed(points) + " ?" * (kind == "with")
        case Environment("most"):
            return sign
    return "".join(f"[{type_}]" for type_ in TYPES)


def demand(clause: Clause) -> str:
    """What an `at_least` clause or an instant environment asks for: "2 water creatures"."""
    if clause.kind == "one_of_each_type":
        return _("all four types")
    return ngettext(
        "a {of} creature", "{count} {of} creatures", clause.count, of=creature_kind(clause.of)
    )
