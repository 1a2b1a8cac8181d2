"""What Prometheus gives the course. docs/lessons-prometheus.md lists the kinds of question."""

from tutor.coach.advice import Coach
from tutor.course.puzzles import asking
from tutor.course.puzzles.best_turn import best_turn
from tutor.course.teaching import Question, Teaching
from tutor.files import Json
from tutor.games.prometheus.coach.strategy import STRATEGY
from tutor.games.prometheus.exercises import (
    claim_questions,
    end_questions,
    goals,
    order_questions,
    positions,
    referee,
    skills,
    trap_questions,
    turn_questions,
)
from tutor.games.prometheus.exercises.candidates import candidates
from tutor.games.prometheus.exercises.first_game import COACHING
from tutor.games.prometheus.exercises.misreadings.listed import MISREADINGS
from tutor.games.prometheus.exercises.slips import slips
from tutor.games.prometheus.kit import KIT
from tutor.games.prometheus.puzzles.puzzling import PUZZLING


def _details(question: Question) -> Json:
    state = question.timeline.state
    return {"chain": state.chain(), "players": state.options.players}


TEACHING = Teaching(
    kit=KIT,
    position=positions.position,
    kinds={
        "trap": trap_questions.trap,
        "traps": trap_questions.traps,
        "turns": turn_questions.turns,
        "pair": claim_questions.pair,
        "feeders": trap_questions.feeders,
        "claim": claim_questions.claim,
        "way": turn_questions.way,
        "lies": turn_questions.lies,
        "swerves": turn_questions.swerves,
        "unlaid": trap_questions.unlaid,
        "who": order_questions.who,
        "pile": order_questions.pile,
        "numbers-left": order_questions.numbers_left,
        "side": end_questions.side,
        "hits": end_questions.hits,
        "score": end_questions.score,
        "winner": end_questions.winner,
        "set-trap": goals.set_trap,
        "gain": goals.gain,
        "deny": goals.deny,
        "win-now": goals.win_now,
        "survive": goals.survive,
        "best": best_turn(Coach(KIT.game, KIT.narrator, STRATEGY)),
        **asking.kinds(PUZZLING),
    },
    misreadings=MISREADINGS,
    skills=skills.SKILLS,
    referee=referee.calls,
    details=_details,
    candidates=candidates,
    slips=slips,
    coaching=COACHING,
    puzzling=PUZZLING,
)
