"""A field for each player's name, inside someone else's form."""

from tutor.engine.names import name_at, read_names
from tutor.files import Json
from tutor.kit import AnyKit
from widgets.ui.part import Part


class NameFields(Part):
    """Given a game's options. Where the game lets them choose, it asks how many play."""

    def __init__(self, kit: AnyKit, options: Json) -> None:
        self.kit, self.given = kit, options.get("names", ())
        self.players = kit.option("players")
        self.resize(str(options.get("players", "")))

    def resize(self, value: str) -> None:
        count = {"players": self.players.parse(value)} if self.players else {}
        self.usual = self.kit.narrator.names(self.kit.game.deal(0, count))

    def name(self, seat: int) -> str:
        return name_at(self.given, seat)

    def read(self, form: dict[str, str]) -> dict[str, object]:
        """The options to change."""
        typed = [form.get(f"name-{seat}", "") for seat in range(len(self.usual))]
        count = {"players": len(typed)} if self.players else {}
        return {**count, "names": list(read_names(typed, self.usual))}
