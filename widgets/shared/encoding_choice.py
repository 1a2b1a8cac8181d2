"""Reads an uploaded sheet and, if its letters are in doubt, lets its owner name the encoding."""

from collections.abc import Callable

from tutor.errors import BadInput
from tutor.files.text import OLD_ENCODINGS, WrongEncoding
from widgets.ui.part import Part, Upload


class EncodingChoice(Part):
    """It shows nothing unless there is a choice to make."""

    encodings = OLD_ENCODINGS

    def __init__(self, read: Callable[[Upload, str | None], bool]) -> None:
        """`read` shows the file in an encoding, and says whether its letters are in doubt."""
        self._read = read
        self.doubtful: Upload | None = None
        self.chosen = ""

    def open(self, upload: Upload) -> None:
        self.close()
        try:
            if self._read(upload, None):
                self.doubtful, self.chosen = upload, "cp1252"
        except BadInput as fault:
            if isinstance(fault, WrongEncoding):
                self.doubtful = upload
            raise fault.within(upload.name) from None

    def choose(self, value: str) -> None:
        if self.doubtful and value in OLD_ENCODINGS:
            self.chosen = value
            self._read(self.doubtful, value)

    def close(self) -> None:
        self.doubtful, self.chosen = None, ""
