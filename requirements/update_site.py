"""Pins the static site's wheels, by hash, at the versions of run.txt.

Run it after update.py: `.venv/bin/python requirements/update_site.py`.
"""

import hashlib
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from tutor.site.downloads import ANY_COMPILED, FOR_PYODIDE, PINS, pip

NAMES = """
alembic annotated-types anywidget babel comm et-xmlfile ipycanvas ipywidgets
jinja2 mako markupsafe openpyxl platformdirs psygnal pydantic pydantic-core sqlalchemy tomli-w
traitlets typing-extensions typing-inspection
"""

lines = Path(__file__).with_name("run.txt").read_text(encoding="utf-8").splitlines()
versions = {line.partition("==")[0]: line.partition(" ;")[0] for line in lines}
pins = ["# Written by requirements/update_site.py.\n"]
for name in NAMES.split():
    with TemporaryDirectory() as folder:
        flags = [*FOR_PYODIDE, *([ANY_COMPILED] if name == "markupsafe" else [])]
        subprocess.run([*pip(), "download", "-q", *flags, versions[name]], cwd=folder, check=True)
        (wheel,) = Path(folder).iterdir()
        digest = hashlib.sha256(wheel.read_bytes()).hexdigest()
    pins.append(f"{versions[name]} --hash=sha256:{digest}\n")
PINS.write_text("".join(pins), encoding="utf-8", newline="\n")
