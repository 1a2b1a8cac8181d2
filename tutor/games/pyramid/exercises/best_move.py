"""Strategy puzzles: the solver proves the answer, and perfect play shows how the game ends."""

from collections import Counter
from dataclasses import replace
from functools import cache

from tutor.coach.advice import Coach
from tutor.course import tasks
from tutor.course.puzzles.best_turn import best_turn
from tutor.engine.events import Onlooker
from tutor.games.pyramid.coach.strategy import STRATEGY
from tutor.games.pyramid.rules import game
from tutor.games.pyramid.rules.scoring import owned, points_of, scores
from tutor.games.pyramid.rules.state import PLAYERS, Line, Move, State
from tutor.games.pyramid.words import narration
from tutor.games.pyramid.words.wording import name_of, player_name
from tutor.language import _

_COACH = Coach(game, narration, STRATEGY)


def puzzle(timeline: Line) -> tasks.MakeMoves:
    task = best_turn(_COACH)(timeline)
    assert isinstance(task, tasks.MakeMoves)
    player, start = task.player, timeline.state

    @cache
    def ending(move: Move) -> Line:
        line = timeline.play(player, move)
        while movers := game.movers(line.state):
            best = _COACH.solve(game.view(line.state, Onlooker.OPEN_HANDS), min(movers))[0]
            line = line.play(min(movers), best.moves[0])
        return line

    def standing(line: Line) -> dict[str, int]:
        points = scores(line.state)
        return {"mine": points[player], "theirs": points[1 - player]}

    def lead(line: Line) -> int:
        return standing(line)["mine"] - standing(line)["theirs"]

    def says(line: Line) -> str:
        if lead(line) > 0:
            words = [
                _("With the best play on both sides, you win {mine} to {theirs}.", **standing(line))
            ]
        elif lead(line) < 0:
            words = [
                _(
                    "With the best play on both sides, you lose {mine} to {theirs}.",
                    **standing(line),
                )
            ]
        else:
            words = [
                _("With the best play on both sides, it is a draw at {mine}.", **standing(line))
            ]
        others = [line for line in map(ending, game.moves(start, player)) if not task.goal(line)]
        if not task.goal(line):
            return " ".join([*words, _("There is a better move.")])
        for other in sorted(others, key=lead)[-1:]:
            move = narration.label(start, player, other.plies[len(timeline.plies)].move)
            words += [
                _(
                    "The next best move ({move}) ends {mine} to {theirs}.",
                    move=move,
                    **standing(other),
                )
            ]
            words += differences(start, line.state, other.state, player)
        return " ".join(words)

    return replace(
        task,
        prompt=_("Find the best move."),
        moves=1,
        then=lambda line: ending(line.plies[-1].move),
        says=says,
    )


def differences(start: State, better: State, worse: State, player: int) -> list[str]:
    """The two things that do most to make one ending better for a player than another."""
    gains = _sources(start, better)
    gains.subtract(_sources(start, worse))
    swings = {key: points if key[0] == player else -points for key, points in gains.items()}
    most = Counter(swings).most_common(2)
    return [
        _difference(player, owner, name, points) for (owner, name), points in most if points > 0
    ]


def _difference(player: int, owner: int, source: str | None, points: int) -> str:
    words = {"points": points, "rival": player_name(owner), "source": source}
    if owner == player and source:
        return _("The better move gets you {points} more from {source}.", **words)
    if owner == player:
        return _("The better move gets you {points} more from the last card.", **words)
    if source:
        return _("The better move leaves {rival} with {points} fewer from {source}.", **words)
    return _("The better move leaves {rival} with {points} fewer from the last card.", **words)


def _sources(start: State, end: State) -> Counter[tuple[int, str | None]]:
    """Where each player's points come from. Cards that were still to be played have no name."""
    points = Counter[tuple[int, str | None]]()
    for owner in PLAYERS:
        for placed in end.pyramids[owner]:
            name = name_of(end.deck[placed.card]) if start.find(placed.card) else None
            points[owner, name] += points_of(end, placed.card)
        for card in owned(end, owner):
            points[owner, name_of(end.deck[card].environment)] += end.deck[card].environment.points
    return points
