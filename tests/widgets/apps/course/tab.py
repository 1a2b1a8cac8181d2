"""The course's page without a browser: only what the page offers is ever called."""

from html import unescape
from pathlib import Path
from random import Random

import pytest

from tests.benchmarks.checkup import meant
from tests.widgets.screens import Viewer, arriving
from tutor import games
from tutor.course.tasks import Number, Pick, PickAll
from tutor.store.people import attempts
from widgets.apps.course.course_page import CoursePage
from widgets.shared import person

SAMPLES = Path(__file__).parents[3] / "samples"


TEACHING = games.described("prometheus").teaching()


each_game = pytest.mark.parametrize("game", games.NAMES)


class Tab(Viewer):
    @property
    def card(self):
        return getattr(self.root, "card_view", self.root).card

    @property
    def html(self):
        return unescape(super().html)

    @property
    def offers(self):
        return {name for shown in self.screen.shown.values() for name in shown.offers}

    def do(self, call, **entered):
        super().do(call, **entered)
        assert all(effect["kind"] != "fail" for effect in self.sent[-1]["effects"])

    def choose(self, label):
        self.do(f"choose:{[choice.label for choice in self.card.choices].index(label)}")

    def answer(self, text=None):
        exercise = self.card.exercise
        task, text = exercise.task, text or exercise.solutions[0]
        with self.root.changing():
            if isinstance(task, Number):
                self.do("check:", form={"number": text})
            elif isinstance(task, Pick | PickAll):
                for region in exercise.regions(text):
                    self.card.click(region)
                if isinstance(task, PickAll):
                    self.do("check:", form={})
                elif text in task.buttons:
                    self.do(f"answer:{text}")
            else:
                self.card.answer(text)

    def hold(self, misreading):
        self.answer(meant(self.card.exercise, [misreading], Random(0)))


def saved():
    me = person.at(arriving())
    return attempts.of_person(me.store, me.person.id)


def opened(game, at, monkeypatch):
    monkeypatch.setenv("QUERY_STRING", f"at={at}")
    return Tab(CoursePage(arriving(), game))


def play_out(tab, moves=1000):
    guide, refused = tab.card, 0
    for _ in range(moves):
        if guide.is_over:
            break
        with guide.changing():
            if guide.stop:
                refused += not guide.stop.may_keep
                tab.do("keep_move:" if guide.stop.may_keep else "take_back:")
            elif guide.is_mine:
                legal = guide.kit.game.moves(guide.stepper.view, guide.step.seat)
                guide.stepper.mover.choose(refused % len(legal))
            else:
                tab.do("finish:" if "finish:" in tab.offers else "advance:")
