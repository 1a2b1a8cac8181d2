"""What a set of simulated games adds up to."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from tutor.coach.balance import charts
from tutor.coach.estimates import Estimate, average, rate
from tutor.engine.timeline import Ply
from tutor.kit import AnyTimeline
from tutor.language import Words, _, listed, ngettext

_SURE = 1.5
"""Error bars. By luck alone, one bar in twenty misses an even share, so a finding takes more."""


class PlayedGame(NamedTuple):
    seed: int
    """Of its deal."""
    winner: int | None
    scores: tuple[int, ...]
    length: int
    pieces: tuple[tuple[str, ...], ...]
    """What each seat had."""
    plies: tuple[Ply[Hashable], ...]
    rotation: int
    """How many seats each bot was moved on for this game."""

    def share(self, seat: int) -> float:
        """How much of the win is this seat's. The players share a drawn game equally."""
        return 1 / len(self.scores) if self.winner is None else float(self.winner == seat)


@dataclass(frozen=True, repr=False)
class Balance:
    names: tuple[str, ...]
    """The keys of its tables, which are the same in every language."""
    labels: tuple[str, ...]
    """The same as people read them."""
    played: tuple[PlayedGame, ...]
    pieces_title: Words
    length_title: Words
    widest: AnyTimeline = field(compare=False)
    """The game with the widest gap between its scores."""
    setting: tuple[str, ...] = ()
    """Sentences on what was played: the game, its deck, and each rule that is not the usual."""
    bot_names: tuple[str, ...] = ()
    """The name of each seat's bot. With none, all played by the coach's rules of thumb."""
    swapped: bool = False
    """Whether each deal was played from every seat."""

    @property
    def games(self) -> int:
        return len(self.played)

    @property
    def draws(self) -> int:
        return sum(game.winner is None for game in self.played)

    @property
    def even_share(self) -> float:
        return 1 / len(self.names)

    @cached_property
    def seats(self) -> Mapping[str, Estimate]:
        """Each seat's win rate."""
        return {
            name: rate([game.share(seat) for game in self.played])
            for seat, name in enumerate(self.names)
        }

    @cached_property
    def bots(self) -> list[Estimate]:
        """Each bot's win rate, wherever it sat."""
        seats = len(self.names)
        return [
            rate([game.share((bot + game.rotation) % seats) for game in self.played])
            for bot in range(seats)
        ]

    def label(self, name: str) -> str:
        return self.labels[self.names.index(name)]

    @cached_property
    def pieces(self) -> Mapping[str, Estimate]:
        """The win rate of the players who had each piece, highest first."""
        wins = defaultdict[str, list[float]](list)
        for game in self.played:
            for seat, pieces in enumerate(game.pieces):
                for piece in pieces:
                    wins[piece].append(game.share(seat))
        rates = ((piece, rate(shares)) for piece, shares in wins.items())
        return dict(sorted(rates, key=lambda item: -item[1].mean))

    @cached_property
    def scores(self) -> Mapping[str, Estimate]:
        """Each seat's mean score."""
        return {
            name: average([game.scores[seat] for game in self.played])
            for seat, name in enumerate(self.names)
        }

    @cached_property
    def best_score(self) -> Estimate:
        return average([max(game.scores) for game in self.played])

    @cached_property
    def length(self) -> Estimate:
        return average([game.length for game in self.played])

    @property
    def score_counts(self) -> Mapping[int, int]:
        return Counter(score for game in self.played for score in game.scores)

    @property
    def length_counts(self) -> Mapping[int, int]:
        return Counter(game.length for game in self.played)

    def table(self) -> list[dict[str, object]]:
        """A row for each game. `deal` gives its start from its `seed` and the same options."""
        return [
            {
                "game": count,
                "seed": game.seed,
                "winner": None if game.winner is None else self.names[game.winner],
                "length": game.length,
                **{
                    f"score {name}": points
                    for name, points in zip(self.names, game.scores, strict=True)
                },
            }
            for count, game in enumerate(self.played, 1)
        ]

    def clear_of_even(self, rates: Mapping[str, Estimate], side: int) -> list[str]:
        """Those well above an even share (side 1) or well below it (side -1)."""
        return [
            name
            for name, wins in rates.items()
            if side * (wins.mean - self.even_share)
            > _SURE * abs(wins.mean - (wins.low if side > 0 else wins.high))
        ]

    def finding(self) -> str:
        if favoured := self.clear_of_even(self.seats, 1):
            return ngettext(
                "{names} has the advantage.",
                "{names} have the advantage.",
                len(favoured),
                names=listed(map(self.label, favoured)),
            )
        return _("No seat has a clear advantage.")

    def win_rates(self) -> str:
        return ", ".join(
            f"{self.label(name)} {charts.with_interval(wins)}" for name, wins in self.seats.items()
        )

    def html(self) -> str:
        """The charts, for a page or a notebook cell."""
        return charts.draw("report.html", report=self)

    def _repr_html_(self) -> str:
        return self.html()

    def __repr__(self) -> str:
        wins = ngettext(
            "Wins in {count} simulated game: {rates}",
            "Wins in {count} simulated games: {rates}",
            self.games,
            rates=self.win_rates(),
        )
        return f"<{wins}>"
