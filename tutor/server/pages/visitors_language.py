"""Each request's language: the address's `lang`, then the saved choice, then the browser's."""

import re
from urllib.parse import urlencode

from tornado.httputil import HTTPServerRequest
from tornado.web import RequestHandler

from tutor.language import first_known

_COOKIE = "olympus-language"
_WISH = re.compile(r"([A-Za-z][\w-]*)\s*(?:;\s*q=(\d(?:\.\d*)?))?")


def choose(handler: RequestHandler) -> str:
    """Picks the request's language.

    One that the address names is saved for the browser's later visits.
    """
    request, settings = handler.request, handler.settings
    named = (value.decode(errors="replace") for value in request.query_arguments.get("lang", ()))
    if asked := first_known(named):
        path = settings["base_url"]
        handler.set_cookie(_COOKIE, asked, path=path, expires_days=365, samesite="Lax")
    wishes = [asked, handler.get_cookie(_COOKIE), *accepted(request.headers.get("Accept-Language"))]
    return first_known(wishes) or str(settings["language"])


def accepted(header: str | None) -> list[str]:
    """The tags of an Accept-Language header, the most wanted first."""
    weights = {tag: float(weight or 1) for tag, weight in _WISH.findall(header or "")}
    return sorted((tag for tag in weights if weights[tag]), key=lambda tag: -weights[tag])


def same_place(request: HTTPServerRequest, language: str) -> str:
    """A link to this page in another language. The join form's place is in what it posted."""
    posted = {key: request.body_arguments.get(key, []) for key in ("code", "next")}
    return "?" + urlencode(posted | request.query_arguments | {"lang": [language]}, doseq=True)
