"""`olympus-tutor site`."""

from pathlib import Path
from typing import Annotated

import typer

from tutor import files, games
from tutor.cli._help import N_
from tutor.course import catalog
from tutor.errors import BadInput
from tutor.language import _

app = typer.Typer()


@app.command("site", help=N_("Build the tutor as a static site, which needs no server."))
def site(
    target: Annotated[
        Path, typer.Argument(metavar="FOLDER|FILE.zip", help=N_("Where to put the site."))
    ],
    lessons: Annotated[
        Path | None, typer.Option(help=N_("A folder of your own lessons, to add to the course."))
    ] = None,
    scorm: Annotated[
        str | None,
        typer.Option(
            metavar="LESSON", help=N_("Make a SCORM package of one lesson: its name, or its file.")
        ),
    ] = None,
) -> None:
    from tutor.site import building, writing
    from tutor.site import scorm as package

    writing.check(target)
    if scorm is not None:
        if lessons or target.suffix.lower() != ".zip":
            example = "olympus-tutor site lesson.zip --scorm my-lesson.toml"
            raise BadInput(
                _("A SCORM package is one .zip of one lesson, as in: {command}", command=example)
            )
        writing.write(package.build(scorm), target)
        print(_("The package is {place}. Upload it to your platform.", place=str(target)))
        return
    own = _own_lessons(lessons) if lessons else {}
    print(_("Building the site. The first time, this downloads Python for browsers."), flush=True)
    writing.write(building.build(own), target)
    print(_("The site is in {place}. Put it on any web server.", place=str(target)))


def _own_lessons(folder: Path) -> dict[str, bytes]:
    """A faulty one stops the build, since a pupil's browser could tell nobody."""
    found = catalog.own_files(folder)
    if not found:
        raise BadInput(_("There is no lesson file (.toml) here."), place=str(folder))
    for game in games.NAMES:
        for fault in catalog.course(games.described(game).teaching(), folder).faults:
            raise fault
    return {path.name: files.read_bytes(path) for path in found}
