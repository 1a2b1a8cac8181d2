"""Which language is in use: one for the process, and perhaps another for the request in hand."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache, wraps
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

ENGLISH = "en"
PSEUDO = "en-XA"
"""English made 40% longer and marked, which shows up any text that bypasses the catalogue."""

VARIABLE = "OLYMPUS_TUTOR_LANGUAGE"
"""How the server tells a kernel its visitor's language."""

_everywhere: str | None = None
_here: ContextVar[str | None] = ContextVar("language", default=None)


def current() -> str:
    return _here.get() or _everywhere or os.environ.get(VARIABLE, ENGLISH)


def use(language: str | None) -> None:
    """Speak this language from now on, in every thread. A kernel or command serves one person."""
    global _everywhere
    _everywhere = language


def use_here(language: str) -> None:
    """Speak this language in this task from now on, and in those that it starts."""
    _here.set(language)


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Speak this language in this thread or task alone, as a server does for each request."""
    before = _here.set(language)
    try:
        yield
    finally:
        _here.reset(before)


def cached(most: int | None = None) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """`lru_cache` for a function whose result holds words: each language has its own results."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        def call(language: str, /, *args: P.args, **kwargs: P.kwargs) -> T:
            return function(*args, **kwargs)

        remembered: Callable[..., T] = lru_cache(most)(call)

        @wraps(function)
        def in_language(*args: P.args, **kwargs: P.kwargs) -> T:
            return remembered(current(), *args, **kwargs)

        return in_language

    return decorate
