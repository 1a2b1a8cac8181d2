"""Makes the README's pictures from the running product: `python -m tests.screenshots`."""

import io
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tests.benchmarks.checkup import SLIPS, meant, slipped
from tests.browser.driving import LAPTOP, idle, press, visit
from tests.browser.learner import Learner
from tests.pupil import store_of
from tests.serving import ROOT, Server, launch_chromium
from tutor import games
from tutor.course import catalog, practice
from tutor.store.classroom import classes, members
from tutor.store.people import attempts, persons

TEACHING = games.described("prometheus").teaching()
PICTURES = ROOT / "docs" / "pictures"
FIRST, STEPS, FRAME = 8, 5, 60
SEEK = """(at) => Math.max(0, ...document.getAnimations().map((motion) => {
  motion.pause();
  motion.currentTime = at;
  return motion.effect.getComputedTiming().endTime;
}))"""


def claim(browser, server):
    """A letter claims a trap, and lays its markers. The motion is stopped at each frame."""
    page, frames = browser.new_page(viewport={"width": 1180, "height": 620}), []
    visit(page, server.address("prometheus/replay", chain="4325B<***", players=3, event=FIRST))
    for _ in range(STEPS):
        page.keyboard.press("ArrowRight")
        idle(page)
        length = page.evaluate(SEEK, 0)
        for at in range(0, round(length), FRAME):
            page.evaluate(SEEK, at)
            frames.append((photograph(page), FRAME))
        page.evaluate("document.getAnimations().forEach((motion) => motion.finish())")
        frames.append((photograph(page), 2200))
    pictures, lengths = zip(*frames, strict=True)
    palette = pictures[-1].quantize(128)
    first, *rest = (
        picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture in pictures
    )
    first.save(PICTURES / "claim.gif", save_all=True, append_images=rest, duration=lengths, loop=0)


def photograph(page):
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def lesson(page, server):
    taught = catalog.built_in(TEACHING).lessons["piling-up"]
    exercise, answer = next(
        (exercise, answer)
        for exercise in taught.exercises
        for name in exercise.exposes
        for answer in exercise.beliefs[name]
        if not exercise.judge(answer).in_doubt
    )
    learner = Learner(page)
    page.goto(server.address("prometheus/course", at=f"lesson:{taught.id}"))
    for step in taught.steps[: taught.steps.index(exercise)]:
        learner.take(step)
    learner.answer(exercise, answer)
    expect(page.locator("[data-misreading]")).to_be_visible()


def lab(page, server):
    visit(page, server.address("pyramid/lab"))
    for _ in range(3):
        press(page, "Forward one turn")
    press(page, "Coach")
    expect(page.locator(".coach-choices button").first).to_be_visible()


def dashboard(page, server):
    with closing(store_of(server)) as store:
        room = classes.create(store, persons.teacher(store).id, "A simulated class")
        pupils = members.enrol(store, room.id, [f"Pupil {n:02}" for n in range(1, 25)])
        for number, pupil in enumerate(pupils):
            practise(store, pupil.person_id, Random(number))
    page.goto(server.as_teacher("teacher", **{"class": room.id, "tab": "dashboard"}))
    expect(page.locator(".class-held").first).to_be_visible()


def practise(store, person_id, luck):
    """A simulated pupil, who may hold a misreading, works through the first few skills."""
    held = [misreading.name for misreading in TEACHING.misreadings[:6] if luck.random() < 0.12]
    for skill in list(TEACHING.skills)[: luck.randint(2, 6)]:
        for exercise in practice.series(TEACHING, skill, luck.randint(3, 6), luck.randrange(4)):
            answer = meant(exercise, held, luck)
            verdict = exercise.judge(
                slipped(exercise, answer, luck) if luck.random() < SLIPS else answer
            )
            attempt = attempts.Attempt(
                key=f"practice 0 {exercise.ref} 0",
                game="prometheus",
                exercise=exercise.ref,
                skill=exercise.skill,
                answer=verdict.answer,
                right=verdict.right,
                misreading=next(iter(verdict.misreadings), None),
                context="practice",
                details={"run": 0, "misreadings": list(verdict.misreadings)},
            )
            attempts.record(store, person_id, attempt)


def main():
    with (
        TemporaryDirectory() as folder,
        Server.tutor(Path(folder, "data")) as server,
        sync_playwright() as playwright,
    ):
        browser = launch_chromium(playwright)
        claim(browser, server)
        for scene in (lesson, lab, dashboard):
            page = browser.new_page(viewport=LAPTOP, reduced_motion="reduce")
            scene(page, server)
            page.mouse.move(0, 0)
            photograph(page).save(PICTURES / f"{scene.__name__}.png", optimize=True)


if __name__ == "__main__":
    main()
