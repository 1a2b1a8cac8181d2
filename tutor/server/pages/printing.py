"""The print kit: worksheets, rules, pieces and code slips, as pages that need no kernel."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import closing
from itertools import groupby

from tornado.web import HTTPError

from tutor import games
from tutor.classroom.invitation import qr_code
from tutor.classroom.topics import Topic
from tutor.classroom.worksheets import worksheet
from tutor.lab import links
from tutor.language import _
from tutor.pictures.scene import Scene
from tutor.pictures.svg import to_svg
from tutor.server.access import Route
from tutor.server.pages.handlers import Handler
from tutor.store.classroom import classes, members
from tutor.store.database import Store
from tutor.store.identity import Identity, Kind
from tutor.store.people import persons

Values = Mapping[str, object]


class Printed(Handler):
    async def prepare(self) -> None:
        # A worksheet has its answers, and a slip signs a pupil in.
        self.access = "anyone" if self.path_args[0] in ("rules", "pieces") else "teacher"
        await super().prepare()

    async def get(self, page: str) -> None:
        self.who: Identity = await self.settings["gate"].identify(self)
        makers: dict[str, Callable[[], Values]] = {
            "worksheet": self._worksheet,
            "rules": self._rules,
            "pieces": self._pieces,
            "slips": self._slips,
            "numbers": self._numbers,
        }
        if page not in makers:
            raise HTTPError(404)
        # Making exercises takes a moment, in which the pupils' messages must go on flowing.
        self.show(f"print/{page}.html", **await asyncio.to_thread(makers[page]))

    def _teacher_id(self, store: Store) -> str:
        who = self.who
        return persons.hub_user(store, who.key).id if who.kind is Kind.HUB else who.key

    def _worksheet(self) -> Values:
        topic, asked = Topic.read(self.get_argument("topic")), self.get_argument("version", "")[:6]
        version = int(asked) if asked.isdecimal() else 1
        with closing(Store.open()) as store:
            topic.check_owner(store, self._teacher_id(store))
        title, items = worksheet(topic, version)
        kit = games.kit(topic.game)
        return {"title": title, "kit": kit, "items": items, "topic": topic, "version": version}

    def _rules(self) -> Values:
        kit = games.kit(self.get_argument("game"))
        rules = kit.rules.values()
        return {
            "title": _("{game}: the rules", game=kit.title),
            "kit": kit,
            "sections": [(name, list(run)) for name, run in groupby(rules, lambda r: r.section)],
            "is_long": sum(len(rule.text) for rule in rules) > 4000,
            "picture": kit.cover(Scene(940, 400)),
        }

    def _pieces(self) -> Values:
        kit = games.kit(self.get_argument("game"))
        game, deck = games.described(kit.name), self.get_argument("deck", "")
        sheets = game.pieces({"deck": links.unpack(deck)} if deck and game.decks else {})
        sheet = sheets.get(self.get_argument("sheet", "")) or next(iter(sheets.values()))
        return {
            "title": _("{game}: pieces", game=kit.title),
            "kit": kit,
            "has_decks": bool(game.decks),
            "sheets": sheets,
            "sheet": sheet,
            "pages": [[to_svg(picture, name) for name, picture in page] for page in sheet.pages],
        }

    def _class(self) -> tuple[classes.SchoolClass, list[members.Member]]:
        with closing(Store.open()) as store:
            school_class = classes.owned(store, self._teacher_id(store), self.get_argument("class"))
            return school_class, members.of_class(store, school_class.id)

    def _numbers(self) -> Values:
        school_class, pupils = self._class()
        return {"title": _("{name}: class numbers", name=school_class.name), "pupils": pupils}

    def _slips(self) -> Values:
        who, only = self.who, self.get_argument("pupil", "")
        school_class, pupils = self._class()
        here = f"{self.request.protocol}://{self.request.host}{self.site.base_url}join"
        url = who.join_url or here
        return {
            "title": _("{name}: code slips", name=school_class.name),
            "school_class": school_class,
            "address": url.removeprefix("http://"),
            "reachable": bool(who.join_url),
            "slips": [(p, qr_code(url, p.code)) for p in pupils if only in ("", p.person_id)],
        }


ROUTES: list[Route] = [(r"print/(\w+)", Printed)]
