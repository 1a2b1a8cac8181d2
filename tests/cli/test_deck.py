import json
import subprocess
import tomllib

import pytest

from tests.serving import ROOT, TUTOR


def deck(*words):
    return subprocess.run([*TUTOR, "deck", *map(str, words)], capture_output=True, encoding="utf-8")


@pytest.mark.slow
def test_a_deck_goes_through_every_kind_of_file_unchanged(tmp_path):
    source = "standard"
    for name in ("a.csv", "b.XLSX", "c.toml"):
        assert deck("export", source, source := tmp_path / name).returncode == 0
    original = (ROOT / "tutor/games/pyramid/formats/standard-deck.toml").read_text(encoding="utf-8")
    assert json.loads(deck("show", source, "--json").stdout) == tomllib.loads(original)
    assert (
        "Unicorn: magic 14, day, horned, tailed\n  conditions   no fire"
        in deck("show", source).stdout
    )


@pytest.mark.parametrize(
    ("name", "message"), [("deck.pdf", "should end in"), ("no/deck.csv", "cannot be written")]
)
def test_a_bad_destination_exits_with_2(tmp_path, name, message):
    done = deck("export", "standard", tmp_path / name)
    assert done.returncode == 2 and message in done.stderr


def test_a_faulty_deck_overwrites_nothing(tmp_path):
    faulty, kept = tmp_path / "faulty.csv", tmp_path / "kept.toml"
    faulty.write_bytes((ROOT / "tests/samples/deck-1.csv").read_bytes().replace(b",16,", b",x,"))
    kept.write_bytes(b"mine")
    done = deck("export", faulty, kept)
    assert done.returncode == 2 and "Row 2, column C (strength)" in done.stderr
    assert kept.read_bytes() == b"mine"


@pytest.mark.slow
def test_an_old_encoding_is_noted_and_can_be_named(tmp_path):
    def show(*flags):
        command = [*TUTOR, "deck", "show", file, *flags]
        return subprocess.run(command, capture_output=True, encoding="utf-8", check=True)

    sheet = (ROOT / "tests/samples/deck-1.csv").read_text(encoding="utf-8-sig")
    (file := tmp_path / "old.csv").write_bytes(sheet.replace('"Dragon"', '"Wąż"').encode("cp1250"))
    assert "--encoding" in show().stderr
    named = show("--encoding", "cp1250")
    assert "Wąż" in named.stdout and not named.stderr


@pytest.mark.slow
def test_export_replaces_a_file_only_when_forced(tmp_path):
    mine = tmp_path / "mine.csv"
    mine.write_text("edited")
    refused = deck("export", "standard", mine)
    assert (refused.returncode, mine.read_text()) == (2, "edited") and "--force" in refused.stderr
    assert deck("export", "standard", mine, "--force").returncode == 0
    assert "Sphinx" in mine.read_text(encoding="utf-8-sig")
