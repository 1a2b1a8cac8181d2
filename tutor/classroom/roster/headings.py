"""What the headings of a school's class list mean."""

from enum import Enum, auto

from tutor.files.sheets import words


class Heading(Enum):
    FULL = auto()
    FIRST = auto()
    PARTICLE = auto()
    """The Dutch "van der", which has a column of its own."""
    LAST = auto()
    NAME = auto()
    """The whole name when it stands alone, and otherwise the part that no other column holds."""
    PUPIL = auto()
    NICKNAME = auto()


def keys(spellings: str) -> frozenset[str]:
    return frozenset("".join(words(spelling)) for spelling in spellings.split())


_PUPIL = keys(
    """student students pupil pupils learner learners child children participant participants member
    members player players scholar schüler schülerin schülers schueler schülerinnen sus kind élève
    élèves étudiant alumno alumna alumnos alumnado estudiante estudiantes aluno aluna alunos alunno
    alunna studente leerling leerlingen elev elever oppilas uczeń ucznia žák tanuló öğrenci ученик
    ученика учащийся учень μαθητής 学生 學生 生徒 학생"""
)
_FILLERS = keys("s a in of the de del des du do da l dell legal official required")
_SPELLINGS = {
    Heading.FULL: """fullname fullnames displayname completename wholename sortablename nomcomplet
        nombrecompleto nomecompleto nominativo vollständigername volledigenaam фио піб 氏名 姓名
        ονοματεπώνυμο 성명 họvàtên họtên namalengkap adsoyad adısoyadı imięinazwisko
        nazwiskoiimię jménoapříjmení""",
    Heading.FIRST: """first firstname firstnames fname firstnm forename forenames given givenname
        givennames christianname vorname vornamen prénom prénoms voornaam voornamen förnamn fornavn
        etunimi imię imiona keresztnév utónév prenume primernombre primeironome
        имя ім'я όνομα 名""",
    Heading.PARTICLE: "tussenvoegsel tussenvoegsels voorvoegsel",
    Heading.LAST: """last lastname lastnames lname lastnm surname surnames familyname secondname
        nachname familienname zuname nomfamille apellido apellidos primerapellido segundoapellido
        apellidopaterno apellidomaterno cognome cognom cognoms sobrenome apelido achternaam
        familienaam efternamn efternavn etternavn sukunimi nazwisko příjmení priezvisko prezime
        vezetéknév soyad soyadı фамилия прізвище επώνυμο 姓 성""",
    Heading.NAME: """name names namen nom noms nombre nombres nome nomes naam namn navn nimi jméno
        meno név nume adı nama 名前 名字 이름 الاسم שם""",
    Heading.NICKNAME: """nickname preferredname preferredfirstname preferredforename knownas
        chosenname rufname roepnaam""",
}
_MEANINGS = {key: heading for heading, text in _SPELLINGS.items() for key in keys(text)}
_ALSO_NAMES = {"ad": Heading.FIRST, "ime": Heading.FIRST}
"""Somebody may be called this, so it is a heading only beside the one for a last name."""
_IDS = keys(
    """id sis email mail correo courriel login username upn uln number número nummer matrícula
    matrikelnummer idnumber"""
)
_OF_OTHERS = keys("section class course group school room teacher parent guardian phone")


def is_id_heading(cell: str) -> bool:
    """Whether it heads the pupils' own IDs or e-mail addresses."""
    said = set(words(cell))
    return bool(said & _IDS) and not said & _OF_OTHERS


def read_headings(cells: tuple[str, ...]) -> dict[Heading, list[int]]:
    """The columns of each kind. "Parent's name" and "Student ID" are of none."""
    found: dict[Heading, list[int]] = {}
    for column, cell in enumerate(cells):
        if heading := _meaning(cell):
            found.setdefault(heading, []).append(column)
    for column, cell in enumerate(cells):
        if Heading.LAST in found and cell.casefold() in _ALSO_NAMES:
            found.setdefault(_ALSO_NAMES[cell.casefold()], []).append(column)
    return found


def _meaning(cell: str) -> Heading | None:
    said = words(cell.split("(")[0])
    kept = [word for word in said if word not in _PUPIL | _FILLERS]
    if not kept:
        return Heading.PUPIL if _PUPIL.intersection(said) else None
    key = "".join(kept)
    for spelling in (key, key.rstrip("12"), *(key.removeprefix(who) for who in _PUPIL)):
        if spelling in _MEANINGS:
            return _MEANINGS[spelling]
    # "Last name, First name" and "Nom et prénom" head one column that holds both.
    parts = [_MEANINGS.get(word) for word in kept if word not in {"and", "und", "et", "y", "e"}]
    return Heading.FULL if all(parts) and len(set(parts)) > 1 else None
