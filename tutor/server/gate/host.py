"""Who started the tutor. It is known without the database, which may be the thing to mend."""

import secrets
import time

from tutor.store import names

CODE_LIFETIME = 12 * 3600


class Host:
    """The codes in the addresses that the server prints or opens, and the browsers that used one.

    Both are kept in memory alone, so they end with the server.
    """

    def __init__(self) -> None:
        self._codes: dict[str, float] = {}
        self._tokens: set[str] = set()

    def new_code(self) -> str:
        code = names.TEACHER_CODE.new()
        self._codes[code] = time.time() + CODE_LIFETIME
        return code

    def use_code(self, typed: str) -> bool:
        return self._codes.pop(names.TEACHER_CODE.read(typed), 0) > time.time()

    def new_token(self) -> str:
        token = secrets.token_urlsafe(32)
        self._tokens.add(token)
        return token

    def has_token(self, token: str) -> bool:
        return token in self._tokens

    def end_token(self, token: str) -> None:
        self._tokens.discard(token)
