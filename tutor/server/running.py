"""Finds the tutor if it is running already, so that a second start can open it."""

import json
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException

import psutil

from tutor.server.access import Site
from tutor.server.gate.computer import ABOUT
from tutor.server.gate.laptop import data_tag
from tutor.store.database import shared
from tutor.store.errors import StoreError
from tutor.store.people import persons, sign_ins

_PATIENCE = 10


def address_if_running(site: Site) -> str | None:
    """An address that signs the teacher in, if this user's tutor has the port and the same data."""
    if not (_is_held_by_this_user(site.port) and _data_tag_at(site) == data_tag()):
        return None
    try:
        ticket = sign_ins.new_ticket(shared(), persons.teacher(shared()).id)
    except StoreError:
        return f"{site.local_url}backups"
    return f"{site.local_url}join?code={ticket}"


def _is_held_by_this_user(port: int) -> bool:
    """Whether one of this user's own programs listens on the port.

    Another account's program could answer as the tutor does, and must be given no code.
    """
    me = psutil.Process().username()
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            sockets = process.net_connections("tcp4") if process.username() == me else []
            if any(one.status == psutil.CONN_LISTEN and one.laddr.port == port for one in sockets):
                return True
    return False


def _data_tag_at(site: Site) -> object:
    with (
        suppress(OSError, HTTPException, ValueError, TypeError, KeyError),
        closing(HTTPConnection("127.0.0.1", site.port, timeout=_PATIENCE)) as connection,
    ):
        connection.request("GET", site.base_url + ABOUT)
        return json.loads(connection.getresponse().read(1000))["data"]
    return None
