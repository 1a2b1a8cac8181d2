"""A game on a real table as the store keeps it."""

from tutor import files
from tutor.errors import BadInput
from tutor.files import Json
from tutor.games.refereeing import Referee, Table
from tutor.kit import AnyKit
from tutor.language import _

FORMAT = 2


def kind(kit: AnyKit) -> str:
    return f"table/{kit.name}"


def pack(table: Table) -> Json:
    return {"format": FORMAT, **table._asdict()}


def unpack(referee: Referee, body: Json) -> Table:
    files.check_format(body, FORMAT)
    match body:
        case {"way": str(way), "options": dict(options), "answers": dict(answers)} if (
            way in referee.ways
        ):
            quarters = int(body.get("quarters", 0)) % 4
            table = Table(way, options, answers, quarters, tuple(body.get("reversals", ())))
            referee.sit(table)
            return table
    raise BadInput(_("This saved game is damaged."))
