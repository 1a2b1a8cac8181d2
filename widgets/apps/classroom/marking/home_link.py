"""An assignment's link and QR code, for doing it at home."""

from base64 import b64encode

from tutor.classroom import qr_codes
from tutor.classroom.at_home import address, link
from tutor.errors import BadInput
from tutor.store.classroom.assigned_work import Assignment
from widgets.apps.classroom.teaching.panel import TaughtClass
from widgets.ui.part import Part


class HomeLink(Part):
    def __init__(self, taught: TaughtClass, work: Assignment) -> None:
        self.taught, self.work = taught, work
        self._load()

    def change(self) -> None:
        self.is_asking = True

    def keep(self, form: dict[str, str]) -> None:
        address.keep(self.taught.store, self.taught.me.teacher(), form.get("address", ""))
        self._load()

    @property
    def qr(self) -> str:
        return f"data:image/png;base64,{b64encode(self.picture).decode()}"

    def save(self) -> None:
        self.download(f"homework-{self.work.due}.png", self.picture)

    def _load(self) -> None:
        self.site = address.of_teacher(self.taught.store, self.taught.me.teacher())
        self.is_asking = not self.site
        self.link = self.fault = ""
        self.picture = b""
        try:
            self.link = link.write(self.site, self.work)
        except BadInput as fault:
            self.fault = str(fault)
        if self.site and 0 < len(self.link) <= link.MAX_SCANNED:
            self.picture = qr_codes.qr_picture(self.link)
