"""requirements/ agrees with pyproject.toml, and needs no compiler. See docs/contributing.md."""

import os
import re
import subprocess
import sys
import tomllib
from ast import literal_eval
from importlib.metadata import packages_distributions
from itertools import product

import grimp
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from uv import find_uv_bin

from tests.serving import ROOT
from tutor.site.downloads import PINS

pytestmark = pytest.mark.thorough

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
WANTED = {
    "run": PROJECT["project"]["dependencies"] + PROJECT["build-system"]["requires"],
    **PROJECT["project"]["optional-dependencies"],
    **PROJECT["dependency-groups"],
}
SITE = dict(re.findall(r"(?m)^(\S+)==(\S+) --hash", PINS.read_text(encoding="utf-8")))
PYTHONS = ["3.11", "3.12", "3.13", "3.14", "3.15"]
SYSTEMS = {
    name: {"os_name": family, "sys_platform": platform, "platform_machine": machine}
    for name, family, platform, machine in [
        ("x86_64-pc-windows-msvc", "nt", "win32", "AMD64"),
        ("x86_64-apple-darwin", "posix", "darwin", "x86_64"),
        ("aarch64-apple-darwin", "posix", "darwin", "arm64"),
        ("x86_64-manylinux_2_28", "posix", "linux", "x86_64"),
        ("aarch64-manylinux_2_28", "posix", "linux", "aarch64"),
    ]
}
OLDEST_MACOS = "13.0"
PIP_TO_UV = {"index-url": "UV_DEFAULT_INDEX", "cert": "SSL_CERT_FILE"}


def test_every_package_that_is_imported_is_declared():
    graph = grimp.build_graph("tutor", "widgets", include_external_packages=True, cache_dir=None)
    imported = {name.partition(".")[0] for name in graph.modules}
    for notebook in ROOT.glob("notebooks/**/*.ipynb"):
        imported |= set(re.findall(r'"(?:from|import) (\w+)', notebook.read_text(encoding="utf-8")))
    declared = {
        canonicalize_name(Requirement(line).name) for line in WANTED["run"] + WANTED["school"]
    }
    declared |= {"pyodide", *SITE}
    sources = packages_distributions()
    assert {"zmq", "matplotlib"} < imported
    assert not [
        name
        for name in imported - {"tutor", "widgets", *sys.stdlib_module_names}
        if not declared & set(map(canonicalize_name, sources.get(name, [name])))
    ]


def test_the_static_site_has_the_versions_that_are_tested():
    """If not, run requirements/update_site.py."""
    assert len(SITE) > 15
    assert {f"{name}=={version}" for name, version in SITE.items()} <= {
        pin.partition(" ;")[0] for pin in pins("run")
    }


def pins(*parts):
    files = (ROOT / "requirements" / f"{part}.txt" for part in parts)
    return [line for file in files for line in file.read_text("utf-8").splitlines()]


def applying(lines, system, python):
    place = {**SYSTEMS[system], "python_version": python, "python_full_version": f"{python}.9"}
    return [
        needed
        for needed in map(Requirement, lines)
        if not needed.marker or needed.marker.evaluate(place)
    ]


@pytest.mark.parametrize("part", WANTED)
def test_every_dependency_is_pinned_to_a_version_that_it_allows(part):
    for system, python in product(SYSTEMS, PYTHONS):
        pinned = {}
        for pin in applying(pins("run", part), system, python):
            (exact,) = pin.specifier
            assert exact.operator == "=="
            assert pinned.setdefault(canonicalize_name(pin.name), exact.version) == exact.version
        for wanted in applying(WANTED[part], system, python):
            assert pinned[canonicalize_name(wanted.name)] in wanted.specifier


@pytest.fixture(scope="module")
def lacking_wheels():
    """What uv has against these pins on another system. It asks the index that pip is set to."""
    listed = subprocess.check_output([sys.executable, "-m", "pip", "config", "list"], text=True)
    settings = dict(line.split("=", 1) for line in listed.splitlines())
    env = {**os.environ, "MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS}
    for section, (pips, uvs) in product(("global", "install", ":env:"), PIP_TO_UV.items()):
        if setting := settings.get(f"{section}.{pips}"):
            env[uvs] = literal_eval(setting)

    def ask(lines, system, python):
        command = [find_uv_bin(), "pip", "compile", "-", "--quiet", "--only-binary", ":all:"]
        command += ["--no-deps", "--python", sys.executable]
        command += ["--python-platform", system, "--python-version", f"{python}.9"]
        text = "\n".join(lines)
        done = subprocess.run(command, input=text, capture_output=True, text=True, env=env)
        return done.stderr if done.returncode else ""

    return ask


@pytest.mark.parametrize("python", PYTHONS)
@pytest.mark.parametrize("system", SYSTEMS)
def test_every_pin_has_a_wheel(lacking_wheels, system, python):
    assert not lacking_wheels(pins(*WANTED), system, python)


def test_a_pin_that_needs_a_compiler_is_noticed(lacking_wheels):
    assert "no usable wheels" in lacking_wheels(["numpy==2.4.6"], "x86_64-apple-darwin", "3.15")
