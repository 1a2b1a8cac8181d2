"""Why a move is not allowed, by the kind of refusal."""

from tutor.engine.events import Refused
from tutor.games.pyramid.rules.state import State
from tutor.games.pyramid.words.wording import card_name, card_names, player_name
from tutor.language import phrase

_REFUSALS = {
    "over": phrase("Nobody can move now."),
    "now-play": phrase("First, both players must play a creature."),
    "now-magic": phrase("First, {mover} must choose whether to use magic."),
    "now-burn": phrase("First, {mover} must choose whether to burn."),
    "now-restore": phrase("First, {mover} must choose whether to restore."),
    "now-capture": phrase("First, {mover} must take a card from a deck."),
    "now-copy": phrase("First, {mover} must choose what {card} copies."),
    "wait-play": phrase("{player} has already played this round. Wait for {mover}."),
    "wait-magic": phrase("It is {mover} who may use magic now."),
    "wait-burn": phrase("It is {mover} who may burn now."),
    "wait-restore": phrase("It is {mover} who may restore now."),
    "wait-capture": phrase("It is {mover} who takes a card now."),
    "wait-copy": phrase("It is {mover} who copies now."),
    "not-in-hand": phrase("{card} is not in {player}’s hand. Play a card from the hand."),
    "place-first": phrase(
        "Put the first card in the middle of the base. The base then grows left or right from it."
    ),
    "place-first-high": phrase("The first card has nothing to rest on, so it goes in the base."),
    "place-taken": phrase("There is already a card in that place. Choose an empty one."),
    "place-unsupported": phrase(
        "A card there would need two cards under it. Fill both places below it first."
    ),
    "place-base-full": phrase("The base has only three cards, and it is full. Build on top of it."),
    "place-gap": phrase("The base can have no gap. Put the card right beside another one."),
    "swap-elsewhere": phrase("{card} is not in {player}’s own pyramid. Choose two that are."),
    "unsettle-elsewhere": phrase(
        "{card} is not in the other player’s pyramid. Choose two that are."
    ),
    "exchange-itself": phrase("{card} cannot swap with itself. Choose two different creatures."),
    "trade-needs-deck": phrase("Trade a card from the hand for the top card of a deck."),
    "trade-not-in-hand": phrase("{card} is not in {player}’s hand. Trade a card from the hand."),
    "burn-one": phrase("Fire burns only one plant. Choose one, or none."),
    "burn-all": phrase(
        "In this game fire burns all the plants or none. Burn {plants}, or decline."
    ),
    "burn-elsewhere": phrase(
        "{card} is not in the other player’s pyramid. Fire can burn {choices}."
    ),
    "burn-again": phrase("{card} is already burned. Fire can burn {choices}."),
    "burn-no-plant": phrase(
        "{card} is not a plant, and only plants burn. Fire can burn {choices}."
    ),
    "restore-one": phrase("Water restores only one plant. Choose one, or none."),
    "restore-all": phrase(
        "In this game water restores all the plants or none. Restore {plants}, or decline."
    ),
    "restore-elsewhere": phrase(
        "{card} is not in {player}’s own pyramid. Water can restore {choices}."
    ),
    "restore-face-up": phrase("{card} is not burned. Water can restore {choices}."),
    "restore-too-soon": phrase(
        "{card} burned in this very round, so it must wait for a later water creature. "
        "Water can restore {choices}."
    ),
    "no-such-deck": phrase("There are only two decks. Take from one of them."),
    "deck-empty": phrase("Deck {deck} is empty. Take from the other one."),
    "same-deck": phrase(
        "The trick’s winner took from deck {deck}, and {card} is not a plant. "
        "{player} must take from the other deck."
    ),
    "copy-order": phrase("It is {copier} that copies now."),
    "copy-elsewhere": phrase(
        "{card} is not in {player}’s pyramid. {copier} can copy only a creature of its own pyramid."
    ),
    "copy-burned": phrase("{card} is burned. {copier} can copy only a face-up creature."),
    "copy-copier": phrase(
        "{card} is a copier, and a copier cannot be copied. Choose another creature."
    ),
}


def refusal(refused: Refused, view: State) -> str:
    facts, deck = refused.facts, view.deck
    return _REFUSALS[refused.kind](
        player=player_name(facts.get("player") == 1, view.options.names),
        mover=player_name(facts.get("mover", 0), view.options.names),
        card=card_name(deck, facts.get("card", "")),
        copier=card_name(deck, facts.get("copier", "")),
        plants=card_names(deck, facts.get("plants", ())),
        choices=card_names(deck, facts.get("plants", ()), "or"),
        deck=facts.get("deck", 0) + 1,
    )
