"""Voila, with our own pages, gate and kernels in place of its stock ones."""

import asyncio
import logging
import re
import signal
import ssl
import sys
import tempfile
import threading
import webbrowser
from contextlib import suppress
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.web import Application
from traitlets.config import Config

from tutor.errors import BadInput
from tutor.language import _, current
from tutor.server import voila_parts
from tutor.server.access import Gate, Route, Site
from tutor.server.gate import addresses
from tutor.server.kernels.kernel import QuietManager
from tutor.server.kernels.pool import Kernels
from tutor.server.listener import Listener
from tutor.server.pages import printing
from tutor.server.pages.assets import Assets
from tutor.server.pages.attachments import Attachment
from tutor.server.pages.handlers import Missing
from tutor.server.pages.home import Cover, Home, Template
from tutor.server.pages.notebooks import TEMPLATE, read_pages
from tutor.server.pages.relay import Relay
from tutor.server.pages.render import Alive, Render, Shutdown

_ROUTES: list[Route] = [
    ("", Home),
    (re.escape(TEMPLATE), Template),
    (r"covers/(\w+)\.svg", Cover),
    (r"assets/\w+/([\w.-]+)", Assets),
    (r"voila/render/lessons/(.+(?<!(?i:\.ipynb)))", Attachment),
    (r"voila/render/(.+)", Render),
    (r"voila/api/shutdown/([\w-]+)", Shutdown),
    (r"api/kernels/([\w-]+)", Alive),
    (r"api/kernels/([\w-]+)/channels", Relay),
]


def serve(site: Site, gate: Gate, *, browser: bool = False) -> None:
    """Serves until Ctrl-C, or until the process is told to stop."""
    tls = _tls(site)
    listener = Listener(site)
    _allow_many_files()
    logging.basicConfig(level=logging.ERROR, format="%(asctime)s %(message)s")
    with (
        tempfile.TemporaryDirectory(prefix="olympus-") as folder,
        suppress(KeyboardInterrupt),
        # Windows' default loop cannot wait on the kernels' sockets.
        asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner,
    ):
        runner.run(_serve(site, gate, listener, tls, folder, browser))


async def _serve(
    site: Site,
    gate: Gate,
    listener: Listener,
    tls: ssl.SSLContext | None,
    folder: str,
    browser: bool,
) -> None:
    settings = _voila_settings(site, folder)
    kernels = Kernels(settings["kernel_manager"], site)
    routes: list[Any] = [
        *gate.routes(),
        *printing.ROUTES,
        *_ROUTES,
        *voila_parts.front_end_routes(),
    ]
    tending = asyncio.gather(kernels.tend(), gate.tend())
    application = Application(
        [(re.escape(site.base_url) + path, *handler) for path, *handler in routes],
        **settings,
        default_handler_class=Missing,
        site=site,
        language=current(),
        gate=gate,
        kernels=kernels,
        listener=listener,
        stop=tending.cancel,
        pages=read_pages(site.notebooks),
    )
    listener.serve(
        lambda: HTTPServer(
            application,
            xheaders=site.behind_proxy,
            ssl_options=tls,
            max_body_size=2**20,
            idle_connection_timeout=15,
        )
    )
    if sys.platform != "win32":
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            asyncio.get_running_loop().add_signal_handler(number, tending.cancel)
    try:
        _announce(site, gate, browser)
        with suppress(asyncio.CancelledError):
            await tending
    finally:
        listener.close()
        await kernels.close()


def _announce(site: Site, gate: Gate, browser: bool) -> None:
    if site.lan:
        for address in addresses.join_urls(site)[:1]:
            print(_("Pupils join at {address}", address=address))
    printed = site.local_url + gate.entrance()
    print(_("Olympus Tutor is at {address}", address=printed))
    print(_("Press Ctrl-C to stop it."), flush=True)
    if browser:
        # With --lan, the browser uses up the printed code, as the terminal may be projected.
        opened = printed if site.lan else site.local_url + gate.entrance()
        threading.Thread(target=webbrowser.open, args=[opened], daemon=True).start()


def _voila_settings(site: Site, folder: str) -> dict[str, Any]:
    config = Config()
    config.VoilaConfiguration.multi_kernel_manager_class = QuietManager
    config.QuietManager.kernel_manager_class = "tutor.server.kernels.forking.KernelProcess"
    config.KernelProcess.autorestart = False
    # Sockets in a private folder are out of other users' reach, and need no free port.
    if sys.platform != "win32" and len(folder.encode(errors="replace")) < 44:
        config.KernelProcess.transport = "ipc"
    return {
        **voila_parts.settings(config, site.base_url, site.notebooks, folder),
        "xsrf_cookies": True,
        "xsrf_cookie_kwargs": {"path": site.base_url, "samesite": "Lax"},
        "compress_response": True,
        "log_function": lambda handler: None,
        "ws_ping_interval": 20_000,
        "websocket_max_message_size": 2**23,
    }


def _tls(site: Site) -> ssl.SSLContext | None:
    if site.certificate is None:
        return None
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        context.load_cert_chain(site.certificate)
    except OSError:
        cause = _("This should be a PEM file that holds both a certificate and its key.")
        raise BadInput(cause, place=str(site.certificate)) from None
    return context


def _allow_many_files() -> None:
    """Raises the limit on open files.

    A class needs more open sockets than the 256 that macOS allows at first.
    """
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 8192 if hard == resource.RLIM_INFINITY else min(hard, 8192)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
