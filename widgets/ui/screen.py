"""The one widget that shows a tree of parts, and sends the browser only what changed."""

import inspect
import logging
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from anywidget import AnyWidget
from markupsafe import escape
from traitlets import Dict

from tutor import files, language
from tutor.errors import BadInput
from tutor.language import phrase
from widgets.ui.boxes import show_boards_in_boxes
from widgets.ui.part import Part, Still, Upload
from widgets.ui.rendering import ROOT, Offer, Rendering, render
from widgets.ui.script_words import script_words

_LOG = logging.getLogger(__name__)
_SHEETS = ("ui/*.css", "board/**/*.css", "shared/**/*.css", "apps/**/*.css")
_SORRY = phrase("Something went wrong in the tutor. Try again, or reload the page.")


def _read(*patterns: str) -> str:
    paths = dict.fromkeys(path for pattern in patterns for path in sorted(ROOT.glob(pattern)))
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


class Screen(AnyWidget):
    # anywidget takes one module, so the scripts are joined; they share one scope.
    _esm = _read("ui/vendor/*.js", "ui/scripts/*.js")
    # Nesting keeps every folder's style sheet from touching JupyterLab.
    _css = _read("ui/root/*.css") + ".olympus {\n" + _read(*_SHEETS) + "}\n"

    _about = Dict().tag(sync=True)

    def __init__(self, root: Part, **traits: object) -> None:
        self.root = root
        self.shown: dict[str, Rendering] = {}
        self._lock = threading.RLock()
        self._depth = 0
        self._is_accepted = False
        """Whether the last call was made, and raised nothing."""
        self._effects: list[dict[str, object]] = []
        self._buffers: list[bytes] = []
        about = {"isPage": root.is_page, "language": language.current(), "words": script_words()}
        super().__init__(_about=about, **traits)
        root.screen = self
        self.on_msg(self._receive)
        show_boards_in_boxes()

    def close(self) -> None:
        """Stops the parts' threads, and frees their canvases."""
        # Python also calls this on a widget whose making failed.
        if vars(self).get("shown"):
            with self._lock:
                self._keep({})
        if self.comm is not None:
            self.layout.close()
        super().close()

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"

    def still(self) -> Still | None:
        """How it looks where no kernel runs. A page is of no use there, so has no picture."""
        if self.root.is_page:
            return None
        with self._lock:
            self._patch(self._render())
            return next(filter(None, (shown.part.still() for shown in self.shown.values())), None)

    def _repr_mimebundle_(self, **options: Any) -> Any:
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        if still := self.still():
            data |= {"image/svg+xml": still.svg, "text/plain": still.text}
        return data, metadata

    @contextmanager
    def changing(self) -> Iterator[None]:
        with self._lock:
            self._depth += 1
            try:
                yield
            finally:
                self._depth -= 1
            if self.shown and not self._depth:
                self._patch(self._render())

    def effect(self, effect: dict[str, object], data: bytes | None) -> None:
        with self._lock:
            if data is not None:
                effect["buffer"] = len(self._buffers)
                self._buffers.append(data)
            self._effects.append(effect)

    def _receive(self, _widget: object, message: Any, buffers: list[memoryview]) -> None:
        with self._lock:
            self._depth += 1
            changed: dict[str, str] = {}
            stores = self.root.stores()
            self._is_accepted = False
            try:
                if message.get("hello"):
                    self._render()
                    changed = {name: shown.html for name, shown in self.shown.items()}
                else:
                    changed = self._act(message, buffers)
            except BadInput as fault:
                self.effect({"kind": "notify", "text": str(fault)}, None)
            except Exception:
                _LOG.exception("An app failed")
                self.effect({"kind": "fail", "text": str(_SORRY)}, None)
            finally:
                self._depth -= 1
            is_stored = self.root.stores() != stores
            self._patch(changed, message if isinstance(message, dict) else {}, is_stored)

    def _act(self, message: Any, buffers: list[memoryview]) -> dict[str, str]:
        shown = self.shown.get(str(message.get("part")))
        offer = shown and shown.offers.get(str(message.get("do")))
        if not shown or not offer or message.get("about", offer.about) != offer.about:
            return {}  # A late click on something that has since gone, or a forged one.
        part, had_problem = shown.part, shown.part.problem
        part.problem = ""
        try:
            outcome = self._call(offer, message, buffers)
            self._is_accepted = True
            if outcome is False:
                part.problem = had_problem
                return {}
        except BadInput as fault:
            part.problem = str(fault)
        changed = self._render()
        if part.problem and not any(
            escape(part.problem) in one.html for one in self.shown.values()
        ):
            self.effect({"kind": "notify", "text": part.problem}, None)
        return changed

    def _call(self, offer: Offer, message: Any, buffers: list[memoryview]) -> object:
        """Makes a call once or, where presses of a key have queued up, once for each."""
        entered = _entered(offer, message, buffers)
        for _press in range(min(message.get("times", 1), offer.most_times) - 1):
            offer.method(*offer.arguments, **entered)
            # Only the last step is seen, so only the last is spoken.
            self._effects = [effect for effect in self._effects if effect["kind"] != "announce"]
        return offer.method(*offer.arguments, **entered)

    def _render(self) -> dict[str, str]:
        """Render the tree, and return the HTML of each part that differs from last time."""
        before, waiting = self.shown, [self.root]
        now: dict[str, Rendering] = {}
        self._depth += 1
        try:
            while waiting:
                part = waiting.pop()
                part.screen = self
                if part.unsent:
                    part.remember()
                part.prepare()
                memo, old = part.memo(), before.get(part.id)
                fresh = old is None or memo is None or memo != old.memo
                now[part.id] = render(part, memo) if fresh else before[part.id]
                waiting += now[part.id].children
        finally:
            self._depth -= 1
        self._keep(now)
        return {
            name: shown.html
            for name, shown in now.items()
            if name not in before or shown.html != before[name].html
        }

    def _keep(self, now: dict[str, Rendering]) -> None:
        before, self.shown = self.shown, now
        for name in before.keys() - now.keys():
            before[name].part.leave()
            before[name].part.screen = None

    def _patch(
        self,
        parts: dict[str, str],
        message: Mapping[str, object] | None = None,
        is_stored: bool = False,
    ) -> None:
        """Sends the browser the changed parts and the effects.

        A call that is made while idle is not waited for, so it gets no answer of its own.
        """
        answers = message.get("view") if message and not message.get("idle") else None
        if parts or self._effects or answers:
            patch = {"root": self.root.id, "parts": parts, "effects": self._effects}
            buffers = self._buffers
            self._effects, self._buffers = [], []
            outcome = {"answers": answers, "isStored": is_stored, "isAccepted": self._is_accepted}
            self.send(patch | outcome, buffers)


def _entered(offer: Offer, message: Any, buffers: list[memoryview]) -> dict[str, object]:
    """What the user entered, forced into the types that the method expects."""
    wanted = list(inspect.signature(offer.method).parameters)[len(offer.arguments) :]
    entered: dict[str, object] = {}
    if "value" in wanted:
        entered["value"] = _text(message.get("value", ""))
    if "form" in wanted:
        fields = message.get("form")
        entered["form"] = (
            {_text(name): _text(value) for name, value in fields.items()}
            if isinstance(fields, dict)
            else {}
        )
    if "upload" in wanted:
        name = _text(message.get("value", ""))[:200]
        try:
            entered["upload"] = Upload(
                name, files.check_size(bytes(buffers[0] if buffers else b""))
            )
        except BadInput as fault:
            raise fault.within(name) from None
    return entered


def _text(value: object) -> str:
    return files.check_size(str(value).encode(errors="replace")).decode()
