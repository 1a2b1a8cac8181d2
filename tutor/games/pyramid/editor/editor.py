"""Editing a position: a click picks a card up, and the next puts it down or swaps it."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from tutor.errors import BadInput
from tutor.games.pyramid.coach.arrangement import best_arrangement
from tutor.games.pyramid.editor.draft import Draft
from tutor.games.pyramid.rules import copies, places, regions, scoring
from tutor.games.pyramid.rules.state import (
    DECK,
    ENVIRONMENTS,
    HAND,
    PLAYERS,
    Cards,
    State,
    put,
    spots,
)
from tutor.games.pyramid.words.wording import find_cards, name_of, player_name
from tutor.lab.editing import Control, Editor, Item, Look, Rebuilt
from tutor.language import _
from tutor.pictures.scene import Mark, Scene, Tone


class HeldDraft(NamedTuple):
    """A draft, and the card that is being moved in it."""

    draft: Draft
    held: str | None = None


class _Editor:
    def begin(self, state: State, /) -> HeldDraft:
        return HeldDraft(Draft.of(state))

    def preview(self, edit: HeldDraft, /) -> State:
        return edit.draft.preview()

    def check(self, edit: HeldDraft, /) -> State | list[BadInput]:
        reasons = [BadInput(reason.text, rule=reason.rule) for reason in edit.draft.reasons()]
        return reasons or edit.draft.check()

    def scene(self, edit: HeldDraft, /) -> Scene:
        draft, held = edit
        lying = _lying(draft)
        wrong = dict.fromkeys(where for reason in draft.reasons() for where in reason.regions)
        scene = Scene(marks=tuple(Mark(where, "!", Tone.WRONG) for where in wrong))
        if held is None:
            return scene._replace(targets=frozenset(lying))
        picked = tuple(where for where, card in lying.items() if card == held)
        targets = frozenset((*lying, *_free_room(draft)))
        return scene._replace(targets=targets, picked=picked, inspected=regions.card(held))

    def prompt(self, edit: HeldDraft, /) -> str:
        if edit.held:
            name = name_of(edit.draft.deck[edit.held])
            return _("Choose a place for {card}, or another card to swap it with.", card=name)
        return _("Drag any card to any place. Or tap the card, then the place.")

    def click(self, edit: HeldDraft, region: str, /) -> HeldDraft:
        draft, held = edit
        card = _lying(draft).get(region)
        if held is None or card == held:
            return HeldDraft(draft, None if held else card)
        if card and not region.startswith("deck:"):
            return HeldDraft(draft.swap(held, card))
        if region in _free_room(draft):
            return HeldDraft(draft.put(held, region))
        return HeldDraft(draft.swap(held, card) if card else draft)

    def controls(self, edit: HeldDraft, /) -> list[Control]:
        draft, held = edit
        if held:
            return list(_held_controls(draft, held))
        spare = draft.spare
        players = _players()
        cards = {
            card.id: _("{card} (not in play)", card=name_of(card))
            if card.id in spare
            else name_of(card)
            for card in draft.deck.values()
        }
        by_name = dict(sorted(cards.items(), key=lambda pair: pair[1]))
        return [
            Control("pick", _("Pick up any card"), Look.MENU, choices={"": _("Choose…")} | by_name),
            Control(
                "last_trick", _("Won the last trick"), Look.BUTTONS, f"{draft.leader + 1}", players
            ),
            *(
                Control(
                    name, label, Look.TEXT, ", ".join(name_of(draft.deck[card]) for card in cards)
                )
                for name, label, cards in _lists(draft)
            ),
        ]

    def change(self, edit: HeldDraft, name: str, value: str, /) -> HeldDraft:
        draft, held = edit
        match name:
            case "pick":
                return HeldDraft(draft, next(iter(_read_cards(draft, value)), None))
            case "card" if held:
                return HeldDraft(draft.flip(held) if value == "flip" else draft.without(held))
            case "copies" if held:
                return HeldDraft(draft.copy(held, value))
            case "owner" if held:
                return HeldDraft(draft.give(held, int(value) - 1 if value else None))
            case "last_trick":
                return HeldDraft(draft._replace(leader=_read_player(value)))
            case "arrange":
                return HeldDraft(_arranged(draft, _read_player(value)))
            case "swap":
                pair = _read_cards(draft, value)
                if len(pair) != 2:
                    raise BadInput(_("Name two cards."))
                return HeldDraft(draft.swap(*pair))
            case "burn":
                for card in _read_cards(draft, value):
                    if not draft.preview().find(card):
                        raise BadInput(
                            _("{card} is not in a pyramid.", card=name_of(draft.deck[card]))
                        )
                    draft = draft.flip(card)
                return HeldDraft(draft)
        return HeldDraft(_set_list(draft, name, value))

    def rebuilt(self, end: State, player: int, /) -> Rebuilt:
        """The best pyramid from the same six cards, with the same ones burned."""
        built = end.pyramids[player]
        best = best_arrangement(
            end.deck,
            [placed.card for placed in built],
            [placed.card for placed in built if placed.burned],
        )
        points = scoring.total(scoring.creatures(end.deck, built))
        words = {
            "player": player_name(player, end.options.names),
            "points": points,
            "best": best.points,
        }
        if best.points <= points:
            return Rebuilt(
                end,
                0,
                _("{player}’s creatures scored {points}. No other order beats that.", **words),
            )
        says = _(
            "{player}’s creatures scored {points}. Built like this, they would score {best}.",
            **words,
        )
        draft = Draft.of(end)
        better = draft._replace(pyramids=put(draft.pyramids, player, best.pyramid)).preview()
        return Rebuilt(better, best.points - points, says)

    def itemise(self, state: State, /) -> Iterator[Item]:
        """During the final count, only as far as it has got."""
        reached = Counter[str]()
        for step in state.counted:
            reached[step.region] += step.points
        for player in PLAYERS:
            creatures = scoring.creatures(state.deck, state.pyramids[player])
            for at, card in creatures.items():
                points = reached.get(regions.card(card.id))
                if not state.counted:
                    points = scoring.tally(creatures, at).points
                if points is not None:
                    yield Item(player, _("{card}’s strength", card=name_of(card)), card.strength)
                    if bonus := points - card.strength:
                        yield Item(player, _("{card}’s enhancers", card=name_of(card)), bonus)
            for owned in scoring.owned(state, player):
                environment = state.deck[owned].environment
                if not state.counted or regions.environment(owned) in reached:
                    cause = _("{place} (environment)", place=name_of(environment))
                    yield Item(player, cause, environment.points)


def _players() -> dict[str, str]:
    return {str(player + 1): player_name(player) for player in PLAYERS}


def _read_player(text: str) -> int:
    if text not in _players():
        raise BadInput(_("This should be 1 or 2."))
    return int(text) - 1


def _arranged(draft: Draft, player: int) -> Draft:
    pyramid = draft.pyramids[player]
    burned = [placed.card for placed in pyramid if placed.burned]
    best = best_arrangement(draft.deck, [placed.card for placed in pyramid], burned)
    return draft._replace(pyramids=put(draft.pyramids, player, best.pyramid))


def _lying(draft: Draft) -> dict[str, str]:
    """Each card that can be picked up from the board, by its region."""
    placed = [placed.card for pyramid in draft.pyramids for placed in pyramid]
    return (
        {regions.card(card): card for card in (*placed, *sum(draft.hands, ()))}
        | {regions.environment(card): card for card in draft.environments}
        | {regions.deck(index): cards[0] for index, cards in enumerate(draft.decks) if cards}
    )


def _free_room(draft: Draft) -> Iterator[str]:
    for index in PLAYERS:
        taken = spots(draft.pyramids[index])
        free = {*places.outline(taken), *places.open_places(taken)} - taken
        yield from (regions.place(index, at) for at in free if len(taken) < places.SIZE)
        if len(draft.hands[index]) < HAND:
            yield regions.hand(index)
        if len(draft.decks[index]) < DECK:
            yield regions.deck(index)
    if len(draft.environments) < ENVIRONMENTS:
        yield regions.environment("")


def _held_controls(draft: Draft, held: str) -> Iterator[Control]:
    state, card = draft.preview(), draft.deck[held]
    found, deeds = state.find(held), {"remove": _("Take it out of the game")}
    if found:
        deeds = {"flip": _("Restore it") if found[1].burned else _("Burn it")} | deeds
    yield Control("card", name_of(card), Look.BUTTONS, choices=deeds)
    if found and card.copier:
        models = {model: name_of(draft.deck[model]) for model in copies.models(state, found[0])}
        yield Control(
            "copies", _("It copies"), Look.MENU, found[1].copied, {"": _("Nothing")} | models
        )
    if held in draft.environments and not card.environment.crowned:
        owner = draft.owners[draft.environments.index(held)]
        value = "" if owner is None else f"{owner + 1}"
        yield Control("owner", _("Claimed by"), Look.BUTTONS, value, {"": _("Nobody")} | _players())


def _lists(draft: Draft) -> Iterator[tuple[str, str, Cards]]:
    for index in PLAYERS:
        yield (
            f"hand_{index + 1}",
            _("{player}’s hand", player=player_name(index)),
            draft.hands[index],
        )
    for index in PLAYERS:
        yield (
            f"deck_{index + 1}",
            _("Deck {deck}, from the top", deck=index + 1),
            draft.decks[index],
        )
    yield "environments", _("Environments, by their creatures"), draft.environments


def _set_list(draft: Draft, name: str, value: str) -> Draft:
    old = next((cards for key, _label, cards in _lists(draft) if key == name), None)
    if old is None:
        raise BadInput(_("There is nothing of that name to change."))
    new, owners = (
        _read_cards(draft, value),
        dict(zip(draft.environments, draft.owners, strict=True)),
    )
    for card in old:
        draft = draft.without(card)
    kind, _joint, number = name.partition("_")
    for card in new[::-1] if kind == "deck" else new:
        if number:
            draft = draft.put(card, f"{kind}:{int(number) - 1}")
        else:
            draft = draft.put(card, regions.environment("")).give(card, owners.get(card))
    return draft


def _read_cards(draft: Draft, text: str) -> Cards:
    """Cards by name, id or environment, in any case, with commas between."""
    names = [name for name in re.split(r"[,;]", text) if name.strip()]
    return tuple(dict.fromkeys(find_cards(draft.deck, names)))


EDITOR: Editor[State, HeldDraft] = _Editor()
