"""The Narrator protocol for the pyramid game: events, refusals and moves in words."""

from collections.abc import Sequence

from tutor.engine.events import Event, Refused
from tutor.games.pyramid.rules import copies, places
from tutor.games.pyramid.rules.cards import Card, Deck
from tutor.games.pyramid.rules.game import COPY_TURN, CROWN_TURN
from tutor.games.pyramid.rules.scoring import Boost, Check, Tally, tally_of
from tutor.games.pyramid.rules.state import Capture, Copy, Move, Play, State
from tutor.games.pyramid.words.twin import describe
from tutor.games.pyramid.words.wording import NAMES, card_name, card_names, demand, number, say
from tutor.language import listed

__all__ = ["describe", "heading", "label", "names", "refusal", "tell"]


def names(view: State) -> Sequence[str]:
    return NAMES


def tell(event: Event, view: State) -> str:
    deck, facts, kind = view.deck, event.facts, event.kind
    player = event.player or 0
    words: dict[str, object] = {"player": NAMES[player], "rival": NAMES[1 - player]}
    if "card" in facts:
        words["card"] = deck[facts["card"]].name
    if "environment" in facts:
        place = deck[facts["environment"]].environment
        words |= {"place": place.name, "points": number(place.points), "of": place.of}
    if counts := facts.get("counts") or facts.get("scores"):
        words |= {"more": number(max(counts)), "fewer": number(min(counts)), "count": counts[0]}
    if "plants" in facts:
        single = kind.startswith("may-") and getattr(view.options, event.rule) == "one"
        words["plants"] = card_names(deck, facts["plants"], "or" if single else "and")
        words["count"] = len(facts["plants"])
    match kind:
        case "setup":
            words["places"] = listed(deck[card].environment.name for card in view.environments)
            kind = kind if view.environments else "setup-plain"
        case "resume":
            words["count"] = facts["rounds"]
        case "commit":
            words["where"] = say(f"row-{facts['at'][0]}")
            words["card"] = card_name(deck, event.secret.get("card", ""))
            kind = kind if event.secret else "commit-hidden"
        case "reveal":
            words["one"], words["other"] = (deck[card] for card in facts["cards"])
        case "trick-type" | "trick-strength" | "trick-tie":
            won, lost = deck[facts["cards"][player]], deck[facts["cards"][1 - player]]
            words |= {"won": won, "lost": lost}
            if kind == "trick-type" and lost.strength > won.strength:
                kind += "-upset"
            elif kind == "trick-tie" and event.turn == 1:
                kind += "-first"
        case "may-burn" | "fire-too-weak":
            words |= {"fire": len(facts["fire"]), "water": len(facts["water"])}
        case "capture-winner" | "capture-loser" | "capture-plant" | "capture-last":
            words |= {"deck": facts["deck"] + 1, "played": deck[facts["played"]].name}
        case "claim" | "claim-both":
            words |= {"demand": demand(place), "cards": card_names(deck, facts["cards"])}
        case "copy-blocked":
            check = copies.broken(view, player, facts["card"])[0]
            words["why"] = why_broken(deck[facts["card"]], check)
        case "copy":
            words["model"] = model = deck[facts["model"]]
            kind = kind if model.enhancers else "copy-plain"
        case "score-base":
            words["points"] = event.points
            if (found := view.find(facts["card"])) and found[1].copied:
                kind, words["model"] = "score-base-copied", deck[found[1].copied].name
        case _ if "index" in facts and (worth := tally_of(view, facts["card"])):
            if kind.startswith("condition"):
                return tell_check(worth.card, worth.checks[facts["index"]])
            return tell_boost(worth, worth.boosts[facts["index"]], deck)
    return say(kind, **words)


def why_broken(card: Card, check: Check) -> str:
    return say(f"broken-{check.condition.kind}", **_check_words(card, check))


def tell_check(card: Card, check: Check) -> str:
    if check.holds:
        return say(f"condition-met-{check.condition.kind}", **_check_words(card, check))
    return say("condition-broken", why=why_broken(card, check))


def tell_boost(worth: Tally, boost: Boost, deck: Deck) -> str:
    enhancer, points, found = boost
    key, why = f"enhancer-{enhancer.kind}", {}
    for condition, _, cards in [check for check in worth.checks if not check.holds][:1]:
        key = f"cancelled-{condition.kind}"
        why = {"barred": condition.of, "breakers": _creatures(worth.card, cards)}
    return say(
        key if points else f"idle-{enhancer.kind if enhancer.points or not found else 'flat'}",
        card=worth.card.name,
        strength=worth.card.strength,
        verb=say("loses" if enhancer.points < 0 else "adds"),
        would=say("lose" if enhancer.points < 0 else "add"),
        each=abs(enhancer.points),
        points=abs(points),
        of=enhancer.of,
        count=len(found),
        cards=_creatures(worth.card, found),
        strengths=listed(f"{card.name} {card.strength}" for card in found),
        demand=demand(enhancer) if enhancer.count else "",
        partner=card_name(deck, enhancer.card),
        **why,
    )


def heading(event: Event, view: State) -> str:
    if event.turn < COPY_TURN:
        return say("heading-round" if event.turn else "heading-setup", number=event.turn)
    if event.turn <= CROWN_TURN:
        return say("heading-copies" if event.turn == COPY_TURN else "heading-crowns")
    if event.player is None or "scores" in event.facts:
        return say("heading-result")
    key = "heading-card" if "card" in event.facts else "heading-places"
    return say(
        key, player=NAMES[event.player], card=card_name(view.deck, event.facts.get("card", ""))
    )


def refusal(refused: Refused, view: State) -> str:
    facts, deck = refused.facts, view.deck
    return say(
        f"refused-{refused.kind}",
        player=NAMES[facts.get("player") == 1],
        mover=NAMES[facts.get("mover", 0)],
        card=card_name(deck, facts.get("card", "")),
        copier=card_name(deck, facts.get("copier", "")),
        plants=card_names(deck, facts.get("plants", ())),
        choices=card_names(deck, facts.get("plants", ()), "or"),
        deck=facts.get("deck", 0) + 1,
    )


def label(view: State, player: int, move: Move) -> str:
    deck = view.deck
    match move:
        case Play(card, at):
            return say("label-play", card=card_name(deck, card), where=where(view, player, at))
        case Capture(index):
            return say(
                "label-capture", card=card_names(deck, view.decks[index][:1]), deck=index + 1
            )
        case Copy(copier, card):
            return say("label-copy", copier=card_name(deck, copier), card=card_name(deck, card))
        case _:
            key = f"label-{move.power}" if move.cards else f"label-no-{move.power}"
            return say(key, plants=card_names(deck, move.cards))


def where(view: State, player: int, at: places.Spot) -> str:
    """A place, by the cards around it: "above Ivy and Dragon"."""
    lying = {it.at: view.deck[it.card].name for it in view.pyramids[player]}
    row, column = at
    one, other = map(lying.get, places.under(at))
    if row:
        return (
            say("where-above", one=one, other=other) if one and other else say(f"row-{min(row, 2)}")
        )
    for side, step in (("left", 1), ("right", -1)):
        if (0, column + step) in lying:
            return say(f"where-{side}", card=lying[0, column + step])
    return say("row-0" if lying else "where-first")


def _check_words(card: Card, check: Check) -> dict[str, object]:
    condition = check.condition
    return {
        "card": card.name,
        "of": condition.of,
        "count": len(check.cards),
        "cards": _creatures(card, check.cards),
        "demand": demand(condition) if condition.count else "",
    }


def _creatures(card: Card, found: Sequence[Card]) -> str:
    """The names of some creatures, with the card that looks for them last."""
    itself = [say("itself", card=card.name) for it in found if it.id == card.id]
    return listed([*(it.name for it in found if it.id != card.id), *itself])
