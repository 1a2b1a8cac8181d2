"""What the panels of the teacher's app share: one class, as it stands."""

from collections.abc import Callable
from typing import Unpack

from tutor import games
from tutor.classroom.figures import Figures
from tutor.classroom.topics import Topic
from tutor.classroom.whereabouts import Whereabouts
from tutor.files import sheets
from tutor.store.classroom import classes, members, paired_games, rooms, status
from tutor.store.classroom.members import Member
from tutor.store.classroom.rooms import Room
from tutor.store.classroom.status import ClassStatus
from widgets.shared.person import Me
from widgets.ui.part import Part


class TaughtClass:
    """One class as it stands. Raises `BadInput` unless this teacher teaches it."""

    def __init__(self, me: Me, class_id: str, go: Callable[[str], None]) -> None:
        self.me = me
        self.store = me.store
        self.class_id = class_id
        self.go = go
        self.visit = me.visit
        self.school_class = classes.owned(me.store, me.teacher(), class_id)
        self._figures = Figures(me.store, class_id)
        self._are_figures_old = False
        self.games = {name: games.kit(name).title for name in games.NAMES}
        self.game = games.NAMES[0]
        self.room = Room(class_id)
        self.status = ClassStatus()
        self.everyone: list[Member] = []
        """With those who were removed."""
        self.pupils: list[Member] = []
        self.here: set[str] = set()
        self.news: set[str] = set()
        """The pupils with new attempts, until a panel has shown them."""
        self.whereabouts = Whereabouts(me.store, class_id)
        self.repaired: set[str] = set()
        """The misreadings whose repair this page has seen presented."""
        self.open_sending: Callable[[], object] = lambda: None
        self.games_on = 0
        """How many are unfinished, whether paused or not."""

    @property
    def figures(self) -> Figures:
        """Brought up to date when a panel first asks, as most need none of the attempts."""
        if self._are_figures_old:
            self._figures.refresh(self.everyone)
            self._are_figures_old = False
        return self._figures

    def take_new_work(self, now: ClassStatus) -> None:
        """Catches up when pupils have only answered or moved on, at a cost for each of those."""
        self.status = now
        if not self._are_figures_old:
            self.news |= self._figures.take_new_attempts()

    @property
    def numbers(self) -> str:
        """The address of the class list to print, with each pupil's number."""
        return self.visit.route("print/numbers", **{"class": self.class_id})

    def network(self, tab: str) -> str:
        """Where to post to open the tutor to the network or close it, and come back to this tab."""
        back = self.visit.address("teacher", tab=tab, **{"class": self.class_id})
        return self.visit.route("network", next=back)

    def refresh(self) -> None:
        with self.store.reading():
            self.school_class = classes.owned(self.store, self.me.teacher(), self.class_id)
            self.room = rooms.get(self.store, self.class_id)
            self.status = status.of_class(self.store, self.class_id) or ClassStatus()
            self.everyone = members.of_class(self.store, self.class_id, removed=True)
            self.pupils = [pupil for pupil in self.everyone if not pupil.removed]
            self._are_figures_old = True
            self.games_on = paired_games.count_on(self.store, self.class_id)
            self.here = status.here(self.store, self.class_id)
        shown = Topic.read(self.room.shown)
        if shown.kind == "repair":
            self.repaired.add(shown.name)


class Panel(Part):
    """One tab. It reads the store in `refresh` alone, so it can be shown while that is away."""

    is_projector = False
    in_plan = False
    """Whether a plan shows it, and so moves the class on in place of its own buttons."""

    def __init__(self, taught: TaughtClass) -> None:
        self.taught = taught

    def refresh(self) -> None:
        """Called when the class has changed, after `taught` has been brought up to date."""

    def refresh_work(self) -> None:
        """Called in place of `refresh` when pupils have only answered or moved on."""
        self.refresh()

    def reload(self) -> None:
        self.taught.refresh()
        self.refresh()

    def change(self, **values: Unpack[rooms.Changes]) -> None:
        """Change the room or, with no values, just have the class's other pages look again."""
        rooms.change(self.taught.store, self.taught.class_id, **values)
        self.reload()

    def choose_game(self, game: str) -> None:
        self.taught.game = game
        self.remember(game=game)
        self.refresh()

    def export(self, kind: str, tables: dict[str, list[list[sheets.Cell]]]) -> None:
        """A CSV file holds the first of the tables."""
        title, first = next(iter(tables.items()))
        name = "-".join([*sheets.words(self.taught.school_class.name)[:6], title.lower()])
        data = sheets.write_csv(first) if kind == "csv" else sheets.write_xlsx(tables)
        self.download(f"{name}.{kind}", data)
