"""The changes that are made to Pyodide's own scripts. It has no setting for any of them.

The build stops if a text is not found exactly once, so a new Pyodide cannot pass unnoticed.
`olympusPyodide` is set by widgets/site/worker/worker.js.
"""

from typing import NamedTuple


class Patch(NamedTuple):
    script: str
    old: bytes
    new: bytes


PATCHES = (
    # Its WebAssembly comes gzipped, since many file hosts compress nothing.
    Patch("pyodide.mjs", b'_(e+"pyodide.asm.wasm")', b"{response:olympusPyodide.wasm}"),
    # It only warns when that will not run, and then waits for ever.
    Patch(
        "pyodide.mjs",
        b'console.warn("wasm instantiation failed!"),console.warn(l)',
        b"reportError(l)",
    ),
    # On iOS 18, WebAssembly's garbage collection crashes the page (WebKit bug 293113). Pyodide uses
    # it in two places. Each has a slower way without it, but no longer takes that way on iOS.
    Patch(
        "pyodide.mjs",
        b"var ge=async function(){",
        b"var ge=async function(){if(olympusPyodide.withoutGc)return;",
    ),
    Patch(
        "pyodide.asm.mjs",
        b"function getPyEMTrampolinePtr(){",
        b"function getPyEMTrampolinePtr(){if(olympusPyodide.withoutGc)return 0;",
    ),
)


def patched(name: str, script: bytes) -> bytes:
    for patch in PATCHES:
        if patch.script == name:
            if script.count(patch.old) != 1:
                raise LookupError(f"{name} has changed, and no longer has {patch.old!r} once.")
            script = script.replace(patch.old, patch.new)
    return script
