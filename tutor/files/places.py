"""Where the tutor's own files and its users' data are."""

import os
from pathlib import Path

from platformdirs import user_cache_path, user_data_path

_PACKAGE = Path(__file__).parent.parent


def bundled(folder: str) -> Path:
    """Finds `notebooks` or `lessons`: in the package when installed, beside it in a checkout."""
    installed = _PACKAGE / folder
    return installed if installed.is_dir() else _PACKAGE.parent / folder


def home() -> Path:
    """The folder for users' data. It may not exist yet."""
    chosen = os.environ.get("OLYMPUS_TUTOR_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("olympus-tutor", False)


def cache() -> Path:
    """The folder for what can be fetched or made again. It may not exist yet."""
    return user_cache_path("olympus-tutor", False)
