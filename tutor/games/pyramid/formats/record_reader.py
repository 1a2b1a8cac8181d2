"""Replays a record, and says in which round a faulty one goes wrong."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from tutor import files
from tutor.engine.events import Refused
from tutor.engine.records import Loaded
from tutor.engine.timeline import Timeline
from tutor.errors import BadInput, placed
from tutor.files import Json
from tutor.games.pyramid.editor.draft import Draft, Midway
from tutor.games.pyramid.formats import notation
from tutor.games.pyramid.formats.deck_file import find_deck
from tutor.games.pyramid.formats.record_model import Lying, Record, Setup, Start, Turn
from tutor.games.pyramid.rules import game, magic, places
from tutor.games.pyramid.rules.cards import Deck
from tutor.games.pyramid.rules.options import Options, read_options
from tutor.games.pyramid.rules.state import (
    DECK,
    ENVIRONMENTS,
    HAND,
    MID_ROUND,
    PLAYERS,
    Burn,
    Capture,
    Copy,
    Line,
    Magic,
    Move,
    Phase,
    Placed,
    Play,
    Pyramid,
    Restore,
    State,
    spots,
)
from tutor.games.pyramid.words import narration
from tutor.games.pyramid.words.wording import card_name, name_of, player_name
from tutor.language import _, listed, phrase

FORMAT = 3
"""2 adds the names and the real table, and 3 adds magic and a start in the middle of a round."""

_NOT_OFFERED = {
    "magic": phrase("Only a player who played magic may use it, under a house rule."),
    "burn": phrase("Only a player who played fire may burn."),
    "restore": phrase("Only a player who played water may restore."),
    "capture": phrase("Nothing is left to capture."),
}


def read(data: Json, folder: Path | None) -> Loaded[State, Move]:
    files.check_format(data, FORMAT)
    record = files.validate(Record, data)
    with placed('"deck"'):
        deck = find_deck(record.deck, folder)
    line: Line = Timeline.begin(game, _start(record, deck, read_options(record.options)))
    for player, text in record.rest_of_round:
        with placed('"rest_of_round"'):
            line = play(line, player, notation.read_move(text))
    for turns in record.rounds:
        line = _round(line, turns, line.state.round in record.second_first)
    for player, text in record.in_progress:
        with placed('"in_progress"'):
            line = play(line, player, notation.read_move(text))
    with placed('"copies"'):
        line = _copies(line, dict(record.copies))
    if line.state.phase is not Phase.COPY:
        return Loaded(line)
    return Loaded(
        line,
        [
            _(
                "The record does not say what {card} copies, so the game stops just before its "
                "end.",
                card=name_of(deck[line.state.todo[0].card]),
            )
        ],
    )


def read_draft(start: Start, deck: Deck, options: Options) -> Draft:
    if strays := [card for card in start.owners if card not in start.environments]:
        raise BadInput(
            _('"{card}" is not one of the environments.', card=strays[0]), place='"owners"'
        )
    under_way = start.round

    def pyramid(cards: Sequence[Lying]) -> Pyramid:
        burned_in = dict.fromkeys(under_way.just_burned, len(cards))
        return tuple(
            Placed(
                lying.card,
                lying.at,
                burned_in.get(lying.card, 1) if lying.burned else 0,
                lying.copied,
            )
            for lying in cards
        )

    one, other = (Play(play.card, play.at) if play else None for play in under_way.face_down)
    draft = Draft(
        deck,
        options,
        start.environments,
        tuple(map(start.owners.get, start.environments)),
        start.hands,
        start.decks,
        (pyramid(start.pyramids[0]), pyramid(start.pyramids[1])),
        start.last_trick,
        Midway(
            (one, other),
            frozenset((Phase(phase), player) for phase, player in under_way.to_do),
            tuple(cards[-1].card for cards in start.pyramids if cards),
            under_way.taken,
        ),
    )
    if any(under_way.face_down) and draft.face_down != (one, other):
        cause = _("Only one card can lie face down: from its player’s hand, in a free place.")
        raise BadInput(cause, place='"face_down"', rule="play")
    return draft


def _start(record: Record, deck: Deck, options: Options) -> State:
    if record.start or (record.setup and any(record.setup.hands)):
        options = options._replace(real=False)
    if record.start and not record.setup:
        with placed('"start"'):
            return read_draft(record.start, deck, options).check()
    if record.setup and not record.start:
        with placed('"setup"'):
            return _dealt(record.setup, deck, options)
    raise BadInput(
        _('A record needs either "setup", with the deal, or "start", with an edited position.')
    )


def _dealt(setup: Setup, deck: Deck, options: Options) -> State:
    groups = (setup.environments, *setup.hands, *setup.decks)
    for card, uses in Counter(sum(groups, ())).items():
        if card not in deck:
            raise BadInput(_('The deck has no card with the id "{card}".', card=card), rule="cards")
        if uses > 1:
            raise BadInput(
                _(
                    "{card} is there more than once, and the deck has only one.",
                    card=name_of(deck[card]),
                ),
                rule="cards",
            )
    if options.real and list(map(len, groups)) == [ENVIRONMENTS, 0, 0, 0, 0]:
        return game.on_real_table(deck, options, setup.environments)
    sizes = [len(group) for group in groups]
    if sizes != [ENVIRONMENTS, HAND, HAND, DECK, DECK]:
        cause = _(
            "A deal has 4 environments, two hands of 3 and two decks of 5. "
            "This one has {environments} environments, hands of {hands}, and decks of {decks}.",
            environments=sizes[0],
            hands=listed(sizes[1:3]),
            decks=listed(sizes[3:]),
        )
        raise BadInput(cause, rule="setup")
    return State(
        deck, options, setup.environments, (None,) * ENVIRONMENTS, setup.hands, setup.decks
    )


def _round(line: Line, turns: tuple[Turn, Turn], second_first: bool) -> Line:
    if line.state.phase in MID_ROUND or any(line.state.committed):
        cause = _('The first round is under way. Finish it in "rest_of_round".')
        raise BadInput(cause, place='"rounds"', rule="play")
    if line.state.phase is not Phase.PLAY:
        raise BadInput(
            _("A game ends with round 6. Take out the rounds after it."),
            place='"rounds"',
            rule="end",
        )
    number, first = line.state.round, len(line.frames)
    unused = {
        (player, key)
        for player in PLAYERS
        for key in _NOT_OFFERED
        if getattr(turns[player], key) not in (None, ())
    }
    for player in reversed(PLAYERS) if second_first else PLAYERS:
        with placed(_place(number, player)):
            line = play(line, player, Play(turns[player].card, turns[player].at))
    while line.state.phase in MID_ROUND:
        phase, player, _card = line.state.todo[0]
        unused.discard((player, phase.value))
        with placed(_place(number, player)):
            line = play(line, player, _choice(line.state, player, turns[player]))
    for player, key in sorted(unused):
        rule = magic.RULE if key == "magic" else key
        frames = [
            frame
            for frame in line.frames[first:]
            if (frame.event.rule, frame.event.turn, frame.event.player) == (rule, number, player)
        ]
        why = narration.tell(*frames[0]) if frames else _NOT_OFFERED[key]
        fix = _('Take out "{key}".', key=key)
        raise BadInput(f"{why} {fix}", place=_place(number, player), rule=rule)
    return line


def _place(number: int, player: int) -> str:
    return _("Round {number}, {player}", number=number, player=player_name(player))


def _choice(state: State, player: int, turn: Turn) -> Move:
    legal = game.moves(state, player)
    if state.phase is Phase.MAGIC:
        return Magic.of(*turn.magic) if turn.magic else Magic()
    if state.phase is not Phase.CAPTURE:
        meant = Burn(turn.burn) if state.phase is Phase.BURN else Restore(turn.restore)
        same = (power for power in legal if isinstance(power, Burn | Restore))
        return next((power for power in same if sorted(power.cards) == sorted(meant.cards)), meant)
    if turn.capture is not None:
        return Capture(turn.capture)
    if len(legal) > 1:
        raise BadInput(
            _('The player could choose a deck. Add "capture": 0 or "capture": 1.'), rule="capture"
        )
    return legal[0]


def _copies(line: Line, copies: dict[str, str]) -> Line:
    while line.state.phase is Phase.COPY and line.state.todo[0].card in copies:
        _phase, player, copier = line.state.todo[0]
        line = play(line, player, Copy(copier, copies.pop(copier)))
    for copier in copies:
        raise BadInput(
            _(
                "{card} has no copy to make at this point. A copier copies after round 6, if it "
                "is face up in a pyramid and its conditions hold.",
                card=card_name(line.state.deck, copier),
            ),
            rule="copy-details",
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
            fix = _('Here "{key}" can be {places}.', key="at", places=listed(map(list, free), "or"))
            why = f"{why} {fix}"
        raise BadInput(why, rule=refused.rule) from None
