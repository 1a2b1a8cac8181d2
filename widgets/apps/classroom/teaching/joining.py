"""The class's address, code and QR code, large enough for the back row."""

import re

from IPython.display import display

from tutor.classroom.class_size import EXPECTED, expected
from tutor.classroom.qr_codes import qr_code
from tutor.store.classroom import classes
from widgets.apps.classroom.teaching.panel import Panel, TaughtClass


class Joining(Panel):
    def __init__(self, taught: TaughtClass, controls: bool = True) -> None:
        super().__init__(taught)
        self.controls = controls
        self.url = taught.me.join_url
        """Empty while pupils' devices cannot reach the tutor."""
        self.hosts = bool(taught.visit.who and taught.visit.who.hosts)
        self.address = re.sub("^http://", "", self.url)

    @property
    def qr(self) -> str:
        return qr_code(self.url, self.taught.school_class.code)

    @property
    def network(self) -> str:
        tab = "projector" if self.is_projector else "plan" if self.in_plan else "join"
        return self.taught.network(tab)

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
