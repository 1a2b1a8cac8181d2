"""A study as JSON. docs/lab.md describes the format."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from tutor import files
from tutor.engine.events import Refused
from tutor.engine.timeline import Ply, Timeline
from tutor.errors import BadInput
from tutor.files import Json
from tutor.kit import AnyKit
from tutor.lab.study import Node, Study, grow
from tutor.language import _, number

FORMAT = 1
MAX_NAME = 100
MAX_COMMENT = 2000
MAX_NODES = 10_000
MAX_STARTS = 100


class _Node(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    start: dict[str, object] | None = None
    after: int | None = None
    player: int = 0
    move: str = ""
    name: str = Field("", max_length=MAX_NAME)
    comment: str = Field("", max_length=MAX_COMMENT)


class _File(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    format: Literal[1]
    game: str
    study: str = Field(max_length=MAX_NAME)
    nodes: list[_Node] = Field(min_length=1, max_length=MAX_NODES)


def is_study(data: Json) -> bool:
    return "study" in data


def check_size(study: Study) -> None:
    """Refuse a study that could be saved but not opened again."""
    if len(study.nodes) > MAX_NODES or len(study.children(None)) > MAX_STARTS:
        raise BadInput(
            _(
                "A study holds up to {moves} moves and {starts} starts. "
                "Delete some, or begin another study.",
                moves=number(MAX_NODES),
                starts=MAX_STARTS,
            )
        )


def write(kit: AnyKit, study: Study) -> dict[str, object]:
    places = {node: place for place, node in enumerate(study.walk(), 1)}
    nodes = []
    for node in map(study.nodes.__getitem__, places):
        entry: dict[str, object]
        if node.parent is None or node.ply is None:
            entry = {"start": kit.records.write(Timeline(kit.game, node.start, node.frames))}
        else:
            move = kit.records.write_move(node.ply.move)
            entry = {"after": places[node.parent], "player": node.ply.player, "move": move}
        if node.name:
            entry["name"] = node.name
        if node.comment:
            entry["comment"] = node.comment
        nodes.append(entry)
    return {"format": FORMAT, "game": kit.name, "study": study.title, "nodes": nodes}


def read(kit: AnyKit, data: Json) -> Study:
    files.check_format(data, FORMAT)
    stored = files.validate(_File, data)
    if stored.game != kit.name:
        raise BadInput(
            _("This is a study of another game, not of {game}.", game=kit.title), place='"game"'
        )
    if sum(entry.start is not None for entry in stored.nodes) > MAX_STARTS:
        raise BadInput(
            _("A study holds up to {starts} starts.", starts=MAX_STARTS), place='"nodes"'
        )
    nodes: dict[int, Node] = {}
    for place, entry in enumerate(stored.nodes, 1):
        try:
            node = _read_node(kit, nodes, entry)
        except BadInput as fault:
            raise fault.within(_("Node {number}", number=place)) from None
        nodes[place] = node._replace(name=entry.name, comment=entry.comment)
    return Study(kit.game, stored.study, nodes)


def _read_node(kit: AnyKit, nodes: dict[int, Node], entry: _Node) -> Node:
    if entry.start is not None and entry.after is None:
        timeline = kit.records.read(entry.start, None).timeline
        if timeline.plies:
            raise BadInput(_('A "start" is a record with no moves. Give each move a node.'))
        return Node(None, timeline.frames, start=timeline.start)
    if entry.start is not None or entry.after is None or entry.after not in nodes:
        raise BadInput(_('It needs either a "start", or an earlier node\'s number as "after".'))
    before = nodes[entry.after].frames[-1].state
    if not 0 <= entry.player < len(kit.game.scores(before)):
        raise BadInput(
            _('There is no player {player}. The first "player" is 0.', player=entry.player)
        )
    try:
        return grow(
            kit.game, nodes, entry.after, Ply(entry.player, kit.records.read_move(entry.move))
        )
    except Refused as refused:
        raise BadInput(kit.narrator.refusal(refused, before), rule=refused.rule) from None
