"""What a teacher does with a tournament. Each change tells the class's pages to look again."""

import secrets
from collections.abc import Collection, Sequence
from dataclasses import replace
from random import SystemRandom

from tutor import games
from tutor.classroom import activities, pairing
from tutor.classroom.tournaments import swiss
from tutor.errors import BadInput
from tutor.files import Json
from tutor.language import _, listed
from tutor.store import names
from tutor.store.classroom import members, paired_games, rooms, tournaments
from tutor.store.classroom.tournaments import Table, Tournament
from tutor.store.database import Store

MOST_PLAYERS = 120
"""In one round. The matching's time grows with the cube of their number."""


def create(store: Store, tournament: Tournament) -> None:
    """Saves a tournament, if its rules allow every size of table that a round may need."""
    kit = games.kit(tournament.game)
    if tournament.size not in pairing.table_sizes(kit):
        raise BadInput(
            _("{game} cannot be played by {players}.", game=kit.title, players=tournament.size)
        )
    for size in range(2, tournament.size + 1):
        try:
            _deal(tournament, size, 0)
        except BadInput as fault:
            raise kit.for_a_form(fault) from None
    with store.writing():
        rooms.change(store, tournament.class_id)
        tournaments.add(store, replace(tournament, name=names.clean(tournament.name)))


def last_round(tables: Sequence[Table]) -> int:
    return tables[-1].round if tables else 0


def is_settled(tables: Sequence[Table]) -> bool:
    return all(table.winners is not None for table in tables)


def can_take_back(tables: Sequence[Table], number: int) -> bool:
    """Whether this is the last round, and none of its games has a result."""
    games_in_it = (table for table in tables if table.round == number and not table.is_bye)
    return 0 < number == last_round(tables) and not any(table.winners for table in games_in_it)


def start(store: Store, tournament: Tournament, number: int, present: Collection[str]) -> None:
    """Seat those who are present for this round. Anyone may miss a round, or join at any."""
    class_id, before = tournament.class_id, tournaments.tables(store, tournament)
    pupils = {pupil.person_id: pupil.name for pupil in members.of_class(store, class_id)}
    chosen = [person for person in pupils if person in present]
    if not 2 <= len(chosen) <= MOST_PLAYERS:
        raise BadInput(_("Tick from 2 to {most} pupils.", most=MOST_PLAYERS))
    if number != last_round(before) + 1:
        raise _changed()
    if not is_settled(before):
        raise BadInput(_("The next round can start when every table has a result."))
    # Outside the write, so that no pupil waits for the matching.
    seating = swiss.next_round(before, chosen, tournament.size, SystemRandom())
    with store.writing():
        rooms.change(store, class_id)
        if tournaments.tables(store, tournament) != before:
            raise _changed()
        if tournament.on_devices:
            busy = pairing.playing(paired_games.of_class(store, class_id)) & set(chosen)
            if busy:
                who = listed(sorted(pupils[person] for person in busy))
                raise BadInput(_("First end the games of {names}, under Pair up.", names=who))
            activities.start_games(store, class_id)
            rooms.change(store, class_id, working=False)
        paired_games.clear_ended(store, class_id)
        shared = secrets.randbits(62)
        for index, people in enumerate(seating, 1):
            table = Table(number, index, people)
            if table.is_bye:
                table = replace(table, winners=[0])
            elif tournament.on_devices:
                seed = shared if tournament.same_deal else secrets.randbits(62)
                deal = _deal(tournament, len(people), seed)
                table = replace(table, match_id=paired_games.create(store, class_id, deal, people))
            tournaments.add_table(store, tournament, table)


def enter_result(store: Store, tournament: Tournament, table: Table, won: Collection[int]) -> None:
    """Saves the teacher's result over any earlier one, and ends the table's game."""
    with store.writing():
        rooms.change(store, tournament.class_id)
        now = tournaments.tables(store, tournament)
        if _seating(table) not in map(_seating, now):
            raise _changed()
        _end_games(store, tournament, [table])
        seats = [seat for seat in range(len(table.people)) if seat in won]
        tournaments.set_winners(store, tournament, table, seats)


def take_back(store: Store, tournament: Tournament, number: int) -> None:
    with store.writing():
        rooms.change(store, tournament.class_id)
        # First, so that no game can finish between the check and the deletion.
        _end_games(store, tournament, tournaments.tables(store, tournament))
        if not can_take_back(tournaments.tables(store, tournament), number):
            raise _changed()
        tournaments.delete_round(store, tournament, number)


def project(store: Store, tournament: Tournament, shown: bool) -> None:
    """Shows the standings in place of the slides or a question, or stops showing them."""
    with store.writing():
        rooms.change(store, tournament.class_id)
        if shown:
            activities.end_poll(store, tournament.class_id)
            rooms.change(store, tournament.class_id, shown="", follow=False)
        tournaments.project(store, tournament, shown)


def delete(store: Store, tournament: Tournament) -> None:
    with store.writing():
        rooms.change(store, tournament.class_id)
        _end_games(store, tournament, tournaments.tables(store, tournament))
        tournaments.delete(store, tournament)


def _deal(tournament: Tournament, players: int, seed: int) -> Json:
    kit = games.kit(tournament.game)
    options = {**tournament.options, **pairing.table_sizes(kit)[players]}
    return kit.records.write(kit.deal(seed, options))


def _end_games(store: Store, tournament: Tournament, tables: Sequence[Table]) -> None:
    running = [table.match_id for table in tables if table.match_id and table.on]
    paired_games.end(store, tournament.class_id, running)


def _seating(table: Table) -> object:
    return table.round, table.people, table.match_id


def _changed() -> BadInput:
    return BadInput(_("This was not saved: someone else has just changed or deleted a part of it."))
