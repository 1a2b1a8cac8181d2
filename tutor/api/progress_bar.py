"""Shows how far a simulation has come, and leaves nothing behind."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from tqdm import tqdm

from tutor.language import _

_QUIET_SECONDS = 1.0
"""A run that is over sooner shows no progress."""
_LAYOUT = "{desc} {bar} {n_fmt}/{total_fmt} [{elapsed}<{remaining}]"


@contextmanager
def progress_bar(games: int) -> Iterator[Callable[[float], None]]:
    """Gives a function to tell the share that is done.

    The bar is a widget in a notebook, and a line on standard error elsewhere.
    """
    words = _("Playing games…")
    kind = _kind_of_bar()
    bar = kind(total=games, desc=words, bar_format=_LAYOUT, delay=_QUIET_SECONDS, leave=False)
    widget = getattr(bar, "container", None)
    # tqdm would show its widget in a way that cannot be taken back, so that is done here.
    bar.displayed, shown = True, None

    def advance(share: float) -> None:
        nonlocal shown
        is_due = bar.update(round(share * games) - bar.n)
        if is_due and widget is not None and shown is None:
            shown = _show(widget)

    with bar:
        try:
            yield advance
        finally:
            if shown is not None:
                shown.update({"text/plain": ""}, raw=True)
                # Inside an `Output` that does nothing, and a closed widget is drawn as an error.
                bar.leave = True
                bar.container.layout.display = "none"


def _kind_of_bar() -> Any:
    """`tqdm.auto` would take any script that has imported ipykernel for a notebook."""
    ipython = sys.modules.get("IPython")
    if ipython is None or not hasattr(ipython.get_ipython(), "kernel"):
        return tqdm
    from tqdm.notebook import tqdm as widget_bar

    return widget_bar


def _show(widget: Any) -> Any:
    """With no text of its own, which an exported notebook would keep."""
    from IPython.display import display

    shown = widget._repr_mimebundle_() | {"text/plain": ""}
    return display(shown, raw=True, display_id=True)  # type: ignore[no-untyped-call]
