"""requirements/ agrees with pyproject.toml. If not, run `python requirements/update.py`."""

import re
import sys
import tomllib
from importlib.metadata import packages_distributions

import grimp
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


def test_every_package_that_is_imported_is_declared():
    graph = grimp.build_graph("tutor", "widgets", include_external_packages=True, cache_dir=None)
    imported = {name.partition(".")[0] for name in graph.modules}
    for notebook in ROOT.glob("notebooks/**/*.ipynb"):
        imported |= set(re.findall(r'"(?:from|import) (\w+)', notebook.read_text(encoding="utf-8")))
    declared = {canonicalize_name(Requirement(it).name) for it in WANTED["run"] + WANTED["school"]}
    sources = packages_distributions()
    assert {"zmq", "matplotlib"} < imported
    assert not [
        name
        for name in imported - {"tutor", "widgets", *sys.stdlib_module_names}
        if not declared & set(map(canonicalize_name, sources.get(name, [name])))
    ]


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
