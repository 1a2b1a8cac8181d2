"""The questions that following and scoring a game have in common."""

from collections.abc import Collection, Mapping

from tutor.games.pyramid.drawing.card import GLAZES, emblem
from tutor.games.pyramid.drawing.pen import Pen, square
from tutor.games.pyramid.formats.notation import write_move
from tutor.games.pyramid.rules import game, places
from tutor.games.pyramid.rules.cards import Card, Deck
from tutor.games.pyramid.rules.state import ENVIRONMENTS, Cards, Line, Phase, State
from tutor.games.pyramid.words import narration
from tutor.games.pyramid.words.wording import card_name, name_of, player_name
from tutor.games.refereeing import Key, Plan, Question, Sitting
from tutor.language import _, cached
from tutor.pictures.shapes import Box, Picture


def creature_keys(deck: Deck, used: Collection[str]) -> list[Key]:
    cards = sorted(deck.values(), key=lambda card: name_of(card).casefold())
    return [
        Key(card.id, name_of(card), card.id not in used, picture=_portrait(card)) for card in cards
    ]


@cached(64)
def _portrait(card: Card) -> Picture:
    pen = Pen(1)
    box = Box(0, 0, 66, 40)
    (ink, ground) = GLAZES[card.time]
    pen.rect(box, ground, radius=4)
    emblem(pen, card, square(27, 20, 37), ink, ground)
    pen.medal(card.type, (56, 10), 16)
    return Picture(box.width, box.height, (pen.group(),))


def ask_environments(sitting: Sitting, deck: Deck, used: Collection[str]) -> Cards:
    """A card that is `used` as a creature is not offered."""
    names = {
        creature.id: name_of(creature.environment)
        for creature in deck.values()
        if creature.id not in used
    }
    laid: Cards = ()
    for number in range(1, ENVIRONMENTS + 1):
        keys = [
            Key(card, names[card], card not in laid)
            for card in sorted(names, key=names.__getitem__)
        ]
        prompt = _("Tap the four environments: {number} of 4.", number=number)
        topic = _("Environment {number}", number=number)
        laid += (sitting.ask(Question(f"environment:{number}", prompt, keys, "grid", None, topic)),)
    return laid


def ask_choice(sitting: Sitting, line: Line) -> Line:
    """The game after the burn, the restore or the copy that it waits for."""
    state = line.state
    phase, player, card = state.todo[0]
    moves = {write_move(move): move for move in game.moves(state, player)}
    keys = [Key(text, narration.label(state, player, move)) for text, move in moves.items()]
    who, name = player_name(player, state.options.names), card_name(state.deck, card)
    prompt = (
        _("What does {player}’s {card} copy?", player=who, card=name)
        if phase is Phase.COPY
        else _("What does {player} do with {card}?", player=who, card=name)
    )
    question = Question(f"{phase.value}:{card}", prompt, keys, "choices", player, name)
    return line.play(player, moves[sitting.ask(question) if len(keys) > 1 else keys[0].value])


def plan(state: State, player: int, slots: Mapping[places.Spot, str]) -> Plan:
    """A pyramid in outline, with the slot that each place was filled from."""
    lying = {placed.at: card_name(state.deck, placed.card) for placed in state.pyramids[player]}
    six = places.outline(lying)
    rows = [[(slots.get(at, ""), lying.get(at, "")) for at in six if at[0] == r] for r in (2, 1, 0)]
    return Plan(player_name(player, state.options.names), rows)
