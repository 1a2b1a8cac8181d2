"""The dialog that opens a game: an example, something pasted, or a file."""

from collections.abc import Callable
from urllib.parse import parse_qsl

from tutor import files, games
from tutor.engine.records import Loaded, record_in
from tutor.errors import BadInput
from tutor.files import Json
from tutor.kit import AnyDispute, AnyKit, AnyLoaded
from tutor.lab import links
from tutor.language import _
from widgets.shared import questions, saved_games
from widgets.shared.visit import Visit
from widgets.ui.part import Part, Upload

GAME_KEYS = {"saved", "position", "example", "chain"}
"""The keys by which an address names a game."""


class Opener(Part):
    on_dispute: Callable[[AnyDispute], object] | None = None
    """Is given a typed game that breaks a rule. Without it, that is only a message."""
    typed = ""
    players: int | None = None

    def __init__(
        self,
        visit: Visit,
        kit: AnyKit,
        on_open: Callable[[AnyLoaded, str | None], object],
        find_place: Callable[[dict[str, str]], object],
        on_study: Callable[[Json], object] | None = None,
    ) -> None:
        """`on_open` is also told which example it was, if it was one.

        Once a pasted link's game is open, `find_place` is given that link's query.
        """
        self.kit = kit
        self.on_open = on_open
        self.on_study = on_study
        self.visit = visit
        self.find_place = find_place

    def open_example(self, name: str) -> None:
        loaded = self.kit.example(name)
        questions.refuse_exam(self.visit, self.kit, loaded.timeline)
        self.on_open(loaded, name)

    def paste(self, form: dict[str, str]) -> None:
        players = form.get("players", "")
        self._open_text(
            form.get("text", ""), int(players) if players in self.player_counts else None
        )

    def upload(self, upload: Upload) -> None:
        try:
            self._open_text(files.decode(upload.data), None)
        except BadInput as fault:
            raise fault.within(upload.name) from None

    def open_chain(self, text: str, players: int | None) -> None:
        assert self.kit.read_notation
        self.typed, self.players = "", players
        try:
            self.on_open(self.kit.read_notation(text, players), None)
        except BadInput:
            found = self.on_dispute and self.kit.dispute and self.kit.dispute(text, players)
            if not (found and self.on_dispute):
                raise
            self.typed = text
            self.on_dispute(found)

    def open_query(self, query: dict[str, str]) -> None:
        """Open whatever a page's address names."""
        if "saved" in query:
            self._open_saved(query["saved"])
        elif "position" in query:
            self._open_record(links.unpack(query["position"]))
        elif "example" in query:
            self.open_example(query["example"])
        elif "chain" in query:
            self.paste({"text": query["chain"], "players": query.get("players", "")})

    @property
    def player_counts(self) -> list[str]:
        return [
            n for option in self.kit.options if option.name == "players" for n in option.choices
        ]

    def _open_text(self, text: str, players: int | None) -> None:
        record = record_in(text)
        if record is not None:
            self._open_record(record)
            return
        query = dict(parse_qsl(text.partition("?")[2].strip()))
        if query.keys() & GAME_KEYS:
            self.open_query(query)
            self.find_place(query)
        elif self.kit.read_notation:
            self.open_chain(text, players)
        else:
            raise BadInput(
                _(
                    "This is not a record. A record begins with {brace}, as Play downloads it.",
                    brace="{",
                )
            )

    def _open_saved(self, name: str) -> None:
        """A copy of a saved study or game."""
        from tutor.store.people import documents  # Late, as Replay seldom needs the store.
        from widgets.shared import person

        me = person.at(self.visit)
        if study := documents.load(me.store, me.person.id, f"study/{self.kit.name}", name):
            self._open_record(study.body)
        elif game := documents.load(me.store, me.person.id, saved_games.kind(self.kit), name):
            self.on_open(Loaded(saved_games.unpack(self.kit, game.body).timeline), None)
        else:
            raise BadInput(_("That saved work is not here. It was deleted, or is someone else's."))

    def _open_record(self, record: Json) -> None:
        game = record.get("game")
        if "study" in record:
            if not self.on_study:
                raise BadInput(_("This is a study, not one game. Open it in the lab."))
            self.on_study(record)
        elif game != self.kit.name and game in games.NAMES:
            raise BadInput(
                _(
                    "This record is of another game: {game}. Open it on that page.",
                    game=games.kit(game).title,
                )
            )
        else:
            self.on_open(self.kit.records.read(record, None), None)
