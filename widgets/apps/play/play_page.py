"""Play: a whole game at one screen, between people and computers."""

from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress

from tutor import games
from tutor.coach.advice import Choice
from tutor.coach.players import Level
from tutor.engine.events import Onlooker
from tutor.engine.game import is_open_choice
from tutor.errors import BadInput
from tutor.files import Json
from tutor.kit import AnyKit, AnyTimeline
from tutor.language import _
from widgets.apps.play import seating
from widgets.apps.play.keeping import Keeper
from widgets.apps.play.my_games import MyGames
from widgets.apps.play.new_game import NewGame
from widgets.board.stepper import Stepper
from widgets.shared.coach import rivals
from widgets.shared.coach.adviser import Adviser
from widgets.shared.coach.aftermath import Aftermath
from widgets.shared.coach.aside import Asides, ExpectedLine
from widgets.shared.coach.computer import Computer
from widgets.shared.game_page import GamePage, fresh_seed, number_in
from widgets.shared.lab_link import open_lab
from widgets.shared.saved_decks import deck_option
from widgets.shared.saved_games import SavedGame, Seat, read_seat
from widgets.shared.visit import Visit
from widgets.ui.part import Part


class PlayPage(GamePage):
    def __init__(self, visit: Visit, game: str | AnyKit, seed: int | None = None) -> None:
        super().__init__(visit, game, "play")
        query = visit.query
        if seed is None:
            seed = number_in(query, "seed")
        self.seed = fresh_seed() if seed is None else seed
        self.coach = games.coach(self.kit)
        self.computer = Computer(self.coach, self._play_turn)
        self.adviser = Adviser(self.coach, self._play_turn)
        self.adviser.on_show = self._show_me
        self.asides = Asides()
        self._aftermath: tuple[AnyTimeline, Aftermath] | None = None
        self.keeper = Keeper(self, self.kit)
        self.autosave = self.keeper.autosave
        self.inside: Part | None = None
        """What the open dialog holds."""
        self.looking: int | None = None
        """The person whose hand is uncovered."""
        self.seats: list[Seat] = [None] * len(self.kit.game.scores(self.kit.game.deal(0, {})))
        # An address with a seed has always been a deal for people, unless it names a computer.
        if "computer" in query or seed is not None:
            self.seats[-1] = read_seat(query.get("computer"))
        else:
            self.seats[-1] = rivals.next_rival(rivals.beaten(visit, self.kit))
        timeline = self._dealt({})
        self.stepper = Stepper(
            self.kit,
            timeline,
            Onlooker.PUBLIC,
            on_move=lambda player, move: self._play_turn(player, [move]),
            on_step=self._seat,
        )
        self.stepper.panel = Turn(self)
        self._show(timeline)
        with self.opening():
            if "saved" in query:
                self._resume(query["saved"])
            elif "deck" in query:
                self._show(self._dealt({"deck": deck_option(visit, query["deck"])}))
                self._save()
            elif seed is None:
                self._go_on_or_begin(query)

    @property
    def timeline(self) -> AnyTimeline:
        return self.stepper.timeline

    @property
    def game(self) -> SavedGame:
        return SavedGame(self.timeline, self.seats)

    @property
    def person(self) -> int | None:
        """The seat of whoever plays alone against computers."""
        return seating.lone_person(self.game)

    @property
    def aftermath(self) -> Aftermath:
        if self._aftermath is None or self._aftermath[0] is not self.timeline:
            found = Aftermath(
                self.kit,
                self.timeline,
                self.asides,
                self._go_back,
                lambda other: open_lab(self, self.kit, other.timeline),
                self.person,
            )
            self._aftermath = self.timeline, found
        return self._aftermath[1]

    @property
    def next_rival(self) -> rivals.Rival | None:
        """The one above a rival who has just been beaten."""
        ladder, level = list(Level), self._beaten()
        return (
            rivals.RIVALS[ladder[ladder.index(level) + 1]]
            if level and level != ladder[-1]
            else None
        )

    @property
    def people(self) -> list[int]:
        return [player for player, seat in enumerate(self.seats) if seat is None]

    @property
    def mover(self) -> int | None:
        """Who moves next. Of several, whoever is at the screen, and computers last."""
        movers = self.kit.game.movers(self.timeline.state)
        return min(movers, key=lambda p: (p != self.looking, p not in self.people, p), default=None)

    @property
    def is_now(self) -> bool:
        return self.stepper.index == self.stepper.last

    @property
    def undo_to(self) -> int | None:
        """How many moves stood before a person last made one."""
        plies = self.timeline.plies
        return next(
            (n for n in reversed(range(len(plies))) if plies[n].player in self.people), None
        )

    def uncover(self) -> None:
        self.looking = self.mover
        self._seat()
        self.stepper.seat(self.stepper.viewer, self.stepper.player)
        self.announce(self.stepper.mover.prompt)

    def undo(self) -> None:
        self._go_back(self.timeline.cut(self.undo_to or 0))

    def set_up(self) -> None:
        self.dialog, self.inside = (
            _("New game"),
            NewGame(self.visit, self.kit, self.game, self._deal),
        )

    def my_games(self) -> None:
        self.dialog, self.inside = _("My games"), MyGames(self.keeper, self._resume, self._delete)

    def take_on(self, level: Level) -> None:
        """Deals a game against one rival, under the same rules."""
        seats: list[Seat] = [None, level]
        options = {
            **self.kit.records.options(self.timeline.start),
            "names": seating.seat_names(seats),
        }
        self._deal(self.kit.deal(fresh_seed(), options), seats)

    def save_record(self) -> None:
        self._show_hands(lambda: self.download_record(self.timeline))

    def lab(self) -> None:
        self._show_hands(lambda: open_lab(self, self.kit, self.timeline, self.stepper.index))

    def _dealt(self, options: Json) -> AnyTimeline:
        return self.kit.deal(self.seed, {**options, "names": seating.seat_names(self.seats)})

    def _beaten(self) -> Level | None:
        """The rival whom a lone person has beaten in this game, one against one."""
        result = self.kit.game.result(self.timeline.state)
        if (
            result
            and self.person is not None
            and result.winner == self.person
            and len(self.seats) == 2
        ):
            return self.seats[1 - self.person]
        return None

    def _show_me(self, view: object, player: int, choice: Choice[Hashable]) -> None:
        self.asides.open(ExpectedLine(self.kit, self.coach, view, player, choice, player))

    def _show_hands(self, act: Callable[[], object]) -> None:
        """Between people, whatever gives the hands away asks first."""

        def agreed() -> None:
            self.dialog = ""
            act()

        if self.mover is None or len(self.people) < 2:
            agreed()
        else:
            self.dialog, self.inside = _("Show every hand?"), HandsWarning(agreed, self.open_dialog)

    def _deal(self, timeline: AnyTimeline, seats: list[Seat]) -> None:
        self.seats, self.seed = seats, fresh_seed()
        self.autosave.begin()
        self._go_back(timeline)

    def _go_back(self, timeline: AnyTimeline) -> None:
        """A finished game is kept as it ended, so going back into it starts another."""
        if self.mover is None:
            self.autosave.begin()
        self._show(timeline)
        self._save()

    def _show(self, timeline: AnyTimeline) -> None:
        self.dialog = ""
        self.asides.close_all()
        if self.looking not in self.people or not timeline.plies:
            self.looking = None
        self.stepper.load(timeline, -1)

    def _play_turn(self, player: int, moves: Sequence[object]) -> None:
        timeline = self.timeline
        for move in moves:
            timeline = timeline.play(player, move)
        # Cards that were played face down now turn over, with everyone looking.
        before = self.timeline.cut(max(len(self.timeline.plies) - 1, 0))
        if len(self.kit.game.movers(before.state)) > 1:
            self.looking = None
        self.stepper.extend(timeline, len(moves))
        self._save()
        level = self._beaten()
        if level:
            with suppress(BadInput):  # The game's own save has said that the store is away.
                rivals.note_win(self.visit, self.kit, level)

    def _seat(self) -> None:
        """Cover a hand as soon as another person is to move, and offer the move to its player."""
        game = self.kit.game
        state = self.timeline.state
        mover = self.mover
        if len(self.people) == 1:
            self.looking = self.people[0]
        elif mover != self.looking:
            self.looking = None
        stepper = self.stepper
        stepper.viewer = Onlooker.PUBLIC if self.looking is None else self.looking
        stepper.player = None
        if mover is not None and mover in self.people and self.is_now:
            needs_no_hand = mover != self.looking and is_open_choice(game, state, mover)
            stepper.player = mover if needs_no_hand or mover == self.looking else None
        advised = mover if stepper.player is not None and mover == self.looking else None
        self.adviser.offer(game.view(state, stepper.viewer), advised)
        level = self.seats[mover] if mover is not None and self.is_now else None
        if level is None or mover is None:
            self.computer.offer(None, None)
        else:
            self.computer.offer(game.view(state, mover), mover, level, self.seed + stepper.last)

    def _save(self) -> None:
        self.keeper.save(self.game)

    def _resume(self, name: str) -> None:
        self._sit_down(self.keeper.load(name))

    def _sit_down(self, game: SavedGame) -> None:
        self.seats, self.looking = game.seats, None
        self._show(game.timeline)

    def _delete(self, name: str) -> None:
        """Deleting the game that is on the table deals another, behind the list."""
        self.autosave.delete(name)
        if name == self.autosave.name:
            dialog = self.dialog
            self._deal(
                self.kit.deal(fresh_seed(), self.kit.records.options(self.timeline.start)),
                self.seats,
            )
            self.dialog = dialog

    def _go_on_or_begin(self, query: dict[str, str]) -> None:
        """Coming back to Play finds the game that was left, if it is the kind asked for."""
        name, game = self.keeper.last_left() or (None, None)
        is_wanted = game and ("computer" not in query or game.seats[-1] == self.seats[-1])
        if not (game and is_wanted and self.kit.game.movers(game.timeline.state)):
            self._save()
        elif name:
            self._resume(name)
        else:
            self._sit_down(game)


class Turn(Part):
    """Whose turn it is, when the mover is not being asked for a move."""

    def __init__(self, play: PlayPage) -> None:
        self.play = play


class HandsWarning(Part):
    def __init__(self, on_yes: Callable[[], object], on_no: Callable[[], object]) -> None:
        self.on_yes, self.on_no = on_yes, on_no
