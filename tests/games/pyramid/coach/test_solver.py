"""The lean deck, the playouts and the solver, each against the real rules."""

from functools import cache
from itertools import cycle
from random import Random
from statistics import fmean

import pytest

from tutor import games
from tutor.coach import matrix
from tutor.coach.budget import Budget
from tutor.engine.events import Onlooker
from tutor.games.pyramid.coach import playout
from tutor.games.pyramid.coach.lean import SPOTS, lean_deck
from tutor.games.pyramid.formats import deck_file
from tutor.games.pyramid.formats.clause_forms import FORMS, write_clause
from tutor.games.pyramid.kit import KIT
from tutor.games.pyramid.rules import game
from tutor.games.pyramid.rules.cards import MARKS
from tutor.games.pyramid.rules.scoring import creatures, total
from tutor.games.pyramid.rules.state import HIDDEN, Placed, put
from tutor.games.pyramid.rules.views import unseen

COACH = games.coach(KIT)
NO_TIME = Budget(seconds=0)


def odd_deck():
    """Every form of clause, three copiers, and ties in the trick."""
    cards, rng = deck_file.write_deck(deck_file.standard())["card"], Random(0)
    for card in cards:
        card["conditions"], card["enhancers"] = [], []
    for key in ("conditions", "enhancers"):
        for card, form in zip(cycle(cards), [*FORMS[key].values()] * 2):
            card[key].append(varied(form, rng))
    for card, form in zip(cards, cycle(FORMS["environment"].values())):
        card["environment"] = varied(form, rng)
    for card in cards[::2]:
        card["strength"] = 9
    cards[-1]["enhancers"].append({"kind": "copy"})
    return {"card": cards}


def varied(form, rng):
    """A clause of this form, with numbers and a mark of its own."""
    clause = write_clause(form.sample)
    values = {"count": rng.randint(1, 2), "of": rng.choice(MARKS), "points": rng.randint(-9, 30)}
    return clause | {key: value for key, value in values.items() if key in clause}


SETTINGS = [
    {},
    {"deck": odd_deck(), "most_tie": "last_trick"},
    {"burn": "all", "restore": "all", "hierarchy": ["plant", "fire", "water", "magic"]},
    *({"magic": rule} for rule in ("swap", "unsettle", "trade")),
]
each_setting = pytest.mark.parametrize("options", SETTINGS, ids=range(len(SETTINGS)))


def states(seed, options=None):
    state, rng = game.deal(seed, options or {}), Random(seed)
    while movers := game.movers(state):
        yield state
        player = min(movers)
        careless = rng.random() < 0.3
        move = (
            rng.choice(game.moves(state, player)) if careless else playout.habit(state, player, rng)
        )
        state = game.after(state, player, move)
    yield state


def round_start(seed, number, options=None):
    return next(state for state in states(seed, options) if state.round == number)


def deals(view):
    """Every whole state that fits a view, found by sampling until there are surely no more."""
    found = {}
    for seed in range(60):
        deal = game.sample(view, Random(seed))
        found[tuple(map(frozenset, deal.hands)), deal.decks] = deal
    return list(found.values())


@cache
def full_value(view):
    """Player 1's chance with open hands, through the real rules. Decks uncover cards at random."""
    if result := game.result(view):
        return result.worth(0)
    for index, deck in enumerate(view.decks):
        if deck[:1] == (HIDDEN,):
            uncovered = (put(view.decks, index, (card, *deck[1:])) for card in unseen(view))
            return fmean(full_value(view._replace(decks=decks)) for decks in uncovered)
    player = min(game.movers(view))
    afters = [game.after(view, player, move) for move in game.moves(view, player)]
    if len(game.movers(view)) == 1:
        return (min if player else max)(map(full_value, afters))
    return matrix.value(
        [
            [full_value(game.after(after, 1, move)) for move in game.moves(after, 1)]
            for after in afters
        ]
    )


def wins_in_all(worlds, player):
    """Whether one way of playing wins in all these deals, which the player cannot tell apart."""
    if game.result(worlds[0]):
        return all(game.result(world).winner == player for world in worlds)
    if player in game.movers(worlds[0]):
        return any(wins_after(worlds, player, move) for move in game.moves(worlds[0], player))
    rival = 1 - player
    return wins_in_each(
        [game.after(world, rival, move) for world in worlds for move in game.moves(world, rival)],
        player,
    )


def wins_after(worlds, player, move):
    return wins_in_each([game.after(world, player, move) for world in worlds], player)


def wins_in_each(worlds, player):
    by_view = {}
    for world in worlds:
        by_view.setdefault(game.view(world, player), []).append(world)
    return all(wins_in_all(alike, player) for alike in by_view.values())


@each_setting
def test_the_lean_deck_scores_as_the_rules_do(options):
    for seed in range(15):
        for state in states(seed, options):
            deck = lean_deck(state.deck)
            for pyramid in state.pyramids:
                assert deck.points(deck.slots(pyramid)) == total(creatures(state.deck, pyramid))


@pytest.mark.parametrize(
    ("key", "kind"), [(key, kind) for key in ("conditions", "enhancers") for kind in FORMS[key]]
)
def test_the_lean_deck_sees_all_that_a_clause_depends_on(key, kind):
    """A failure means that `_sight` in coach/lean.py leaves out something that it looks at."""
    rng, standard = Random(0), deck_file.standard()
    plain = {"conditions": [], "enhancers": [{"kind": "flat", "points": 7}]}
    changes = {card: plain | {key: [varied(FORMS[key][kind], rng)]} for card in standard}
    deck = deck_file.changed(standard, changes)
    lean = lean_deck(deck)
    for _pyramid in range(200):
        pyramid = tuple(map(Placed, rng.sample(list(deck), len(SPOTS)), SPOTS))
        assert lean.points(lean.slots(pyramid)) == total(creatures(deck, pyramid))


@pytest.mark.slow
@each_setting
def test_a_playout_ends_with_a_lead_that_the_rules_can_reach(options):
    def leads(state):
        if not (movers := game.movers(state)):
            one, other = game.scores(state)
            return {one - other}
        return set().union(
            *(
                leads(game.after(state, min(movers), move))
                for move in game.moves(state, min(movers))
            )
        )

    for seed in range(4):
        for state in list(states(seed, options))[-5:]:
            assert playout.lead(state, Random(seed)) in leads(state)


@pytest.mark.slow
@each_setting
def test_with_open_hands_the_solver_agrees_with_a_plain_search(options):
    first = 6 if options.get("magic") in ("swap", "unsettle") else 5
    for seed in range(3):
        for state in states(seed, options):
            view = game.view(state, Onlooker.OPEN_HANDS)
            for player in game.movers(view) if view.round >= first else ():
                best = COACH.rank(view, player, NO_TIME)[0]
                assert best.exact
                assert abs(player - best.win) == pytest.approx(full_value(view), abs=1e-4)


@pytest.mark.thorough
def test_round_4_is_solved_given_the_time():
    view = game.view(round_start(3, 4), Onlooker.OPEN_HANDS)
    assert COACH.solve(view, 0)[0].win == pytest.approx(full_value(view), abs=1e-4)


@pytest.mark.parametrize(
    "seeds", [range(8), pytest.param(range(8, 100), marks=pytest.mark.thorough)]
)
def test_in_round_5_exactly_the_forced_wins_are_proved_however_short_the_time(seeds):
    proved = hidden = 0
    for seed in seeds:
        state = round_start(seed, 5)
        for player in (0, 1):
            view = game.view(state, player)
            worlds = deals(view)
            hidden += len(worlds) > 1
            for choice in COACH.rank(view, player, NO_TIME):
                forced = wins_after(worlds, player, *choice.moves)
                assert (choice.exact and choice.win == 1) == forced, (seed, player)
                proved += forced
    assert proved and hidden


def test_under_a_house_rule_a_search_that_is_too_long_gives_estimates(monkeypatch):
    monkeypatch.setattr("tutor.games.pyramid.coach.endgame._PATIENCE", 0)
    states_ = (round_start(seed, 5, {"magic": "swap"}) for seed in range(4))
    ranked = [COACH.rank(game.view(state, Onlooker.OPEN_HANDS), 0, NO_TIME) for state in states_]
    assert any(0 < choices[0].win < 1 and not choices[0].exact for choices in ranked)
