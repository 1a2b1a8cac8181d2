"""Strategy puzzles: the solver proves the answer, and perfect play shows how the game ends."""

from collections import Counter
from dataclasses import replace
from functools import cache

from tutor.coach.advice import Coach
from tutor.course import tasks
from tutor.course.puzzles import best_turn
from tutor.engine.events import Onlooker
from tutor.games.pyramid.coach.strategy import STRATEGY
from tutor.games.pyramid.exercises.score_misreadings import points_of
from tutor.games.pyramid.exercises.words import say
from tutor.games.pyramid.formats.record_reader import Line
from tutor.games.pyramid.rules import game
from tutor.games.pyramid.rules.scoring import owned, scores
from tutor.games.pyramid.rules.state import PLAYERS, Move, State
from tutor.games.pyramid.words import narration
from tutor.games.pyramid.words.wording import NAMES
from tutor.language import listed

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
        outcome = "won" if lead(line) > 0 else "lost" if lead(line) < 0 else "drawn"
        words = [say(f"is-puzzle-{outcome}", **standing(line))]
        others = [it for it in map(ending, game.moves(start, player)) if not task.goal(it)]
        if not task.goal(line):
            return " ".join([*words, say("is-puzzle-wrong")])
        for other in sorted(others, key=lead)[-1:]:
            move = narration.label(start, player, other.plies[len(timeline.plies)].move)
            words += [say("is-puzzle-other", move=move, **standing(other))]
            if reasons := listed(_differences(start, line.state, other.state, player)):
                words += [say("is-puzzle-why", reasons=reasons)]
        return " ".join(words)

    return replace(
        task,
        prompt=say("ask-puzzle"),
        moves=1,
        then=lambda line: ending(line.plies[-1].move),
        says=says,
    )


def _differences(start: State, better: State, worse: State, player: int) -> list[str]:
    """The two things that do most to make one ending better for a player than another."""
    gains = _sources(start, better)
    gains.subtract(_sources(start, worse))
    swings = {key: points if key[0] == player else -points for key, points in gains.items()}
    return [
        say("is-gain" if owner == player else "is-loss", count=n, name=name, rival=NAMES[owner])
        for (owner, name), n in Counter(swings).most_common(2)
        if n > 0
    ]


def _sources(start: State, end: State) -> Counter[tuple[int, str]]:
    """Where each player's points come from. Cards that were still to be played count as one."""
    points = Counter[tuple[int, str]]()
    for owner in PLAYERS:
        for it in end.pyramids[owner]:
            name = end.deck[it.card].name if start.find(it.card) else say("last-card")
            points[owner, name] += points_of(end, it.card)
        for card in owned(end, owner):
            points[owner, end.deck[card].environment.name] += end.deck[card].environment.points
    return points
