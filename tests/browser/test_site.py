"""The static site, from a plain file server and under a sub-path."""

import base64
import json
import re
import shutil
import sqlite3
import zlib
from contextlib import closing
from datetime import date

import pytest
from playwright.sync_api import expect

import tutor
from tests import static_site
from tests.browser.driving import PHONE, button, downloaded, fits, idle, press, scores, visit
from tests.browser.learner import Learner
from tests.browser.test_apps import by_mouse, play_out
from tests.browser.test_table import follow_the_rulebooks_match
from tests.serving import ROOT
from tutor import games
from tutor.course import catalog
from tutor.course.puzzles import bank
from tutor.games.pyramid.formats.deck_sheet_files import open_deck

pytestmark = pytest.mark.thorough

SAMPLES = ROOT / "tests" / "samples"
OFFLINE_READY = "navigator.serviceWorker.ready.then(() => true)"


def lessons(game):
    return catalog.built_in(games.described(game).teaching()).chapters[0].lessons


def take(page, lesson):
    expect(page.get_by_role("heading", name=lesson.title)).to_be_visible()
    for step in lesson.steps:
        Learner(page).take(step)
    expect(page.locator("[data-milestone]")).to_be_visible()


def turn_to(page, app):
    page.locator("header.bar nav").get_by_role("link", name=app, exact=True).click()
    expect(page.locator("header.bar [aria-current]")).to_have_text(app)
    idle(page)


def test_a_lesson_then_every_app_on_one_python_and_then_with_no_network(site, new_page, axe):
    page, (first, second, *_) = new_page(), lessons("prometheus")
    workers = []
    page.on("worker", workers.append)
    page.goto(site.url)
    axe(page)
    page.get_by_role("link", name="Start learning").first.click()
    take(page, first)
    axe(page)
    page.get_by_role("link", name="Olympus Tutor: home").click()
    expect(page.get_by_role("link", name=re.compile("Your lessons"))).to_be_visible()
    links = page.locator("main a").evaluate_all("(all) => all.map((link) => link.href)")
    for link in dict.fromkeys(
        href for href in links if "chapter" not in href and "?at=" not in href
    ):
        page.locator(f'main a[href="{link}"]').first.dispatch_event("click")
        page.locator(".olympus main, .paper").wait_for()
        page.go_back()
        page.locator(".recent").wait_for()
    assert len(workers) == 1

    page.evaluate(OFFLINE_READY)
    site.stop()
    context = page.context
    page.close()
    (page := context.new_page()).goto(site.url)
    page.get_by_role("link", name="Start learning").first.click()
    expect(page.get_by_role("heading", name=second.title)).to_be_visible()
    assert not context.new_cdp_session(page).send("Page.getAppManifest")["errors"]


def test_a_game_with_the_computer_is_reviewed(site, new_page):
    page = visit(new_page(), site.address("prometheus/play"))
    press(page, "New game")
    press(page, "With friends")
    page.get_by_label("A is").select_option("easy")
    page.get_by_text("Change the rules").click()
    page.get_by_label("The table").fill("7 by 7")
    press(page, "Deal")
    play_out(page, by_mouse)
    match = tutor.load(downloaded(page, "Download"))
    assert match.over and scores(page) == list(match.scores.values())
    press(page, "Review the game")
    expect(page.locator("[data-voice]")).to_have_text("The review is ready.")


def test_the_table(site, new_page, axe):
    follow_the_rulebooks_match(new_page, site.address("prometheus/table"), axe)


@pytest.mark.parametrize("can_suspend", [True, False])
def test_a_click_is_answered_during_a_long_think(site, new_page, can_suspend):
    if not can_suspend:
        before_the_worker(site, b"delete WebAssembly.Suspending;\n")
    page = new_page(allow=["ERR_FILE_NOT_FOUND"], service_workers="block")
    page.goto(site.address("pyramid/balance"))
    page.get_by_label("Games to simulate").select_option("5000")
    button(page, "Simulate").click()
    # Only a job that can wait tells its progress. One that cannot keeps the page's question open.
    page.locator("progress[value]" if can_suspend else "[data-waiting] progress").wait_for()
    if not can_suspend:
        page.wait_for_function("thinking !== null")
    button(page, "Stop").click()
    expect(page.get_by_label("The report")).to_contain_text("simulated")
    expect(page.get_by_label("The report")).not_to_contain_text("5,000 simulated")


def test_two_tabs_both_keep_their_work(site, new_page):
    one = new_page()
    other = one.context.new_page()
    one.goto(site.address("prometheus/chapter-1-start"))
    other.goto(site.address("pyramid/chapter-1-start"))
    for page in (one, other):
        Learner(page).settle()
    take(one, lessons("prometheus")[0])
    take(other, lessons("pyramid")[0])
    other.close()
    one.reload()
    one.get_by_role("link", name="Olympus Tutor: home").click()
    expect(one.get_by_role("link", name=re.compile("Your lessons"))).to_have_count(2)


def test_words_come_first_in_the_browsers_language_and_a_switch_keeps_the_place(
    site, new_page, axe
):
    page, held = new_page(viewport=PHONE, locale="es-MX", service_workers="block"), []
    page.context.route("**/tutor.bin", lambda route: held.append(route))
    with page.context.expect_event("request", lambda request: request.url.endswith("tutor.bin")):
        page.goto(site.address("pyramid/replay", event=3))
    expect(page.get_by_text("Preparándolo todo…")).to_be_visible()
    assert page.locator("main img").evaluate("(image) => image.naturalWidth") and fits(page)
    axe(page)
    held[0].continue_()
    press(page, "Menú")
    button(page, "Português").click()
    expect(page.locator(".olympus")).to_have_attribute("lang", "pt")
    assert "event=3" in page.url and page.locator("html").get_attribute("lang") == "pt"


def test_a_deck_is_saved_as_a_workbook_and_one_is_refused_in_words(site, new_page, tmp_path):
    page = new_page()
    page.goto(site.address("decks"))
    button(page, "Export").click()
    book = shutil.copy(downloaded(page, ".xlsx"), tmp_path / "deck.xlsx")
    assert open_deck(book)["kraken"].name == "Kraken"
    page.get_by_label("Import", exact=True).set_input_files(book)
    expect(page.get_by_text("Save it as CSV")).to_be_visible()


def test_a_browser_that_refuses_storage_says_so_and_works(site, new_page, axe):
    refuse = b"indexedDB.open = () => { throw new DOMException('No.', 'SecurityError'); };\n"
    before_the_worker(site, refuse)
    page = new_page(service_workers="block")
    page.goto(site.address("prometheus/chapter-1-start"))
    expect(page.get_by_text("This browser will not keep your work")).to_be_visible()
    axe(page)
    page.locator("#site-unsaved button").click()
    take(page, lessons("prometheus")[0])
    expect(page.locator("#site-unsaved")).to_be_hidden()


def test_a_download_that_fails_can_be_tried_again(site, new_page):
    (pack,) = site.folder.glob("assets/*/libraries.bin")
    away = pack.rename(pack.with_suffix(".away"))
    page = new_page(allow=["404"])
    page.goto(site.address("prometheus/rules"))
    expect(page.get_by_role("heading", name="The tutor could not start")).to_be_visible()
    away.rename(pack)
    button(page, "Try again").click()
    idle(page)


IPAD = """Object.defineProperties(Navigator.prototype, {
  platform: { get: () => "MacIntel" }, maxTouchPoints: { get: () => 5 } });"""
# As on iOS 18, any use of WebAssembly's garbage collection stops Python for good.
NO_GC = b"""
WebAssembly.compile = () => { throw new Error("Garbage collection was used."); };
WebAssembly.Instance = new Proxy(WebAssembly.Instance, { construct(kind, values) {
  const made = new kind(...values);
  if (made.exports.trampoline_call) throw new Error("Garbage collection was used.");
  return made;
} });
"""


def before_the_worker(site, code):
    (script,) = site.folder.glob("assets/*/unpack.js")
    script.write_bytes(code + script.read_bytes())


def test_an_ipad_starts_without_webassemblys_garbage_collection(site, new_page):
    before_the_worker(site, NO_GC)
    page = new_page(service_workers="block")
    page.add_init_script(IPAD)
    page.goto(site.address("prometheus/chapter-1-start"))
    take(page, lessons("prometheus")[0])


def test_a_start_that_fails_offers_the_rules_and_then_takes_the_safer_way(site, new_page, axe):
    before_the_worker(site, NO_GC)
    page = new_page(service_workers="block", allow=["Garbage collection"], viewport=PHONE)
    page.goto(site.address("pyramid/replay"))
    notice = page.get_by_role("alertdialog")
    expect(notice).to_contain_text("This browser could not run it")
    axe(page)
    notice.get_by_role("link", name="Prometheus").click()
    expect(page.get_by_role("heading", name="Prometheus: the rules")).to_be_visible()
    assert not page.workers
    page.go_back()
    idle(page)


@pytest.mark.parametrize("is_granted", [True, False])
def test_progress_that_is_at_risk_is_offered_as_a_file(site, new_page, is_granted):
    page = new_page(service_workers="block")
    answer = f"async () => {{ window.asked = true; return {str(is_granted).lower()}; }}"
    page.add_init_script(f"if (navigator.storage) navigator.storage.persist = {answer}")
    page.goto(site.address("prometheus/chapter-1-start"))
    take(page, lessons("prometheus")[0])
    page.wait_for_function("window.asked")
    expect(button(page, "Save my progress")).to_be_visible(visible=not is_granted)
    if not is_granted:
        saved = json.loads(downloaded(page, "Save my progress").read_bytes())
        assert b"lesson:stolen-fire" in zlib.decompress(base64.b64decode(saved["work"]))
        expect(button(page, "Save my progress")).to_be_hidden()


def test_opened_from_a_folder_it_says_what_it_needs(built_site, new_page):
    page = new_page(allow=["manifest"])
    page.goto((built_site / "index.html").as_uri())
    expect(page.get_by_text("Put the folder on a web server")).to_be_visible()


def test_a_site_that_is_half_copied_is_not_run(site, new_page):
    spanish = site.folder / "decks.es.html"
    spanish.write_bytes(spanish.read_bytes().replace(b'"version": "', b'"version": "other'))
    page = new_page(locale="es")
    page.goto(site.address("decks"), wait_until="commit")
    expect(page.locator("#site-stopped")).to_be_visible()
    assert not any(path.endswith(".bin") for path in site.asked)


def test_an_older_database_is_kept_through_an_update_that_is_taken_only_whole(
    site, new_page, tmp_path
):
    released = shutil.copy(SAMPLES / "database-1.sqlite3", tmp_path / "released")
    with closing(sqlite3.connect(released)) as database:
        database.execute("PRAGMA journal_mode = DELETE")
        (name,) = database.execute(
            "SELECT name FROM people WHERE kind = 'profile' ORDER BY chosen DESC, created"
        ).fetchone()
    page = new_page(allow=["404"])
    page.goto(f"{site.url}licences.txt")
    page.evaluate(
        """([name, bytes]) => new Promise((done) => {
          const opening = indexedDB.open(name, 1);
          opening.onupgradeneeded = () => {
            const shelf = opening.result.createObjectStore("store");
            shelf.put(new Uint8Array(bytes), "file");
            shelf.put("any", "revision");
          };
          opening.onsuccess = () => done(opening.result.close());
        })""",
        [f"olympus-tutor /{static_site.PATH}", list(released.read_bytes())],
    )
    page.goto(site.address("prometheus/course"))
    expect(button(page, re.compile(name))).to_be_visible()
    page.evaluate(OFFLINE_READY)

    (own := tmp_path / "lessons").mkdir()
    shutil.copy(SAMPLES / "lesson-1.toml", own)
    static_site.build(site.folder, "--lessons", own)
    (pack,) = site.folder.glob("assets/*/tutor.bin")
    away = pack.rename(pack.with_suffix(".away"))
    update = """async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((done) => installing.addEventListener("statechange", () =>
        ["activated", "redundant"].includes(installing.state) && done()));
      return installing.state;
    }"""
    assert page.evaluate(update) == "redundant"
    turn_to(page, "Rules")
    away.rename(pack)
    assert page.evaluate(update) == "activated"
    turn_to(page, "Learn")
    expect(page.get_by_text("From your teacher")).to_be_visible()
    expect(button(page, re.compile(name))).to_be_visible()


def test_a_puzzle_is_solved(site, new_page):
    page = new_page()
    page.goto(site.url)
    page.get_by_role("link", name="Puzzles").last.click()
    learner = Learner(page)
    learner.press(learner.button("Puzzle of the day"))
    exercise = bank.of_the_day(games.described("pyramid").teaching(), date.today())
    learner.answer(exercise, exercise.solutions[0])
    learner.is_right()
