"""Simulated players, who enter a game that was played at random."""

from random import Random

from tutor.games.pyramid.formats.notation import write_move
from tutor.games.pyramid.kit import KIT
from tutor.games.pyramid.rules import game
from tutor.games.pyramid.rules.state import Play
from tutor.games.pyramid.table.referee import PyramidReferee
from tutor.games.refereeing import Sitting, Table


def played(seed, options=None):
    line, rng = KIT.deal(seed, options), Random(seed)
    while movers := game.movers(line.state):
        line = line.play(min(movers), rng.choice(game.moves(line.state, min(movers))))
    return line


def answer_for(question, line, way="follow"):
    state, (kind, *which) = line.state, question.slot.split(":")
    if kind == "environment":
        return state.environments[int(which[0]) - 1]
    if kind in ("card", "place"):
        pyramid = state.pyramids[int(which[0])]
        first_put = [
            move
            for player, move in line.plies
            if player == int(which[0]) and isinstance(move, Play)
        ]
        cards = sorted(pyramid, key=lambda placed: placed.at) if way == "score" else first_put
        placed = cards[int(which[1]) - 1]
        return placed.card if kind == "card" else str(placed.at)
    if kind == "last-trick":
        return str(state.leader)
    if kind == "burned":
        return [*(laid.card for laid in sum(state.pyramids, ()) if laid.burned), "-"][int(which[0])]
    if kind == "owner":
        owner = state.owners[state.environments.index(which[0])]
        return "-" if owner is None else str(owner)
    tasks = (line.cut(index).state.todo[0] for index in range(len(line.plies)))
    made = zip(tasks, line.plies, strict=True)
    return next(
        write_move(ply.move)
        for task, ply in made
        if (task.phase.value, task.card) == (kind, which[0])
    )


def sat(way, line, options=None):
    answers = {}

    class Answering(Sitting):
        def ask(self, question):
            answers[question.slot] = answer_for(question, line, way)
            return super().ask(question)

    sitting = Answering(Table(way, options or {}, answers))
    PyramidReferee.ways[way].run(sitting)
    return sitting
