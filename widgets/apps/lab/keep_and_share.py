"""The dialog that keeps and shares a study: its file, a link and pictures."""

import json
import re

from tutor.lab import study_file
from widgets.apps.lab.explorer import Explorer
from widgets.shared.autosave import Autosave
from widgets.shared.lab_link import lab_address
from widgets.ui.part import Part


class KeepAndShare(Part):
    def __init__(self, explorer: Explorer, autosave: Autosave) -> None:
        self.explorer, self.autosave = explorer, autosave
        stepper = explorer.stepper
        visit = explorer.visit
        self.link = visit.to_share(
            lab_address(visit, explorer.kit, stepper.timeline, stepper.index)
        )

    def retitle(self, value: str) -> None:
        self.explorer.retitle(value)

    def save_study(self) -> None:
        data = study_file.write(self.explorer.kit, self.explorer.study)
        self.download(f"{self._stem}.study.json", json.dumps(data, ensure_ascii=False) + "\n")

    def save_record(self) -> None:
        data = self.explorer.kit.records.write(self.explorer.stepper.timeline)
        self.download(f"{self._stem}.json", json.dumps(data, ensure_ascii=False) + "\n")

    def save_picture(self, kind: str) -> None:
        """The picture is the one on the screen, with the same things lit and picked."""
        board = self.explorer.stepper.board
        view, scene = board.drawn.shown or (board.view, board.scene)
        svg = self.explorer.kit.svg(view, scene._replace(moving=False))
        self.download(f"{self._stem}.{kind}", svg, as_png=kind == "png")

    @property
    def _stem(self) -> str:
        return re.sub(r"\W+", "-", self.explorer.study.title).strip("-") or self.explorer.kit.name
