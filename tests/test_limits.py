"""Input past each limit is refused by the real command, with little memory and processor time."""

import io
import json
import subprocess
import sys
import zipfile

import pytest
from openpyxl import Workbook

from tests.serving import TUTOR
from tutor.classroom.at_home import address, codes
from tutor.errors import BadInput

HUGE = object()
"""Stands for a file of 4 GB."""
NESTED = "[" * 100_000 + "]" * 100_000


def record(**options):
    return json.dumps({"format": 1, "game": "prometheus", "options": options, "chain": ""})


def bomb():
    """A real workbook of under 2 MB, with a sheet that unpacks to 300 MB."""
    plain, packed = io.BytesIO(), io.BytesIO()
    Workbook().save(plain)
    with zipfile.ZipFile(plain) as old, zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            with new.open(name, "w") as part:
                part.write(old.read(name))
                part.writelines([b" " * 2**20] * 300 * ("sheet1" in name))
    return packed.getvalue()


def cap():
    import resource

    resource.setrlimit(resource.RLIMIT_DATA, (2**28, 2**28))
    resource.setrlimit(resource.RLIMIT_CPU, (20, 20))


CASES = {
    "chain": (["explain"], "game.txt", "2" * 10_001, "10,000"),
    "table": (["explain"], "game.json", record(table=[102, 10**8]), "101"),
    "tiles": (["explain"], "game.json", record(tiles={"2": 10**8}), "1,000"),
    "record": (["explain"], "game.json", HUGE, "2 MB"),
    "nested record": (["explain"], "game.json", f'{{"game": {NESTED}}}', "32"),
    "deck": (["deck", "show"], "deck.csv", HUGE, "2 MB"),
    "nested deck": (["deck", "show"], "deck.toml", f"cards = {NESTED}", "32"),
    "packed deck": (["deck", "show"], "deck.xlsx", bomb, "20 MB"),
    "lesson": (["check"], "lesson.toml", HUGE, "2 MB"),
    "nested lesson": (["check"], "lesson.toml", f"steps = {NESTED}", "32"),
    "roster": (["roster"], "class.csv", HUGE, "2 MB"),
    "packed roster": (["roster"], "class.xlsx", bomb, "20 MB"),
    "class": (["roster"], "class.csv", "".join(f"Ada {n}x\n" for n in range(1001)), "1,000"),
    "name": (["roster"], "class.csv", "Name\n" + "a" * 101, "100"),
}


@pytest.mark.parametrize("case", CASES)
@pytest.mark.thorough
def test_it_is_refused_under_a_cap(case, tmp_path, monkeypatch):
    command, name, content, limit = CASES[case]
    with (tmp_path / name).open("wb") as file:
        if content is HUGE:
            # Only some file systems leave the hole unwritten.
            file.truncate(2**32 if sys.platform == "linux" else 2**25)
        else:
            file.write(content() if callable(content) else content.encode())
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")
    done = subprocess.run(
        [*TUTOR, *command, name],
        cwd=tmp_path,
        capture_output=True,
        text=True,
        preexec_fn=cap if sys.platform == "linux" else None,
    )
    (tmp_path / name).unlink()
    assert done.returncode == 2, done.stderr[-500:]
    assert name in done.stderr and limit in done.stderr
    assert len(done.stderr) < 500


def test_a_paste_of_too_many_codes_and_a_long_address_are_refused():
    assert len(codes.find("OLYH1Y " * 2000)) == 2000
    with pytest.raises(BadInput, match="2,000"):
        codes.find("OLYH1Y " * 2001)
    with pytest.raises(BadInput, match="damaged"):
        codes.find("OLYH1" + "C" * 2_000_000 + "Y")[0].read()
    with pytest.raises(BadInput, match="200"):
        address.read("school.example/" + "a" * 200)
