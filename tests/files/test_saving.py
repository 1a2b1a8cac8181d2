import pytest

from tutor.errors import BadInput
from tutor.files.saving import new_file, write_new


def test_a_file_is_replaced_only_by_force(tmp_path):
    path = tmp_path / "mine.csv"
    write_new(path, "Zoë")
    with pytest.raises(BadInput, match=r"mine\.csv: This exists already.*--force"):
        write_new(path, b"other")
    assert path.read_bytes() == "Zoë".encode()
    write_new(path, b"other", force=True)
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"other"]


def test_a_write_that_fails_leaves_the_old_file_and_no_draft(tmp_path):
    path = tmp_path / "mine.csv"
    write_new(path, b"mine")
    with pytest.raises(ZeroDivisionError), new_file(path, force=True) as draft:
        draft.write_bytes(b"half")
        raise ZeroDivisionError
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"mine"]


@pytest.mark.parametrize("name", ["no/such.csv", "."])
def test_a_place_that_cannot_be_written_is_named(tmp_path, name):
    with pytest.raises(BadInput, match="cannot be written"):
        write_new(tmp_path / name, b"", force=True)
