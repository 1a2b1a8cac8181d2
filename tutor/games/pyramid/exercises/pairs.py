"""Pairs of questions on one position, with which the check-up tests several rules at once."""

from collections.abc import Iterator
from itertools import product
from random import Random

from tutor.course.teaching import Question
from tutor.games.pyramid.exercises import mistakes
from tutor.games.pyramid.exercises.believers import trick_winner
from tutor.games.pyramid.exercises.moments import laid_down, round_over
from tutor.games.pyramid.exercises.round_questions import power_frames
from tutor.games.pyramid.exercises.skills import TRICK_MISTAKES, random_game
from tutor.games.pyramid.rules import captures, tricks
from tutor.games.pyramid.rules.state import PLAYERS, Line, Phase

Pair = tuple[Question, Question]
_FOOLED_TOGETHER = (
    [mistakes.strength_beats_type, mistakes.types_in_a_cycle],
    [mistakes.enhancers_in_trick],
)


def trick_and_places(rng: Random) -> Pair | None:
    """After round 2, when a card can first go above the base."""
    wanted = rng.choice(_FOOLED_TOGETHER)
    *_earlier, line = random_game(rng, 1)
    state = line.state
    for one, other in product(*(tricks.plays(state, player) for player in PLAYERS)):
        table = laid_down(laid_down(state, 0, one), 1, other)
        cards = state.deck[one.card], state.deck[other.card]
        true = tricks.trick(*cards, state.options.hierarchy, state.leader)[0]
        fooled = [wrong for wrong in TRICK_MISTAKES if trick_winner(wrong, table).facts != true]
        if fooled == wanted:
            after = round_over(line.play(0, one).play(1, other))
            if not any(placed.burned for pyramid in after.state.pyramids for placed in pyramid):
                return Question("trick", after, rule="trick"), Question(
                    "places", after, rule="place"
                )
    return None


def decks_and_owner(rng: Random) -> Pair | None:
    for line in _losers_captures(rng, ""):
        state = line.state
        owners = zip(state.environments, state.owners, round_over(line).state.owners, strict=True)
        for card, before, after in owners:
            if before != after:
                owner = Question("owner", line, {"environment": card}, "environment-claim")
                return Question("decks", line, rule="capture"), owner
    return None


def burning_and_decks(rng: Random) -> Pair | None:
    """Where fire and water are level."""
    for line, player in product(_losers_captures(rng, "fire water"), PLAYERS):
        for event, _state in power_frames(line, player, Phase.BURN):
            is_too_weak = event.kind == "fire-too-weak"
            if is_too_weak and len(event.facts["fire"]) == len(event.facts["water"]):
                burnable = Question("burnable", line, {"player": player}, "burn")
                return burnable, Question("decks", line, rule="capture")
    return None


def _losers_captures(rng: Random, likes: str) -> Iterator[Line]:
    """The moments at which a trick's loser has only one deck to take from."""
    for line in random_game(rng, 4, likes):
        state = line.state
        is_choice = state.phase is Phase.CAPTURE and all(state.decks)
        if is_choice and captures.ground(state, state.todo[0].player) == "loser":
            yield line


PAIRS = (trick_and_places, decks_and_owner, burning_and_decks)
