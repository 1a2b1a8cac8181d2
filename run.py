"""Sets Olympus Tutor up in .venv, from pinned versions, and runs it. It needs only Python.

python run.py                  serve the apps; `--lan`, and any other command, are passed on
python run.py test [...]       run the tests, with every main job in Chromium; pytest gets the rest
python run.py test --quick     only the quick ones, with no browser, server or network
python run.py test --thorough  only the slow rest: other browsers, the static site, installing
python run.py test --school    only those that need JupyterHub and PostgreSQL
python run.py bench [ROW...]   measure the speed beside its baselines
python run.py words            update and compile the translations
"""

from __future__ import annotations

import hashlib
import os
import re
import shutil
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
PIP = (
    PYTHON,
    "-m",
    "pip",
    "install",
    "--progress-bar=off",
    "--disable-pip-version-check",
    "--no-deps",
)
OLDEST = (3, 11)
# Each flag of `test`, and the markers of the tests that it runs. See tests/conftest.py.
TIERS = {
    "--quick": "not served and not slow and not thorough",
    "--thorough": "thorough",
    "--school": "",
    "": "not thorough",
}
# Debian's packages for each engine.
BROWSERS = {
    "chromium": "chromium fonts-liberation",
    "firefox": "firefox-esr",
    "webkit": "webkit2gtk-driver xvfb xauth libgl1-mesa-dri",
}
# What pip says, and what it means. A dead network also ends in "No matching distribution", so the
# order matters.
CAUSES = {
    r"Errno 28|WinError 112": "The disk is full. Free about 1 GB, and try again.",
    r"Long Path|WinError 206": "The folder's path is too long for Windows. Move it nearer to C:\\.",
    r"Errno (13|30)\b|WinError (5|32)\b": (
        "A file in .venv is read-only or in use. Stop the tutor if it is running, and try again."
    ),
    r"CERTIFICATE_VERIFY_FAILED": (
        "The package index's certificate is not trusted. If your network inspects traffic, ask for"
        " its certificate file, and name that in the variable PIP_CERT."
    ),
    r"(Connection|Timeout|Protocol|Proxy)Error|connection broken|[Cc]onnection failed": (
        "The package index could not be reached. The first run needs the internet. If your"
        " network has a proxy, name it in the variable HTTPS_PROXY."
    ),
    r"No matching distribution found for (\S+)": (
        "The package index has no ready-made {0} for this Python on this computer. Python 3.11 to"
        " 3.15 has them all, on 64-bit Windows, macOS and Linux: delete .venv, and run this with"
        " one of those. If you did, the index that pip is set to use lacks it."
    ),
}


def main(arguments: list[str]) -> int:
    if sys.version_info[:2] < OLDEST:
        sys.exit(f"Olympus Tutor needs Python 3.11 or later. This is {sys.version.split()[0]}.")
    os.environ["PATH"] = f"{PROGRAMS}{os.pathsep}{os.environ.get('PATH', '')}"
    command, rest = arguments[:1], arguments[1:]
    if command == ["test"]:
        return test(rest)
    if command == ["bench"]:
        set_up("test", *(["bench"] if rest[:1] == ["strength"] else []))
        find_browser("chromium")
        return hand_over("-m", "tests.benchmarks", *rest, folder=ROOT)
    if command == ["words"]:
        set_up()
        return hand_over("-m", "tutor.language.upkeep", folder=ROOT)
    if command in (["-h"], ["--help"]):
        print(__doc__)
        arguments = ["--help"]
    set_up()
    return hand_over("-m", "tutor", *arguments)


def test(arguments: list[str]) -> int:
    # The tests start hundreds of processes, which should not each compile the tutor afresh.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    tier = next((name for name in TIERS if name and name in arguments), "")
    rest = [word for word in arguments if word != tier]
    set_up("test", *(["school"] if tier == "--school" else []))
    if tier != "--quick":
        for engine in BROWSERS if tier == "--thorough" else ["chromium"]:
            find_browser(engine)
    if tier == "--school":
        return hand_over("-m", "pytest", "tests/school", *rest, folder=ROOT)
    if tier == "--thorough":
        find_node()
    workers = ["-n", str(min(os.cpu_count() or 1, 4)), "--dist", "loadfile"]
    # Left to itself, xdist keeps the files with few tests for last, and those are the slowest.
    workers.append("--no-loadscope-reorder")
    chosen = ["--ignore=tests/school", "-m", TIERS[tier]]
    if tier == "--quick":
        chosen.append("--ignore=tests/browser")  # Even to import them takes seconds.
    return hand_over("-m", "pytest", *chosen, *workers, *rest, folder=ROOT)


def set_up(*extras: str) -> None:
    """Installs whatever has changed since the last time, so that later starts need no network."""
    # An environment that another tool made may only lack pip.
    if not (succeeds(PYTHON, "-c", "import pip") or succeeds(PYTHON, "-m", "ensurepip")):
        try:
            venv.create(ENVIRONMENT, clear=True, with_pip=True, symlinks=os.name != "nt")
        except (OSError, subprocess.CalledProcessError, SystemExit) as fault:
            advice = "The folder must be writable. Debian and Ubuntu also need python3-venv."
            sys.exit(f"Could not make {str(ENVIRONMENT)!a}: {fault}\n{advice}")
    for name in ("run", *extras):
        pins = ROOT / "requirements" / f"{name}.txt"
        recipe = pins.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)
        digest = hashlib.sha256(recipe).hexdigest()
        stamp = ENVIRONMENT / f"installed-{name}"
        if stamp.exists() and stamp.read_text(encoding="ascii") == digest:
            continue
        print(
            f"Installing requirements/{name}.txt. This is done once, and takes a few minutes.",
            file=sys.stderr,
        )
        install("--only-binary", ":all:", "--requirement", pins)
        if name == "run":
            install("--no-build-isolation", "--editable", ROOT)
            link_checkout()
        stamp.write_text(digest, encoding="ascii")


def install(*what: str | Path) -> None:
    """Runs pip, and shows how far it has come. Its own words are shown only if it fails."""
    said = []
    with subprocess.Popen(
        [*PIP, *what],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="ascii",
        errors="backslashreplace",
        env={**os.environ, "PYTHONUTF8": "1", "PYTHONUNBUFFERED": "1"},
    ) as pip:
        for line in pip.stdout or ():
            said.append(line)
            if fetching := re.match(r"Collecting ([\w.-]+)", line):
                print(f"  fetching {fetching[1]}", file=sys.stderr)
            elif line.startswith("Installing collected") and "," in line:
                print("  putting them in place, which is the longest step", file=sys.stderr)
    if pip.returncode:
        output = "".join(said)
        sys.exit(f"{output}\nInstalling failed. {cause(output)}")


def cause(output: str) -> str:
    for sign, meaning in CAUSES.items():
        if found := re.search(sign, output):
            return meaning.format(*found.groups())
    return "The reason is in pip's words above."


def link_checkout() -> None:
    """Python reads a .pth file in the locale's encoding, which may lack the folder's accents."""
    for link in ENVIRONMENT.glob("[Ll]ib/**/*olympus_tutor*.pth"):
        link.write_text(os.path.relpath(ROOT, link.parent), encoding="ascii")


def find_browser(engine: str) -> None:
    def works() -> bool:
        return succeeds(PYTHON, "-m", "tests.browser.engines", engine)

    if works():
        return
    print(f"Installing {engine} for the browser tests.", file=sys.stderr)
    if install_from_debian(BROWSERS[engine]) and works():
        return
    subprocess.call([PYTHON, "-m", "playwright", "install", engine])
    if not works():
        sys.exit(
            f"The browser tests need {engine}, which did not start. Debian's packages for it are:"
            f" {BROWSERS[engine]}. To see why: {PYTHON} -m tests.browser.engines {engine}"
        )


def find_node() -> None:
    if not (shutil.which("npm") or install_from_debian("nodejs npm")):
        sys.exit("The static site's tests need Node.js, with npm. Install it, and try again.")


def install_from_debian(packages: str) -> bool:
    release = Path("/etc/os-release")
    if not release.exists() or "ID=debian" not in release.read_text(encoding="utf-8").split():
        return False
    apt = ["apt-get"] if succeeds("test", "-w", "/var/lib/dpkg") else ["sudo", "-n", "apt-get"]
    succeeds(*apt, "update")
    return succeeds(*apt, "install", "--yes", *packages.split())


def succeeds(*command: str | Path) -> bool:
    found = shutil.which(str(command[0]))
    return (
        found is not None and not subprocess.run(command, cwd=ROOT, capture_output=True).returncode
    )


def hand_over(*arguments: str, folder: Path | None = None) -> int:
    """Becomes the environment's Python, so that Ctrl-C and other signals reach the real program."""
    sys.stdout.flush()
    if folder:
        os.chdir(folder)
    if os.name != "nt":
        os.execv(PYTHON, [str(PYTHON), *arguments])
    child = subprocess.Popen([PYTHON, *arguments])
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    return child.wait()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
