"""A tournament on the projector: the standings, and who sits where while a round is on."""

from tutor.store.classroom import tournaments
from widgets.apps.classroom.teaching.panel import Panel
from widgets.apps.classroom.tournaments.results import Results


class Scoreboard(Panel):
    results: Results | None = None
    """None unless the teacher has put a tournament on the projector."""

    def refresh(self) -> None:
        taught = self.taught
        shown = (
            each
            for each in tournaments.of_class(taught.store, taught.class_id)
            if each.is_projected
        )
        self.results = next((Results(taught.store, each, taught.pupils) for each in shown), None)
