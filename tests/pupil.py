"""A simulated pupil: the HTTP requests and widget messages of a browser, without the browser."""

import html
import json
import re
import uuid
from functools import lru_cache
from urllib.parse import urlencode, urljoin

import requests
from jupyter_server.services.kernels.connection.base import (
    deserialize_msg_from_ws_v1,
    serialize_msg_to_ws_v1,
)
from websockets.sync.client import connect

from tutor.server.pages.relay import PROTOCOL
from tutor.store.classroom import classes
from tutor.store.database import FILE_NAME, Store
from tutor.store.people import persons

PATIENCE = 240
PRACTICE = "prometheus/practice"
CLAIMS = "practice:claim"
_REPEATED = re.compile(r'data-every="(\d+)" data-do="([^"]*)"')
_IDLE = re.compile(r'data-key="([^"]*)" data-idle data-do="([^"]*)"')
# A hundred of these share one process, and should not keep each other waiting.
_unescaped = lru_cache(4096)(html.unescape)


@lru_cache(4096)
def _calls(text):
    found = re.findall(r'data-do="([^"]*)"', _REPEATED.sub("", text))
    return [html.unescape(name) for name in found]


def new_class(server, size):
    """A class on this server's own store, and its pupils, who have joined over HTTP."""
    store = store_of(server)
    room = classes.create(store, persons.teacher(store).id, "Year 6")
    store.close()
    return room, [Pupil(server).join(room.code, f"Pupil {number}") for number in range(size)]


def store_of(server):
    return Store.open(server.home / FILE_NAME)


class Pupil:
    """Works against our server and against stock Voila. It has one page open at a time."""

    def __init__(self, server):
        self.server = server
        self.http = requests.Session()
        self.http.trust_env = False
        self.kernel = self.socket = None
        self.received = 0
        """Bytes, over the websocket."""

    def get(self, path, **options):
        return self.http.get(urljoin(self.server.url, path), timeout=PATIENCE, **options)

    def post(self, path, **form):
        form["_xsrf"] = self.http.cookies.get("_xsrf")
        return self.http.post(urljoin(self.server.url, path), data=form, timeout=PATIENCE)

    def join(self, class_code, name):
        self.get(f"join?code={class_code}")
        self.post("join", code=class_code, nickname=name).raise_for_status()
        return self

    def as_teacher(self):
        self.get(self.server.as_teacher("teacher"), allow_redirects=False)
        return self

    def open(self, page, /, **query):
        """Returns once the app is shown, and its boards are drawn."""
        self.page, self.query = page, query
        self.request()
        self.connect()
        return self

    def follow(self, page, /, **query):
        """As by a link: the page before says goodbye only once the next has been sent."""
        left, socket = self.kernel, self.socket
        self.page, self.query = page, query
        self.request(cookies={"olympus-leaving": left})
        socket.close()
        self.post(f"voila/api/shutdown/{left}")
        self.connect()
        return self

    def request(self, **options):
        answer = self.get(f"voila/render/{self.page}.ipynb?{urlencode(self.query)}", **options)
        answer.raise_for_status()
        self.kernel = re.search(r'(?:data-kernel=|"kernelId": )"([\w-]+)"', answer.text)[1]
        return answer

    def dial(self, kernel=None, **options):
        path = f"api/kernels/{kernel or self.kernel}/channels?session_id={uuid.uuid4()}"
        cookies = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        self.socket = connect(
            urljoin(self.server.url, path).replace("http", "ws", 1),
            subprotocols=[PROTOCOL],
            additional_headers={"Cookie": cookies},
            open_timeout=PATIENCE,
            ping_interval=None,
            max_size=None,
            max_queue=None,
            compression=None,
            proxy=None,
            legacy=True,
            **options,
        )

    def connect(self):
        self.dial()
        control = uuid.uuid4().hex
        opening = {"comm_id": control, "target_name": "jupyter.widget.control", "data": {}}
        self.send("comm_open", opening, {"version": "1.0.0"})
        self.send("comm_msg", {"comm_id": control, "data": {"method": "request_states"}})
        states = self._next_from(control)["states"]
        self.screen = next(k for k, v in states.items() if v["model_module"] == "anywidget")
        self.parts, self.notices, self._measured, self._idled = {}, [], set(), set()
        self._ask({"hello": True})

    def send(self, kind, content, metadata=None):
        header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": "pupil"}
        header |= {"username": "", "version": "5.3", "date": "2030-01-01T00:00:00Z"}
        parts = [json.dumps(part).encode() for part in (header, {}, metadata or {}, content)]
        self.socket.send(serialize_msg_to_ws_v1(parts, "shell"))

    def receive(self):
        frame = self.socket.recv(PATIENCE)
        self.received += len(frame)
        _, parts = deserialize_msg_from_ws_v1(frame)
        return json.loads(parts[0])["msg_type"], json.loads(parts[3])

    @property
    def html(self):
        return "".join(map(_unescaped, self.parts.values()))

    def offers(self, pattern=""):
        """The calls on the page whose names start like this, such as `click:` or `step:1`.

        Those that the page makes by itself are left to `poll`.
        """
        found = ((part, name) for part, text in self.parts.items() for name in _calls(text))
        return [(part, name) for part, name in found if re.match(pattern, name)]

    def begin(self, pattern, **entered):
        """Makes a call, and does not wait for its answer."""
        offers = self.offers(pattern)
        assert offers, f"{pattern} is not among {[name for _, name in self.offers()]}"
        self._tell({"part": offers[0][0], "do": offers[0][1], **entered})

    def do(self, pattern, **entered):
        self.begin(pattern, **entered)
        self.finish()

    def finish(self):
        while not self._apply(self._next_from(self.screen).get("content", {})):
            pass
        for part, name in self.offers("resize:"):
            if part not in self._measured:
                self._measured.add(part)
                self._ask({"part": part, "do": name, "value": "940 614 1"})

    def practise(self, luck):
        """One act in practice of `claim`: an answer, right or wrong, or else the way on."""
        if self.offers("check:"):
            self.do("check:", form={"number": str(luck.randrange(4))})
        elif self.offers("go_on:"):
            self.do("go_on:")
        else:
            self.do("choose:1" if "Not now" in self.html else "choose:0")

    def poll(self):
        """Makes the calls that the page repeats by itself."""
        for part, text in list(self.parts.items()):
            for _, name in _REPEATED.findall(text):
                same = {"parts": {}, "effects": [], "answers": "pupil"}
                extra = {"ifNoNews": same} if "data-news" in text else {}
                self._ask({"part": part, "do": name, **extra})

    def idle(self):
        """Makes the calls that the page makes once it is drawn. It does not wait for those."""
        due = {(part, *found) for part, text in self.parts.items() for found in _IDLE.findall(text)}
        for part, _, name in due - self._idled:
            self._tell({"part": part, "do": name, "idle": True})
        self._idled = due

    @property
    def pause(self):
        """The seconds that the page leaves between such calls."""
        return min(int(every) for every, _ in _REPEATED.findall(self.html)) / 1000

    def close(self):
        """As when a tab is closed."""
        self.socket.close()
        self.post(f"voila/api/shutdown/{self.kernel}")

    def _ask(self, message):
        self._tell(message)
        self.finish()

    def _tell(self, message):
        data = {"method": "custom", "content": {**message, "view": "pupil"}}
        self.send("comm_msg", {"comm_id": self.screen, "data": data})

    def _next_from(self, comm):
        while True:
            kind, content = self.receive()
            if kind == "comm_msg" and content["comm_id"] == comm:
                return content["data"]

    def _apply(self, patch):
        if patch.get("parts"):
            known, self.parts, waiting = self.parts | patch["parts"], {}, [patch["root"]]
            for part in waiting:
                self.parts[part] = known[part]
                waiting += re.findall(r'data-part="(\w+)"', known[part])
            self._measured &= self.parts.keys()
        for effect in patch.get("effects", ()):
            assert effect["kind"] != "fail", self.server.output()
            if effect["kind"] == "notify":
                self.notices.append(effect["text"])
            elif effect["kind"] == "remember":
                query = self.query | effect["query"]
                self.query = {key: value for key, value in query.items() if value is not None}
        return patch.get("answers")
