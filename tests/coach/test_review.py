"""A review has one evaluator and one player's knowledge, and a reason is borne out by its line."""

import json
import re
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

import tutor
from tests.coach.test_games import random_game
from tutor import games
from tutor.coach.budget import Budget
from tutor.coach.review import Cause, Point, Review, review
from tutor.coach.review.findings import Swing
from tutor.engine.timeline import Timeline
from tutor.games.pyramid.rules.scoring import points_of

each_game = pytest.mark.parametrize("kit", list(map(games.kit, games.NAMES)), ids=games.NAMES)
MISSED_WIN = json.loads(Path(__file__).with_name("missed-win.json").read_text(encoding="utf-8"))


@pytest.mark.slow
@each_game
@pytest.mark.parametrize("seed", range(2))
def test_a_choice_only_keeps_or_lowers_the_line_and_by_what_its_card_says(kit, seed):
    coach, timeline = games.coach(kit), random_game(kit, 1 + seed)
    found = review(coach, timeline, seed, work=60)
    assert found.whole and found.turning_points
    assert (found.points[0].moves, found.points[-1].moves) == (0, len(timeline.plies))
    assert found.points[-1].win == kit.game.result(timeline.state).worth(seed)
    drops = {}
    for before, after in pairwise(found.points):
        assert before.moves <= after.moves
        if after.cause is Cause.CHOICE:
            assert timeline.plies[before.moves].player == seed and after.win <= before.win
            drops[before.moves] = before.win, after.win
        elif after.cause is Cause.RIVAL:
            assert timeline.plies[after.since].player != seed
    cards = {point.ply: (point.better.win, point.played.win) for point in found.turning_points}
    assert cards == {
        ply: (high, low) for ply, (high, low) in drops.items() if high - low >= 0.1 - 1e-9
    }
    losses = [point.loss for point in found.turning_points]
    assert losses == sorted(losses, reverse=True)
    for point in found.turning_points:
        assert point.played.moves[0] == timeline.plies[point.ply].move
        coach.strategy.after(timeline.cut(point.ply).state, seed, point.better.moves)


@pytest.mark.slow
@each_game
def test_a_review_repeats_exactly_whatever_was_hidden_and_a_stopped_one_blames_nobody(kit):
    coach, start = games.coach(kit), kit.deal(1)
    other = Timeline.begin(kit.game, kit.game.sample(kit.game.view(start.state, 0), Random(5)))
    move = kit.game.moves(start.state, 0)[-1]
    reviews = [review(coach, line.play(0, move), work=200) for line in (start, other)]
    assert other.state != start.state and reviews[0] == reviews[1]
    stopped = review(coach, random_game(kit, 1), stop=lambda: True)
    assert not (stopped.whole or stopped.turning_points or stopped.deciding)


@pytest.mark.slow
@pytest.mark.parametrize("player", ["Player 1", "Player 2"])
def test_wherever_a_hint_is_exact_the_chart_has_the_same_number(player, monkeypatch):
    monkeypatch.setattr(games.described("pyramid").strategy(), "close_look", 60)
    match = tutor.load(MISSED_WIN)
    found, compared = match.review(player), 0
    for point in found.chances:
        then = match.at(point["moves"])
        if point["cause"] != "choice" and player in then.to_move and then.view().round > 4:
            best = then.hint(player, seconds=0)[0]
            assert (point["win"], point["exact"]) == (best.win, best.exact)
            compared += best.exact
    assert compared and found.summary.endswith(".") and found._repr_svg_().startswith("<svg")


@pytest.mark.parametrize(
    ("result", "cause", "before", "after", "opening"),
    [
        (0, Cause.CHOICE, 0.6, 0.2, "One choice lost the game"),
        (0, Cause.CHOICE, 0.21, 0.05, "The game was already going badly"),
        (0, Cause.LUCK, 0.6, 0.2, "An unlucky draw lost the game"),
        (0, Cause.LUCK, 0.3, 0.1, "The game was already going badly"),
        (1, Cause.RIVAL, 0.4, 0.8, "The game was won on the rival’s move"),
        (1, Cause.RIVAL, 0.8, 1.0, "The game was already going well"),
    ],
)
def test_a_result_that_was_already_likely_is_not_put_down_to_one_step(
    result, cause, before, after, opening
):
    points = Point(0, before, False, Cause.START), Point(1, after, False, cause)
    found = Review(0, "Ann", points, (), Swing(1, "Round 3", "Kraken"), result, whole=True)
    assert found.summary.startswith(opening)


def reasons(kit, seeds):
    coach = games.coach(kit)
    for seed in seeds:
        timeline = random_game(kit, seed)
        for made in range(seed, len(timeline.plies), 5):
            player = timeline.plies[made].player
            view = kit.game.view(timeline.cut(made).state, player)
            for choice in coach.advise(view, player, Budget(work=40))[:2]:
                if choice.reason:
                    ends = [line.timeline(kit.game) for line in choice.reason[1:]]
                    assert (
                        kit.game.view(ends[0].start, player) == view
                        and ends[0].start == ends[1].start
                    )
                    assert (
                        tuple(move for _player, move in ends[0].plies[: len(choice.moves)])
                        == choice.moves
                    )
                    assert coach.expected(view, player, choice) == choice.reason.line
                    assert choice.reason.difference.says in choice.why
                    yield view, player, choice.reason.difference, ends[0], ends[1]


@pytest.mark.slow
def test_a_pyramid_reason_is_true_of_its_lines_and_names_nothing_hidden():
    kit, checked = games.kit("pyramid"), 0
    for view, player, (subject, _swing, says), one, other in reasons(kit, range(3)):
        numbers = set(map(int, re.findall(r"(?<!Player )\b\d+", says)))
        known = {
            *view.hands[player],
            *sum(view.seen + view.decks, ()),
            *(placed.card for placed in sum(view.pyramids, ())),
        }
        assert not [
            card for card in view.deck.values() if card.id not in known and card.name in says
        ]
        if subject in view.deck:
            here, there = points_of(one.state, subject), points_of(other.state, subject)
            assert view.deck[subject].name in says and numbers <= {here, there}
            assert (here > there) == (one.state.find(subject)[0] == player)
            checked += 1
        elif subject[0] == "environment":
            here, there = (
                line.state.owners[view.environments.index(subject[1])] for line in (one, other)
            )
            assert here != there and here != 1 - player and there != player
            assert view.deck[subject[1]].environment.name in says
            checked += 1
    assert checked > 5


def test_a_prometheus_reason_is_true_of_its_lines():
    def claimed(line, who, step):
        claims = (event for event, _state in line.frames if event.kind == "claim")
        turns = [
            event.turn for event in claims if (event.player, event.facts["step"]) == (who, step)
        ]
        return sum(event.points for event, _state in line.frames if event.turn in turns)

    checked = 0
    for _view, player, (subject, _swing, says), one, other in reasons(
        games.kit("prometheus"), range(4)
    ):
        if isinstance(subject, tuple):
            assert f"step {subject[1]}" in says
            assert (claimed(one, *subject) > claimed(other, *subject)) == (subject[0] == player)
            checked += 1
    assert checked > 3
