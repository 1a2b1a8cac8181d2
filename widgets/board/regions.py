"""A real button for each of a picture's regions, for the mouse, a finger and the keyboard."""

from markupsafe import Markup

from tutor.language import _, cached
from tutor.pictures.scene import Scene
from tutor.pictures.shapes import Picture
from widgets.ui.rendering import macro

_MOST_TAB_STOPS = 12


def buttons(picture: Picture, scene: Scene, moment: int) -> Markup:
    """The HTML of a button over each region.

    A new `moment` makes the event's causes pulse, unless they move.
    """
    names = [region.name for region in picture.regions if not region.echo]
    pulsing = scene.event.causes if scene.event and not picture.sprites else ()
    roles = dict.fromkeys(scene.targets, "target") | dict.fromkeys(scene.picked, "picked")
    # Tab visits the targets if they are few. The arrow keys reach every region.
    targets = [name for name in names if name in scene.targets]
    stops = targets if 0 < len(targets) <= _MOST_TAB_STOPS else (targets or names)[:1]
    tags: dict[str, tuple[str, ...]] = {}
    for mark in scene.marks:
        tags[mark.region] = (*tags.get(mark.region, ()), mark.text or _("marked"))
    return Markup("").join(
        _button(
            region,
            roles.get(name),
            name in stops,
            tags.get(name, ()),
            moment if name in pulsing else 0,
        )
        for region in picture.regions
        for name in [region.name]
    )


@cached(512)
def _button(*details: object) -> Markup:
    """The HTML of one region's button.

    Few of a board's many buttons change at a step, so each is rendered only once.
    """
    return macro("board/region.html", "button")(*details)
