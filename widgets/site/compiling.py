"""Run as a script in Pyodide by the build, so that no visitor's browser has to compile anything."""

import py_compile
import sys
from pathlib import Path


def compile_modules(root: Path, *, is_own: bool) -> None:
    for source in sorted(root.rglob("*.py")):
        # The store finds its migrations by their sources' names.
        if source.parent.name != "versions" and source.name != "env.py":
            py_compile.compile(
                str(source),
                str(source.with_suffix(".pyc")),
                source.relative_to(root).as_posix(),
                doraise=True,
                optimize=0 if is_own else 2,
                invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
            )
            source.unlink()


def main(folder: str, libraries: str) -> None:
    """Compiles a folder. With no `libraries`, the folder holds them."""
    sys.dont_write_bytecode = True
    compile_modules(Path(folder), is_own=bool(libraries))
    if libraries:
        sys.path[:0] = [folder, libraries]
        from widgets.site import rehearsal

        rehearsal.run(Path(folder))
