"""What can go wrong in the store. Both are `BadInput`, so a command or a page shows them."""

from tutor.errors import BadInput
from tutor.language import _


class StoreError(BadInput):
    """The database cannot be used just now. What was saved before is untouched."""

    def __init__(
        self, cause: str, *, place: str = "", path: str = "", damaged: bool = False
    ) -> None:
        """Only the command line shows `path`: pages are read by pupils and strangers too."""
        super().__init__(cause, place=place)
        self.path, self.damaged = path, damaged


class Outdated(BadInput):
    """A document was changed elsewhere since it was read, so it was not overwritten."""

    def __init__(self) -> None:
        super().__init__(
            _(
                "This was changed in another tab or on another device, so it was not saved here. "
                "Reload the page to see the newest version."
            )
        )
