"""A board as an ordinary widget: its state is its traits, so it links, nests and is observed."""

from collections.abc import Callable
from typing import ClassVar

from ipywidgets import CallbackDispatcher
from traitlets import Bool, Bunch, Instance, Int, TraitType, observe, validate

from tutor import games
from tutor.api.match import Match, Source, load
from tutor.api.results import Told
from tutor.engine.events import Onlooker, Viewer, sees_hand
from tutor.engine.game import is_open_choice
from tutor.errors import BadInput
from tutor.kit import AnyTimeline
from tutor.language import _, listed
from widgets.board.stepper import Stepper
from widgets.ui.part import Part, Still
from widgets.ui.screen import Screen


class BoardCell(Part):
    def __init__(self, stepper: Stepper) -> None:
        self.stepper = stepper
        self.controls = True
        self.playable = False

    def still(self) -> Still | None:
        stepper = self.stepper
        picture = stepper.board.still()
        lines = [str(stepper.kit.title), *stepper.caption.sentences]
        return picture and Still(
            picture.svg, "\n".join([*lines, stepper.kit.standing(stepper.view)])
        )


class BoardWidget(Screen):
    """The browser knows only `index`, so it can neither read a hidden hand nor ask for one."""

    game: ClassVar[str]

    match: TraitType[Match, Match | Source] = TraitType(
        help="The match shown, from whatever `load` takes."
    )
    index = Int(help="The place in `match.events`.").tag(sync=True)
    event = Instance(Told, read_only=True, allow_none=True, help="The event at `index`.")
    viewer: TraitType[str | None, str | None] = TraitType(
        "all", allow_none=True, help="Whose hand is shown."
    )
    playable = Bool(False, help="Whether clicks make moves.")
    controls = Bool(True, help="Whether the stepper and the log are shown.")

    def __init__(self, source: Match | Source | None = None, **traits: object) -> None:
        """Opens at the end of a match, chain, record or file. With none, of an example."""
        self._kit = kit = games.kit(self.game)
        given = traits.pop("match", source)
        match = Match(kit, kit.example().timeline) if given is None else self._read(given)
        self._clicks = CallbackDispatcher()
        self._stepper = Stepper(kit, match._timeline, on_move=self._move, on_step=self._stepped)
        self._stepper.on_click = self._clicks
        self._cell = BoardCell(self._stepper)
        own = {
            name: traits.pop(name)
            for name in ("viewer", "playable", "controls", "index")
            if name in traits
        }
        super().__init__(self._cell, **traits)
        self.match = match
        for name, value in own.items():
            setattr(self, name, value)

    def show(self, source: Match | Source) -> None:
        """Show another game on the same board."""
        self.match = self._read(source)
        self.index = self._stepper.last

    def on_click(self, callback: Callable[[str], object], remove: bool = False) -> None:
        """Calls back with the name of each region that is clicked, such as "step:5"."""
        self._clicks.register_callback(callback, remove=remove)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} at event {self.index} of {self.match!r}>"

    def _read(self, source: object) -> Match:
        match = source if isinstance(source, Match) else load(source)  # type: ignore[arg-type]
        if match.game != self.game:
            board = type(self).__name__
            raise BadInput(_("{board} cannot show a game of {game}.", board=board, game=match.game))
        return match

    @validate("match")
    def _check_match(self, proposal: Bunch) -> Match:
        return self._read(proposal.value)

    @validate("index")
    def _check_index(self, proposal: Bunch) -> int:
        """Brings an index into range. A negative one counts from the end."""
        asked, events = int(proposal.value), len(self.match._timeline.frames)
        return min(asked, events - 1) if asked >= 0 else max(events + asked, 0)

    @validate("viewer")
    def _check_viewer(self, proposal: Bunch) -> object:
        choices = ["all", *self.match.scores]
        seat = self.match._seat_named(proposal.value)
        if seat is not None:
            return choices[1 + seat]
        if proposal.value is not None and proposal.value not in choices:
            named = listed([*(f'"{choice}"' for choice in choices), None], "or")
            raise BadInput(_("It should be {choices}.", choices=named), place="viewer")
        return proposal.value

    @observe("match")
    def _show_match(self, change: Bunch) -> None:
        if self.viewer not in ("all", *self.match.scores):
            self.viewer = None
        with self.changing():
            self._stepper.load(self._timeline, -1)

    @observe("index")
    def _show_index(self, change: Bunch) -> None:
        if self.index != self._stepper.index:
            with self.changing():
                self._stepper.go(self.index)

    @observe("viewer", "playable", "controls")
    def _show_anew(self, change: Bunch) -> None:
        with self.changing():
            self._cell.controls, self._cell.playable = self.controls, self.playable
            self._stepper.load(self._timeline, self.index)

    @property
    def _timeline(self) -> AnyTimeline:
        """The game to show.

        A chain records no hands, so they are dealt when someone is to play on from it.
        """
        timeline = self.match._timeline
        return self._kit.records.playable(timeline, 0) if self.playable else timeline

    def _stepped(self) -> None:
        stepper, names = self._stepper, list(self.match.scores)
        viewer: Viewer = Onlooker.OPEN_HANDS if self.viewer == "all" else Onlooker.PUBLIC
        if self.viewer in names:
            viewer = names.index(self.viewer)
        stepper.viewer = stepper.log_viewer = viewer
        stepper.player = self._player(viewer) if self.playable and stepper.is_settled else None
        event, view = stepper.timeline.seen(stepper.index, viewer)
        # Whoever observes one of the two finds the other up to date.
        with self.hold_trait_notifications():
            self.set_trait(
                "event", Told(event.kind, event.rule, self._kit.narrator.tell(event, view))
            )
            self.index = stepper.index

    def _player(self, viewer: Viewer) -> int | None:
        """The first who may move, of those whose moves this viewer can see."""
        game, state = self._kit.game, self._stepper.timeline.frames[self._stepper.index].state
        for player in sorted(game.movers(state)):
            if sees_hand(viewer, player) or (
                viewer is Onlooker.PUBLIC and is_open_choice(game, state, player)
            ):
                return player
        return None

    def _move(self, player: int, move: object) -> None:
        """Plays a move. A move from an earlier position starts a new line there."""
        timeline, index = self._stepper.timeline, self._stepper.index
        made = timeline.plies_at(index)
        moved = Match(self._kit, timeline.cut(made).play(player, move))
        self.show(moved)
        # An observer may have replied, or put another match on the board.
        if self.match == moved:
            self._stepper.tell(made, 1)
