"""A picture's motion as HTML: an SVG for each sprite, with the keyframes that the browser plays."""

import json

from markupsafe import Markup

from tutor.pictures.motion import extent
from tutor.pictures.shapes import Picture, Pose, Sprite
from tutor.pictures.svg import cut_out
from widgets.ui.part import Part


class Motion(Part):
    """Sent ahead of its step where that is known, and played when its board names it."""

    def __init__(self, picture: Picture) -> None:
        self.sprites, self.cues = sprites(picture), json.dumps(picture.cues)

    def memo(self) -> object:
        return self.id


def sprites(picture: Picture) -> Markup:
    return Markup("".join(map(_sprite, picture.sprites)))


def _sprite(sprite: Sprite) -> str:
    box = extent(sprite.shapes)
    start = sprite.poses[0].at
    end = sprite.poses[-1].at
    span = max(end - start, 0.001)
    frames = [_keyframe(pose, (pose.at - start) / span) for pose in sprite.poses]
    timing = {"delay": round(1000 * start), "duration": round(1000 * span)}
    place = f"left:{box.x:.1f}px;top:{box.y:.1f}px"
    return cut_out(sprite.shapes, box, {"style": place, "data-poses": json.dumps([frames, timing])})


def _keyframe(pose: Pose, offset: float) -> dict[str, object]:
    moved = f"translate({pose.x:.1f}px,{pose.y:.1f}px) rotate({pose.angle:.0f}deg)"
    transform = f"{moved} scale({pose.scale_x:.2f},{pose.scale_y:.2f})"
    return {"offset": round(offset, 4), "transform": transform, "opacity": round(pose.opacity, 2)}
