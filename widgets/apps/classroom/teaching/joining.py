"""The class's address, code and QR code, large enough for the back row."""

import re

from IPython.display import display

from tutor.classroom.invitation import EXPECTED, expected, qr_code
from tutor.store.classroom import classes
from widgets.apps.classroom.teaching.panel import Panel, TaughtClass


class Joining(Panel):
    def __init__(self, taught: TaughtClass, controls: bool = True) -> None:
        super().__init__(taught)
        self.controls = controls
        self.url = taught.me.join_url or taught.visit.to_share(taught.visit.route("join"))
        self.address = re.sub("^http://", "", self.url)

    @property
    def qr(self) -> str:
        return qr_code(self.url, self.taught.school_class.code)

    def expect(self) -> bool:
        """Has the server start the pupils' kernels while they are still typing the code."""
        size = expected(len(self.taught.pupils), self.taught.school_class.open)
        display({EXPECTED: size}, raw=True)  # type: ignore[no-untyped-call]
        return False

    def set_open(self, is_open: bool) -> None:
        classes.set_open(self.taught.store, self.taught.class_id, is_open)
        self.change()

    def new_code(self) -> None:
        classes.new_code(self.taught.store, self.taught.class_id)
        self.change()
