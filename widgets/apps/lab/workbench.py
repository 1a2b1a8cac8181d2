"""Editing a position on the board, with the score and any faults following each change."""

from collections.abc import Callable

from tutor.engine.events import Onlooker
from tutor.errors import BadInput
from tutor.kit import AnyKit
from tutor.lab import links
from tutor.lab.comparison import compare
from tutor.lab.editing import AnyEditor
from tutor.language import _
from widgets.board.board import Board
from widgets.board.scores import Scores
from widgets.ui.part import Part

Deed = tuple[str, str]
"""A control's name and its value or, with no name, the region that was clicked."""

_MOST_KEPT = 500


class Workbench(Part):
    def __init__(
        self, kit: AnyKit, editor: AnyEditor, state: object, on_done: Callable[[object], object]
    ) -> None:
        """`on_done` gets the edited state."""
        self.kit = kit
        self.editor = editor
        self.state = state
        self.on_done = on_done
        self.board = Board(kit, self._click, drag=True)
        self.scores = Scores(self.board)
        self.deeds: tuple[Deed, ...] = ()
        self.past: list[tuple[object, tuple[Deed, ...]]] = []
        draft = editor.begin(state)
        self._original = editor.preview(draft)
        self._show(draft)

    @property
    def packed(self) -> str:
        """The draft for an address. It may be impossible, so this holds the way to it."""
        return links.pack({"deeds": self.deeds[:_MOST_KEPT]})

    def resume(self, packed: str) -> None:
        try:
            for name, value in links.unpack(packed)["deeds"][:_MOST_KEPT]:
                self.change(name, value) if name else self._click(value)
        except (ValueError, TypeError, LookupError, AttributeError, StopIteration):
            raise BadInput(_("Some of the changes in this address could not be made.")) from None

    def change(self, name: str, value: str) -> None:
        control = next(control for control in self.controls if control.name == name)
        if control.choices and value not in control.choices:
            return
        try:
            self._edit(self.editor.change(self.draft, name, value), (name, value))
        except BadInput as fault:
            raise fault.within(control.label) from None

    def undo(self) -> None:
        draft, self.deeds = self.past.pop()
        self._show(draft)

    def finish(self) -> None:
        self.on_done(self.editor.check(self.draft))

    def _click(self, region: str) -> None:
        self._edit(self.editor.click(self.draft, region), ("", region))

    def _edit(self, draft: object, deed: Deed) -> None:
        before, view = (self.draft, self.deeds), self.board.view
        self._show(draft)
        self.deeds += (deed,)
        if self.board.view != view:
            self.past.append(before)
        self.announce(" ".join([self.prompt, *map(str, self.faults)]))

    def _show(self, draft: object) -> None:
        editor = self.editor
        self.draft = draft
        self.controls = editor.controls(draft)
        self.prompt = editor.prompt(draft)
        checked, preview = editor.check(draft), editor.preview(draft)
        self.faults = list(map(self.kit.for_a_form, checked)) if isinstance(checked, list) else []
        self.items = list(editor.itemise(preview))
        self.comparison = compare(self.kit, editor, self._original, preview)
        self.board.show(self.kit.game.view(preview, Onlooker.OPEN_HANDS), editor.scene(draft))
