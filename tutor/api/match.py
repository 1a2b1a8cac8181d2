"""A game at a prompt: a thin, immutable wrapper around a timeline."""

import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tutor import games
from tutor.api.results import Hint, Hints, Text, Told
from tutor.coach.budget import Budget
from tutor.engine.events import Onlooker, Refused
from tutor.engine.timeline import Timeline
from tutor.errors import BadInput
from tutor.files import Json
from tutor.games.decks import STANDARD
from tutor.kit import AnyKit, AnyTimeline
from tutor.lab import rule_change
from tutor.lab.comparison import Comparison, compare
from tutor.lab.editing import AnyEditor
from tutor.language import listed
from tutor.pictures.scene import Scene


class Match:
    """A game so far. Get one from `load`, `deal` or `example`.

    Nothing changes a match: each method returns a new one, so to branch is to keep the old.
    """

    def __init__(self, kit: AnyKit, timeline: AnyTimeline, notes: Sequence[str] = ()) -> None:
        self._kit, self._timeline = kit, timeline
        self.notes = tuple(notes)
        """What had to be filled in, or where a changed rule first made a difference."""

    @property
    def game(self) -> str:
        return self._kit.name

    @property
    def scores(self) -> dict[str, int]:
        return dict(zip(self._names, self._kit.game.scores(self._timeline.state), strict=True))

    @property
    def over(self) -> bool:
        return self._kit.game.result(self._timeline.state) is not None

    @property
    def winner(self) -> str | None:
        """None for a draw, and until the game is over."""
        result = self._kit.game.result(self._timeline.state)
        return None if result is None or result.winner is None else self._names[result.winner]

    @property
    def to_move(self) -> list[str]:
        return [self._names[seat] for seat in sorted(self._kit.game.movers(self._timeline.state))]

    @property
    def played(self) -> list[str]:
        """The moves so far."""
        return [self._kit.records.write_move(ply.move) for ply in self._timeline.plies]

    @property
    def events(self) -> list[Told]:
        seen = self._timeline.all_seen(Onlooker.OPEN_HANDS)
        return [Told(e.kind, e.rule, self._kit.narrator.tell(e, view)) for e, view in seen]

    def explain(self) -> str:
        return Text(self._kit.transcript(self._timeline))

    def moves(self, player: str | None = None) -> list[str]:
        """The legal moves of a player, or of the first who is to move."""
        game, state, seat = self._kit.game, self._timeline.state, self._seat(player)
        return [self._kit.records.write_move(move) for move in game.moves(state, seat)]

    def play(self, *moves: str, player: str | None = None) -> "Match":
        """The match after these moves, each by the first player who is then to move."""
        match = self
        for text in moves:
            timeline, move = match._timeline, self._kit.records.read_move(text)
            try:
                match = Match(self._kit, timeline.play(match._seat(player), move))
            except Refused as refused:
                reason = self._kit.narrator.refusal(refused, timeline.state)
                raise BadInput(reason, place=f'Move "{text}"', rule=refused.rule) from None
        return match

    def at(self, moves: int) -> "Match":
        """The match after its first so many moves. A negative number takes moves back."""
        return Match(self._kit, self._timeline.cut(len(self._timeline.plies[:moves])))

    def with_rules(self, **options: Any) -> "Match":
        """The same moves under other options, as far as they stay legal. See its `notes`."""
        replayed = rule_change.replay(self._kit, self._timeline, read_options(options))
        return Match(self._kit, replayed.timeline, replayed.sentences())

    def edit(self, **changes: object) -> "Match":
        """A new match that starts from this position, changed."""
        editor = self._editor
        draft = editor.begin(self._dealt(0).state)
        for name, value in changes.items():
            text = ", ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
            try:
                draft = editor.change(draft, name, text)
            except BadInput as fault:
                raise fault.within(name) from None
        checked = editor.check(draft)
        if isinstance(checked, list):
            raise BadInput("\n".join(map(str, checked)), rule=checked[0].rule)
        return Match(self._kit, Timeline.begin(self._kit.game, checked))

    def compare(self, other: "Match") -> Comparison:
        """How the other match's score differs from this one's, by cause."""
        if other.game != self.game:
            raise BadInput("Only two matches of the same game can be compared.")
        return compare(self._kit, self._editor, self._timeline.state, other._timeline.state)

    def hint(
        self,
        player: str | None = None,
        *,
        seconds: float = 1.0,
        seed: int = 0,
        open_hands: bool = False,
    ) -> Hints:
        """The player's turns, best first. Hands that a chain left out are dealt from `seed`."""
        seat = self._seat(player)
        viewer = Onlooker.OPEN_HANDS if open_hands else seat
        view = self._kit.game.view(self._dealt(seed).state, viewer)
        choices = games.coach(self._kit).advise(view, seat, Budget(seconds, seed=seed))
        write = self._kit.records.write_move
        return Hints(Hint(tuple(map(write, c.moves)), c.win, c.exact, c.why) for c in choices)

    def record(self) -> dict[str, Any]:
        return self._kit.records.write(self._timeline)

    def save(self, path: str | os.PathLike[str]) -> None:
        Path(path).write_text(json.dumps(self.record()) + "\n", encoding="utf-8")

    def svg(self, width: int = 940, height: int = 540) -> str:
        event, view = self._timeline.seen(-1, Onlooker.OPEN_HANDS)
        return self._kit.svg(view, Scene(width, height, event))

    def _repr_svg_(self) -> str:
        return self.svg()

    def __repr__(self) -> str:
        scores = ", ".join(f"{name} {points}" for name, points in self.scores.items())
        return f"<{self._kit.title} after {len(self._timeline.plies)} moves: {scores}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Match) and self._identity == other._identity

    def __hash__(self) -> int:
        return hash(self._identity)

    @property
    def _identity(self) -> tuple[object, ...]:
        return self.game, self._timeline.start, self._timeline.plies

    @property
    def _names(self) -> Sequence[str]:
        return self._kit.narrator.names(self._timeline.state)

    @property
    def _editor(self) -> AnyEditor:
        editor = games.editor(self._kit)
        assert editor
        return editor

    def _dealt(self, seed: int) -> AnyTimeline:
        return self._kit.records.playable(self._timeline, seed)

    def _seat(self, player: str | None) -> int:
        if player is None:
            return min(self._kit.game.movers(self._timeline.state), default=0)
        if player not in self._names:
            raise BadInput(f"The players are {listed(self._names)}.", place=f'Player "{player}"')
        return self._names.index(player)


def read_options(options: Json) -> Json:
    """Options as a record has them, from arguments that may name a deck's file."""
    if isinstance(deck := options.get("deck"), str | os.PathLike) and deck != STANDARD:
        options = {**options, "deck": games.with_decks()[1].open(os.fspath(deck))}
    return {name: _as_json(value) for name, value in options.items()}


def _as_json(value: object) -> object:
    return [_as_json(item) for item in value] if isinstance(value, list | tuple) else value
