from io import BytesIO

from openpyxl import Workbook

from tutor.store.classroom import members, school_ids


def names_in(school):
    return {member.name for member in members.of_class(school.store, school.id)}


def test_an_id_is_kept_only_when_chosen_updates_its_pupil_and_goes_with_them(school):
    tab = school.teacher("tab=pupils")

    def paste(name):
        tab.do("open:import")
        tab.do("paste:", form={"names": f"Name,Email\n{name},a@x.org"})

    paste("Ana Gil")
    tab.do("enrol:", form={"1": "on"})
    assert school_ids.of_class(school.store, school.id) == {}
    paste("Ana Gil")
    tab.do("use:1", value="id")
    tab.do("enrol:", form={"1": "on"})
    [(ana, kept)] = school_ids.of_class(school.store, school.id).items()
    assert kept == ("Email", "a@x.org")
    paste("Ana Ruiz")
    tab.do("enrol:", form={"1": "on"})
    names = {member.person_id: member.name for member in members.of_class(school.store, school.id)}
    assert (len(names), names[ana]) == (3, "Ana Ruiz")
    members.delete(school.store, school.id, ana)
    assert school_ids.of_class(school.store, school.id) == {}


def test_the_ids_can_be_deleted_and_their_pupils_stay(school):
    tab = school.teacher("tab=pupils")
    tab.do("open:import")
    tab.do("paste:", form={"names": "Name,Email\nAna Gil,a@x.org"})
    tab.do("use:1", value="id")
    tab.do("enrol:", form={"1": "on"})
    tab.do("open:class")
    tab.do("open:delete ids")
    tab.do("forget_ids:")
    assert school_ids.of_class(school.store, school.id) == {}
    assert "Ana Gil" in names_in(school)


def test_another_sheet_of_a_workbook_can_be_chosen(school):
    book, saved = Workbook(), BytesIO()
    for title, name in {"6A": "Ana Gil", "6B": "Tom Reed"}.items():
        sheet = book.create_sheet(title)
        sheet.append(["Name"])
        sheet.append([name])
    book.save(saved)
    tab = school.teacher("tab=pupils")
    tab.do("open:import")
    tab.do("upload:", [saved.getvalue()], value="year.xlsx")
    assert "Tom Reed" not in tab.html
    tab.do("turn_to:", value="6B")
    tab.do("enrol:", form={"1": "on"})
    assert names_in(school) & {"Ana Gil", "Tom Reed"} == {"Tom Reed"}


def test_a_doubtful_row_waits_for_the_teachers_word_and_an_id_can_be_typed(school):
    tab, zoe = school.teacher("tab=pupils"), school.pupils[1]
    tab.do(f"open:pupil,{zoe}")
    tab.do("rename:", form={"name": "Zoë", "school_id": "00417"})
    assert school_ids.of_class(school.store, school.id)[zoe].value == "00417"
    tab.do("open:import")
    tab.do("paste:", form={"names": "Name,ID\nZoë,999"})
    tab.do("use:1", value="id")
    assert "Is this Zoë · 00417?" in tab.html
    tab.do("enrol:", form={"1": "on"})
    assert "Say whether Zoë is a new pupil" in tab.html
    tab.do("enrol:", form={"1": "on", "who-1": "new"})
    assert {"Zoë", "Zoë (2)"} < names_in(school)
    assert school_ids.of_class(school.store, school.id)[zoe].value == "00417"
