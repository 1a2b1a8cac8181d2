"""The public widgets. Each imports its page when it is made, so a kernel loads only its own app.

`traits` are those of any widget, such as `layout`.
"""

from tutor.api.match import Match, Source, load
from widgets.board.board_widget import BoardWidget
from widgets.shared.app import App
from widgets.shared.visit import Visit
from widgets.ui.screen import Screen


class PathBoard(BoardWidget):
    """Prometheus' path, as in `PathBoard("4325B***")`."""

    game = "prometheus"

    def __init__(
        self, source: Match | Source | None = None, players: int | None = None, **traits: object
    ) -> None:
        """`players` is for a chain, which does not always say how many there are."""
        super().__init__(_with_players(source, players), **traits)

    def show(self, source: Match | Source, players: int | None = None) -> None:
        super().show(_with_players(source, players) or source)


def _with_players(source: Match | Source | None, players: int | None) -> Match | Source | None:
    return source if source is None or isinstance(source, Match) else load(source, players)


class PyramidBoard(BoardWidget):
    """Both pyramids, as in `PyramidBoard("game.json")`."""

    game = "pyramid"


class Replay(App):
    """Watch a game, one explained event at a time."""

    def __init__(self, game: str, **traits: object) -> None:
        from widgets.apps.replay.replay_page import ReplayPage

        super().__init__(lambda visit: ReplayPage(visit, game), **traits)


class Play(App):
    """A whole game at one screen, between people and computers."""

    def __init__(self, game: str, seed: int | None = None, **traits: object) -> None:
        from widgets.apps.play.play_page import PlayPage

        super().__init__(lambda visit: PlayPage(visit, game, seed), **traits)


class AtTheTable(App):
    """Referees and scores a game that is played with real pieces."""

    def __init__(self, game: str, **traits: object) -> None:
        from widgets.apps.table.table_page import TablePage

        super().__init__(lambda visit: TablePage(visit, game), **traits)


class Rules(App):
    """The rules, a section at a time."""

    def __init__(self, game: str, **traits: object) -> None:
        from widgets.apps.rules.rules_page import RulesPage

        super().__init__(lambda visit: RulesPage(visit, game), **traits)


class Lab(App):
    """Branch, edit a position, change a rule and compare."""

    def __init__(self, game: str, **traits: object) -> None:
        from widgets.apps.lab.lab_page import LabPage

        super().__init__(lambda visit: LabPage(visit, game), **traits)


class Chapter(App):
    """One chapter of the course, by its id."""

    def __init__(self, game: str, chapter: str, **traits: object) -> None:
        from widgets.apps.course.course_page import ChapterPage

        super().__init__(lambda visit: ChapterPage(visit, game, chapter), **traits)


class CourseMap(App):
    """The course's chapters and skills, and where to go on."""

    def __init__(self, game: str, **traits: object) -> None:
        from widgets.apps.course.course_page import CoursePage

        super().__init__(lambda visit: CoursePage(visit, game), **traits)


class Practice(App):
    """Endless exercises."""

    def __init__(self, game: str, skill: str | None = None, **traits: object) -> None:
        from widgets.apps.course.course_page import PracticePage

        super().__init__(lambda visit: PracticePage(visit, game, skill), **traits)


class CheckUp(App):
    """Finds which wrong rules, if any, a learner holds."""

    def __init__(self, game: str, **traits: object) -> None:
        from widgets.apps.course.course_page import CheckUpPage

        super().__init__(lambda visit: CheckUpPage(visit, game), **traits)


class Puzzles(App):
    """Proved puzzles: at one's level, by theme, of the day, and from one's own games."""

    def __init__(self, game: str, **traits: object) -> None:
        from widgets.apps.course.course_page import PuzzlesPage

        super().__init__(lambda visit: PuzzlesPage(visit, game), **traits)


class Try(Screen):
    """One exercise, from the keys of a lesson's `[[step]]`.

    `Try("prometheus", "claim", position="4325", ask="gain", points=3)`
    """

    def __init__(self, game: str, rule: str, /, **step: object) -> None:
        from widgets.apps.course.try_page import TryPage

        traits = {"layout": step.pop("layout")} if "layout" in step else {}
        page = TryPage(Visit.from_environment(), game, rule, **step)
        self.match = page.match
        """Its position, or None if it has none."""
        super().__init__(page, **traits)


class DeckEditor(App):
    """A deck's cards as forms, with a live preview."""

    def __init__(self, **traits: object) -> None:
        from widgets.apps.decks.deck_editor_page import DeckEditorPage

        super().__init__(DeckEditorPage, **traits)


class BalancePage(App):
    """Simulates many games, and charts how fair they were."""

    def __init__(self, game: str, **traits: object) -> None:
        from widgets.apps.decks.balance_report import BalancePage as Page

        super().__init__(lambda visit: Page(visit, game), **traits)


class Teacher(App):
    """The teacher's side of a class."""

    def __init__(self, **traits: object) -> None:
        from widgets.apps.classroom.teaching.teacher_page import TeacherPage

        super().__init__(TeacherPage, **traits)


class LessonEditor(App):
    """A teacher's own lessons, made by pointing."""

    def __init__(self, **traits: object) -> None:
        from widgets.apps.classroom.authoring.lessons_page import LessonsPage

        super().__init__(LessonsPage, **traits)


class Pupil(App):
    """A pupil's side of a class."""

    def __init__(self, **traits: object) -> None:
        from widgets.apps.classroom.learning.pupil_page import PupilPage

        super().__init__(PupilPage, **traits)


class Homework(App):
    """An assignment done at home, from the link in the page's address."""

    def __init__(self, **traits: object) -> None:
        from widgets.apps.course.homework.homework_page import HomeworkPage

        super().__init__(HomeworkPage, **traits)
