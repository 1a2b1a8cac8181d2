"""`python run.py words`: brings every catalogue in step with the source, and compiles it."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tutor.language.known import CATALOGUES, languages

_CHECKOUT = Path(__file__).parents[2]
_SOURCES = ("tutor", "widgets", "lessons", "notebooks")


def extract(template: Path) -> None:
    """Writes every message to a template file. pyproject.toml says which files hold messages."""
    about = ("--project", "Olympus Tutor", "--version", "1", "--copyright-holder", "its authors")
    _babel(
        "extract",
        "-F",
        "pyproject.toml",
        "-k",
        "phrase",
        "--add-location",
        "file",
        *about,
        "-o",
        template,
        *_SOURCES,
    )


def main() -> None:
    with TemporaryDirectory() as folder:
        template = Path(folder, "messages.pot")
        extract(template)
        for code in list(languages())[1:]:
            _babel(
                "update",
                "-i",
                template,
                "-d",
                CATALOGUES,
                "-l",
                code,
                "--init-missing",
                "--ignore-obsolete",
                "--ignore-pot-creation-date",
                "--no-fuzzy-matching",
                "--no-wrap",
            )
    _babel("compile", "-d", CATALOGUES, "--statistics")


def _babel(*arguments: str | Path) -> None:
    subprocess.run(
        [sys.executable, "-m", "babel.messages.frontend", "-q", *arguments],
        cwd=_CHECKOUT,
        check=True,
    )


if __name__ == "__main__":
    main()
