"""Work belongs to whoever did it, in whichever tab and by whichever link they got there."""

import re
from html import unescape
from urllib.parse import parse_qsl, urlencode, urlsplit

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

import widgets
from tests.widgets.apps.course.tab import Tab
from tests.widgets.screens import arriving
from tutor.store.classroom import classes, members
from tutor.store.identity import Identity, Kind
from tutor.store.people import attempts, persons
from widgets.shared import person
from widgets.shared.visit import Visit
from widgets.shared.whose_tab import WhoseTab

APPS = {
    "course": widgets.CourseMap,
    "practice": widgets.Practice,
    "play": widgets.Play,
    "table": widgets.AtTheTable,
    "replay": widgets.Replay,
    "lab": widgets.Lab,
    "rules": widgets.Rules,
}


class BrowserTab:
    """Keeps an address as a browser would, and opens apps from it."""

    def __init__(self, monkeypatch, app="course", **query):
        self.monkeypatch, self.page = monkeypatch, None
        self.open(app, query)

    def open(self, app, query):
        if self.page:
            self.page.screen.close()
        self.app, self._query = app, query
        self.monkeypatch.setenv("VOILA_BASE_URL", "/")
        self.monkeypatch.setenv("QUERY_STRING", urlencode(query))
        self.page = Tab(APPS[app]("prometheus"))

    @property
    def query(self):
        query = dict(self._query)
        for effect in self.page.effects:
            query |= effect["query"] if effect["kind"] == "remember" else {}
        return {key: value for key, value in query.items() if value is not None}

    @property
    def links(self):
        found = re.findall(r'href="(/[^"]*)"', self.page.html)
        return sorted({unescape(link) for link in found})

    def follow(self, link):
        address = urlsplit(link)
        app = address.path.rpartition("/")[2].removesuffix(".ipynb")
        # Any other page, such as the home page, passes the learner on to practice.
        self.open(app if app in APPS else "practice", dict(parse_qsl(address.query)))


@pytest.mark.slow
def test_two_tabs_two_learners_and_every_link(monkeypatch):
    owner = person.at(Visit())
    learners = [owner.add_profile(name).person.id for name in ("Ann", "Bob")]
    tab_numbers = st.integers(0, 1)

    def answers():
        return [len(attempts.of_person(owner.store, learner)) for learner in learners]

    class Tabs(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            self.tabs = [BrowserTab(monkeypatch, learner=learner) for learner in learners]
            self.owners, self.answers = [0, 1], answers()

        @rule(tab=tab_numbers, learner=tab_numbers)
        def switch(self, tab, learner):
            here = self.tabs[tab]
            here.open("course", here.query | {"at": "map"})
            profiles = here.page.root.profiles
            with profiles.changing():
                profiles.open()
                profiles.switch([one.id for one in profiles.people].index(learners[learner]))
            self.owners[tab] = learner

        @rule(tab=tab_numbers, link=st.integers(0, 20))
        def follow_a_link(self, tab, link):
            links = self.tabs[tab].links
            self.tabs[tab].follow(links[link % len(links)])

        @rule(tab=tab_numbers)
        def reload(self, tab):
            self.tabs[tab].open(self.tabs[tab].app, self.tabs[tab].query)

        @rule(tab=tab_numbers)
        def answer(self, tab):
            here = self.tabs[tab]
            home = next(link for link in here.links if urlsplit(link).path == "/")
            here.follow(home + "&at=practice:trap")
            if here.page.card.verdict:
                with here.page.root.changing():
                    here.page.card.on_next()
            here.page.answer()
            self.answers[self.owners[tab]] += 1

        @invariant()
        def every_link_and_answer_is_its_owners(self):
            assert answers() == self.answers
            for tab, owner in zip(self.tabs, self.owners, strict=True):
                assert tab.query["learner"] == learners[owner]
                assert all(f"learner={learners[owner]}" in link for link in tab.links)

    run_state_machine_as_test(Tabs, settings=settings(max_examples=5, stateful_step_count=12))


@pytest.mark.parametrize("app", ["course", "play", "table", "lab"])
def test_a_tab_is_its_learners_from_the_moment_it_opens(app, monkeypatch):
    ann = person.at(Visit()).add_profile("Ann")
    tab = BrowserTab(monkeypatch, app)
    person.at(Visit()).add_profile("Bob")
    assert tab.query["learner"] == ann.person.id


def test_the_tab_of_a_deleted_learner_asks_who_is_there(monkeypatch):
    ann = person.at(Visit()).add_profile("Ann")
    bob = person.at(Visit()).add_profile("Bob")
    persons.delete(ann.store, ann.person.id)
    page = BrowserTab(monkeypatch, learner=ann.person.id).page
    assert isinstance(page.root, WhoseTab)
    assert f'href="?learner={bob.person.id}">I am Bob' in page.html


def test_an_address_from_another_computer_opens_where_nobody_shares(monkeypatch):
    tab = BrowserTab(monkeypatch, learner="elsewhere")
    assert tab.query["learner"] == person.at(Visit()).person.id


def test_a_pupils_tab_does_not_pass_to_the_next_who_signs_in(monkeypatch):
    owner = person.at(Visit())
    room = classes.create(owner.store, owner.teacher(), "7B")
    ann, bob = members.enrol(owner.store, room.id, ["Ann", "Bob"])
    for name, value in Identity(Kind.PUPIL, bob.person_id, teaches=False).environment().items():
        monkeypatch.setenv(name, value)
    assert isinstance(BrowserTab(monkeypatch, learner=ann.person_id).page.root, WhoseTab)


def test_a_link_to_share_names_no_learner(monkeypatch):
    monkeypatch.setenv("QUERY_STRING", "learner=ann")
    monkeypatch.setenv("VOILA_BASE_URL", "/")
    monkeypatch.setenv("VOILA_REQUEST_URL", "http://tutor.test/x")
    visit = arriving()
    link = visit.to_share(visit.address("pyramid/lab", event=3))
    assert link == "http://tutor.test/voila/render/pyramid/lab.ipynb?event=3"
