from itertools import permutations
from random import Random

import pytest

from tutor import games
from tutor.coach.budget import Budget
from tutor.errors import BadInput
from tutor.games.pyramid.coach import playout
from tutor.games.pyramid.coach.arrangement import best_arrangement
from tutor.games.pyramid.formats.deck_file import standard
from tutor.games.pyramid.kit import KIT
from tutor.games.pyramid.rules import game, places
from tutor.games.pyramid.rules.scoring import creatures, total
from tutor.games.pyramid.rules.state import Phase, Placed, Play

COACH = games.coach(KIT)


def states(seed):
    state, rng = game.deal(seed, {}), Random(seed)
    while movers := game.movers(state):
        yield state, min(movers)
        state = game.after(state, min(movers), playout.habit(state, min(movers), rng))


def last_round(seed):
    return next(s for s, _ in states(seed) if s.round == 6 and s.phase is Phase.PLAY)


def minimax(state):
    if result := game.result(state):
        return result.worth(0)
    [player] = game.movers(state)
    after = (game.after(state, player, move) for move in game.moves(state, player))
    return (min if player else max)(map(minimax, after))


def test_the_last_round_is_solved_as_a_simultaneous_game():
    mixed = 0
    for seed in [*range(40), 291, 362]:  # A mix is rarely needed: these two deals need one.
        state = last_round(seed)
        ours, theirs = (COACH.rank(game.view(state, p), p, Budget(work=1)) for p in (0, 1))
        assert all(choice.exact for choice in ours + theirs)
        table = [
            [minimax(game.after(game.after(state, 0, *a.moves), 1, *b.moves)) for b in theirs]
            for a in ours
        ]
        # Each side's mix holds the other to the same value, so both are perfect.
        floor = min(
            sum(a.share * row[j] for a, row in zip(ours, table, strict=True)) for j in range(3)
        )
        ceiling = max(
            sum(b.share * payoff for b, payoff in zip(theirs, row, strict=True)) for row in table
        )
        assert [floor, ceiling, 1 - theirs[0].win] == pytest.approx([ours[0].win] * 3, abs=1e-4)
        mixed += ours[0].share < 1
    assert mixed


def test_a_card_that_lies_face_down_is_not_read():
    state = last_round(0)
    before = COACH.solve(game.view(state, 1), 1)
    for move in game.moves(state, 0):
        assert COACH.solve(game.view(game.after(state, 0, move), 1), 1) == before


def test_the_rules_of_thumb_read_nothing_hidden():
    for seed in range(10):
        for state, player in states(seed):
            seen = playout.habit(game.view(state, player), player, Random(1))
            assert seen == playout.habit(state, player, Random(1))


def test_a_move_that_beats_no_other_is_told_by_what_it_does_now():
    state = game.deal(0, {})._replace(
        environments=("ivy", "dryad", "satyr", "mandrake"),
        hands=(("minotaur", "kraken", "oak-giant"), ("sphinx", "unicorn", "hydra")),
        decks=(
            ("phoenix", "shapeshifter", "pegasus", "naiad", "siren"),
            ("dragon", "salamander", "cerberus", "bronze-bull", "sea-goat"),
        ),
    )
    view = game.view(state, 0)
    why = {
        c.moves[0].card: COACH.explain(view, 0, c).why for c in COACH.rank(view, 0, Budget(work=1))
    }
    assert (
        why["minotaur"]
        == "Minotaur adds 23 to the pyramid as it stands. It is sure to win the trick."
    )
    assert "It wins the trick against 7 of the 11 cards that Player 2 may play." in why["kraken"]
    assert COACH.strategy.written(state, 0, [Play("ivy", (0, 0))]) == {"card": "ivy", "at": [0, 0]}


def test_the_best_arrangement_can_be_built_and_beats_every_other():
    cards = ["sphinx", "ivy", "hydra", "dragon", "mandrake", "oak-giant"]
    best, taken = best_arrangement(standard(), cards), frozenset()
    for placed in best.pyramid:
        assert placed.at in places.open_places(taken)
        taken |= {placed.at}
    others = (tuple(map(Placed, order, taken)) for order in permutations(cards))
    assert best.points == max(total(creatures(standard(), other)) for other in others)


def test_a_copier_takes_its_best_model_and_a_burned_card_counts_for_nothing():
    cards = ["shapeshifter", "kraken", "dragon", "oak-giant", "sphinx", "naiad"]
    best = best_arrangement(standard(), cards, burned=["oak-giant"])
    # It takes the Dragon's 13 and 20, but not the condition that the water here breaks.
    assert best.points == 33 + 17 + 13 + (16 + 15) + (4 + 10)
    assert [placed.copied for placed in best.pyramid if placed.copied] == ["dragon"]


@pytest.mark.parametrize("cards", [["ivy"] * 6, ["ivy"], ["zeus", "ivy", "a", "b", "c", "d"]])
def test_an_arrangement_needs_six_cards_of_the_deck(cards):
    with pytest.raises(BadInput):
        best_arrangement(standard(), cards)
