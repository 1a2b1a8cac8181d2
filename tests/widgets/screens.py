"""A screen without a browser."""

from widgets.board.board import Board
from widgets.shared.visit import Visit
from widgets.ui.screen import Screen

arriving = Visit.from_environment


class Viewer:
    def __init__(self, root):
        self.screen = root if isinstance(root, Screen) else Screen(root)
        self.root, self.sent = self.screen.root, []
        self.screen.send = lambda message, buffers: self.sent.append(message)
        self.send({"hello": True})

    @property
    def html(self):
        return "".join(shown.html for shown in self.screen.shown.values())

    @property
    def effects(self):
        return [effect for message in self.sent for effect in message["effects"]]

    def send(self, message, buffers=()):
        self.screen._receive(None, {"view": "test", **message}, buffers)
        for name, shown in list(self.screen.shown.items()):
            if isinstance(shown.part, Board) and not shown.part.painter:
                self.send({"part": name, "do": "resize:", "value": "900 560 1"})

    def do(self, call, buffers=(), **entered):
        """Makes a call that the page must be offering."""
        part = next(name for name, shown in self.screen.shown.items() if call in shown.offers)
        self.send({"part": part, "do": call, **entered}, buffers)
