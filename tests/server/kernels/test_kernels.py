"""Kernels come and go with real processes: none leaks, and none is lent past a limit."""

import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.pupil import Pupil, new_class
from tests.serving import wait_for
from tutor.server.access import Site

REPLAY = "from widgets import Replay\nReplay('prometheus')"
APP = "prometheus/replay"


def settled(server, count):
    wait_for(lambda: len(server.kernels()) == count, f"{count} kernels")


def gone(processes):
    def living(process):
        try:
            return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    wait_for(lambda: not any(map(living, processes)), "every process to end")


@pytest.mark.thorough
def test_a_hundred_reloads_and_closed_tabs_leave_nothing_behind(start_server):
    server = start_server()
    pupil = Pupil(server)

    def visit(times):
        for _ in range(times):
            pupil.open(APP).close()
        settled(server, Site.spares + 1)
        parent = server.family()[0]
        files = parent.num_fds() if os.name == "posix" else parent.num_handles()
        return parent.memory_info().rss, files, parent.num_threads()

    memory, files, threads = visit(5)
    after = visit(100)
    assert after[0] < memory + 8 * 2**20
    # A spare may be half started at either moment, and the gate keeps a small pool of threads.
    assert after[1] <= files + 20
    assert after[2] <= threads + 4


@pytest.mark.thorough
def test_a_tab_that_was_killed_loses_its_kernel_but_an_idle_one_does_not(trial):
    server = trial({"app": REPLAY}, kernel_grace=6)
    idle, killed, never_loaded = Pupil(server).open("app"), Pupil(server).open("app"), Pupil(server)
    never_loaded.page, never_loaded.query = "app", {}
    never_loaded.request()
    killed.socket.close()
    gone([server.kernel(killed.kernel), server.kernel(never_loaded.kernel)])
    idle.do("step:1")
    # The spares have now waited longer than the grace, and must still work.
    Pupil(server).open("app").do("step:1")


@pytest.mark.thorough
def test_past_a_limit_a_newcomer_waits_and_the_rest_go_on(start_server):
    server = start_server("--kernels", "3", "--kernels-each", "2")
    _, (ada, ben, cy) = new_class(server, 3)
    path = f"voila/render/{APP}.ipynb"
    ada.open(APP).open(APP)
    refused = ada.get(path)
    assert refused.status_code == 503
    assert "try again shortly" in refused.text and "Close one" in refused.text
    ben.open(APP)
    refused = cy.get(path)
    assert refused.status_code == 503
    assert "try again shortly" in refused.text and "full just now" in refused.text
    ada.do("step:1")
    ben.close()
    cy.open(APP).do("step:1")


@pytest.mark.thorough
def test_a_rush_does_not_slip_past_the_limit(start_server):
    server = start_server("--kernels", "4")
    with ThreadPoolExecutor(12) as pool:
        answers = pool.map(lambda _: Pupil(server).get(f"voila/render/{APP}.ipynb"), range(12))
    assert sorted(answer.status_code for answer in answers) == [200] * 4 + [503] * 8


def test_a_kernel_is_only_its_own_visitors(start_server):
    _, (ada, ben) = new_class(start_server(), 2)
    ada.open(APP)
    with pytest.raises(InvalidStatus, match="404"):
        ben.dial(ada.kernel)
    ben.post(f"voila/api/shutdown/{ada.kernel}")
    assert ben.get(f"api/kernels/{ada.kernel}").json() == {"alive": False}
    ada.do("step:1")


@pytest.mark.parametrize("fork", ["1", "0"])
@pytest.mark.thorough
def test_the_server_goes_on_when_all_that_it_started_dies(start_server, fork):
    server = start_server(env={"OLYMPUS_TUTOR_FORK": fork})
    pupil = Pupil(server).open(APP)
    settled(server, Site.spares + 1)
    assert len(server.family()) == Site.spares + 2 + (fork == "1" and sys.platform == "linux")
    for process in server.family()[1:]:
        process.kill()
    with pytest.raises(ConnectionClosed):
        pupil.do("step:1")
    pupil.open(APP).do("step:1")


@pytest.mark.parametrize("fork", ["1", "0"])
@pytest.mark.parametrize("how", ["Ctrl-C", "killed"])
@pytest.mark.thorough
def test_no_process_outlives_the_server(start_server, fork, how, tmp_path_factory):
    scratch = tmp_path_factory.mktemp("t")
    server = start_server(env={"OLYMPUS_TUTOR_FORK": fork, "TMPDIR": str(scratch)})
    Pupil(server).open(APP)
    family = server.family()
    if how == "Ctrl-C" and os.name == "posix":
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(120) == 0
        assert not list(scratch.iterdir())
    else:
        server.process.kill()
    gone(family)
    assert "Traceback" not in server.output()


def test_forked_kernels_do_not_share_their_luck(trial, tmp_path):
    code = f"import random\nprint(random.random(), file=open({str(tmp_path / 'luck')!r}, 'a'))"
    pupil = Pupil(trial({"luck": code}))
    for _ in range(3):
        pupil.get("voila/render/luck.ipynb")
    assert len(set((tmp_path / "luck").read_text(encoding="ascii").split())) == 3
