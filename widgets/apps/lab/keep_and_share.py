"""The dialog that keeps and shares a study: its file, a link, pictures and older studies."""

import json
import re
from collections.abc import Callable

from tutor.engine.events import Onlooker
from tutor.lab import study_file
from tutor.pictures.scene import Scene
from widgets.apps.lab.explorer import Explorer
from widgets.shared.autosave import Autosave
from widgets.shared.lab_link import lab_address
from widgets.ui.part import Part


class KeepAndShare(Part):
    def __init__(
        self, explorer: Explorer, autosave: Autosave, on_resume: Callable[[str], object]
    ) -> None:
        self.explorer, self.autosave, self.on_resume = explorer, autosave, on_resume
        stepper = explorer.stepper
        visit = explorer.visit
        self.link = visit.to_share(
            lab_address(visit, explorer.kit, stepper.timeline, stepper.index)
        )
        self.older = [found for found in autosave.listing() if found.name != autosave.name]

    def retitle(self, value: str) -> None:
        self.explorer.retitle(value)

    def save_study(self) -> None:
        data = study_file.write(self.explorer.kit, self.explorer.study)
        self.download(f"{self._stem}.study.json", json.dumps(data, ensure_ascii=False) + "\n")

    def save_record(self) -> None:
        data = self.explorer.kit.records.write(self.explorer.stepper.timeline)
        self.download(f"{self._stem}.json", json.dumps(data, ensure_ascii=False) + "\n")

    def save_picture(self, kind: str) -> None:
        stepper = self.explorer.stepper
        viewer = Onlooker.OPEN_HANDS if self.explorer.open_hands else Onlooker.PUBLIC
        event, view = stepper.timeline.seen(stepper.index, viewer)
        svg = self.explorer.kit.svg(view, Scene(960, 620, event))
        self.download(f"{self._stem}.{kind}", svg, as_png=kind == "png")

    def resume(self, name: str) -> None:
        self.on_resume(name)

    def forget(self, name: str) -> None:
        self.autosave.delete(name)
        self.older = [found for found in self.older if found.name != name]

    @property
    def _stem(self) -> str:
        return re.sub(r"\W+", "-", self.explorer.study.title).strip("-") or self.explorer.kit.name
