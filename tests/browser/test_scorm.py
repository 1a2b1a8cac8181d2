"""A SCORM package, unzipped on a file server and hosted by the scorm-again runtime."""

import shutil
import zipfile
from pathlib import Path
from xml.etree import ElementTree

from playwright.sync_api import expect

from tests import static_site
from tests.browser.driving import PHONE, button
from tests.browser.learner import Learner
from tests.classroom.test_at_home import mistake
from tutor.classroom.topics import Topic
from tutor.course.exercise import Exercise
from tutor.site import downloads

RUNTIME = (
    "scorm-again@3.4.3",
    "Zbe+7ArMUbT1lVnqYxsbGRfI9JD9JVqEPzZLQdk0nfNmcDYJ404rMO9nbkQ0Hzwux5uACF9zKsvc29Q/ZzMOdg==",
)
TOPIC = Topic("prometheus", "lesson", "claim-it")


def unzipped(folder):
    """Returns the page that its manifest says to start at."""
    with zipfile.ZipFile(static_site.build(folder / "it.zip", "--scorm", TOPIC.name)) as package:
        package.extractall(folder / "package")
        manifest, names = (
            ElementTree.fromstring(package.read("imsmanifest.xml")),
            package.namelist(),
        )
    assert manifest.findtext(".//{*}schemaversion") == "1.2"
    assert manifest.findtext(".//{*}item/{*}title") == TOPIC.lesson.title
    listed = {it.get("href") for it in manifest.findall(".//{*}file")}
    assert listed == set(names) - {"imsmanifest.xml", "site.json"}
    shutil.copy(downloads.npm_package(*RUNTIME) / "dist" / "scorm12.js", folder / "package")
    shutil.copy(Path(__file__).with_name("platform.html"), folder / "package")
    return manifest.find(".//{*}resource").get("href")


def test_a_platform_resumes_the_lesson_and_records_its_mark(tmp_path, new_page, axe):
    start, steps = unzipped(tmp_path), TOPIC.lesson.steps
    asked = len(TOPIC.lesson.exercises)
    first = next(n for n, step in enumerate(steps) if isinstance(step, Exercise))

    def launch(page, cmi):
        page.goto(host.address("platform"))
        page.evaluate("([start, cmi]) => launch(start, cmi)", [start, cmi])
        frame = page.locator("iframe").element_handle().content_frame()
        frame.locator(".olympus main").wait_for()
        return frame

    def leave(page):
        page.evaluate("document.querySelector('iframe').remove()")
        page.wait_for_function("API.isTerminated()")
        assert page.evaluate("API.LMSGetLastError()") == "0"
        return page.evaluate("committed")

    def stored(cmi):
        core = {name: cmi["core"][name] for name in ("lesson_status", "score")}
        return {"suspend_data": cmi["suspend_data"], "core": core | {"entry": "resume"}}

    with static_site.FileHost(tmp_path / "package", tmp_path / "www") as host:
        computer = new_page()
        ada = Learner(launch(computer, {"core": {"student_id": "ada"}}))
        for step in steps[:first]:
            ada.take(step)
        ada.answer(steps[first], mistake(steps[first]))
        expect(button(ada.page, "Open in the lab")).to_have_count(0)
        expect(ada.page.get_by_text("is not saving")).to_be_hidden()
        half = leave(computer)
        assert (half["core"]["lesson_status"], half["core"]["exit"]) == ("incomplete", "suspend")

        # The next pupil at that computer starts afresh, and is told when the platform fails.
        bo = Learner(launch(computer, {"core": {"student_id": "bo"}}))
        expect(bo.page.locator('.track [aria-current="step"]')).to_have_text("1")
        expect(bo.page.locator(".track .wrong")).to_have_count(0)
        computer.evaluate("() => { API.LMSCommit = () => 'false'; }")
        bo.take(steps[0])
        expect(bo.page.get_by_text("is not saving")).to_be_visible()

        phone = new_page(viewport=PHONE)
        ada = Learner(launch(phone, stored(half)))
        expect(ada.page.locator('[data-verdict="wrong"]')).to_be_visible()
        ada.press(ada.button("Try again"))
        for step in steps[first:]:
            ada.take(step)
        expect(
            ada.page.get_by_text(f"{asked - 1} of {asked} right first time.").first
        ).to_be_visible()
        axe(ada.page)
        ada.press(ada.button("Menu"))
        ada.button("Español").click()
        expect(ada.page.get_by_text("Ya puedes cerrar esta lección.").first).to_be_visible()
        core = leave(phone)["core"]
        assert core["lesson_status"] == "completed"
        assert core["score"] == {"min": "0", "max": "100", "raw": str(round(100 - 100 / asked))}
