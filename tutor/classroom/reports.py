"""A class's results as tables, for export. Programs read them, so they are always in English."""

from collections.abc import Sequence

from tutor import games
from tutor.classroom.figures import Figures
from tutor.classroom.topics import Topic, teaching_of
from tutor.files.sheets import Cell
from tutor.language.choice import ENGLISH, speaking
from tutor.store.classroom.assigned_work import Assignment

Table = list[list[Cell]]


@speaking(ENGLISH)
def results(figures: Figures, assigned: Sequence[Assignment]) -> Table:
    """A row for each pupil in each assignment."""
    table: Table = [["Pupil", "Assignment", "Game", "Due", "Status", "Finished"]]
    table[0] += ["Exercises", "Answered", "Right first time", "Score (%)"]
    for assignment in assigned:
        game = str(games.kit(Topic.read(assignment.topic).game).title)
        for pupil in figures.pupils:
            got = figures.progress(pupil, assignment)
            score = got.percent if got.answered else None
            finished = got.finished.isoformat() if got.finished else None
            table.append([pupil.name, assignment.title, game, assignment.due, got.status, finished])
            table[-1] += [got.size, got.answered, got.right, score]
    return table


@speaking(ENGLISH)
def skills(figures: Figures) -> Table:
    """A row for each pupil: the chance that they know each skill, blank where it is untried."""
    table: Table = [[name] for name in ("Pupil", *(pupil.name for pupil in figures.pupils))]
    for game in games.NAMES:
        teaching = teaching_of(game)
        table[0] += [f"{teaching.kit.title}: {s.title} (%)" for s in teaching.skills.values()]
        for row, pupil in zip(table[1:], figures.pupils, strict=True):
            known = figures.standing(pupil, game).known
            row += [int(100 * known[name]) if name in known else None for name in teaching.skills]
    return table
