"""The public widgets. Each imports its page when it is made, so a kernel loads only its own app.

`traits` are those of any widget, such as `layout`.
"""

from widgets.board.board_widget import BoardWidget
from widgets.ui.screen import Screen


class PathBoard(BoardWidget):
    """Prometheus' path, as in `PathBoard("4325B***")`."""

    game = "prometheus"


class PyramidBoard(BoardWidget):
    """Both pyramids, as in `PyramidBoard("game.json")`."""

    game = "pyramid"


class Replay(Screen):
    """Watch a game, one explained event at a time."""

    def __init__(self, game: str, **traits: object) -> None:
        from widgets.apps.replay.replay_page import ReplayPage

        super().__init__(ReplayPage(game), **traits)


class Play(Screen):
    """A whole game at one screen, between people and computers."""

    def __init__(self, game: str, seed: int | None = None, **traits: object) -> None:
        from widgets.apps.play.play_page import PlayPage

        super().__init__(PlayPage(game, seed), **traits)


class AtTheTable(Screen):
    """Referees and scores a game that is played with real pieces."""

    def __init__(self, game: str, **traits: object) -> None:
        from widgets.apps.table.table_page import TablePage

        super().__init__(TablePage(game), **traits)


class Rules(Screen):
    """The rules, a section at a time."""

    def __init__(self, game: str, **traits: object) -> None:
        from widgets.apps.rules.rules_page import RulesPage

        super().__init__(RulesPage(game), **traits)


class Lab(Screen):
    """Branch, edit a position, change a rule and compare."""

    def __init__(self, game: str, **traits: object) -> None:
        from widgets.apps.lab.lab_page import LabPage

        super().__init__(LabPage(game), **traits)


class Chapter(Screen):
    """One chapter of the course, by its id."""

    def __init__(self, game: str, chapter: str, **traits: object) -> None:
        from widgets.apps.course.course_page import ChapterPage

        super().__init__(ChapterPage(game, chapter), **traits)


class CourseMap(Screen):
    """The course's chapters and skills, and where to go on."""

    def __init__(self, game: str, **traits: object) -> None:
        from widgets.apps.course.course_page import CoursePage

        super().__init__(CoursePage(game), **traits)


class Practice(Screen):
    """Endless exercises."""

    def __init__(self, game: str, skill: str | None = None, **traits: object) -> None:
        from widgets.apps.course.course_page import PracticePage

        super().__init__(PracticePage(game, skill), **traits)


class CheckUp(Screen):
    """Finds which wrong rules, if any, a learner holds."""

    def __init__(self, game: str, **traits: object) -> None:
        from widgets.apps.course.course_page import CheckUpPage

        super().__init__(CheckUpPage(game), **traits)


class Try(Screen):
    """One exercise, from the keys of a lesson's `[[step]]`.

    `Try("prometheus", "claim", position="4325", ask="gain", points=3)`
    """

    def __init__(self, game: str, rule: str, /, **step: object) -> None:
        from widgets.apps.course.try_page import TryPage

        traits = {"layout": step.pop("layout")} if "layout" in step else {}
        page = TryPage(game, rule, **step)
        self.match = page.match
        """Its position, or None if it has none."""
        super().__init__(page, **traits)


class DeckEditor(Screen):
    """A deck's cards as forms, with a live preview."""

    def __init__(self, **traits: object) -> None:
        from widgets.apps.decks.deck_editor_page import DeckEditorPage

        super().__init__(DeckEditorPage(), **traits)


class BalancePage(Screen):
    """Simulates many games, and charts how fair they were."""

    def __init__(self, game: str, **traits: object) -> None:
        from widgets.apps.decks.balance_report import BalancePage as Page

        super().__init__(Page(game), **traits)


class Teacher(Screen):
    """The teacher's side of a class."""

    def __init__(self, **traits: object) -> None:
        from widgets.apps.classroom.teaching.teacher_page import TeacherPage

        super().__init__(TeacherPage(), **traits)


class LessonEditor(Screen):
    """A teacher's own lessons, made by pointing."""

    def __init__(self, **traits: object) -> None:
        from widgets.apps.classroom.authoring.lessons_page import LessonsPage

        super().__init__(LessonsPage(), **traits)


class Pupil(Screen):
    """A pupil's side of a class."""

    def __init__(self, **traits: object) -> None:
        from widgets.apps.classroom.learning.pupil_page import PupilPage

        super().__init__(PupilPage(), **traits)


class Homework(Screen):
    """An assignment done at home, from the link in the page's address."""

    def __init__(self, **traits: object) -> None:
        from widgets.apps.course.homework.homework_page import HomeworkPage

        super().__init__(HomeworkPage(), **traits)
