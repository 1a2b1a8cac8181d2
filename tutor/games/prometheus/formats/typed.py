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
from tutor.games.prometheus.words.wording import at_step
from tutor.language import _, number

MAX_CHARACTERS = 10_000
CRASH = "X"

_ALIASES = {"L": LEFT, "R": RIGHT, "×": CRASH, "✕": CRASH} | dict.fromkeys("∗✱⁎٭", MARKER)
_SEPARATORS = frozenset(",.;:/|\\'\"`´′·•、。・−+~→")
_SILENT_CATEGORIES = ("Z", "Cf", "Mn", "Pc", "Pd", "Pe", "Pf", "Pi", "Ps")
# A code fence with its language, a quotation's or a list's sign, or an HTML entity for a tile.
_DRESSING = re.compile(r"\A\s*(?:```[a-z]+\n|[>*#]+ +(?=\S))|&(?:lt|gt|ast|quot|nbsp);")


@dataclass
class TypedTile:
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


def read_tiles(text: str, start: State | None = None) -> tuple[list[TypedTile], bool]:
    """The tiles that follow the start, and whether the chain ends in X."""
    if len(text) > MAX_CHARACTERS:
        raise BadInput(
            _(
                "The chain is longer than {limit} characters, which is the limit.",
                limit=number(MAX_CHARACTERS),
            )
        )
    lead, *tiles = _scan(text)
    _number_steps(tiles, start)
    _drop_bold(lead, tiles)
    for tile in [lead, *tiles]:
        tile.stars += tile.escaped
        if not tile.face and (tile.stars or tile.side):
            raise BadInput(
                _(
                    "A chain starts with a number or a letter. Remove the {sign} before it.",
                    sign=tile.side or MARKER,
                ),
                rule="chain",
            )
    crash = bool(tiles) and tiles[-1].face == CRASH
    for tile in tiles:
        if tile.face == CRASH and (tile is not tiles[-1] or tile.stars or tile.side):
            raise BadInput(
                _(
                    "X is the crash that ends the game, so nothing can follow it. "
                    "Remove the X, or what comes after it."
                ),
                place=at_step(tile.step),
                rule="crash",
            )
    return tiles[: len(tiles) - crash], crash


def _scan(text: str) -> list[TypedTile]:
    """The tiles, after a blank one that holds whatever comes before them."""
    tiles, escaped = [TypedTile("")], False
    for place, typed, sign in _signs(text):
        tile = tiles[-1]
        if sign == MARKER:
            tile.escaped += escaped
            tile.stars += not escaped
        elif sign in (LEFT, RIGHT):
            if tile.side:
                raise BadInput(
                    _("This tile already has a side. Give it one < or one >."),
                    place=_at_character(place),
                    rule="turn",
                )
            tile.side = sign
        elif sign in NUMBERS or is_letter(sign) or sign == CRASH:
            tiles.append(TypedTile(sign))
        elif not _is_silent(sign):
            shown = f'"{typed}"' if typed.isprintable() else f"U+{ord(typed):04X}"
            raise BadInput(
                _(
                    "{sign} is not a tile. A chain has the numbers 1 to 9, the letters A to F, * "
                    "for a marker, < or > for a turn, and X for a crash.",
                    sign=shown,
                ),
                place=_at_character(place),
            )
        escaped = sign == "\\"
    return tiles


def _at_character(place: int) -> str:
    return _("Character {place}", place=place)


def _signs(text: str) -> Iterator[tuple[int, str, str]]:
    """Each character's place, itself, and its plain form. Dressing is blanked, to keep places."""
    text = _DRESSING.sub(lambda found: _undressed(found[0]).ljust(len(found[0])), text)
    if re.match(r"\W*\w\s*->", text):  # The first tile never turns, so these arrows separate.
        text = text.replace("->", "  ")
    for word, side in (("left", LEFT), ("right", RIGHT), (_("left"), LEFT), (_("right"), RIGHT)):
        text = re.sub(re.escape(word), side.ljust(len(word)), text, flags=re.IGNORECASE)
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


def _number_steps(tiles: list[TypedTile], start: State | None) -> None:
    """Steps and traps follow from the faces alone, whichever way the turns go."""
    step = start.step if start else 1
    pointing: defaultdict[int, list[tuple[int, int]]] = defaultdict(list)
    for trap, feeders in (start.traps() if start else {}).items():
        pointing[trap] = [(int(feeder.face), feeder.step) for feeder in feeders]
    for tile in tiles:
        tile.step, tile.feeders = step, pointing[step]
        if reach := NUMBERS.get(tile.face):
            pointing[step + reach].append((reach, step))
        step += 1 + tile.earned


def _drop_bold(lead: TypedTile, tiles: list[TypedTile]) -> None:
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
    for tile, following in zip([lead, *tiles], [*tiles, TypedTile("")], strict=True):
        if opener and tile.stars >= 2:
            opener.stars -= 2
            tile.stars -= 2
            opener = None
        markers = tile.stars + tile.escaped == tile.earned or following.stars < 2
        if tile.stars >= 2 and not (is_letter(tile.face) and markers):
            opener = tile
