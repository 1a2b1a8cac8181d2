"""The print kit: worksheets, rules, pieces and code slips, as pages that need no kernel."""

import asyncio
from collections.abc import Callable
from contextlib import closing
from functools import partial

from tornado.web import HTTPError

from tutor import games
from tutor.classroom.qr_codes import qr_code
from tutor.classroom.topics import Topic
from tutor.classroom.worksheets import worksheet
from tutor.language import _
from tutor.server.access import Route
from tutor.server.pages.game_papers import PAPERS, Values
from tutor.server.pages.handlers import Handler
from tutor.store.classroom import classes, members
from tutor.store.database import Store
from tutor.store.identity import Kind
from tutor.store.people import persons


class Printed(Handler):
    async def prepare(self) -> None:
        # A worksheet has its answers, and a slip signs a pupil in.
        self.access = "anyone" if self.path_args[0] in PAPERS else "teacher"
        await super().prepare()

    async def get(self, page: str) -> None:
        query = {name: self.get_argument(name) for name in self.request.query_arguments}
        makers: dict[str, Callable[[], Values]] = {
            "worksheet": self._worksheet,
            "slips": self._slips,
            "numbers": self._numbers,
            **{name: partial(paper, query) for name, paper in PAPERS.items()},
        }
        if page not in makers:
            raise HTTPError(404)
        # Making exercises takes a moment, in which the pupils' messages must go on flowing.
        self.show(f"print/{page}.html", **await asyncio.to_thread(makers[page]))

    def _teacher_id(self, store: Store) -> str:
        who = self.visitor
        return (
            persons.hub_user(store, who.key) if who.kind is Kind.HUB else persons.teacher(store)
        ).id

    def _worksheet(self) -> Values:
        topic, asked = Topic.read(self.get_argument("topic")), self.get_argument("version", "")[:6]
        version = int(asked) if asked.isdecimal() else 1
        with closing(Store.open()) as store:
            topic.check_owner(store, self._teacher_id(store))
        title, items = worksheet(topic, version)
        kit = games.kit(topic.game)
        return {"title": title, "kit": kit, "items": items, "topic": topic, "version": version}

    def _class(self) -> tuple[classes.SchoolClass, list[members.Member]]:
        with closing(Store.open()) as store:
            school_class = classes.owned(store, self._teacher_id(store), self.get_argument("class"))
            return school_class, members.of_class(store, school_class.id)

    def _numbers(self) -> Values:
        school_class, pupils = self._class()
        return {"title": _("{name}: class numbers", name=school_class.name), "pupils": pupils}

    def _slips(self) -> Values:
        who, only = self.visitor, self.get_argument("pupil", "")
        school_class, pupils = self._class()
        here = f"{self.request.protocol}://{self.request.host}{self.site.base_url}join"
        url = who.join_url or here
        return {
            "title": _("{name}: code slips", name=school_class.name),
            "school_class": school_class,
            "address": url.removeprefix("http://"),
            "reachable": bool(who.join_url),
            "slips": [
                (pupil, qr_code(url, pupil.code))
                for pupil in pupils
                if only in ("", pupil.person_id)
            ],
        }


ROUTES: list[Route] = [(r"print/(\w+)", Printed)]
