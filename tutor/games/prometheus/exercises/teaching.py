"""What Prometheus gives the course. docs/lessons-prometheus.md lists the kinds of question."""

from tutor.coach.advice import Coach
from tutor.course.puzzles import best_turn
from tutor.course.teaching import Question, Teaching
from tutor.files import Json
from tutor.games.prometheus.coach.strategy import STRATEGY
from tutor.games.prometheus.exercises import challenges, counting, drills, outcomes, setups
from tutor.games.prometheus.exercises.misreadings import MISREADINGS
from tutor.games.prometheus.kit import KIT


def _details(question: Question) -> Json:
    state = question.timeline.state
    return {"chain": state.chain(), "players": state.options.players}


TEACHING = Teaching(
    kit=KIT,
    position=setups.position,
    kinds={
        "trap": counting.trap,
        "traps": counting.traps,
        "turns": counting.turns,
        "pair": counting.pair,
        "feeders": counting.feeders,
        "claim": counting.claim,
        "way": counting.way,
        "lies": counting.lies,
        "swerves": counting.swerves,
        "unlaid": counting.unlaid,
        "who": outcomes.who,
        "pile": outcomes.pile,
        "numbers-left": outcomes.numbers_left,
        "side": outcomes.side,
        "hits": outcomes.hits,
        "score": outcomes.score,
        "winner": outcomes.winner,
        "set-trap": challenges.set_trap,
        "gain": challenges.gain,
        "deny": challenges.deny,
        "win-now": challenges.win_now,
        "survive": challenges.survive,
        "best": best_turn(Coach(KIT.game, KIT.narrator, STRATEGY)),
    },
    misreadings=MISREADINGS,
    skills=drills.SKILLS,
    referee=drills.referee,
    details=_details,
)
