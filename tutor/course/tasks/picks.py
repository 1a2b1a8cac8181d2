"""Answers that are picked: one thing, or all that fit."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from tutor.course.tasks.base import (
    JOIN,
    SPELT_OUT,
    Answer,
    OnPaper,
    Picking,
    Setting,
    StatedTask,
    no_answer,
)
from tutor.language import _, listed, pgettext

NONE = "none"
"""The answer that picks no region."""


@dataclass(frozen=True, kw_only=True)
class Pick(StatedTask[str]):
    """Pick one region or, where the board cannot say it, press one button."""

    regions: Collection[str] = ()
    buttons: Mapping[str, str] = field(default_factory=dict)
    """Each button's key, with its label."""

    @property
    def picking(self) -> Picking:
        return Picking.ONE

    @property
    def targets(self) -> Collection[str]:
        return self.regions

    @property
    def choices(self) -> Sequence[str]:
        return (*self.regions, *self.buttons)

    def read(self, text: str, setting: Setting) -> str:
        if text not in self.choices:
            raise no_answer()
        return text

    def write(self, value: Answer, setting: Setting) -> str:
        return str(value)

    def label(self, answer: str, setting: Setting) -> str:
        return self.buttons.get(answer) or setting.region_names[answer]

    def regions_of(self, answer: str, setting: Setting) -> tuple[str, ...]:
        return (answer,) if answer in self.regions else ()

    def count_answers(self, setting: Setting) -> int:
        return len(self.choices)

    def on_paper(self) -> OnPaper:
        if not self.buttons:
            return OnPaper(_("Circle it in the picture."))
        how = _("Circle it in the picture, or here:") if self.regions else _("Circle one:")
        return OnPaper(how, tuple(self.buttons.values()))

    def usual(self, setting: Setting) -> list[str]:
        return sorted(set(self.choices))[:SPELT_OUT]


@dataclass(frozen=True, kw_only=True)
class PickAll(StatedTask[frozenset[str]]):
    """Pick all the regions that fit, which may be none."""

    regions: Collection[str]

    @property
    def picking(self) -> Picking:
        return Picking.SEVERAL

    @property
    def targets(self) -> Collection[str]:
        return self.regions

    def read(self, text: str, setting: Setting) -> frozenset[str]:
        picked = frozenset(self.regions_of(text, setting))
        if not picked.issubset(self.regions):
            raise no_answer()
        return picked

    def write(self, value: Answer, setting: Setting) -> str:
        picked = [value] if isinstance(value, int | str) else value
        return JOIN.join(sorted(set(map(str, picked)))) or NONE

    def label(self, answer: str, setting: Setting) -> str:
        picked = self.regions_of(answer, setting)
        labels = [label for region, label in setting.region_names.items() if region in picked]
        return listed(labels) if labels else pgettext("nothing was picked", "None")

    def regions_of(self, answer: str, setting: Setting) -> tuple[str, ...]:
        return () if answer == NONE else tuple(answer.split(JOIN))

    def slips(self, right: str, setting: Setting) -> Iterable[Answer]:
        picked = frozenset(self.regions_of(right, setting))
        return [picked - {region} for region in picked]

    def on_paper(self) -> OnPaper:
        return OnPaper(_("Circle all that fit in the picture."), (_("None of them"),))

    def usual(self, setting: Setting) -> list[str]:
        """The regions, each of which has one bit."""
        return sorted(self.regions)

    def pack(self, answer: str, setting: Setting) -> bytes:
        regions = self.usual(setting)
        bits = sum(1 << regions.index(region) for region in self.regions_of(answer, setting))
        return bits.to_bytes((len(regions) + 7) // 8)

    def unpack(self, packed: Iterator[int], setting: Setting) -> str:
        regions = self.usual(setting)
        bits = int.from_bytes([next(packed) for _first in range(0, len(regions), 8)])
        picked = [region for place, region in enumerate(regions) if bits >> place & 1]
        return self.write(picked, setting)
