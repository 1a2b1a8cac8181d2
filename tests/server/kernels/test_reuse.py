"""A person's kernel serves their next page as a new one would, and never serves anyone else."""

import json
import re

import pytest
from websockets.exceptions import InvalidStatus

from tests.pupil import CLAIMS, PRACTICE, Pupil, new_class
from tests.serving import Server, wait_for

APP = "prometheus/replay"
REPLAY = "from widgets import Replay\nReplay('prometheus')"
LOOK = """
import json, os, sys, threading
from ipywidgets.comm import get_comm_manager
from tutor import language
print(json.dumps({{
    "comms": len(get_comm_manager().comms), "names": [it for it in ("app",) if it in globals()],
    "threads": sum(type(thread) is threading.Thread for thread in threading.enumerate()),
    "language": language.current(),
    "header": os.environ.get("HTTP_ACCEPT_LANGUAGE"), "numpy": "numpy" in sys.modules,
}}), file=open({file!r}, "w"), flush=True)
{then}
"""
THINK = """
import tutor, widgets
from widgets.shared.coach.thinker import Thinker
app = widgets.Replay("pyramid")
app.root.leave = (thinker := Thinker()).leave
thinker.think(lambda job: [__import__("time").sleep(0.01) for _ in iter(job.stopped, True)])
tutor.set_language("pt")
app
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server.tutor(tmp_path_factory.mktemp("home"), env={"OLYMPUS_TUTOR_FORK": "0"}) as running:
        yield running


def test_a_link_a_reload_and_the_way_by_the_home_page_keep_the_kernel(server):
    _, (ada,) = new_class(server, 1)
    first, page = server.kernel(ada.open("class").kernel), ada.kernel
    ada.follow(PRACTICE, at=CLAIMS).do("check:", form={"number": "1"})
    assert "data-verdict" in ada.follow(PRACTICE, at=CLAIMS).html
    ada.close()
    ada.open(APP).do("step:1")
    assert server.kernel(ada.kernel) == first
    assert ada.get(f"api/kernels/{page}").json() == {"alive": False}
    with pytest.raises(InvalidStatus, match="404"):
        ada.dial(page)


def test_the_next_pupil_at_a_device_gets_another_kernel(server):
    room, (device,) = new_class(server, 1)
    adas = server.kernel(device.open(APP).kernel)
    page = device.kernel
    device.close()
    device.post("sign-out")
    device.join(room.code, "Ben").request(cookies={"olympus-leaving": page})
    assert server.kernel(device.kernel) != adas


def test_nobody_can_leave_anothers_page(server):
    _, (ada, ben) = new_class(server, 2)
    ben.page, ben.query = APP, {}
    ben.request(cookies={"olympus-leaving": ada.open(APP).kernel})
    assert server.kernel(ben.kernel) != server.kernel(ada.kernel)
    ada.do("step:1")


def test_of_two_closed_tabs_one_kernel_is_kept(server):
    _, (ada,) = new_class(server, 1)
    other = Pupil(server)
    other.http = ada.http
    one, two = (server.kernel(tab.open(APP).kernel) for tab in (ada, other))
    ada.close()
    other.do("step:1")
    other.close()
    wait_for(lambda: not two.is_running(), "the second to end")
    assert server.kernel(ada.open(APP).kernel) == one


def test_a_written_notebooks_kernel_is_never_used_again(server):
    _, (ada,) = new_class(server, 1)
    ada.page, ada.query = "pyramid/chapter-1-start", {"view": "notebook"}
    ada.request()
    written = server.kernel(ada.kernel)
    ada.post(f"voila/api/shutdown/{ada.kernel}")
    wait_for(lambda: not written.is_running(), "its kernel to end")


def test_no_word_of_the_language_before_is_left(server):
    pages = [
        (f"{game}/{app}", {}) for game in ("prometheus", "pyramid") for app in ("lab", "rules")
    ]
    pages += [(f"{game}/replay", {"event": 12}) for game in ("prometheus", "pyramid")]
    pages += [("pyramid/course", {}), ("pyramid/chapter-2-tricks", {})]

    def read(pupil, language):
        shown = (pupil.follow(page, lang=language, **query).html for page, query in pages)
        return [
            re.sub(r"part\d+|\b[0-9a-f]{32}\b|learner=\w+|Pupil \d", "", html) for html in shown
        ]

    _, (ada, ben) = new_class(server, 2)
    english = read(ada.open("class"), "en")
    assert read(ada, "es") == read(ben.open("class", lang="es"), "es") != english


def test_a_page_leaves_no_widget_thread_name_or_header_behind(trial, tmp_path):
    file = tmp_path / "seen"
    server = trial({"look": LOOK.format(file=str(file), then=REPLAY), "think": THINK}, fork=False)
    pupil = Pupil(server).open("look")
    process, fresh = server.kernel(pupil.kernel), json.loads(file.read_text(encoding="ascii"))
    assert not fresh["numpy"]
    pupil.http.headers["Accept-Language"] = "es"
    pupil.follow("think")
    thinking = process.num_threads()
    del pupil.http.headers["Accept-Language"]
    pupil.close()
    wait_for(lambda: process.num_threads() < thinking, "the thread to end")
    assert server.kernel(pupil.open("look").kernel) == process
    assert json.loads(file.read_text(encoding="ascii")) == fresh


@pytest.mark.thorough
def test_a_reload_gets_out_of_a_kernel_that_is_stuck_or_dead(trial):
    stuck = "from widgets import Replay\napp = Replay('prometheus')\n"
    stuck += "app.root.leave = __import__('threading').Event().wait\napp"
    server = trial({"stuck": stuck, "app": REPLAY})
    pupil = Pupil(server).open("stuck")
    first = server.kernel(pupil.kernel)
    pupil.follow("app").do("step:1")
    wait_for(lambda: not first.is_running(), "the stuck one to end")
    second = server.kernel(pupil.kernel)
    pupil.close()
    second.kill()
    pupil.open("app").do("step:1")


@pytest.mark.parametrize("limit", [{"most_kernels": 1}, {"unused_for": 1}, {"leave_free": 2**60}])
@pytest.mark.thorough
def test_a_kept_kernel_ends_for_want_of_room_or_memory_or_when_nobody_comes(trial, limit):
    _, (ada, ben) = new_class(server := trial({"app": REPLAY}, spares=0, **limit), 2)
    adas = server.kernel(ada.open("app").kernel)
    ada.close()
    ben.open("app")
    wait_for(lambda: not adas.is_running(), "the kept one to end")
    ben.do("step:1")
