"""The gate on one computer alone, over TLS, and behind a proxy."""

import pytest

from tests.server.gate.certificates import self_signed
from tests.server.gate.devices import Device


@pytest.fixture(scope="module")
def server(start):
    return start()


def test_without_lan_a_plain_visit_works(server):
    assert Device(server.url).sees("teacher") == "I am Learner, teaching True, at "


@pytest.mark.parametrize("headers", [{"Host": "other.invalid"}, {"X-Forwarded-For": "127.0.0.2"}])
def test_a_visit_by_another_name_or_through_a_tunnel_is_not_the_owners(server, headers):
    reply = Device(server.url, headers=headers).get("", allow_redirects=False)
    assert reply.status_code == 403 or reply.headers["Location"] == "/join"


def test_tls_under_a_prefix(start, tmp_path):
    pem = self_signed(tmp_path)
    server = start(behind_proxy=True, base_url="/maths/", certificate=str(pem))
    url = f"https://127.0.0.1:{server.port}/maths/"
    device = Device(url, certificate=pem)
    assert device.get("").url == f"{url}join"
    assert device.get(server.entrance).url == url
    assert device.sees("teacher") == f"I am Learner, teaching True, at {url}join"
    assert {cookie.path for cookie in device.http.cookies if cookie.secure} == {"/maths/"}
