"""Replays a record, and says in which round a faulty one goes wrong."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tutor import files
from tutor.engine.events import Refused
from tutor.engine.records import Loaded
from tutor.engine.timeline import Timeline
from tutor.errors import BadInput
from tutor.files import Json
from tutor.games.pyramid.editor.draft import Draft
from tutor.games.pyramid.formats import notation
from tutor.games.pyramid.formats.deck_file import find_deck
from tutor.games.pyramid.formats.record_model import Record, Setup, Start, Turn
from tutor.games.pyramid.rules import game, places
from tutor.games.pyramid.rules.cards import Deck
from tutor.games.pyramid.rules.options import Options, read_options
from tutor.games.pyramid.rules.state import (
    DECK,
    ENVIRONMENTS,
    HAND,
    PLAYERS,
    Burn,
    Capture,
    Copy,
    Move,
    Phase,
    Placed,
    Play,
    Restore,
    State,
    spots,
)
from tutor.games.pyramid.words import narration
from tutor.games.pyramid.words.wording import NAMES, card_name, say
from tutor.language import listed

FORMAT = 1

Line = Timeline[State, Move]


def read(data: Json, folder: Path | None) -> Loaded[State, Move]:
    files.check_format(data, FORMAT, "record")
    record = files.validate(Record, data)
    with _placed('"deck"'):
        deck = find_deck(record.deck, folder)
    line: Line = Timeline.begin(game, _start(record, deck, read_options(record.options)))
    for turns in record.rounds:
        line = _round(line, turns, line.state.round in record.second_first)
    for player, text in record.in_progress:
        with _placed('"in_progress"'):
            line = play(line, player, notation.read_move(text))
    with _placed('"copies"'):
        line = _copies(line, dict(record.copies))
    if line.state.phase is not Phase.COPY:
        return Loaded(line)
    return Loaded(line, [say("record-no-copy", card=deck[line.state.todo[0].card].name)])


def read_draft(start: Start, deck: Deck, options: Options) -> Draft:
    if strays := [card for card in start.owners if card not in start.environments]:
        raise BadInput(say("record-stray-owner", card=strays[0]), place='"owners"')
    one, other = (
        tuple(Placed(it.card, it.at, int(it.burned), it.copied) for it in pyramid)
        for pyramid in start.pyramids
    )
    owners = tuple(map(start.owners.get, start.environments))
    table = (start.environments, owners, start.hands, start.decks, (one, other))
    return Draft(deck, options, *table, start.last_trick)


@contextmanager
def _placed(place: str) -> Iterator[None]:
    try:
        yield
    except BadInput as fault:
        raise fault.within(place) from None


def _start(record: Record, deck: Deck, options: Options) -> State:
    if record.start and not record.setup:
        with _placed('"start"'):
            return read_draft(record.start, deck, options).check()
    if record.setup and not record.start:
        with _placed('"setup"'):
            return _dealt(record.setup, deck, options)
    raise BadInput(say("record-no-start"))


def _dealt(setup: Setup, deck: Deck, options: Options) -> State:
    groups = (setup.environments, *setup.hands, *setup.decks)
    for card, uses in Counter(sum(groups, ())).items():
        if card not in deck:
            raise BadInput(say("draft-unknown", card=card), rule="cards")
        if uses > 1:
            raise BadInput(say("draft-twice", card=deck[card].name), rule="cards")
    if (sizes := [len(group) for group in groups]) != [ENVIRONMENTS, HAND, HAND, DECK, DECK]:
        raise BadInput(say("record-deal", sizes=sizes), rule="setup")
    return State(
        deck, options, setup.environments, (None,) * ENVIRONMENTS, setup.hands, setup.decks
    )


def _round(line: Line, turns: tuple[Turn, Turn], second_first: bool) -> Line:
    if line.state.phase is not Phase.PLAY:
        raise BadInput(say("record-too-long"), place='"rounds"', rule="end")
    number, first = line.state.round, len(line.frames)
    unused = {
        (player, key)
        for player in PLAYERS
        for key in ("burn", "restore", "capture")
        if getattr(turns[player], key) not in (None, ())
    }
    for player in reversed(PLAYERS) if second_first else PLAYERS:
        with _placed(f"Round {number}, {NAMES[player]}"):
            line = play(line, player, Play(turns[player].card, turns[player].at))
    while line.state.phase in (Phase.BURN, Phase.RESTORE, Phase.CAPTURE):
        phase, player, _ = line.state.todo[0]
        unused.discard((player, phase.value))
        with _placed(f"Round {number}, {NAMES[player]}"):
            line = play(line, player, _choice(line.state, player, turns[player]))
    for player, key in sorted(unused):
        frames = [it for it in line.frames[first:] if it.event[1:4] == (key, number, player)]
        why = narration.tell(*frames[0]) if frames else say(f"record-cannot-{key}")
        place = f"Round {number}, {NAMES[player]}"
        raise BadInput(say("record-unused", why=why, key=key), place=place, rule=key)
    return line


def _choice(state: State, player: int, turn: Turn) -> Move:
    legal = game.moves(state, player)
    if state.phase is not Phase.CAPTURE:
        meant = Burn(turn.burn) if state.phase is Phase.BURN else Restore(turn.restore)
        same = (it for it in legal if isinstance(it, Burn | Restore))
        return next((it for it in same if sorted(it.cards) == sorted(meant.cards)), meant)
    if turn.capture is not None:
        return Capture(turn.capture)
    if len(legal) > 1:
        raise BadInput(say("record-no-capture"), rule="capture")
    return legal[0]


def _copies(line: Line, copies: dict[str, str]) -> Line:
    while line.state.phase is Phase.COPY and line.state.todo[0].card in copies:
        _, player, copier = line.state.todo[0]
        line = play(line, player, Copy(copier, copies.pop(copier)))
    for copier in copies:
        raise BadInput(
            say("record-cannot-copy", card=card_name(line.state.deck, copier)), rule="copy-details"
        )
    return line


def play(line: Line, player: int, move: Move) -> Line:
    """One more move. A refusal is a fault in whatever file asked for it."""
    try:
        return line.play(player, move)
    except Refused as refused:
        why = narration.refusal(refused, line.state)
        if refused.rule == "place":
            free = places.open_places(spots(line.state.pyramids[player]))
            why = say("record-place", why=why, places=listed(map(list, free), "or"))
        raise BadInput(why, rule=refused.rule) from None
