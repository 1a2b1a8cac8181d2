"""requirements/ agrees with pyproject.toml. If not, run `python requirements/update.py`."""

import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.serving import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
WANTED = {
    "run": PROJECT["project"]["dependencies"] + PROJECT["build-system"]["requires"],
    **PROJECT["project"]["optional-dependencies"],
    **PROJECT["dependency-groups"],
}


@pytest.mark.parametrize("part", WANTED)
def test_every_dependency_is_pinned_to_a_version_that_it_allows(part):
    pinned = {}
    for name in ("run", part):
        for line in (ROOT / "requirements" / f"{name}.txt").read_text("utf-8").splitlines():
            pin = Requirement(line)
            (exact,) = pin.specifier
            assert exact.operator == "=="
            pinned[canonicalize_name(pin.name)] = exact.version
    for wanted in map(Requirement, WANTED[part]):
        assert pinned[canonicalize_name(wanted.name)] in wanted.specifier
