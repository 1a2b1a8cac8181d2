"""The Narrator protocol for the pyramid game: each event in words, under its heading."""

from collections.abc import Sequence
from typing import assert_never

from tutor.engine.events import Event
from tutor.games.pyramid.rules import copies, events
from tutor.games.pyramid.rules.clauses import (
    mark_of,
)
from tutor.games.pyramid.rules.events import kind_of
from tutor.games.pyramid.rules.game import COPY_TURN, CROWN_TURN
from tutor.games.pyramid.rules.scoring import Tally, tally_of
from tutor.games.pyramid.rules.state import PLAYERS, State
from tutor.games.pyramid.words.cards import demand
from tutor.games.pyramid.words.conditions import tell_check, why_broken
from tutor.games.pyramid.words.magic import tell_magic
from tutor.games.pyramid.words.moves import label
from tutor.games.pyramid.words.refusals import refusal
from tutor.games.pyramid.words.scoring import tell_boost
from tutor.games.pyramid.words.twin import describe
from tutor.games.pyramid.words.wording import (
    card_name,
    card_names,
    creature_kind,
    figure,
    mark_name,
    name_of,
    player_name,
)
from tutor.language import _, listed, ngettext

__all__ = ["describe", "heading", "label", "names", "refusal", "tell"]

_Subjects = dict[str, str]


def names(view: State) -> Sequence[str]:
    return tuple(player_name(player, view.options.names) for player in PLAYERS)


def tell(event: Event, view: State) -> str:
    words = _subjects(event, view)
    kind = kind_of(event)
    match kind:
        case "setup" | "resume":
            return _opening(kind, event, view)
        case "commit" | "reveal":
            return _playing(kind, event, view, words)
        case "trick-type" | "trick-strength" | "trick-tie":
            return _trick(kind, event, view)
        case (
            "nothing-to-exchange"
            | "may-exchange"
            | "may-trade"
            | "may-trade-unseen"
            | "exchange"
            | "trade"
            | "magic-declined"
        ):
            return tell_magic(kind, event, view, words)
        case (
            "nothing-to-burn"
            | "fire-too-weak"
            | "may-burn"
            | "burn"
            | "burn-declined"
            | "nothing-to-restore"
            | "burned-just-now"
            | "may-restore"
            | "restore"
            | "restore-declined"
        ):
            return _powers(kind, event, view, words)
        case (
            "capture-winner"
            | "capture-loser"
            | "capture-plant"
            | "capture-last"
            | "takes-winner"
            | "takes-loser"
            | "takes-plant"
        ):
            return _captures(kind, event, view, words)
        case "claim" | "claim-both" | "most" | "most-tied" | "most-last-trick":
            return _environments(kind, event, view, words)
        case "must-copy" | "copy-blocked" | "nothing-to-copy" | "copy":
            return _copies(kind, event, view, words)
        case (
            "score-base"
            | "score-burned"
            | "condition-met"
            | "condition-broken"
            | "enhancer"
            | "enhancer-idle"
            | "enhancer-cancelled"
            | "score-place"
            | "score-kept"
        ):
            return _count(kind, event, view, words)
        case "built" | "win" | "draw":
            return _ending(kind, event, words)
        case _:
            assert_never(kind)


def heading(event: Event, view: State) -> str:
    if event.turn < COPY_TURN:
        return _("Round {number}", number=event.turn) if event.turn else _("The table")
    if event.turn <= CROWN_TURN:
        return _("Copies") if event.turn == COPY_TURN else _("Crowned environments")
    if event.player is None or "scores" in event.facts:
        return _("The result")
    if "card" in event.facts:
        return _("{player}: {card}", **_subjects(event, view))
    return _("{player}: environments", player=player_name(event.player, view.options.names))


def _subjects(event: Event, view: State) -> _Subjects:
    """Whoever and whatever an event is about, for its sentence to choose from."""
    player = event.player or 0
    words = {
        "player": player_name(player, view.options.names),
        "rival": player_name(1 - player, view.options.names),
    }
    card = event.facts.get("card") or event.secret.get("card")
    if card:
        words["card"] = card_name(view.deck, card)
    if "environment" in event.facts:
        place = view.deck[event.facts["environment"]].environment
        words |= {
            "place": name_of(place),
            "points": figure(place.points),
            "of": creature_kind(mark_of(place)),
        }
    return words


def _opening(kind: events.Opening, event: Event, view: State) -> str:
    match kind:
        case "setup" if view.environments:
            return _(
                "Each player holds three creatures. The environments to win are {places}.",
                places=listed(name_of(view.deck[card].environment) for card in view.environments),
            )
        case "setup":
            return _("The table is set. This game has no environments.")
        case "resume" if event.facts["midway"]:
            return _(
                "The game stands in the middle of round {number}.", number=event.facts["rounds"]
            )
        case "resume":
            return _("The game stands after round {number}.", number=event.facts["rounds"])
        case _:
            assert_never(kind)


def _playing(kind: events.Playing, event: Event, view: State, words: _Subjects) -> str:
    match kind:
        case "commit" if event.secret:
            return (
                _("{player} puts {card} face down, in the base.", **words),
                _("{player} puts {card} face down, in the middle row.", **words),
                _("{player} puts {card} face down, at the top.", **words),
            )[int(event.facts["at"][0])]
        case "commit":
            return (
                _("{player} puts a card face down, in the base.", **words),
                _("{player} puts a card face down, in the middle row.", **words),
                _("{player} puts a card face down, at the top.", **words),
            )[int(event.facts["at"][0])]
        case "reveal":
            one, other = (view.deck[card] for card in event.facts["cards"])
            return _(
                "The cards turn over. {player} has {one} ({one_type}, {one_strength}) and {rival} "
                "has {other} ({other_type}, {other_strength}).",
                **words,
                one=name_of(one),
                one_type=mark_name(one.type),
                one_strength=one.strength,
                other=name_of(other),
                other_type=mark_name(other.type),
                other_strength=other.strength,
            )
        case _:
            assert_never(kind)


def _trick(kind: events.Trick, event: Event, view: State) -> str:
    player = event.player or 0
    won, lost = (view.deck[event.facts["cards"][seat]] for seat in (player, 1 - player))
    words = {
        "player": player_name(player, view.options.names),
        "won": name_of(won),
        "won_type": mark_name(won.type),
        "won_strength": won.strength,
        "lost": name_of(lost),
        "lost_type": mark_name(lost.type),
        "lost_strength": lost.strength,
        "of": creature_kind(won.type),
    }
    match kind:
        case "trick-type" if lost.strength > won.strength:
            return _(
                "{player} wins the trick: {won} is {won_type}, and {won_type} beats {lost_type}. "
                "{lost}’s higher strength does not matter.",
                **words,
            )
        case "trick-type":
            return _(
                "{player} wins the trick: {won} is {won_type}, and {won_type} beats {lost_type}.",
                **words,
            )
        case "trick-strength":
            return _(
                "Both are {of} creatures, so strength decides. {won}’s {won_strength} beats "
                "{lost}’s {lost_strength}, and {player} wins the trick.",
                **words,
            )
        case "trick-tie" if event.turn == 1:
            return _(
                "Both are {of} creatures with strength {won_strength}. "
                "In round 1, such a tie goes to {player}.",
                **words,
            )
        case "trick-tie":
            return _(
                "Both are {of} creatures with strength {won_strength}. "
                "{player} won the last trick, and so wins this one too.",
                **words,
            )
        case _:
            assert_never(kind)


def _powers(kind: events.Power, event: Event, view: State, words: _Subjects) -> str:
    facts, plants = event.facts, event.facts.get("plants", ())
    single = event.kind.startswith("may-") and getattr(view.options, event.rule) == "one"
    words = {**words, "plants": card_names(view.deck, plants, "or" if single else "and")}
    match kind:
        case "nothing-to-burn":
            return _("{card} is fire, but {rival} has no face-up plant to burn.", **words)
        case "may-burn":
            return _(
                "{card} is fire. {player} has {fire} fire against {rival}’s {water} water. "
                "That is more, so {player} may burn {plants}.",
                fire=len(facts["fire"]),
                water=len(facts["water"]),
                **words,
            )
        case "fire-too-weak":
            return _(
                "{card} is fire, but nothing burns. {player} has {fire} fire against {rival}’s "
                "{water} water, and needs more fire than water.",
                fire=len(facts["fire"]),
                water=len(facts["water"]),
                **words,
            )
        case "burn":
            return ngettext(
                "{card} burns {plants}. "
                "It lies face down, and counts for nothing until water restores it.",
                "{card} burns {plants}. "
                "They lie face down, and count for nothing until water restores them.",
                len(plants),
                **words,
            )
        case "burn-declined":
            return _("{player} chooses not to burn anything.", **words)
        case "nothing-to-restore":
            return _("{card} is water, but {player} has no burned plant to restore.", **words)
        case "burned-just-now":
            return ngettext(
                "{card} is water, but {plants} burned in this very round. "
                "Only a later water creature can help.",
                "{card} is water, but {plants} burned in this very round. "
                "Only a later water creature can help.",
                len(plants),
                **words,
            )
        case "may-restore":
            return _("{card} is water, so {player} may restore {plants}.", **words)
        case "restore":
            return ngettext(
                "{card} restores {plants}. It turns face up and counts again.",
                "{card} restores {plants}. They turn face up and count again.",
                len(plants),
                **words,
            )
        case "restore-declined":
            return _("{player} chooses not to restore anything.", **words)
        case _:
            assert_never(kind)


def _captures(
    kind: events.Capturing | events.TakingUnseen, event: Event, view: State, words: _Subjects
) -> str:
    deck = event.facts.get("deck", 0) + 1
    match kind:
        case "capture-winner":
            return _(
                "{player} won the trick and chooses first, taking {card} from deck {deck}.",
                deck=deck,
                **words,
            )
        case "capture-loser":
            return _(
                "{player} lost the trick, and must take from the other deck: "
                "{card}, from deck {deck}.",
                deck=deck,
                **words,
            )
        case "capture-plant":
            return _(
                "{player} lost with a plant, {played}, and so may choose either deck. "
                "{player} takes {card} from deck {deck}.",
                deck=deck,
                played=card_name(view.deck, event.facts["played"]),
                **words,
            )
        case "takes-winner":
            return _("{player} takes a card from either deck.", **words)
        case "takes-loser":
            return _("{player} takes from the other deck.", **words)
        case "takes-plant":
            return _("{player} lost with a plant, and so may take from either deck too.", **words)
        case "capture-last":
            return _(
                "Only deck {deck} has a card to take, so {player} takes {card}.", deck=deck, **words
            )
        case _:
            assert_never(kind)


def _environments(kind: events.Claiming, event: Event, view: State, words: _Subjects) -> str:
    place, counts = view.deck[event.facts["environment"]].environment, event.facts.get("counts", ())
    match kind:
        case "claim":
            return _(
                "{player} is the first with {demand} ({cards}), and claims {place}, worth "
                "{points}.",
                demand=demand(place),
                cards=card_names(view.deck, event.facts["cards"]),
                **words,
            )
        case "claim-both":
            return _(
                "Both players now have {demand}. "
                "{player} won the trick, and so claims {place}, worth {points}.",
                demand=demand(place),
                **words,
            )
        case "most":
            return _(
                "{player} has more {of} creatures, {more} against {fewer}, and takes {place}, "
                "worth {points}.",
                more=max(counts),
                fewer=min(counts),
                **words,
            )
        case "most-tied" if not counts[0]:
            return _("Neither player has a {of} creature, so nobody takes {place}.", **words)
        case "most-tied":
            return ngettext(
                "Both players have one {of} creature. It is a tie, so nobody takes {place}.",
                "Both players have {count} {of} creatures. It is a tie, so nobody takes {place}.",
                counts[0],
                **words,
            )
        case "most-last-trick":
            return _(
                "The players tie on {of} creatures, {more} each. "
                "{player} won the last trick, and so takes {place}, worth {points}.",
                more=counts[0],
                **words,
            )
        case _:
            assert_never(kind)


def _copies(kind: events.Copying, event: Event, view: State, words: _Subjects) -> str:
    match kind:
        case "must-copy":
            return _(
                "{card} must now copy another face-up creature of {player}’s pyramid.", **words
            )
        case "copy-blocked":
            copier = event.facts["card"]
            why = why_broken(view.deck[copier], copies.broken(view, event.player or 0, copier)[0])
            blocked = _("{card} copies nothing, because its condition is broken.", **words)
            return f"{blocked} {why}"
        case "nothing-to-copy":
            return _("{card} finds nothing that it can copy, so it stays as it is.", **words)
        case "copy":
            model = view.deck[event.facts["model"]]
            words = {**words, "model": name_of(model), "of": creature_kind(model.type)}
            if model.enhancers:
                return _(
                    "{card} copies {model}. It is now a {of} creature, with strength "
                    "{model_strength} and {model}’s enhancers. It keeps its own time, traits and "
                    "conditions.",
                    model_strength=model.strength,
                    **words,
                )
            return _(
                "{card} copies {model}. It is now a {of} creature, with strength "
                "{model_strength}. It keeps its own time, traits and conditions.",
                model_strength=model.strength,
                **words,
            )
        case _:
            assert_never(kind)


def _copied_by(view: State, card: str) -> str:
    """The card that this one has copied, or "" if it has copied none."""
    found = view.find(card)
    if found is None:
        return ""
    _player, placed = found
    return placed.copied or ""


def _count(kind: events.Counting, event: Event, view: State, words: _Subjects) -> str:
    facts = event.facts
    match kind:
        case "score-base" if _copied_by(view, facts["card"]):
            return _(
                "{card} scores {points} for {player}: "
                "the base strength that it copied from {model}.",
                points=event.points,
                model=card_name(view.deck, _copied_by(view, facts["card"])),
                **words,
            )
        case "score-base":
            return _(
                "{card} scores its base strength of {points} for {player}.",
                points=event.points,
                **words,
            )
        case "score-burned":
            return _("{card} is burned, so it scores nothing for {player}.", **words)
        case "condition-met" | "condition-broken":
            worth = _tally(view, facts["card"])
            return tell_check(worth.card, worth.checks[facts["index"]])
        case "enhancer" | "enhancer-idle" | "enhancer-cancelled":
            worth = _tally(view, facts["card"])
            return tell_boost(worth, worth.boosts[facts["index"]], view.deck)
        case "score-place":
            return _("{place} adds {points} for {player}.", **words)
        case "score-kept":
            return _(
                "{place} adds {points} for {player}. "
                "A claimed environment is kept, though the pyramid no longer meets it.",
                **words,
            )
        case _:
            assert_never(kind)


def _tally(view: State, card: str) -> Tally:
    worth = tally_of(view, card)
    assert worth, "Only a face-up card has its clauses counted."
    return worth


def _ending(kind: events.Ending, event: Event, words: _Subjects) -> str:
    scores = event.facts.get("scores", ())
    match kind:
        case "built":
            return _(
                "Both pyramids are complete, and there is no more to capture. "
                "Now for the final count."
            )
        case "win":
            return _(
                "{player} wins, {more} to {fewer}.",
                more=figure(max(scores)),
                fewer=figure(min(scores)),
                **words,
            )
        case "draw":
            return _("Both players have {more}. The game is a draw.", more=figure(scores[0]))
        case _:
            assert_never(kind)
