"""The pyramid game on a real table."""

from collections.abc import Hashable, Iterator, Sequence

from tutor.games.pyramid.coach.arrangement import best_arrangement
from tutor.games.pyramid.rules.scoring import creatures, total
from tutor.games.pyramid.rules.state import PLAYERS, Capture, Line, Magic, Play, State, put
from tutor.games.pyramid.table import asking, following, scoring
from tutor.games.pyramid.words.wording import card_name, player_name
from tutor.games.refereeing import Plan, Referee, Sitting, Way
from tutor.language import _, ngettext, phrase


class PyramidReferee(Referee):
    ways = {  # noqa: RUF012
        "score": Way(phrase("Score it"), phrase("We have finished both pyramids."), scoring.score),
        "follow": Way(
            phrase("Follow it"), phrase("Referee each round as we play."), following.follow
        ),
    }
    rules = ("hierarchy", "magic", "burn", "restore", "most_tie")
    unknown = phrase(
        "Nobody entered a hand, so the chances are rough. "
        "The coach judges only the places and the powers, never the choice of a card."
    )

    def set_aside(self, sitting: Sitting) -> str:
        later = len(sitting.unreached("card"))
        if not later:
            return ""
        return ngettext(
            "The {count} card after this one is kept. It comes back when you answer.",
            "The {count} cards after this one are kept. They come back when you answer.",
            later,
        )

    def was_open(self, played: tuple[Hashable, ...], other: tuple[Hashable, ...]) -> bool:
        made, rival = played[0], other[0]
        if isinstance(made, Play) and isinstance(rival, Play):
            return made.card == rival.card
        traded = isinstance(rival, Magic) and isinstance(rival.other, int)
        return not (traded or isinstance(made, Capture))

    def afterthoughts(self, timeline: Line) -> Sequence[tuple[str, Plan]]:
        return [_best(timeline.state, player) for player in PLAYERS]


def _best(state: State, player: int) -> tuple[str, Plan]:
    """The best pyramid from the same six cards, with the same ones burned."""
    built = state.pyramids[player]
    points = total(creatures(state.deck, built))
    best = best_arrangement(
        state.deck,
        [placed.card for placed in built],
        [placed.card for placed in built if placed.burned],
    )
    if best.points > points:
        state = state._replace(pyramids=put(state.pyramids, player, best.pyramid))
    return " ".join(_verdict(state, player, points, best.points)), asking.plan(state, player, {})


def _verdict(state: State, player: int, points: int, best: int) -> Iterator[str]:
    who = player_name(player, state.options.names)
    if best == points:
        yield _(
            "{player}’s creatures scored {points}. No other order beats that.",
            player=who,
            points=points,
        )
        return
    yield _(
        "{player}’s creatures scored {points}. Built like this, they would score {best}.",
        player=who,
        points=points,
        best=best,
    )
    for placed in state.pyramids[player]:
        if placed.copied:
            copier, card = (card_name(state.deck, name) for name in (placed.card, placed.copied))
            yield _("{copier} would copy {card}.", copier=copier, card=card)
