"""Pins every version afresh from pyproject.toml: `.venv/bin/python requirements/update.py`.

The files are resolved together, so they never disagree. run.txt is whole, and each of the others
adds to it. Versions that are already pinned stay, unless `--upgrade` is given.
"""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from uv import find_uv_bin

HERE = Path(__file__).resolve().parent
PARTS = {
    "run": [],
    "test": ["--group", "test"],
    "school": ["--extra", "school"],
    "bench": ["--group", "bench"],
}
# run.py installs the checkout itself with these, so that the build is pinned as well.
BUILDERS = "hatchling\neditables\n"
# jsonschema loads these if they are there, which doubles the time that a server takes to start.
# They only check the format "iri", which nothing here asks for.
LEFT_OUT = ["--no-emit-package", "rfc3987-syntax", "--no-emit-package", "lark"]


def resolve(output: Path, *options: str) -> list[str]:
    command = [find_uv_bin(), "pip", "compile", "pyproject.toml", "-", "--universal", "--quiet"]
    command += ["--python-version", "3.11", "--no-header", "--no-annotate", "-o", str(output)]
    subprocess.run([*command, *options], cwd=HERE.parent, input=BUILDERS, text=True, check=True)
    return output.read_text(encoding="utf-8").splitlines()


with TemporaryDirectory() as folder:
    together = Path(folder, "together.txt")
    before = {pin for file in HERE.glob("*.txt") for pin in file.read_text("utf-8").splitlines()}
    together.write_text("\n".join(before), encoding="utf-8")
    resolve(together, *sys.argv[1:], *(word for part in PARTS.values() for word in part))
    base: list[str] = []
    for name, options in PARTS.items():
        pins = resolve(Path(folder, name), "--constraints", str(together), *LEFT_OUT, *options)
        added = "".join(f"{pin}\n" for pin in pins if pin not in base)
        (HERE / f"{name}.txt").write_text(added, encoding="utf-8", newline="\n")
        base = base or pins
