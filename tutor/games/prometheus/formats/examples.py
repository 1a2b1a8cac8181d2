"""Games worth watching, and a moment from a game for each rule."""

from tutor.engine.events import Frame, Onlooker, Viewer
from tutor.files import Json
from tutor.games.prometheus.formats import records
from tutor.games.prometheus.formats.notation import Line
from tutor.games.prometheus.rules.state import State
from tutor.kit import Example
from tutor.language import phrase

MATCH = "35C32B4342C**32B355B*4C*2X"
_TIE = "25A<*454<3A>*3>35B<*252<5B<*5<4X"
_BLOCKED = "355D<*22>4<C<*24>5>43D<*4>355D>**2<A>*33C5<4<424D>X"
_LAST_TILE = "22A>*24A>*2B>*345A>*2<4A<**5<345A>*3<53>B<*5>4>53B2<4>B>**2<2B<*3435>34>22<2<4>5<4"
_SIX = "4424E<**3>F45>54D>*5>E>*X"
_NO_SCORE = "252<43<55<5<2X"


def _record(chain: str, players: int = 2, **options: object) -> Json:
    chosen = {"players": players, **options}
    return {"format": 1, "game": "prometheus", "options": chosen, "chain": chain}


_ROCKS = _record("4325A<***2>4A>*3B<*X", obstacles=[[15, 9], [12, 8], [17, 8], [16, 12], [18, 9]])
_SKIP = {**_record("4"), "start": {"chain": "35"}, "hands": [[2, 4], []], "pile": []}


def examples() -> list[Example]:
    return [
        Example("rulebook", phrase("The rulebook's match"), _record(MATCH, 3)),
        Example("triple", phrase("Three points from one letter"), _record("4325B***", 3)),
        Example("tie", phrase("A tie, and who wins it"), _record(_TIE)),
        Example("six", phrase("Six players, and a quick crash"), _record(_SIX, 6)),
        Example("blocked", phrase("A claim with no room"), _record(_BLOCKED, 4)),
        Example("rocks", phrase("A table with obstacles"), _ROCKS),
        Example("last-tile", phrase("All the way to the last number"), _record(_LAST_TILE)),
    ]


# For each rule: a game, the kind of event, and the step by which it has happened.
_MOMENTS: dict[str, tuple[Json, str, int]] = {
    "players": (_record("", 4), "start", 0),
    "hand": (_record(""), "start", 0),
    "table": (_record("4", table=[9, 7]), "trap", 1),
    "chain": (_record("5243<2"), "trap", 5),
    "trap": (_record("4"), "trap", 1),
    "turn": (_record("5243<"), "turn", 4),
    "turn-cell": (_record("5243<2"), "turn", 4),
    "claim": (_record("4325B***", 3), "claim", 5),
    "marker": (_record("4425A<**"), "lost-trap", 6),
    "marker-step": (_record("524B<*3>"), "turn", 6),
    "marker-source": (_record("4325B***", 3), "marker", 8),
    "letter-first": (_record("32A"), "block", 3),
    "number-next": (_record("32A4<"), "turn", 4),
    "draw": (_record("52"), "draw", 2),
    "empty-hand": (_SKIP, "skip", 3),
    "crash": (_record(_NO_SCORE, 5), "crash", 0),
    "crash-moment": (_record("244>45C<*3<3B<*X", 3), "crash", 0),
    "blocked-markers": (_record("44352<2<C<X", 4), "blocked", 0),
    "last-tile": (_record(_LAST_TILE), "last-tile", 0),
    "winner": (_record(_TIE), "tie-break", 0),
    "no-score": (_record(_NO_SCORE, 5), "no-score", 0),
}
_MOMENTS["tile-set"] = _MOMENTS["hand"]


def illustration(rule: str) -> Frame[State] | None:
    if rule not in _MOMENTS:
        return None
    line, index = _moment(rule)
    viewer: Viewer = 0 if rule in ("hand", "tile-set", "draw", "empty-hand") else Onlooker.PUBLIC
    return line.seen(index, viewer)


def trial(rule: str) -> Line:
    line, index = _moment(rule)
    return line.cut(max(line.plies_at(index) - 1, 0))


def _moment(rule: str) -> tuple[Line, int]:
    record, kind, step = _MOMENTS[rule]
    line = records.playable(records.read(record).timeline, 3)
    return line, next(
        index
        for index, (event, state) in enumerate(line.frames)
        if event.kind == kind and len(state.path) >= step
    )
