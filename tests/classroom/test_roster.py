import json
import random
import subprocess
import sys
from contextlib import suppress

import pytest

from tutor.classroom.roster import read_roster
from tutor.errors import BadInput
from tutor.files import sheets

NAMES = ("Zoë Müller", "José García", "Sam Lee")
PEOPLE = [name.split() for name in NAMES]


def listing(head, row, foot=""):
    rows = (row.format(f=f, l=last, n=n) for n, (f, last) in enumerate(PEOPLE, 1))
    return head + "\n".join(rows) + foot


LISTS = [
    ("", "{f} {l}"),
    ("", "{l}, {f}"),
    ("", '"{l}, {f}"'),
    ("", "{f},{l}"),
    ("", "{n}. {f} {l}"),
    ("", "- {f}  {l} <pupil{n}@example.org>"),
    ("", "10{n};{f};{l};6B"),
    ("", "{f} {l},Female"),
    ("", "{f} {l}, 6B"),
    ("", "{l}, {f}, 6B"),
    ("Class 6B\n", "{f} {l}"),
    ("Owls\n\n", "{f}\t{l}"),
    ("Rhif,Enw\n", "{n},{f} {l}"),
    ("Name\n", "{l}, {f}"),
    ("Students\n\nName\n", "{f} {l}"),
    ("Student ID,Student Name,Parent name\n", '{n},"{l}, {f}",Pat {l}'),
    ("Student,Pupil's name\n", "{n},{f} {l}"),
    ("Students,3\nTeacher:,Mr Owl\n\nNo,Student,Form\n", "{n},{f} {l},6B", "\nTotal,3"),
    ("Last Name, First Name\n", "{l}, {f}"),
    ('"Last name, First name",Class\n', '"{l}, {f}",6B'),
    ("LAST_NAME,FIRST_NAME,MIDDLE_NAME\n", "{l},{f},X"),
    ("Legal Surname,Legal Forename,Surname\n", "{l},{f},{l}"),
    ("studentLastName,studentFirstName,guardianFirstName\n", "{l},{f},Pat"),
    ("Name,First name,Last name\n", "{l} {f},{f},{l}"),
    ("Name,First name\n", "{f} {l},{f}"),
    ("Name,Surname\n", "{f},{l}"),
    ("Klassenliste 6b;;\n;;\nNr.;Name;Vorname\n", "{n};{l};{f}", "\nAnzahl: 3;;"),
    ("Nom de l'élève;Prénom(s)\n", "{l};{f}"),
    ("Apellidos;Nombre\n", "{l};{f}"),
    ("Apellidos y nombre;Curso\n", "{l}, {f};6"),
    ("Cognome;Nome\n", "{l};{f}"),
    ("Nazwisko;Imię\n", "{l};{f}"),
    ("Фамилия;Имя\n", "{l};{f}"),
    ("Soyad;Ad\n", "{l};{f}"),
    ("Name,Class\n", "{f} {l},6B\nName,Class", "\nPage 1 of 1"),
]


@pytest.mark.parametrize("parts", LISTS, ids=lambda parts: ascii(parts[:2]))
def test_a_list_as_schools_write_it_gives_the_same_names(parts):
    text = listing(*parts)
    assert read_roster(text).names == read_roster(text.encode("utf-16")).names == NAMES


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ann, Bob, Cy", ["Ann", "Bob", "Cy"]),
        ("Ann Lee, Bob Day", ["Ann Lee", "Bob Day"]),
        ("Ann\nIme\nBob", ["Ann", "Ime", "Bob"]),
        ("Ann Lee\nDay, Bob\nCy Fox", ["Ann Lee", "Bob Day", "Cy Fox"]),
        ("Pupil 1\nPupil 2", ["Pupil 1", "Pupil 2"]),
        ('Name\n"King, Al, Jr."\nPage Turner\nNull', ["Al King Jr.", "Page Turner", "Null"]),
        ("Name\n=1+1\n<b>Bo</b>", ["=1+1", "<b>Bo</b>"]),
        (
            "Roepnaam;Tussenvoegsel;Achternaam\nJan;van der;Berg\nEva;;Bos",
            ["Jan van der Berg", "Eva Bos"],
        ),
        ("Primer apellido;Segundo apellido;Nombre\nRuiz;Gil;Ana", ["Ana Ruiz Gil"]),
        ("姓,名\n山田,太郎", ["山田 太郎"]),
    ],
)
def test_names_come_out_as_they_are_said(text, names):
    assert list(read_roster(text).names) == names


def test_two_pupils_with_one_name_are_both_kept_and_whatever_is_left_out_is_said():
    names, notes, _ = read_roster("Form 6B\nName,Age\nSam Lee,10\n,11\nSam Lee,11")
    assert names == ("Sam Lee", "Sam Lee")
    assert [note[:18] for note in notes] == [
        "Row 1 was left out",
        "Row 4 was left out",
        "More than one pupi",
    ]


def test_the_list_is_found_behind_a_sheet_of_notes():
    data = sheets.write_xlsx(
        {"Notes": [["Ask the office"]], "6B": [["Forename", "Surname"], *PEOPLE]}
    )
    assert read_roster(data) == (NAMES, ('Of the 2 sheets, only "6B" was read.',), False)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "No names"),
        ("First name,Last name\n", "No names"),
        ("1,2\n3,4", "No names"),
        ("Name\nAnn\n" + "n" * 101, "Row 3, column A: This name is longer than 100"),
        ("Name\n" + "Ann\n" * 1001, "Row 1002: A class can have 1,000 pupils"),
    ],
    ids=range(5),
)
def test_a_list_without_names_or_past_a_limit_is_refused(text, message):
    with pytest.raises(BadInput, match=message):
        read_roster(text)


def test_any_spoiled_list_gives_names_or_a_clear_error():
    rng = random.Random(5)
    for _ in range(600):
        data = bytearray(listing(*rng.choice(LISTS)).encode(rng.choice(["utf-8", "utf-16"])))
        for _ in range(rng.randint(1, 6)):
            at = rng.randrange(len(data) + 1)
            data[at : at + rng.randrange(9)] = rng.choice(
                [b"", b'"', b",", b"\n", rng.randbytes(2)]
            )
        with suppress(BadInput):
            assert all(0 < len(name) <= 100 for name in read_roster(bytes(data)).names)


@pytest.mark.thorough
def test_the_command_prints_names_or_exits_with_2(tmp_path):
    def run(content, *flags):
        (file := tmp_path / "6B.csv").write_bytes(content)
        command = [sys.executable, "-m", "tutor", "roster", file, "--json", *flags]
        return subprocess.run(command, capture_output=True, encoding="utf-8")

    assert json.loads(run(listing("Name;Vorname\n", "{l};{f}").encode("cp1252")).stdout) == [*NAMES]
    polish = "Michał Wąs\nŁucja Żak\n".encode("cp1250")
    assert "--encoding" in run(polish).stderr
    named = run(polish, "--encoding", "cp1250")
    assert (json.loads(named.stdout), named.stderr) == (["Michał Wąs", "Łucja Żak"], "")
    assert "--encoding" in run("Šťastný".encode("cp1250")).stderr
    refused = run(b"")
    assert (refused.returncode, refused.stdout) == (2, "")
    assert refused.stderr.endswith("6B.csv: The file is empty.\n")


@pytest.mark.parametrize(
    "parts",
    [
        (
            "Student,ID,SIS User ID,Section,Quiz (5)\n    Points Possible,,,,10.00\n",
            '"{l}, {f}",{n},S{n},6B,8',
            '\n"Student, Test",99,,6B,',
        ),
        ("Opiskelija,ID,Nimi,Koe\n,,Pisteitä enintään,10\n", 'x,{n},"{l}, {f}",8'),
        (
            "Last Name,First Name,Email Address,Quiz\nDate,,,1-Nov\nPoints,,,10\n",
            "{l},{f},{n}@x.org,8",
        ),
        ("Apellidos;Nombre;Correo;Examen\nCalificación;;;10\n", "{l};{f};{n}@x.org;8"),
        ("Name,Quiz\nPuntos posibles,10\n", "{f} {l},8", "\nClass average,8"),
        ("Name,Role\nPat Owl,Teacher\n", "{f} {l},Student"),
        ("Name,Email,Section\n", "{f} {l},{n}@x.org,6B", "\nSam Lee,3@x.org,Chess"),
    ],
    ids=range(7),
)
def test_rows_that_are_no_pupils_are_left_out_with_a_note(parts):
    names, notes, _ = read_roster(listing(*parts))
    assert names == NAMES and notes


@pytest.mark.parametrize(
    ("text", "names", "note"),
    [
        (
            "García, José\nSam Lee\nZoë Müller\nO’Brien, Siobhán <s@school.example>\nAmy Pond",
            "José García/Sam Lee/Zoë Müller/Siobhán O'Brien/Amy Pond",
            "no headings",
        ),
        ("Amy, Ben, Cara\nDev, Eli, Fay", "Amy/Ben/Cara/Dev/Eli/Fay", "several pupils"),
        (
            "No,Name,No,Name\n1,Anna Lee,3,Carla Diaz\n2,Ben Jones,4,Dev Patel",
            "Anna Lee/Ben Jones/Carla Diaz/Dev Patel",
            "several pupils",
        ),
        ("Last,First,Last,First\nLee,Al,Day,Cy\nFox,Bo", "Al Lee/Bo Fox/Cy Day", "several pupils"),
        ("1,Al Lee,Pat Lee\n2,Bo Fox,Kim Fox", "Al Lee/Bo Fox", "may hold names: C"),
        ("Name,ID\nAl Lee,1\nAl Lee,2\nMax,\nBo Date,", "Al Lee/Al Lee/Max/Bo Date", "More than"),
    ],
    ids=range(6),
)
def test_a_list_that_could_mean_two_things_loses_nobody_in_silence(text, names, note):
    found = read_roster(text)
    assert "/".join(found.names) == names and note in found.notes[0]


def test_blank_cells_do_not_count_toward_the_limit():
    blank = "," * 1000
    assert read_roster(listing("", "{f} {l}" + blank, f"\n{blank}" * 300)).names == NAMES
