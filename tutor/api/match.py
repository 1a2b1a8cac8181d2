"""A game at a prompt: a thin, immutable wrapper around a timeline."""

import json
import os
from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import partial
from numbers import Integral
from pathlib import Path
from random import Random

from tutor import files, games
from tutor.api import arguments
from tutor.api.bots import Bot, Lineup
from tutor.api.results import Hint, Hints, Text, Told
from tutor.api.reviews import Review, TurningPoint
from tutor.api.views import View, keys_for, plain_view
from tutor.coach import continuing, review
from tutor.coach.advice import Choice
from tutor.coach.balance.simulation import play_out
from tutor.coach.budget import Budget
from tutor.coach.turns import turns_played
from tutor.engine.events import Onlooker, Refused
from tutor.engine.timeline import Timeline
from tutor.errors import BadInput, placed
from tutor.files import Json
from tutor.files.saving import write_new
from tutor.games.opening import open_any, open_file, open_record, open_text
from tutor.kit import AnyKit, AnyTimeline
from tutor.lab import rule_change
from tutor.lab.comparison import Comparison, compare
from tutor.lab.editing import AnyEditor
from tutor.language import _, listed, ngettext
from tutor.pictures.scene import Scene

_LONGEST_THOUGHT = 3600
_SIZES = 50, 10_000
"""The least and the most that a picture's side may be, in pixels."""


class Match:
    """A game so far. Get one from `load`, `deal` or `example`.

    Nothing changes a match: each method returns a new one, so to branch is to keep the old.
    """

    def __init__(self, kit: AnyKit, timeline: AnyTimeline, notes: Sequence[str] = ()) -> None:
        self._kit, self._timeline = kit, timeline
        self.notes = tuple(notes)
        """What had to be filled in, what a changed rule changed first, or what the coach chose."""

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

    def table(self) -> list[dict[str, object]]:
        """A row for each event, ready for `pandas.DataFrame`. Scores are those just after it."""
        kit, names = self._kit, self._names
        columns = [f"score {name}" for name in names]
        return [
            {
                "turn": event.turn,
                "player": None if event.player is None else names[event.player],
                "kind": event.kind,
                "rule": event.rule,
                "points": event.points,
                **dict(zip(columns, kit.game.scores(view), strict=True)),
                "text": kit.narrator.tell(event, view),
            }
            for event, view in self._timeline.all_seen(Onlooker.OPEN_HANDS)
        ]

    def view(self, player: str | None = None) -> View:
        """What a player may see, or else the first who is to move."""
        return view_of(self._kit, self._timeline.state, self._seat(player))

    def moves(self, player: str | None = None) -> list[str]:
        """The legal moves of a player, or of the first who is to move."""
        game = self._kit.game
        state = self._timeline.state
        seat = self._seat(player)
        return [self._kit.records.write_move(move) for move in game.moves(state, seat)]

    def play(self, *moves: str | int | Sequence[str], player: str | None = None) -> "Match":
        """The match after these moves, each by the first player who is then to move."""
        match = self
        for text in _each_move(moves):
            timeline, move = match._timeline, self._kit.records.read_move(text)
            try:
                match = Match(self._kit, timeline.play(match._seat(player), move))
            except Refused as refused:
                reason = self._kit.narrator.refusal(refused, timeline.state)
                raise BadInput(
                    reason, place=_('Move "{move}"', move=text[:40]), rule=refused.rule
                ) from None
        return match

    def at(self, moves: int | None) -> "Match":
        """The match after its first so many moves. A negative number takes moves back."""
        count = None if moves is None else arguments.whole("moves", moves)
        return Match(self._kit, self._timeline.cut(len(self._timeline.plies[:count])))

    def with_rules(self, **options: object) -> "Match":
        """The same moves under other options, as far as they stay legal. See its `notes`."""
        replayed = rule_change.replay(
            self._kit, self._timeline, arguments.options(self.game, options)
        )
        return Match(self._kit, replayed.timeline, replayed.sentences())

    def edit(self, **changes: object) -> "Match":
        """A new match that starts from this position, changed."""
        editor = self._editor
        draft = editor.begin(self._dealt(0).state)
        for name, value in changes.items():
            with placed(name):
                typed = arguments.plain(value)
                text = ", ".join(map(str, typed)) if isinstance(typed, list) else str(typed)
                draft = editor.change(draft, name, text)
        checked = editor.check(draft)
        if isinstance(checked, list):
            raise BadInput("\n".join(map(str, checked)), rule=checked[0].rule)
        return Match(self._kit, Timeline.begin(self._kit.game, checked))

    def compare(self, other: "Source") -> Comparison:
        """How the other match's score differs from this one's, by cause."""
        other = load(other)
        if other.game != self.game:
            raise BadInput(_("Only two matches of the same game can be compared."))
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
        seat, seed = self._seat(player), arguments.seed(seed)
        seconds = arguments.between("seconds", seconds, 0, _LONGEST_THOUGHT)
        viewer = Onlooker.OPEN_HANDS if open_hands else seat
        view = self._kit.game.view(self._dealt(seed).state, viewer)
        choices = games.coach(self._kit).advise(view, seat, Budget(seconds, seed=seed))
        return Hints(map(self._hint, choices))

    def review(self, player: str | None = None) -> Review:
        """How a player's chance moved, from what they could know. By default, the first's."""
        seat = 0 if player is None else self._seat(player)
        found = review.review(games.coach(self._kit), self._dealt(0), seat)
        return Review(
            self._names[seat],
            [
                {
                    "moves": point.moves,
                    "win": point.win,
                    "exact": point.exact,
                    "cause": point.cause.value,
                }
                for point in found.points
            ],
            [
                TurningPoint(point.ply, self._hint(point.played), self._hint(point.better))
                for point in found.turning_points
            ],
            found.summary,
            _("Chances to win for {name}", name=found.name),
        )

    def instead(self, index: int, *moves: str | int | Sequence[str]) -> "Match":
        """The game with the turn that starts at `played[index]` replaced by these moves.

        Later moves are kept while they are legal. Where one is not the coach chooses: see `notes`.
        """
        coach, old = games.coach(self._kit), self._dealt(0)
        first, count = arguments.whole("index", index), len(old.plies)
        if not -count <= first < count:
            cause = ngettext(
                "This game has only {count} move.", "This game has only {count} moves.", count
            )
            raise BadInput(cause, place="index")
        first %= count
        texts = list(_each_move(moves))
        if not texts:
            raise BadInput(_("Give the move to make in its place."), place="moves")
        changed = Match(self._kit, old.cut(first))
        player = self._names[old.plies[first].player]
        for text in texts:
            changed = changed.play(text, player=player if player in changed.to_move else None)
        ends = (ply + len(turn) for ply, turn in turns_played(coach.strategy, old))
        later = next((end for end in ends if end > first), count)
        continued = continuing.play_on(coach, changed._timeline, old, later, to_the_end=self.over)
        return Match(self._kit, continued.timeline, continuing.coachs_moves(coach, continued))

    def finish(self, bots: Sequence[Bot] | Bot = None, seed: int = 0) -> "Match":
        """The game played on to its end, by bots as `simulate` takes them."""
        coach, seed = games.coach(self._kit), arguments.seed(seed)
        seated = Lineup(coach, bots, partial(view_of, self._kit)).for_seats(len(self._names))
        return Match(
            self._kit,
            play_out(coach, self._dealt(seed), [bot for _name, bot in seated], Random(seed)),
        )

    def record(self) -> Json:
        return self._kit.records.write(self._timeline)

    def save(self, path: str | os.PathLike[str]) -> None:
        write_new(arguments.path("path", path), json.dumps(self.record()) + "\n", force=True)

    def html(self) -> str:
        """A whole page that steps through the game, and needs no server or network."""
        from tutor.api.page import page  # Late, as only this needs templates.

        return page(self._kit, self._timeline)

    def svg(self, width: int = 940, height: int = 540) -> str:
        size = (
            arguments.between("width", width, *_SIZES),
            arguments.between("height", height, *_SIZES),
        )
        event, view = self._timeline.seen(-1, Onlooker.OPEN_HANDS)
        return self._kit.svg(view, Scene(*size, event))

    def _repr_svg_(self) -> str:
        return self.svg()

    def __repr__(self) -> str:
        labels = self._kit.narrator.names(self._timeline.state)
        scores = ", ".join(
            f"{name} {points}" for name, points in zip(labels, self.scores.values(), strict=True)
        )
        standing = ngettext(
            "{game} after {count} move: {scores}",
            "{game} after {count} moves: {scores}",
            len(self._timeline.plies),
            game=self._kit.title,
            scores=scores,
        )
        return f"<{standing}>"

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickled, (self.game, self._timeline, self.notes)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Match) and self._identity == other._identity

    def __hash__(self) -> int:
        return hash(self._identity)

    @property
    def _identity(self) -> tuple[object, ...]:
        return self.game, self._timeline.start, self._timeline.plies

    @property
    def _names(self) -> Sequence[str]:
        return keys_for(self._kit, self._timeline.state)

    @property
    def _editor(self) -> AnyEditor:
        editor = games.editor(self._kit)
        assert editor
        return editor

    def _hint(self, choice: Choice[Hashable]) -> Hint:
        moves = tuple(map(self._kit.records.write_move, choice.moves))
        return Hint(moves, choice.win, choice.exact, choice.why)

    def _dealt(self, seed: int) -> AnyTimeline:
        return self._kit.records.playable(self._timeline, seed)

    def _seat(self, player: str | None) -> int:
        if player is None:
            return min(self._kit.game.movers(self._timeline.state), default=0)
        seat = self._seat_named(player)
        if seat is None:
            cause = _("The players are {names}.", names=listed(self._names))
            raise BadInput(
                cause, place=_('Player "{name}"', name=" ".join(str(player).split())[:40])
            )
        return seat

    def _seat_named(self, player: object) -> int | None:
        """A name in the language in use works too."""
        for names in (self._names, self._kit.narrator.names(self._timeline.state)):
            if isinstance(player, str) and player in names:
                return names.index(player)
        return None


Source = Match | str | bytes | int | os.PathLike[str] | Json


def load(source: Source, players: int | None = None) -> Match:
    """A chain, a record, or a file that holds either. A match is given back as it is."""
    players = None if players is None else arguments.whole("players", players)
    if isinstance(source, Match):
        if players in (None, len(source.scores)):
            return source
        source = source.record()
    if isinstance(source, Mapping):
        record = {key: _as_recorded(key, value) for key, value in source.items()}
        kit, loaded = open_record(record, Path(), players)
    elif isinstance(source, os.PathLike):
        kit, loaded = open_file(arguments.path("source", source), players)
    elif isinstance(source, str):
        home = source.startswith(("~/", "~\\"))
        kit, loaded = open_any(str(arguments.path("source", source)) if home else source, players)
    elif isinstance(source, bytes):
        kit, loaded = open_text(files.decode(source), players)
    elif isinstance(source, Integral) and not isinstance(source, bool):
        kit, loaded = open_text(str(source), players)
    else:
        raise arguments.wrong(
            "source", _("This should be a chain, a record or a file's name."), source
        )
    return Match(kit, loaded.timeline, loaded.notes)


def view_of(kit: AnyKit, state: object, seat: int) -> View:
    view = kit.game.view(state, seat)
    return plain_view(kit, view, seat, partial(_imagined, kit.name, view))


def _imagined(game: str, view: object, seed: object) -> Match:
    kit = games.kit(game)
    return Match(kit, Timeline.begin(kit.game, kit.game.sample(view, Random(arguments.seed(seed)))))


def _as_recorded(key: object, value: object) -> object:
    with placed(f'"{str(key)[:40]}"'):
        return arguments.plain(value)


def _each_move(moves: object) -> Iterator[str]:
    """A number may stand for its tile, and a list for the moves in it, as `hint` gives them."""
    for move in arguments.several("moves", moves):
        if isinstance(move, list):
            yield from _each_move(move)
        elif isinstance(move, str | int) and not isinstance(move, bool):
            yield str(move)
        else:
            raise arguments.wrong(
                "moves", _("A move is a text, like those that `moves` gives."), move
            )


def _unpickled(game: str, timeline: AnyTimeline, notes: Sequence[str]) -> Match:
    return Match(games.kit(game), timeline, notes)
