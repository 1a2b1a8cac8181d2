from tutor.store.classroom import members, school_ids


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
    names = {it.person_id: it.name for it in members.of_class(school.store, school.id)}
    assert (len(names), names[ana]) == (3, "Ana Ruiz")
    members.delete(school.store, school.id, ana)
    assert school_ids.of_class(school.store, school.id) == {}
