"""A class's results as tables, for export. Programs read them, so they are always in English."""

from collections.abc import Sequence

from tutor import games
from tutor.classroom.figures import Figures
from tutor.classroom.marking.marks import Mark
from tutor.classroom.topics import Topic, teaching_of
from tutor.files.sheets import Cell
from tutor.language.choice import ENGLISH, speaking
from tutor.store.classroom.assigned_work import Assignment

Table = list[list[Cell]]


def mark_cell(mark: Mark, full: int) -> Cell:
    """Writes a mark for a spreadsheet. A word keeps what is no mark out of any sum."""
    if mark.is_absent:
        return "absent"
    return "unfinished" if mark.is_unfinished else mark.out_of(full)


@speaking(ENGLISH)
def results(figures: Figures, assigned: Sequence[Assignment]) -> Table:
    """Makes a row for each pupil in each assignment."""
    table: Table = [["Pupil", "Assignment", "Game", "Due", "Status", "Finished"]]
    table[0] += ["Exercises", "Answered", "Right first time", "Score (%)", "Mark"]
    for assignment in assigned:
        game = str(games.kit(Topic.read(assignment.topic).game).title)
        progress = figures.progress_in(assignment)
        for pupil in figures.marked:
            got = progress[pupil.person_id]
            finished = got.finished.isoformat() if got.finished else None
            table.append([pupil.name, assignment.title, game, assignment.due, got.status, finished])
            table[-1] += [got.size, got.answered, got.right]
            table[-1] += [got.mark.out_of(100), mark_cell(got.mark, got.size)]
    return table


@speaking(ENGLISH)
def skills(figures: Figures) -> Table:
    """Makes a row for each pupil: the chance that they know each skill that they have tried."""
    table: Table = [[name] for name in ("Pupil", *(pupil.name for pupil in figures.marked))]
    for game in games.NAMES:
        teaching, titles = teaching_of(game), figures.skill_titles(game)
        table[0] += [f"{teaching.kit.title}: {title} (%)" for title in titles.values()]
        for row, pupil in zip(table[1:], figures.marked, strict=True):
            known = figures.standing(pupil, game).known
            row += [int(100 * known[name]) if name in known else None for name in titles]
    return table
