"""Three rounds with five simulated pupils, and a power cut in the second."""

from contextlib import closing
from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.boards import drawn
from tests.browser.driving import PHONE
from tests.browser.learner import Learner
from tutor.classroom import pairing
from tutor.store.classroom import classes, members, paired_games, tournaments
from tutor.store.database import FILE_NAME, Store
from tutor.store.people import persons

NAMES = ["Ana", "Ben", "Chloé", "Dev", "<b>Eli</b>"]


def play(store, table, moves=1000):
    """Each simulated pupil makes the first legal move."""
    seen = pairing.ReplayedMatch(paired_games.get(store, table.match_id))
    while seen.match.on and len(seen.timeline.plies) < moves:
        game, state = seen.kit.game, seen.timeline.state
        seat = min(game.movers(state))
        pairing.play(store, seen, table.people[seat], game.moves(state, seat)[0])
        seen.update(paired_games.get(store, table.match_id))


@pytest.mark.thorough
def test_three_rounds_with_five_pupils_and_a_restart(start_server, new_page, axe):
    server = start_server()
    page = new_page()
    teacher = Learner(page)

    def do(name):
        teacher.press(teacher.button(name))

    def usable():
        size = page.viewport_size
        page.set_viewport_size(PHONE)
        page.wait_for_function("() => document.documentElement.scrollWidth <= innerWidth")
        page.set_viewport_size(size)
        axe(page)

    def start(number):
        do("All")
        do(f"Start round {number}")
        expect(page.locator("[data-table]")).to_have_count(3)
        return tournaments.tables(store, cup)[-3:-1]

    with closing(Store.open(server.home / FILE_NAME)) as store:
        room = classes.create(store, persons.teacher(store).id, "6B")
        members.enrol(store, room.id, NAMES)
        page.goto(server.as_teacher("teacher", tab="tournament"))
        page.get_by_label("Deal the same").check()
        usable()
        do("Make the tournament")
        expect(teacher.button("Start round 1")).to_be_visible()
        (cup,) = tournaments.of_class(store, room.id)
        for table in start(1):
            play(store, table)
        one, other = start(2)
        play(store, one, moves=4)
        play(store, other)

        page.goto("about:blank")
        server.kill()
        server.start()
        page.goto(server.as_teacher("teacher", tab="tournament"))
        do("Watch")
        drawn(page)
        expect(page.locator("[data-twin]")).to_contain_text("The path has")
        usable()
        do("Close")
        play(store, one)

        start(3)
        for index in (0, 1):
            teacher.press(page.get_by_role("button", name="Result").nth(index))
            page.locator("dialog").get_by_role("checkbox").first.check()
            usable()
            do("Save")
        do("Show on the projector")
        usable()
        tables = tournaments.tables(store, cup)

    met = [frozenset(pair) for table in tables for pair in combinations(table.people, 2)]
    assert len(set(met)) == len(met) == 6
    assert len({table.people[0] for table in tables if table.is_bye}) == 3
    page.goto(server.as_teacher("teacher", tab="projector"))
    rows = page.locator("[data-scoreboard] tbody tr")
    expect(rows).to_have_count(5)
    assert sorted(rows.locator("bdi").all_inner_texts()) == sorted(NAMES)
    points = [float(text) for text in rows.locator("b").all_inner_texts()]
    assert sum(points) == 9 and points == sorted(points, reverse=True)
    usable()
    assert "Traceback" not in server.output(), server.output()
