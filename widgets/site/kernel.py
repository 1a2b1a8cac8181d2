"""Runs one notebook's app after another, and carries its widgets' messages to and from the page."""

import ast
import gc
import json
import os
from collections.abc import Iterable
from datetime import date
from typing import Any
from urllib.parse import parse_qsl

import comm
from comm.base_comm import BaseComm
from jinja2 import FileSystemBytecodeCache

from tutor.errors import BadInput
from tutor.files import Json
from tutor.language import _, choice
from tutor.server.pages.game_papers import PAPERS
from tutor.server.pages.recent import learner_of, recent
from tutor.site import addresses
from tutor.site.pages import PRINT, Contents
from tutor.store.database import Store, shared
from tutor.store.identity import LEARNER, Identity, Kind
from widgets.shared.app import App
from widgets.shared.coach.job import Job
from widgets.site.scheduler import BrowserScheduler, ClickWatch
from widgets.ui.rendering import ENVIRONMENT, ROOT
from widgets.ui.screen import Screen

COMPILED = ROOT / "compiled"
_AT_THE_DEVICE = Identity(Kind.PROFILE, "", teaches=False)


class BrowserKernel:
    def __init__(self, watch_clicks: ClickWatch) -> None:
        self._contents = Contents.load(ROOT.parent)
        self._sent: list[tuple[str, Json, list[bytes]]] = []
        self._shown: Screen | None = None
        sent = self._sent

        class ToPage(BaseComm):
            def publish_msg(
                self,
                msg_type: str,
                data: Any = None,
                metadata: Any = None,
                buffers: Any = None,
                **keys: object,
            ) -> None:
                content = {"comm_id": self.comm_id, "data": data}
                sent.append((msg_type, content, [bytes(part) for part in buffers or ()]))

        comm.create_comm = ToPage
        ENVIRONMENT.bytecode_cache = FileSystemBytecodeCache(str(COMPILED))
        Job.scheduler = lambda: BrowserScheduler(watch_clicks)

    def answer(self, text: str, buffers: Iterable[Any]) -> list[str | bytes]:
        """Handles one message from the page.

        JSON for the page, and then the buffers of the widgets' messages in it.
        """
        message = json.loads(text)
        reply: Json = {}
        if message["kind"] == "open":
            reply = self._open(message)
        elif message["kind"] == "save":
            reply = _progress_file(message["query"])
        elif target := comm.get_comm_manager().comms.get(message["id"]):
            parts = [buffer.to_memoryview() for buffer in buffers]
            target.handle_msg({"content": {"data": message["data"]}, "buffers": parts})
        if not gc.isenabled():
            gc.freeze()
            gc.enable()
        sent, self._sent[:] = list(self._sent), []
        reply = {
            **reply,
            "messages": [(kind, content, len(parts)) for kind, content, parts in sent],
        }
        return [json.dumps(reply), *(part for *_head, parts in sent for part in parts)]

    def reopen_store(self) -> None:
        """Opens the database again, after another tab or an older site has replaced its file."""
        shared().close()
        Store.open().close()

    def _open(self, asked: Json) -> Json:
        if self._shown:
            self._shown.close()
        self._shown, self._sent[:] = None, []
        os.environ |= {
            addresses.VARIABLE: " ".join(self._contents.pages),
            choice.VARIABLE: asked["language"],
            "QUERY_STRING": asked["query"],
            "VOILA_BASE_URL": asked["base"],
            "VOILA_REQUEST_URL": asked["address"],
        }
        page, contents = asked["page"], self._contents
        try:
            if contents.is_home(page):
                named = dict(parse_qsl(asked["query"])).get(LEARNER, "")
                places = recent(shared(), learner_of(shared(), _AT_THE_DEVICE, named))
                return {"html": contents.home(places), "part": ".welcome"}
            if page.startswith(PRINT):
                values = PAPERS[page.removeprefix(PRINT)](dict(parse_qsl(asked["query"])))
                return {"html": contents.filled(f"{page}.html", page, **values)}
            app = contents.apps[page]
            self._shown = _hosted(*app.lesson) if app.lesson else _run(app.code)
        except BadInput as fault:
            told = {"title": _("That did not work"), "advice": str(fault), "again": False}
            return {"html": contents.filled("fault.html", page, **told)}
        html = contents.filled("running.html", page, title=app.title)
        return {"html": html, "widgets": [self._shown.model_id]}


def _progress_file(query: str) -> Json:
    """The learner's progress as a file, for the page's own offer to save it."""
    from tutor.store.people import progress_file  # Late, as its models take a while to build.

    learner = learner_of(shared(), _AT_THE_DEVICE, dict(parse_qsl(query)).get(LEARNER, ""))
    text = progress_file.write(shared(), learner).decode()
    return {"download": {"name": f"olympus-{date.today()}.json", "text": text}}


def _hosted(game: str, lesson_id: str) -> Screen:
    from widgets.apps.course.homework.hosted_page import HostedPage

    return App(lambda visit: HostedPage(visit, game, lesson_id))


def _run(code: str) -> Screen:
    """Runs an app's cell. As in a notebook, what a cell shows is the value of its last line."""
    *lines, last = ast.parse(code).body
    assert isinstance(last, ast.Expr)
    names: dict[str, object] = {}
    exec(compile(ast.Module(lines, []), "cell", "exec"), names)
    shown: Screen = eval(compile(ast.Expression(last.value), "cell", "eval"), names)
    return shown
