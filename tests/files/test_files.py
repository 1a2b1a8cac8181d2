import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutor import files
from tutor.errors import BadInput


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_any_usual_encoding_gives_the_same_text(encoding, end):
    assert files.decode(f"Zoë{end}“5 2 4”{end}".encode(encoding)) == "Zoë\n“5 2 4”\n"


@given(
    st.lists(
        st.sampled_from(
            ["Zoë", "José", "Søren", "Siân", "O’Neil", "Íñigo", "Groß", "Lee", "Émile", "3×4"]
        ),
        min_size=1,
    )
)
def test_a_short_list_reads_right_in_each_usual_encoding(names):
    text = "\n".join(names) + "\n"
    for encoding in ("utf-8", "utf-16", "utf-16-le", "cp1252"):
        assert files.decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("encoding", "message"),
    [("klingon", "no encoding"), ("rot13", "rot13"), ("utf-8", "Try another")],
)
def test_a_name_that_does_not_fit_is_refused(encoding, message):
    with pytest.raises(BadInput, match=message):
        files.decode("Zoë".encode("cp1252"), encoding)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{\n "a": }', "Line 2, column 7"),
        ("[1]", "one JSON object"),
        ('{"a": 1, "a": 2}', '"a" appears twice'),
        ('{"a": ' + "[" * 32 + "]" * 32 + "}", "32 deep"),
        ('{"a": ' + "[" * 100_000, "32 deep"),
        ('{"a": ' + "9" * 5000 + "}", "too long"),
        ('{"a": "\\ud800"}', "half of a Unicode character"),
        ('{"a": "' + "x" * files.MAX_BYTES + '"}', "2 MB"),
    ],
    ids=range(8),
)
def test_bad_json_says_why(text, message):
    with pytest.raises(BadInput, match=message):
        files.parse_json(text)


def test_nesting_up_to_the_limit_is_read():
    assert files.parse_json('{"a": ' + "[" * 31 + "]" * 31 + "}")["a"]


@pytest.mark.parametrize(
    "text", ["a" + ".a" * 100_000 + " = 1", "a = " + "[" * 100_000], ids=["key", "list"]
)
def test_deep_toml_is_refused(text):
    with pytest.raises(BadInput, match="32 deep"):
        files.parse_toml(text)


def test_a_file_that_cannot_be_read_is_named(tmp_path):
    with pytest.raises(BadInput, match=r"gone\.json: The file cannot be read"):
        files.read_bytes(tmp_path / "gone.json")


@given(st.binary(max_size=80) | st.text('{}[]":,=a1 \n.', max_size=40).map(str.encode))
def test_any_bytes_give_a_result_or_a_clear_error(data):
    for parse in (files.parse_json, files.parse_toml):
        try:
            assert isinstance(parse(files.decode(data)), dict)
        except BadInput as fault:
            assert fault.cause.endswith(".")


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", ["Łucja\n", "Иван Петров\nМария\n", "山田 たろう\n"])
def test_utf_16_without_a_mark_reads_right_in_any_script(text, encoding):
    assert files.decode(text.encode(encoding)) == text


@pytest.mark.parametrize("zeros", range(1, 6))
def test_zero_bytes_after_a_name_spoil_no_letter(zeros):
    text = "Name,ID\nAna Gil{},123\nJosé García,417\n"
    assert files.decode(text.format("\0" * zeros).encode()) == text.format("")
