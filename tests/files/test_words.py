"""In the pseudo-language, no refusal of a file bypasses the catalogue."""

import pytest

from tests.language.pseudo import bypassing
from tutor import files
from tutor.errors import BadInput
from tutor.files import sheets

DEEP = '{"1":' + "[" * 9999 + "]" * 9999 + "}"


@pytest.mark.parametrize(
    ("read", "data"),
    [
        *((sheets.read, data) for data in (b"", b'1\n"2\n3\n', b"%PDF", b"PK\3\4", b"<html>")),
        *((sheets.read, data) for data in (b"\x81\x8d", b"sep=7\n", b"," * 300_000)),
        *((files.parse_json, text) for text in ("[]", '{"1": 1, "1": 2}', DEEP)),
    ],
    ids=range(11),
)
def test_a_refusal(pseudo, read, data):
    with pytest.raises(BadInput) as raised:
        read(data)
    assert not bypassing(raised.value)
