"""Pair up: pupils play each other from their own devices, through the store."""

import secrets
from collections.abc import Sequence
from functools import cache
from random import SystemRandom

from tutor import games
from tutor.classroom import activities
from tutor.engine.events import Refused
from tutor.errors import BadInput
from tutor.files import Json
from tutor.games.opening import open_record
from tutor.kit import AnyKit, AnyTimeline
from tutor.language import _
from tutor.store.classroom import members, paired_games, tournaments
from tutor.store.classroom.members import Member
from tutor.store.classroom.paired_games import PairedMatch
from tutor.store.database import Store

MOST_PLAYERS = 6


class ReplayedMatch:
    """A match with its timeline, which takes only the new moves when it is brought up to date."""

    def __init__(self, match: PairedMatch) -> None:
        self.kit, loaded = open_record(match.start)
        self.timeline: AnyTimeline = loaded.timeline
        self.update(match)

    def update(self, match: PairedMatch) -> int:
        """Plays the moves that are new, and returns how many they were."""
        self.match = match
        new = match.moves[len(self.timeline.plies) :]
        for seat, text in new:
            self.timeline = self.timeline.play(seat, self.kit.records.read_move(text))
        return len(new)

    @property
    def scores(self) -> Sequence[int]:
        return self.kit.game.scores(self.timeline.state)

    def names(self, pupils: Sequence[Member]) -> list[str]:
        """Lists the players by seat. One who has gone is called as the game calls that seat."""
        seated = {self.match.seats.get(pupil.person_id): pupil.name for pupil in pupils}
        roles = self.kit.narrator.names(self.timeline.state)
        return [seated.get(seat, role) for seat, role in enumerate(roles)]


def goes_on_from(match: PairedMatch, earlier: PairedMatch) -> bool:
    """Whether it is the same game, with no move taken back by a restore."""
    return match.id == earlier.id and list(match.moves[: len(earlier.moves)]) == list(earlier.moves)


@cache
def table_sizes(kit: AnyKit) -> dict[int, Json]:
    """How many can play a game, each with the options that deal it so."""
    if all(option.name != "players" for option in kit.options):
        return {2: {}}
    return {size: {"players": size} for size in range(2, MOST_PLAYERS + 1)}


def groups(pupils: Sequence[str], size: int, most: int) -> list[list[str]]:
    """Tables of about `size`. One pupil is left over only if no table may take another."""
    tables = max(round(len(pupils) / size), -(-len(pupils) // most))
    tables = min(tables, len(pupils) // 2)
    return [list(pupils[first::tables][:most]) for first in range(tables)]


def pair_up(store: Store, class_id: str, game: str, pupils: Sequence[str], size: int) -> list[str]:
    """Seat these pupils at random, and deal. Returns whoever is left over."""
    kit = games.kit(game)
    sizes = table_sizes(kit)
    if size not in sizes:
        raise BadInput(_("{game} cannot be played by {players}.", game=kit.title, players=size))
    with store.writing():
        activities.start_games(store, class_id)
        free = {member.person_id for member in members.of_class(store, class_id)}
        free -= playing(paired_games.of_class(store, class_id))
        chosen = list(free.intersection(pupils))
        if len(chosen) < 2:
            raise BadInput(_("Tick at least two pupils who are not playing yet."))
        SystemRandom().shuffle(chosen)
        tables = groups(chosen, size, max(sizes))
        for table in tables:
            deal = kit.deal(secrets.randbits(62), sizes[len(table)])
            paired_games.create(store, class_id, kit.records.write(deal), table)
    return sorted(set(chosen).difference(*tables))


def playing(matches: Sequence[PairedMatch]) -> set[str]:
    return {person for match in matches if match.on for person in match.seats}


def play(store: Store, seen: ReplayedMatch, person_id: str, move: object) -> None:
    """Make a move for this pupil's own seat. Others may have moved since `seen`, but not they."""
    kit, timeline = seen.kit, seen.timeline
    with store.writing():
        match = paired_games.get(store, seen.match.id, lock=True)
        if match is None or not match.on or person_id not in match.seats:
            raise BadInput(_("This game has ended."))
        if not goes_on_from(match, seen.match):
            raise BadInput(_("This game has gone back to an earlier move. Look again."))
        seat = match.seats[person_id]
        for mover, text in match.moves[len(timeline.plies) :]:
            if mover == seat:
                raise BadInput(_("You have moved already, perhaps on another device."))
            timeline = timeline.play(mover, kit.records.read_move(text))
        try:
            state = timeline.play(seat, move).state
        except Refused as refused:
            view = kit.game.view(timeline.state, seat)
            raise BadInput(kit.narrator.refusal(refused, view)) from None
        over = kit.game.result(state) is not None
        paired_games.add_move(store, match, seat, kit.records.write_move(move), over)
        if over:
            tournaments.note_finish(store, match.id, _winners(kit, state))


def _winners(kit: AnyKit, state: object) -> list[int]:
    """The seat that won a finished game or, in a draw, those that share the best score."""
    result, scores = kit.game.result(state), kit.game.scores(state)
    if result and result.winner is not None:
        return [result.winner]
    return [seat for seat, score in enumerate(scores) if score == max(scores)]
