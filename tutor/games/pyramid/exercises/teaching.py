"""The pyramid game, as the course sees it."""

from tutor.course.puzzles import asking
from tutor.course.teaching import Question, Teaching
from tutor.files import Json
from tutor.games.pyramid.exercises import (
    best_move,
    goals,
    referee,
    round_questions,
    score_questions,
)
from tutor.games.pyramid.exercises.candidates import candidates
from tutor.games.pyramid.exercises.misreadings import MISREADINGS
from tutor.games.pyramid.exercises.pairs import PAIRS
from tutor.games.pyramid.exercises.positions import read_position
from tutor.games.pyramid.exercises.skills import SKILLS
from tutor.games.pyramid.exercises.slips import slips
from tutor.games.pyramid.formats import records
from tutor.games.pyramid.kit import KIT
from tutor.games.pyramid.puzzles.puzzling import PUZZLING


def _details(question: Question) -> Json:
    return {"record": records.write(question.timeline)}


TEACHING = Teaching(
    kit=KIT,
    position=read_position,
    kinds={
        "find": round_questions.find,
        "places": round_questions.places,
        "trick": round_questions.trick,
        "burnable": round_questions.burnable,
        "restorable": round_questions.restorable,
        "first": round_questions.first,
        "decks": round_questions.decks,
        "owner": round_questions.owner,
        "touching": score_questions.touching,
        "feeders": score_questions.feeders,
        "broken": score_questions.broken,
        "worth": score_questions.worth,
        "total": score_questions.total,
        "score": score_questions.score,
        "winner": score_questions.winner,
        "win-trick": goals.win_trick,
        "take": goals.take,
        "claim": goals.claim,
        "best-play": goals.best_play,
        "best-choice": goals.best_choice,
        "puzzle": best_move.puzzle,
        **asking.kinds(PUZZLING),
    },
    misreadings=MISREADINGS,
    skills=SKILLS,
    referee=referee.calls,
    details=_details,
    candidates=candidates,
    slips=slips,
    puzzling=PUZZLING,
    pairs=PAIRS,
)
