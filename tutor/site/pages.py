"""The site's pages, from the server's templates. Both the build and the worker fill them in."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path

from tutor import games
from tutor.language import Phrase, _, languages
from tutor.server.pages.filling import TEMPLATES, templates
from tutor.server.pages.game_papers import PAPERS
from tutor.server.pages.recent import Place
from tutor.site import addresses
from tutor.version import version

FILE = "contents.json"
IMPORTS = "imports.json"
"""Where the build's trial run lists the modules that the first lesson, and any app, imports."""
PRINT = "print/"
_OWN = Path(__file__).with_name("templates")


@dataclass(frozen=True)
class App:
    """A notebook that the site runs."""

    path: str
    code: str
    english: tuple[str, str]
    """Its title and summary."""
    section: str
    access: str = "anyone"
    lesson: tuple[str, str] | None = None
    """In a SCORM package, the game and the lesson that take the place of any code."""

    @property
    def game(self) -> str:
        return self.path.rpartition("/")[0]

    @property
    def title(self) -> Phrase:
        return Phrase(self.english[0])

    @property
    def summary(self) -> Phrase:
        return Phrase(self.english[1])


@dataclass(frozen=True)
class Contents:
    apps: dict[str, App]
    """By page, as in `pyramid/play`."""
    files: dict[str, str]
    """Where each script, style and pack is, by its name."""
    script: dict[str, object] = field(default_factory=dict)
    """What else the page's script must know."""

    @property
    def pages(self) -> list[str]:
        """Every page that the site has. A SCORM package has its one lesson alone."""
        if addresses.HOME in self.apps:
            return [addresses.HOME]
        return [addresses.HOME, *self.apps, *(PRINT + name for name in PAPERS)]

    def dumped(self) -> bytes:
        return json.dumps(asdict(self)).encode()

    @classmethod
    def load(cls, folder: Path) -> "Contents":
        data = json.loads((folder / FILE).read_bytes())
        return cls({name: App(**app) for name, app in data["apps"].items()}, data["files"])

    def filled(self, template: str, page: str, /, **values: object) -> str:
        """Fills in a page's template.

        Its links are relative, so that the site works under any path.
        """
        base = "../" * page.count("/") or "./"
        about = {"base": base, "page": page, "languages": list(languages()), "files": self.files}
        path = TEMPLATES / template
        return (
            templates(_OWN, path.parent)
            .get_template(path.name)
            .render(
                base_url=base,
                link=lambda path: base + addresses.as_file(path),
                asset=lambda name: base + self.files[name],
                in_language=lambda code: f"?lang={code}",
                site=about | self.script | {"pages": self.pages},
                titles={name: games.kit(name).title for name in games.NAMES},
                **values,
            )
        )

    def is_home(self, page: str) -> bool:
        """Whether a page is the home page.

        In a SCORM package, its one app takes the home page's place.
        """
        return page == addresses.HOME and page not in self.apps

    def home(self, places: Sequence[Place] = ()) -> str:
        kits = {name: games.kit(name) for name in games.NAMES}
        values: Mapping[str, object] = {"kits": kits, "pages": list(self.apps.values()), "own": ()}
        return self.filled(
            "home.html",
            addresses.HOME,
            title="",
            visitor=None,
            places=places,
            version=version(),
            **values,
        )

    def rules(self, game: str) -> str:
        """A page that needs no Python, for a browser in which that will not start."""
        return self.filled("print/rules.html", f"{game}/read", **PAPERS["rules"]({"game": game}))

    def starting(self, page: str) -> str:
        """What is shown until Python is ready."""
        app = self.apps.get(page)
        return self.filled(
            "starting.html",
            page,
            title=app.title if app else _("Print and play"),
            summary=app.summary if app else "",
            kit=games.kit((app and app.game) or games.NAMES[0]),
        )
