"""From a chain as people type it to its tiles, each with its step and its markers."""

import html
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from tutor.errors import BadInput
from tutor.games.prometheus.rules.game import NUMBERS
from tutor.games.prometheus.rules.state import LEFT, MARKER, RIGHT, State, is_letter
from tutor.games.prometheus.words.narration import say

MAX_CHARACTERS = 10_000
CRASH = "X"

_ALIASES = {"L": LEFT, "R": RIGHT, "×": CRASH, "✕": CRASH} | dict.fromkeys("∗✱⁎٭", MARKER)
_SEPARATORS = frozenset(",.;:/|\\'\"`´′·•、。・−+~→")
_SILENT_CATEGORIES = ("Z", "Cf", "Mn", "Pc", "Pd", "Pe", "Pf", "Pi", "Ps")
# A code fence with its language, a quotation's or a list's sign, or an HTML entity for a tile.
_DRESSING = re.compile(r"\A\s*(?:```[a-z]+\n|[>*#]+ +(?=\S))|&(?:lt|gt|ast|quot|nbsp);")


@dataclass
class Written:
    """A number, a letter or the X, with whatever was typed after it."""

    face: str
    side: str = ""
    stars: int = 0
    """Asterisks that may be Markdown's bold. After `read_tiles`, the markers that were written."""
    escaped: int = 0
    step: int = 0
    feeders: list[tuple[int, int]] = field(default_factory=list)
    """The number and the step of each tile that points here."""

    @property
    def earned(self) -> int:
        return len(self.feeders) if is_letter(self.face) else 0


def fault(key: str, rule: str | None, step: int = 0, **facts: object) -> BadInput:
    place = f"Step {step}" if step else ""
    return BadInput(say(f"chain-{key}", step=step, **facts), place=place, rule=rule)


def read_tiles(text: str, start: State | None = None) -> tuple[list[Written], bool]:
    """The tiles that follow the start, and whether the chain ends in X."""
    if len(text) > MAX_CHARACTERS:
        raise fault("too-long", None, limit=f"{MAX_CHARACTERS:,}")
    lead, *tiles = _scan(text)
    _number_steps(tiles, start)
    _drop_bold(lead, tiles)
    for tile in [lead, *tiles]:
        tile.stars += tile.escaped
        if not tile.face and (tile.stars or tile.side):
            raise fault("bad-start", "chain", sign=tile.side or MARKER)
    crash = bool(tiles) and tiles[-1].face == CRASH
    for tile in tiles:
        if tile.face == CRASH and (tile is not tiles[-1] or tile.stars or tile.side):
            raise fault("after-x", "crash", tile.step)
    return tiles[: len(tiles) - crash], crash


def _scan(text: str) -> list[Written]:
    """The tiles, after a blank one that holds whatever comes before them."""
    tiles, escaped = [Written("")], False
    for place, typed, sign in _signs(text):
        tile = tiles[-1]
        if sign == MARKER:
            tile.escaped += escaped
            tile.stars += not escaped
        elif sign in (LEFT, RIGHT):
            if tile.side:
                raise BadInput(say("chain-two-sides"), place=f"Character {place}", rule="turn")
            tile.side = sign
        elif sign in NUMBERS or is_letter(sign) or sign == CRASH:
            tiles.append(Written(sign))
        elif not _is_silent(sign):
            shown = f'"{typed}"' if typed.isprintable() else f"U+{ord(typed):04X}"
            raise BadInput(say("chain-not-a-tile", sign=shown), place=f"Character {place}")
        escaped = sign == "\\"
    return tiles


def _signs(text: str) -> Iterator[tuple[int, str, str]]:
    """Each character's place, itself, and its plain form. Dressing is blanked, to keep places."""
    text = _DRESSING.sub(lambda found: _undressed(found[0]).ljust(len(found[0])), text)
    if re.match(r"\W*\w\s*->", text):  # The first tile never turns, so these arrows separate.
        text = text.replace("->", "  ")
    for place, typed in enumerate(text, 1):
        for sign in unicodedata.normalize("NFKC", typed).upper():
            yield place, typed, _ALIASES.get(sign, sign)


def _undressed(found: str) -> str:
    if found.startswith("&"):
        return html.unescape(found)
    return found if "**" in found else ""


def _is_silent(sign: str) -> bool:
    category = unicodedata.category(sign)
    return sign.isspace() or sign in _SEPARATORS or category.startswith(_SILENT_CATEGORIES)


def _number_steps(tiles: list[Written], start: State | None) -> None:
    """Steps and traps follow from the faces alone, whichever way the turns go."""
    step = start.step if start else 1
    pointing: defaultdict[int, list[tuple[int, int]]] = defaultdict(list)
    for trap, feeders in (start.traps() if start else {}).items():
        pointing[trap] = [(int(feeder.face), feeder.step) for feeder in feeders]
    for tile in tiles:
        tile.step, tile.feeders = step, pointing[step]
        if number := NUMBERS.get(tile.face):
            pointing[step + number].append((number, step))
        step += 1 + tile.earned


def _drop_bold(lead: Written, tiles: list[Written]) -> None:
    """Take out the asterisks that are Markdown's bold, leaving those that are markers.

    Markers only follow letters, so a pair anywhere else opens bold and the next pair closes it.
    After a letter, a pair opens bold only if it is not the letter's markers and the next tile
    closes it. Bold that never closes is left as it was typed, to be reported.
    """
    inner = [tile for tile in tiles[:-1] if tile is tiles[0] or not is_letter(tile.face)]
    if tiles and 0 < lead.stars <= tiles[-1].stars and not any(tile.stars for tile in inner):
        tiles[-1].stars -= lead.stars
        lead.stars = 0
    opener = None
    for tile, following in zip([lead, *tiles], [*tiles, Written("")], strict=True):
        if opener and tile.stars >= 2:
            opener.stars -= 2
            tile.stars -= 2
            opener = None
        markers = tile.stars + tile.escaped == tile.earned or following.stars < 2
        if tile.stars >= 2 and not (is_letter(tile.face) and markers):
            opener = tile
