"""Finds PostgreSQL and the hub's proxy, or installs them: from npm, Debian or conda-forge."""

import getpass
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

_NPM = Path(sys.prefix) / "proxy"
# Not in the checkout: under root, PostgreSQL runs as another user, who must be able to read it.
_CONDA = Path(tempfile.gettempdir()) / f"olympus-tutor-programs-{getpass.getuser()}"


def postgresql():
    """The folder that holds `initdb` and `postgres`."""
    ways = [lambda: _apt("postgresql"), lambda: _conda("postgresql")]
    return _get("initdb", ways).resolve().parent


def proxy():
    name = "configurable-http-proxy"
    return _get(name, [_npm, lambda: _apt(f"node-{name}"), lambda: _conda(name)])


def _get(name, ways):
    while not (found := _find(name)):
        assert ways, f"The school tests need {name}. Install it, put it on PATH, and try again."
        ways.pop(0)()
    return Path(found)


def _find(name):
    folders = [
        _NPM / "node_modules" / ".bin",
        os.environ["PATH"],
        *sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True),
        *(path for path in _CONDA.glob("*/bin") if _CONDA.owner() == getpass.getuser()),
    ]
    return shutil.which(name, path=os.pathsep.join(map(str, folders)))


def _npm():
    if shutil.which("npm"):
        shutil.copytree(Path(__file__).with_name("proxy"), _NPM, dirs_exist_ok=True)
        _run("npm", "ci", "--prefix", _NPM, "--ignore-scripts", "--no-audit", "--no-fund")


def _apt(package):
    if shutil.which("apt-get"):
        root = [] if os.getuid() == 0 else ["sudo", "-n"]
        apt = [*root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get"]
        _run(*apt, "update")
        _run(*apt, "install", "--yes", "--no-install-recommends", package)


def _conda(package):
    if tool := next(filter(shutil.which, ("micromamba", "mamba", "conda")), None):
        channel = ["--override-channels", "--channel", "conda-forge"]
        _run(tool, "create", "--yes", "--prefix", _CONDA / package, *channel, package)


def _run(*command):
    if shutil.which(command[0]):
        subprocess.run(command, stdin=subprocess.DEVNULL, check=False)
