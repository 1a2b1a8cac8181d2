"""Someone taking the course in a browser, by mouse, by touch or by keyboard alone."""

from playwright.sync_api import expect

from tests.browser.driving import button
from tutor.course.exercise import Exercise
from tutor.course.lesson import Guided, Show
from tutor.course.tasks import Amount, MakeMoves, Number, Pick, PickAll


class Learner:
    def __init__(self, page, by="mouse"):
        self.page, self.by = page, by

    def settle(self):
        self.page.wait_for_selector(".olympus:not([data-waiting], [data-settling]) main")
        if self.page.locator(".lesson .stage-board:visible").count():
            self.page.wait_for_selector(".olympus:not([data-waiting]) [data-painted] canvas")

    def button(self, name):
        return button(self.page, name)

    def press(self, target):
        self.settle()
        if self.by == "keyboard":
            self._reach(target)
            self.page.keyboard.press("Enter")
        else:
            (target.tap if self.by == "touch" else target.click)()
        self.settle()

    def region(self, name):
        self.press(self.page.locator(f'[data-region="{name}"]'))

    def is_asked(self, prompt):
        expect(self.page.locator(".lesson-prompt")).to_have_text(prompt)

    def is_right(self):
        expect(self.page.locator('[data-verdict="right"]')).to_be_visible()

    def enter(self, number):
        field = self.page.get_by_role("spinbutton")
        if self.by == "keyboard":
            self._reach(field)
            self.page.keyboard.type(number)
        else:
            field.fill(number)

    def answer(self, exercise, text):
        self.settle()
        self.is_asked(exercise.prompt)
        task, value = exercise.task, exercise.read(text)
        match task:
            case Number():
                self.enter(text)
                self.press(self.button("Check"))
            case Amount():
                self.page.locator('input[name="number"]').fill(text)
                self.press(self.button("Check"))
            case Pick() if value in task.buttons:
                self.press(self.button(task.buttons[value]))
            case Pick():
                self.region(value)
            case PickAll():
                for name in sorted(value):
                    self.region(name)
                self.press(self.button("Check" if value else "None of them"))
            case MakeMoves():
                kit, line = exercise.kit, exercise.timeline
                for move in value:
                    view = kit.game.view(line.state, exercise.viewer)
                    for name in (clicks := kit.gestures.clicks(view, task.player, move)):
                        self.region(name)
                    if not clicks:
                        self.press(self.button(kit.narrator.label(view, task.player, move)))
                    line = line.play(task.player, move)

    def take(self, step):
        """Do one step well, and go on."""
        if isinstance(step, Exercise):
            self.answer(step, step.solutions[0])
            self.is_right()
        elif isinstance(step, Guided):
            self.play_out()
        elif isinstance(step, Show):
            for told in range(len(step.stops)):
                self.press(self.button("Next" if told else "Watch"))
        self.press(self.button("Continue"))

    def play_out(self):
        """Any legal moves, to the end of a guided game."""
        self.settle()
        choices = self.page.locator(".region.target, .mover button")
        keep, take_back = (
            self.page.locator(f'[data-key="{key}"]') for key in ("keep", "take-back")
        )
        refused = 0
        while not self.page.locator("[data-ending]").count():
            if keep.count():
                self.press(keep)
            elif take_back.count():
                self.press(take_back)
                refused += 1
            elif choices.count():
                self.press(choices.nth(refused % choices.count()))
            else:
                # The game would go on by itself. These keys hurry it, whatever it has come to.
                self.page.keyboard.press("End")
                self.settle()
                if self.page.locator('[data-key="onward"]').count():
                    self.page.keyboard.press("ArrowRight")
                    self.settle()

    def _reach(self, target):
        """Tab to it or, on a board with many targets, tab onto the board and use the arrows."""
        where = """to => {
          const from = document.activeElement;
          if (from === to) return null;
          if (!from.dataset.region || !to.dataset.region || to.tabIndex === 0) return "Tab";
          const [a, b] = [from, to].map((e) => e.getBoundingClientRect());
          const dx = b.x + b.width / 2 - a.x - a.width / 2;
          const dy = b.y + b.height / 2 - a.y - a.height / 2;
          if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? "ArrowRight" : "ArrowLeft";
          return dy > 0 ? "ArrowDown" : "ArrowUp";
        }"""
        for _ in range(80):
            key = target.evaluate(where)
            if key is None:
                return
            self.page.keyboard.press(key)
        raise AssertionError(f"The keyboard cannot reach {target}.")
