"""Written notebooks over HTTP and the websocket: a teacher's own, and what a pupil cannot do."""

import html
import json
import re
import shutil
from urllib.parse import urljoin

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output
from websockets.exceptions import InvalidStatus

import tutor
from tests.pupil import CLAIMS, Pupil, new_class, store_of
from tests.serving import ROOT, Server
from tutor.classroom.slides import answered_slide
from tutor.course.mastery import mastery
from tutor.server.hub.settings import hub_site
from tutor.store.classroom import members
from tutor.store.people import attempts

BROKEN = ["# Sums", "hidden = 'the-answer'\n1 / 0", "print('la' + 'ter')"]
FAULTY_CALLBACK = """from ipywidgets import interact
import sys
@interact(n=(0, 3))
def divide(n=0):
    print('to-stderr', file=sys.stderr)
    print('sum', 6 // (n % 3))"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server.tutor(tmp_path_factory.mktemp("home"), "--kernels-each", "50") as running:
        (running.home / "lessons").mkdir()
        yield running


@pytest.fixture(scope="module")
def room(server):
    return new_class(server, 2)


def save(server, name, *sources):
    cells = [
        (new_markdown_cell if text.startswith("#") else new_code_cell)(text) for text in sources
    ]
    nbformat.write(new_notebook(cells=cells), server.home / "lessons" / f"{name}.ipynb")
    return f"voila/render/lessons/{name}.ipynb"


def states(pupil, page):
    """All that the browser can learn of a page's widgets."""
    pupil.page, pupil.query = page, {}
    pupil.request()
    pupil.dial()
    opening = {"comm_id": "all", "target_name": "jupyter.widget.control", "data": {}}
    pupil.send("comm_open", opening, {"version": "1.0.0"})
    pupil.send("comm_msg", {"comm_id": "all", "data": {"method": "request_states"}})
    return pupil._next_from("all")["states"]


def until_idle(pupil):
    pupil.send("kernel_info_request", {})
    heard = []
    while not any(kind == "kernel_info_reply" for kind, _ in heard):
        heard.append(pupil.receive())
    return heard


def test_a_saved_notebook_is_on_the_home_page_under_its_first_heading(server, room):
    save(server, "año 6", "# <b>Fractions</b> & *traps* `<i>`\n\n## Not this")
    save(server, "nameless", "1")
    (server.home / "lessons" / "torn.ipynb").write_text('{"cells": [', encoding="ascii")
    teachers, pupils = Pupil(server).as_teacher().get("").text, room[1][0].get("").text
    for page in (teachers, pupils):
        assert ">Fractions &amp; traps &lt;i&gt;<" in page and ">nameless<" in page
        assert 'href="/voila/render/lessons/a%C3%B1o%206.ipynb"' in page
    assert "torn.ipynb: This is not a notebook" in teachers and "torn" not in pupils


@pytest.mark.parametrize("text", ["", "[]", "{}", '{"nbformat": 4}', '{"nbformat": 9}', "[" * 9999])
def test_a_file_that_is_no_notebook_is_refused_in_words(server, text):
    (server.home / "lessons" / "odd.ipynb").write_text(text, encoding="ascii")
    answer = Pupil(server).as_teacher().get("voila/render/lessons/odd.ipynb")
    assert answer.status_code == 400 and "odd.ipynb: " in answer.text


def test_the_teacher_is_told_where_and_why_a_cell_failed_and_a_pupil_is_not(server, room):
    path = save(server, "broken", *BROKEN)
    teachers, pupils = Pupil(server).as_teacher().get(path).text, room[1][0].get(path).text
    assert "Cell 2 failed at line 2." in teachers and "ZeroDivisionError" in teachers
    assert "Please tell your teacher." in pupils and "Sums" in pupils
    assert not re.search("Traceback|Zero|the-answer|1 / 0|later", pupils)


def test_a_pupil_gets_no_traceback_from_an_output_widget_at_first_or_later(server, room):
    save(server, "callback", FAULTY_CALLBACK)
    for visitor, is_told in ((room[1][0], False), (Pupil(server).as_teacher(), True)):
        found = states(visitor, "lessons/callback")
        slider = next(k for k, v in found.items() if v["model_name"] == "IntSliderModel")
        for value in (1, 3):
            update = {"method": "update", "state": {"value": value}, "buffer_paths": []}
            visitor.send("comm_msg", {"comm_id": slider, "data": update})
        later = []
        while not any(kind == "error" for kind, _ in later):
            later.append(visitor.receive())
        assert "sum 6" in "".join(said["text"] for kind, said in later if kind == "stream")
        for heard in map(json.dumps, (found, later)):
            assert ("ZeroDivision" in heard) == ("to-stderr" in heard) == is_told
            assert ("tell your teacher" in heard) != is_told
        visitor.close()


def test_a_pupil_gets_no_code_and_no_saved_output(server, room):
    cell = new_code_cell("the_code = 1", outputs=[new_output("stream", text="saved-output")])
    notebook = new_notebook(cells=[cell], metadata={"widgets": {"state": "saved-state"}})
    nbformat.write(notebook, server.home / "lessons" / "saved.ipynb")
    (server.home / "lessons" / "marks.png").write_text("marks", encoding="ascii")
    pupil = room[1][0]
    page = pupil.get("voila/render/lessons/saved.ipynb")
    assert page.ok and not re.search("the_code|saved-output|saved-state", page.text)
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]
    for path in ("voila/render/lessons/", "voila/files/lessons/", "voila/static/", "lessons/"):
        assert pupil.get(f"{path}marks.png").status_code in (403, 404)
    assert pupil.get("voila/static/..%2f..%2flab/index.html.j2").status_code == 403
    assert pupil.get("my-lesson.ipynb").status_code == 403
    assert nbformat.reads(Pupil(server).as_teacher().get("my-lesson.ipynb").text, 4).cells


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("in.png", "![a](in.png)"),
        ("my cat.png", "![a](my cat.png)"),
        ("my dog.png", "![a](my%20dog.png)"),
        ("año.png", "![a](./año.png)"),
        ("cafe\u0301.png", "![a](caf\u00e9.png)"),
        ("pictures/tag.svg", '<img src="pictures/tag.svg" width=9>'),
        ("Work sheet.PDF", "[a](<Work sheet.PDF#page=2>)"),
    ],
)
def test_a_file_is_served_once_a_notebook_refers_to_it(server, room, name, written):
    file, pupil = server.home / "lessons" / name, room[1][0]
    file.parent.mkdir(exist_ok=True)
    file.write_text(name, encoding="utf-8")
    assert pupil.get(f"voila/render/lessons/{name}").status_code == 404
    page = pupil.get(save(server, "pictures", f"# A\n{written}"))
    [link] = re.findall(r'<(?:img[^>]* src|p><a href)="([^"/#][^"]*)"', page.text)
    answer = pupil.get(urljoin(page.url, html.unescape(link)))
    assert answer.content.decode() == name
    assert ("sandbox" in answer.headers["Content-Security-Policy"]) != name.endswith(".PDF")


def test_no_reference_reaches_a_hidden_file_or_one_outside_the_folder(server, room):
    names = ["../out.png", ".hidden.png", "link.png", "gone.png"]
    for file in ("out.png", "lessons/.hidden.png"):
        (server.home / file).write_text("private", encoding="ascii")
    (server.home / "lessons/link.png").symlink_to(server.home / "out.png")
    path = save(server, "strays", "# A\n" + " ".join(f"![a]({name})" for name in names))
    for name in [*names, "%2e%2e/out.png", "..%2fout.png"]:
        assert room[1][0].get(f"voila/render/lessons/{name}").status_code == 404
    told = "../out.png, .hidden.png, gone.png and link.png"
    assert told in Pupil(server).as_teacher().get(path).text
    assert "not in its folder" not in room[1][0].get(path).text


def test_a_file_that_only_an_output_shows_is_served_to_whoever_was_shown_it(server, room):
    (server.home / "lessons/shown.png").write_text("shown", encoding="ascii")
    ada, ben = room[1]
    ada.get(save(server, "output", "import IPython\nIPython.display.Image(url='shown.png')"))
    assert ada.get("voila/render/lessons/shown.png").text == "shown"
    assert ben.get("voila/render/lessons/shown.png").status_code == 404


@pytest.mark.parametrize(
    ("source", "line"),
    [
        ("\n\nfine = 1\n1 / 0", 4),
        ("fine = 1\n%precision 2\n%matplotlb inline", 3),
        ("\nfine = 1\nfine = (", 3),
        ("\n%%time\nfine = 1\n1 / 0", 4),
    ],
)
def test_a_fault_is_put_on_the_line_that_its_author_sees(server, source, line):
    page = Pupil(server).as_teacher().get(save(server, "lines", source)).text
    assert f"Cell 1 failed at line {line}." in page


def test_a_pupil_cannot_run_code_or_reach_anothers_kernel(server, room, tmp_path):
    ada, ben = room[1]
    save(server, "plain", "import ipywidgets\nipywidgets.Label()")
    states(ada, "lessons/plain")
    proof = tmp_path / "ran"
    ada.send("execute_request", {"code": f"open({str(proof)!r}, 'w')", "silent": False})
    ada.send("complete_request", {"code": "open('/", "cursor_pos": 7})
    ada.send("inspect_request", {"code": "open", "cursor_pos": 4, "detail_level": 1})
    ada.send("shutdown_request", {"restart": False})
    assert {kind for kind, _ in until_idle(ada)} <= {"status", "kernel_info_reply"}
    assert not proof.exists()
    with pytest.raises(InvalidStatus, match="404"):
        ben.dial(ada.kernel)
    ada.close()


def test_the_browser_can_neither_read_a_hidden_hand_nor_ask_for_one(server, room):
    code = "import tutor, widgets\n"
    code += "widgets.PyramidBoard(tutor.deal('pyramid', 3), viewer='Player 1')"
    pupil, deal = room[1][0], tutor.deal("pyramid", 3)
    page = pupil.get(save(server, "hands", code)).text
    pupil.open("lessons/hands")
    update = {"method": "update", "state": {"viewer": "all", "playable": True}, "buffer_paths": []}
    pupil.send("comm_msg", {"comm_id": pupil.screen, "data": update})
    pupil.connect()
    mine, theirs = (
        {deal.view().cards[card].name for card in deal.view(player).hand} for player in deal.scores
    )
    assert all(name in pupil.html for name in mine)
    assert not [name for name in theirs if name in pupil.html + page]
    pupil.close()


def test_a_try_is_diagnosed_saved_and_counts_toward_mastery(server, room):
    code = 'import widgets\nwidgets.Try("prometheus", "claim", position="4325", ask="claim")'
    save(server, "try", code)
    pupil, store = room[1][1], store_of(server)
    pupil.open("lessons/try").do("check:", form={"number": "9"})
    pupil.close()
    assert "data-verdict" in pupil.open("lessons/try").html
    person = next(
        member for member in members.of_class(store, room[0].id) if member.name == "Pupil 1"
    )
    (attempt,) = attempts.of_person(store, person.person_id)
    assert (attempt.right, attempt.misreading is not None) == (False, True)
    assert list(mastery([attempt])) == ["claim"]
    assert "They answered: 9" in " ".join(answered_slide(attempt).words)
    pupil.close()


def test_the_home_page_leads_each_person_to_their_own_last_places(server):
    _, (ada, ben) = new_class(server, 2)
    ada.open("prometheus/practice", at=CLAIMS).close()
    ada.open("prometheus/play", seed=1, computer="easy")
    for _, click in ada.offers("click:"):
        if "saved" not in ada.query:
            ada.do(re.escape(click))
    ada.close()
    recent = re.search(r"(?s)Go on where you were.*?</ul>", ada.get("").text)[0]
    play, course = map(html.unescape, re.findall('href="(.*?)"', recent))
    whose = f"learner={ada.query['learner']}"
    assert play.endswith(f"prometheus/play.ipynb?saved={ada.query['saved']}&{whose}")
    assert course.endswith(f"prometheus/course.ipynb?at=next&{whose}")
    ada.open("prometheus/course", at="next")
    assert ada.query["at"] == "lesson:stolen-fire"
    assert "view=notebook" not in ada.html
    ada.open("prometheus/course", at="lesson:count-steps")
    assert "/voila/render/prometheus/chapter-2-path.ipynb?view=notebook" in ada.html
    assert "Go on where you were" not in ben.get("").text
    assert ben.get("print/pieces?game=pyramid").ok and ben.get("print/rules?game=pyramid").ok
    assert ben.get("print/worksheet?topic=pyramid/mix/").status_code == 403


def test_a_released_notebook_with_its_app_tag_can_be_a_lesson(server):
    shutil.copy(ROOT / "tests/release/notebooks/prometheus-replay.ipynb", server.home / "lessons")
    Pupil(server).as_teacher().open("lessons/prometheus-replay").do("step:1")


def test_under_a_hub_only_the_schools_own_folder_holds_notebooks(data_home):
    given = {
        "JUPYTERHUB_SERVICE_URL": "http://127.0.0.1:9",
        "JUPYTERHUB_SERVICE_PREFIX": "/",
        "OLYMPUS_TUTOR_DATABASE": "postgresql://",
    }
    assert hub_site(given).lessons is None
    assert hub_site(given | {"OLYMPUS_TUTOR_HOME": str(data_home)}).lessons == data_home / "lessons"
