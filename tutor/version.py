"""The tutor's version, which pyproject.toml gives."""

from importlib import metadata

DISTRIBUTION = "olympus-tutor"


def version() -> str:
    return metadata.version(DISTRIBUTION)
