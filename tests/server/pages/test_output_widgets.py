"""A notebook that prints into `Output` widgets loads every time."""

import asyncio
import select

import nbformat
import pytest
import zmq.asyncio
from jupyter_client.channels import AsyncZMQSocketChannel
from jupyter_client.session import Session

from tests.pupil import Pupil
from tutor.server.kernels.kernel import _ShellChannel


def save_outputs_notebook(home):
    """Six widgets, each shown in one cell and printed into in the next."""
    sources = ["import ipywidgets"]
    for number in range(6):
        sources += ["out = ipywidgets.Output()\nout", f"with out:\n    print({number})"]
    cells = [nbformat.v4.new_code_cell(source) for source in [*sources, "print('the', 'end')"]]
    (home / "lessons").mkdir(exist_ok=True)
    nbformat.write(nbformat.v4.new_notebook(cells=cells), home / "lessons" / "outputs.ipynb")


def load(server, times):
    visitor = Pupil(server)
    visitor.page, visitor.query = "lessons/outputs", {}
    for _ in range(times):
        page = visitor.request().text
        assert "the end" in page, page[-3000:]
        visitor.post(f"voila/api/shutdown/{visitor.kernel}")


@pytest.mark.parametrize(("fork", "times"), [("1", 12), ("0", 2)])
@pytest.mark.thorough
def test_it_never_hangs(start_server, fork, times):
    server = start_server(env={"OLYMPUS_TUTOR_FORK": fork})
    save_outputs_notebook(server.home)
    load(server, times)


@pytest.mark.parametrize(
    ("kind", "is_heard"), [(_ShellChannel, True), (AsyncZMQSocketChannel, False)]
)
def test_a_reply_that_arrives_just_before_a_send(kind, is_heard):
    """Once the stock channel hears it too, ours can go."""

    async def talk(context, kernel):
        session, socket = Session(), context.socket(zmq.DEALER)
        socket.connect(kernel.last_endpoint.decode())
        channel = kind(socket, session)
        channel.send(session.msg("execute_request"))
        sender, *_ = kernel.recv_multipart()
        reply = asyncio.ensure_future(channel.get_msg())
        for _ in range(5):
            await asyncio.sleep(0)
        session.send(kernel, "execute_reply", ident=sender)
        # The reply arrives, and a send uses up its wake-up before the loop has run again.
        select.select([socket.FD], [], [], 10)
        zmq.Socket.shadow(socket.underlying).get(zmq.EVENTS)
        channel.send(session.msg("comm_msg"))
        for _ in range(100):
            await asyncio.sleep(0)
        return not reply.cancel()

    context = zmq.asyncio.Context()
    kernel = zmq.Context.shadow(context.underlying).socket(zmq.ROUTER)
    kernel.bind_to_random_port("tcp://127.0.0.1")
    try:
        assert asyncio.run(talk(context, kernel)) == is_heard
    finally:
        kernel.close(0)
        context.destroy(0)


def test_a_line_that_is_printed_in_pieces_stays_one_line(start_server):
    server = start_server()
    (server.home / "lessons").mkdir(exist_ok=True)
    cell = nbformat.v4.new_code_cell("print('the', end=' ', flush=True)\nprint('end')")
    nbformat.write(nbformat.v4.new_notebook(cells=[cell]), server.home / "lessons/outputs.ipynb")
    load(server, 1)
