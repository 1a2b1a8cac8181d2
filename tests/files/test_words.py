"""In the pseudo-language, no refusal of a file bypasses the catalogue."""

import re

import pytest

from tests.language.pseudo import bypassing
from tutor import files, language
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


@pytest.mark.parametrize(
    ("parse", "text", "place"),
    [
        (files.parse_json, '{"a": 1,\n "b" 2}', 'Línea 2, columna 6 ("b" 2})'),
        (files.parse_toml, "a = 1\nb = dos\n", "Línea 2, columna 5 (b = dos)"),
        (files.parse_toml, "a = [1,\n", "Línea 1, columna 8 (a = [1,)"),
    ],
)
def test_a_parsers_fault_has_its_place_and_none_of_its_english(parse, text, place):
    with language.speaking("es"), pytest.raises(BadInput) as raised:
        parse(text)
    assert raised.value.place == place
    assert not re.search("Expect|Invalid|line|document", raised.value.cause)
