"""What users' data depends on is never edited: the stored samples, and the released migrations."""

import json
from hashlib import sha256
from pathlib import Path

import pytest

from tests.serving import ROOT

PINNED = json.loads(Path(__file__).with_name("checksums.json").read_text(encoding="utf-8"))


def checksum(path):
    """Git may check text out with Windows's line endings."""
    return sha256(path.read_bytes().replace(b"\r\n", b"\n")).hexdigest()[:16]


@pytest.mark.parametrize("name", PINNED)
def test_a_released_file_is_as_it_was(name):
    assert checksum(ROOT / name) == PINNED[name]
