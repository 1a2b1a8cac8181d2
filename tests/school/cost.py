"""What one pupil costs under a hub: `python -m tests.school.cost [PUPILS]`, on Linux.

Each pupil is a real browser tab on the class page, with an assignment's board open. A figure is
the growth from the first pupil to the last, divided by the pupils added.
"""

import sys
import tempfile
import time
from contextlib import ExitStack, closing, suppress
from datetime import date
from pathlib import Path

import psutil
from playwright.sync_api import sync_playwright

from tests.browser.boards import drawn
from tests.school.servers import Hub, PostgreSQL
from tests.serving import launch_chromium
from tutor.classroom import assignments
from tutor.classroom.topics import Topic
from tutor.store.classroom import classes, members
from tutor.store.database import Store
from tutor.store.people import persons

WATCH = 20
WAYS = {"a server for each user": "hub/user-redirect/", "a shared service": "services/tutor/"}


def total(pid, measure):
    parent, found = psutil.Process(pid), 0
    for process in [parent, *parent.children(recursive=True)]:
        with suppress(psutil.NoSuchProcess):
            found += measure(process)
    return found


def cpu(pid):
    return total(pid, lambda process: sum(process.cpu_times()[:4]))


def reading(hub, postgresql, page):
    """Watches for a while, as the open pages ask for news."""
    commits = "SELECT sum(xact_commit)::float FROM pg_stat_database"
    pids = {"tutor, hub and proxy": hub.process.pid, "PostgreSQL": postgresql.process.pid}
    page.wait_for_timeout(5000)
    before, asked = {name: cpu(pid) for name, pid in pids.items()}, postgresql.ask(commits)
    started = time.monotonic()
    page.wait_for_timeout(WATCH * 1000)
    seconds, found = time.monotonic() - started, {}
    for name, pid in pids.items():
        found[f"{name}, % of a core"] = 100 * (cpu(pid) - before[name]) / seconds
        found[f"{name}, MiB (PSS)"] = total(pid, lambda p: p.memory_full_info().pss) / 2**20
    found["transactions a second"] = (postgresql.ask(commits) - asked) / seconds
    found["connections"] = postgresql.ask("SELECT sum(numbackends)::int FROM pg_stat_database")
    return found


def measure(hub, postgresql, store, browser, way, count):
    room = classes.create(store, persons.hub_user(store, "teacher").id, "Measured")
    topic = Topic("prometheus", "skill", "claim")
    assignments.assign(store, room.id, topic, 8, date.max.isoformat())
    with ExitStack() as tabs:

        def arrive(number):
            name = f"pupil{room.id[:4]}{number}"
            members.join(store, room.id, name, persons.hub_user(store, name).id)
            page = tabs.enter_context(browser.new_context(ignore_https_errors=True)).new_page()
            page.set_default_timeout(120_000)
            hub.sign_in(page, name, f"{hub.url}{way}voila/render/class.ipynb")
            page.get_by_role("button", name="Start").click()
            drawn(page)
            return page

        page = arrive(0)
        one = reading(hub, postgresql, page)
        spent = cpu(hub.process.pid)
        for number in range(1, count):
            arrive(number)
        print(f"  {(cpu(hub.process.pid) - spent) / (count - 1):7.2f}  CPU seconds to arrive")
        for name, value in reading(hub, postgresql, page).items():
            print(f"  {(value - one[name]) / (count - 1):7.2f}  {name} (with one: {one[name]:.0f})")


def main(count=9):
    for title, way in WAYS.items():
        with ExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory())) / "hub"
            folder.mkdir()
            postgresql = stack.enter_context(closing(PostgreSQL()))
            store = stack.enter_context(closing(Store.open(address := postgresql.new_database())))
            stack.callback((hub := Hub(folder, address, ["teacher"])).stop)
            browser = launch_chromium(stack.enter_context(sync_playwright()))
            print(f"For each of {count} pupils, with {title}:", flush=True)
            measure(hub, postgresql, store, browser, way, count)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
