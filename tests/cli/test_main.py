import subprocess
import tomllib

from tests.serving import ROOT, TUTOR


def test_the_version_is_the_projects():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    said = subprocess.check_output([*TUTOR, "--version"], encoding="utf-8")
    assert said.split() == ["Olympus", "Tutor", project["version"]]
