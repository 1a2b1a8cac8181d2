import io
import random
import sys
import zipfile
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.errors import BadInput
from tutor.files import sheets
from tutor.files.text import WrongEncoding

TABLE = [("Name", "Town"), ("Zoë Müller", "Köln"), ("José García", "León")]


def cells(data, encoding=None):
    return [row.cells for row in sheets.read(data, encoding)[0].rows]


def repacked(data, change):
    saved = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(data)) as old,
        zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if "sheet1" in name else old.read(name))
    return saved.getvalue()


@pytest.mark.parametrize("delimiter", [",", ";", "\t", "|", ", "])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_any_delimiter_and_encoding_reads_the_same(delimiter, encoding):
    assert cells("\r\n".join(map(delimiter.join, TABLE)).encode(encoding)) == TABLE


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1252", "Søren Ågård,François Noël,João Simões,Siân O’Neil,Íñigo Muñoz,Niccolò"),
        ("mac_roman", "Zoë Müller,José García"),
        ("cp850", "Zoë Müller,José García"),
        ("windows-1250", "Šťastný"),
        ("cp1250", "Michał Wąs,Łucja Żak"),
        ("cp1250", "Jiří Dvořák,Tomáš Černý"),
        ("cp1254", "Ayşe Yılmaz,İpek Doğan"),
        ("cp1251", "Иван Петров,Мария Смирнова,Алексей Кузнецов"),
        ("cp1253", "Γιώργος Παπαδόπουλος,Μαρία Νικολάου,Ελένη Γεωργίου"),
        ("cp932", "山田 たろう,佐藤 さくら,鈴木 一郎"),
    ],
)
def test_an_old_encoding_reads_right_when_named_and_is_never_guessed_in_silence(encoding, names):
    data = names.replace(",", "\n").encode(encoding)
    assert cells(data, encoding) == [(name,) for name in names.split(",")]
    assert not sheets.read(data, encoding)[0].ambiguous
    with suppress(WrongEncoding):
        assert sheets.read(data)[0].ambiguous


@pytest.mark.parametrize("encoding", ["ascii", "utf-8", "utf-16", "utf-16-le"])
def test_unicode_is_not_ambiguous(encoding):
    assert not sheets.read("Name\nZoë\n".encode(encoding, "ignore"))[0].ambiguous


def test_rows_keep_their_numbers_past_titles_and_gaps():
    sheet = sheets.read_text('sep=;\nCards, 2026\n\nname;text\n;;\nDragon;"two\nlines"\nImp;x;;\n')
    table = sheets.find_table([sheet], lambda cell: cell if cell in {"name", "text"} else None)
    assert table.columns == {"name": 0, "text": 1}
    assert table.rows == ((5, ("Dragon", "two\nlines")), (6, ("Imp", "x")))
    assert sheet.place(table.rows[1], 27) == "Row 6, column AB"


def test_a_markdown_table_is_a_table():
    sheet = sheets.read_text("```\n| a | b |\n|---|:---:|\n| 1 | 2 |\n```")
    assert [row.cells for row in sheet.rows] == [("", "a", "b"), ("", "1", "2")]


def test_a_workbook_gives_its_visible_sheets_as_text():
    book = openpyxl.Workbook()
    book.active.append([12.0, 1.5, datetime(2014, 3, 2), " a\xa0b ", "=1+1", "#REF!"])
    book.create_sheet("Hidden").append(["old"])
    book["Hidden"].sheet_state = "hidden"
    book.save(saved := io.BytesIO())
    assert len(sheets.read(saved.getvalue())) == 1
    assert cells(saved.getvalue()) == [("12", "1.5", "2014-03-02", "a b", "=1+1", "#REF!")]


@pytest.mark.parametrize("name", ["class.xls", "class.ods"])
def test_other_workbooks_open_too(name):
    assert cells(Path(__file__).with_name(name).read_bytes()) == TABLE


def test_a_workbooks_cells_keep_their_places():
    book = openpyxl.Workbook()
    book.active["C4"], book.active["B50000"] = "x", "y"
    book.save(saved := io.BytesIO())
    assert sheets.read(saved.getvalue())[0].rows == ((4, ("", "", "x")), (50000, ("", "y")))


def test_two_distant_cells_do_not_fill_the_memory():
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["ZZ100000" if sys.platform == "linux" else "XFD1048576"] = "x"
    book.save(saved := io.BytesIO())
    with pytest.raises(BadInput, match="far too large"):
        sheets.read(saved.getvalue())


def test_a_wrong_size_in_a_workbook_cuts_nothing_off():
    data = repacked(sheets.write_xlsx({"A": TABLE}), lambda xml: xml.replace(b"A1:B3", b"A1:A1"))
    assert cells(data) == TABLE


def test_written_text_is_never_a_formula():
    risky = ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "#REF!"]
    sheet = openpyxl.load_workbook(io.BytesIO(sheets.write_xlsx({"=a/b": [[*risky, -1]]}))).active
    assert [cell.data_type for cell in sheet[1]] == [*"ssssss", "n"]
    assert sheets.write_csv([[*risky, -1]]).decode("utf-8-sig") == (
        '"\'=1+1","\'+1","\'-1","\'@SUM(A1)","\'=1","#REF!",-1\r\n'
    )


@pytest.mark.thorough
@settings(derandomize=True, max_examples=40, deadline=None, database=None)
@given(st.lists(st.tuples(*[st.text("aé='+@\",;\t|\n<", max_size=6)] * 2), max_size=4))
@pytest.mark.thorough
def test_what_is_written_reads_back(rows):
    table = [("a", "b", "c"), *((sheets.clean(a), sheets.clean(b), "end") for a, b in rows)]
    assert cells(sheets.write_csv(table)) == cells(sheets.write_xlsx({"A": table})) == table


@pytest.mark.slow
@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "empty"),
        (b'a\n"b\nc\nd\n', "Row 2: A quotation mark"),
        (b"x" * (2**21 + 1), "2 MB"),
        (b"x" * 200_000, "Row 1: A cell is far too long"),
        (b"x," * 300_000, "200,000 cells"),
        (b"\xd0\xcf\x11\xe0", "damaged"),
        (b"PK\x03\x04junk", "damaged"),
        (b"<html><table>", "web page"),
        (bytes(range(1, 256)), "not a text file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_refused_with_its_cause(data, message):
    with pytest.raises(BadInput, match=message):
        sheets.read(data)


def test_a_workbook_that_unpacks_past_the_limit_is_refused():
    with pytest.raises(BadInput, match="20 MB"):
        sheets.read(repacked(sheets.write_xlsx({"A": TABLE}), lambda xml: xml + b" " * 21_000_000))


@pytest.mark.thorough
@pytest.mark.thorough
def test_a_spoiled_workbook_gives_a_result_or_a_clear_error():
    rng, sound, read = random.Random(1), sheets.write_xlsx({"A": TABLE}), 0

    def spoil(data):
        at = rng.randrange(len(data))
        return data[:at] + rng.choice([b"", b"9", b"<", b"\xff"]) + data[at + 1 :]

    for _ in range(15):
        for data in (spoil(sound), repacked(sound, spoil)):
            with suppress(BadInput):
                read += bool(sheets.read(data))
    assert 0 < read < 30


FORMATTED = [
    (123, "000000", "000123"),
    (1234567, "000000", "1234567"),
    (123, '"S"00000', "S00123"),
    (123456, "000\\-00\\-0000", "000-12-3456"),
    (123, "\\A#;\\-#", "A123"),
    (123456789012, "General", "123456789012"),
    (1234, "#,##0.00", "1234"),
    (1.5, "000", "1.5"),
    (12345678901234567, "0", "1.23456789012346e+16"),
]


def test_a_whole_number_can_be_read_as_the_sheet_shows_it():
    book = openpyxl.Workbook()
    for row, (value, number_format, _shown) in enumerate(FORMATTED, 3):
        book.active.cell(row, 2, value).number_format = number_format
    book.save(saved := io.BytesIO())
    rows = sheets.read(saved.getvalue(), as_shown=True)[0].rows
    assert [row.cell(1) for row in rows] == [shown for _value, _format, shown in FORMATTED]


@pytest.mark.parametrize("name", ["padded.xls", "padded.ods"])
def test_other_workbooks_show_their_zeros_too(name):
    data = Path(__file__).with_name(name).read_bytes()
    assert sheets.read(data, as_shown=True)[0].rows[1] == (2, ("000123", "Ana Gil"))
    assert cells(data)[1] == ("123", "Ana Gil")


def test_a_formula_whose_result_is_blank_is_blank():
    book = openpyxl.Workbook()
    book.active.append(["a", '=""'])
    book.save(saved := io.BytesIO())
    assert cells(repacked(saved.getvalue(), lambda xml: xml.replace(b'"B1"', b'"B1" t="str"'))) == [
        ("a",)
    ]
