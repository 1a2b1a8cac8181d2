"""Lengthens two waits in libraries' scripts as they are served, since neither has a setting.

tests/server/test_private_names.py fails when a library no longer has the text that is replaced.
"""

import re
from typing import NamedTuple


class Patch(NamedTuple):
    library: str
    wait: re.Pattern[bytes]
    """Finds the number of milliseconds for which it waits."""


_TWO_MINUTES = b"120000"
PATCHES = (
    # ipywidgets waits four seconds for a kernel's widgets, and under Voila then shows none.
    # A class that arrives all at once needs longer.
    Patch("ipywidgets", re.compile(rb'(?<=Control comm did not respond in time"\)\),)4e3')),
    # anywidget ignores a widget for good if it takes two seconds to load, as on a busy tablet.
    Patch("anywidget", re.compile(rb"(?<=AbortSignal\.timeout\()([23]e3|[23]000)(?=\))")),
)


def patched(script: bytes) -> bytes:
    for patch in PATCHES:
        script = patch.wait.sub(_TWO_MINUTES, script)
    return script
