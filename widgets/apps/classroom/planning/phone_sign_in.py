"""Use my phone: a QR code that signs the teacher in once, and only while it is on the screen."""

from contextlib import suppress

from tutor.classroom.qr_codes import qr_code
from tutor.errors import BadInput
from tutor.language import _
from tutor.store.errors import StoreError
from tutor.store.people import sign_ins
from widgets.apps.classroom.teaching.panel import TaughtClass
from widgets.ui.part import Part


class PhoneSignIn(Part):
    def __init__(self, taught: TaughtClass) -> None:
        self.taught = taught
        self.is_offered = bool(taught.visit.who and taught.visit.who.hosts)
        self.is_open = False
        self.ticket = ""

    @property
    def qr(self) -> str:
        taught = self.taught
        plan = taught.visit.address("teacher", tab="plan", **{"class": taught.class_id})
        return qr_code(taught.me.join_url, self.ticket, plan)

    def open(self) -> None:
        self.is_open = True

    def show_code(self) -> None:
        store = self.taught.store
        # A teacher's code also opens the backups, to which making the first class gives no right.
        if sign_ins.has_founder(store):
            raise BadInput(_("Start the tutor again, and use the browser window that it opens."))
        self.ticket = sign_ins.new_ticket(store, self.taught.me.teacher())

    def close(self) -> None:
        if self.ticket:
            sign_ins.cancel_ticket(self.taught.store, self.ticket)
        self.is_open, self.ticket = False, ""

    def leave(self) -> None:
        with suppress(StoreError):  # The code then ends by itself, within the hour.
            self.close()
