"""Someone's device, without a browser: free to send what no page of ours would."""

import json
import re
from contextlib import closing, contextmanager
from urllib.parse import urljoin

import requests
import websocket
from jupyter_server.services.kernels.connection.base import (
    deserialize_msg_from_ws_v1,
    serialize_msg_to_ws_v1,
)

from tutor.server.pages.relay import PROTOCOL


class Device:
    def __init__(self, url, *, certificate=None, headers=None):
        self.url, self._certificate = url, certificate
        self.http = requests.Session()
        self.http.trust_env = False
        self.http.verify = str(certificate) if certificate else True
        self.http.headers.update(headers or {})

    def get(self, path, **options):
        return self.http.get(urljoin(self.url, path), timeout=120, **options)

    def post(self, path, **fields):
        if "_xsrf" not in self.http.cookies:
            self.get("join")
        fields = {"_xsrf": self.http.cookies["_xsrf"], **fields}
        return self.http.post(urljoin(self.url, path), fields, timeout=120, allow_redirects=False)

    def join(self, room, nickname):
        assert self.post("join", code=room.code, nickname=nickname).status_code == 303
        return self

    def kernel(self, page="play", **options):
        text = self.get(f"voila/render/{page}.ipynb", **options).text
        return re.search(r'data-kernel="([\w-]+)"', text)[1]

    @contextmanager
    def connect(self, kernel, **options):
        socket = websocket.create_connection(
            f"ws{self.url[4:]}api/kernels/{kernel}/channels",
            cookie="; ".join(f"{name}={value}" for name, value in self.http.cookies.items()),
            subprotocols=[PROTOCOL],
            sslopt={"ca_certs": self.http.verify} if self._certificate else None,
            http_no_proxy=["127.0.0.1"],
            timeout=120,
            **options,
        )
        with closing(socket):
            yield socket

    def sees(self, page="play", **options):
        """The words of the small app: whom the kernel takes this device for."""
        with self.connect(self.kernel(page, **options)) as socket:
            return words(socket)


def send(socket, kind, content, channel="shell"):
    parts = ({"msg_type": kind, "msg_id": "1"}, {}, {"version": "1.0.0"}, content)
    socket.send_binary(serialize_msg_to_ws_v1([json.dumps(p).encode() for p in parts], channel))


def words(socket):
    send(socket, "comm_open", {"comm_id": "c", "target_name": "jupyter.widget.control", "data": {}})
    send(socket, "comm_msg", {"comm_id": "c", "data": {"method": "request_states"}})
    while True:
        content = bytes(deserialize_msg_from_ws_v1(socket.recv())[1][3]).decode()
        if found := re.search(r'"(I am [^"]*)"', content):
            return found[1]
