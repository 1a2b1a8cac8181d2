import pytest

from tests.serving import ROOT
from tutor.errors import BadInput
from tutor.server.copies import copy_notebooks


def notebooks_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*.ipynb")}


def test_missing_notebooks_are_copied_and_changed_ones_are_kept(tmp_path):
    folder = tmp_path / "mes cahiers é"
    copy_notebooks(folder)
    mine = folder / "pyramid" / "play.ipynb"
    mine.write_text("my work", encoding="utf-8")
    (folder / "pyramid" / "replay.ipynb").unlink()
    copy_notebooks(folder)
    assert notebooks_in(folder) == notebooks_in(ROOT / "notebooks")
    assert mine.read_text(encoding="utf-8") == "my work"


def test_the_folder_of_lessons_gets_only_the_template(data_home):
    copy_notebooks(data_home / "lessons")
    assert [path.name for path in notebooks_in(data_home)] == ["my-lesson.ipynb"]


def test_a_file_in_the_folders_place_is_left_alone(tmp_path):
    (tmp_path / "notes").write_text("my work", encoding="utf-8")
    with pytest.raises(BadInput, match="notes: The notebooks cannot be copied here"):
        copy_notebooks(tmp_path / "notes")
    assert (tmp_path / "notes").read_text(encoding="utf-8") == "my work"
