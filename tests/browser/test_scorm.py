"""A SCORM package, unzipped on a file server and hosted by the scorm-again runtime."""

import shutil
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from tests import static_site
from tests.browser.driving import PHONE, button
from tests.browser.learner import Learner
from tests.classroom.test_at_home import mistake
from tutor.classroom.topics import Topic
from tutor.course.exercise import Exercise
from tutor.site import downloads

pytestmark = pytest.mark.thorough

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
    listed = {entry.get("href") for entry in manifest.findall(".//{*}file")}
    assert listed == set(names) - {"imsmanifest.xml", "site.json"}
    shutil.copy(downloads.npm_package(*RUNTIME) / "dist" / "scorm12.js", folder / "package")
    shutil.copy(Path(__file__).with_name("platform.html"), folder / "package")
    return manifest.find(".//{*}resource").get("href")


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    folder = tmp_path_factory.mktemp("scorm")
    start = unzipped(folder)
    with static_site.FileHost(folder / "package", folder / "www") as serving:
        serving.start = start
        yield serving


def begin(host, page, cmi):
    page.goto(host.address("platform"))
    page.evaluate("([start, cmi]) => launch(start, cmi)", [host.start, cmi])
    return page.locator("iframe").element_handle().content_frame()


def launch(host, page, cmi):
    frame = begin(host, page, cmi)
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


def test_a_pupil_who_leaves_while_it_loads_has_not_completed_it(host, new_page):
    page = new_page()
    page.route("**/wasm.bin", lambda route: None)
    begin(host, page, {}).get_by_text("Getting ready").wait_for()
    assert leave(page)["core"]["lesson_status"] == "incomplete"


def test_the_last_mark_arrives_after_a_drop_in_the_network(host, new_page):
    page = new_page(allow=["ERR_INTERNET_DISCONNECTED"])
    ada = Learner(launch(host, page, {}))
    steps = TOPIC.lesson.steps
    last = steps.index(TOPIC.lesson.exercises[-1])
    for step in steps[:last]:
        ada.take(step)
    page.context.set_offline(True)
    ada.take(steps[last])
    expect(ada.page.get_by_text("The network is down")).to_be_visible()
    assert page.evaluate("committed.core.lesson_status") == "incomplete"
    page.context.set_offline(False)
    expect(ada.page.get_by_text("The network is down")).to_be_hidden()
    core = page.evaluate("committed.core")
    assert (core["lesson_status"], core["score"]["raw"]) == ("completed", "100")


@pytest.mark.parametrize(
    "core", [{"lesson_mode": "browse"}, {"lesson_mode": "review"}, {"credit": "no-credit"}]
)
def test_answers_in_a_preview_or_a_review_do_not_count(host, new_page, core):
    page = new_page()
    ada = Learner(launch(host, page, {"core": core}))
    expect(ada.page.get_by_text("Answers given now do not count")).to_be_visible()
    for step in TOPIC.lesson.steps:
        ada.take(step)
    kept = leave(page)
    assert (kept["core"]["lesson_status"], kept["core"]["score"]["raw"]) == ("browsed", "")
    assert kept["suspend_data"] == ""


def test_a_platform_resumes_the_lesson_and_records_its_mark(host, new_page, axe):
    steps, asked = TOPIC.lesson.steps, len(TOPIC.lesson.exercises)
    first = next(n for n, step in enumerate(steps) if isinstance(step, Exercise))
    computer = new_page()
    ada = Learner(launch(host, computer, {"core": {"student_id": "ada"}}))
    for step in steps[:first]:
        ada.take(step)
    ada.answer(steps[first], mistake(steps[first]))
    expect(button(ada.page, "Open in the lab")).to_have_count(0)
    expect(ada.page.get_by_text("is not saving")).to_be_hidden()
    half = leave(computer)
    assert (half["core"]["lesson_status"], half["core"]["exit"]) == ("incomplete", "suspend")

    # The next pupil at that computer starts afresh, and is told when the platform fails.
    bo = Learner(launch(host, computer, {"core": {"student_id": "bo"}}))
    expect(bo.page.locator('.track [aria-current="step"]')).to_have_text("1")
    expect(bo.page.locator(".track .wrong")).to_have_count(0)
    computer.evaluate("() => { API.LMSCommit = () => 'false'; }")
    bo.take(steps[0])
    expect(bo.page.get_by_text("is not saving")).to_be_visible()

    phone = new_page(viewport=PHONE)
    ada = Learner(launch(host, phone, stored(half)))
    expect(ada.page.locator('[data-verdict="wrong"]')).to_be_visible()
    ada.press(ada.button("Try again"))
    for step in steps[first:]:
        ada.take(step)
    expect(ada.page.get_by_text(f"{asked - 1} of {asked} right first time.").first).to_be_visible()
    axe(ada.page)
    ada.press(ada.button("Menu"))
    ada.button("Español").click()
    expect(ada.page.get_by_text("Ya puedes cerrar esta lección.").first).to_be_visible()
    core = leave(phone)["core"]
    assert core["lesson_status"] == "completed"
    assert core["score"] == {"min": "0", "max": "100", "raw": str(round(100 - 100 / asked))}
