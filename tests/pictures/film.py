"""Pictures and their motion as one image, to look at: `film(pictures, "claim.png")`."""

from playwright.sync_api import sync_playwright

from tests.serving import launch_chromium
from tutor.pictures.motion import duration
from tutor.pictures.svg import to_svg
from widgets.board.sprites import sprites

_STYLE = """<style>body { margin: 0; display: flex; flex-wrap: wrap; gap: 6px; background: #888 }
div { position: relative; display: flex; overflow: hidden; background: #fffaf0 }
[data-play] { position: absolute; opacity: 0 }</style>"""
_FREEZE = """() => document.querySelectorAll("[data-play]").forEach((sprite) => {
  const animation = sprite.animate(...JSON.parse(sprite.dataset.play));
  animation.pause();
  animation.currentTime = Number(sprite.parentNode.dataset.at);
})"""


def film(pictures, path, frames=5, width=2000):
    """A picture that moves is shown at so many moments, of which the last is the still."""
    cells = [
        f'<div data-at="{1000 * duration(picture) * n / max(frames - 1, 1) + 1}">'
        f"{to_svg(picture, '')}{sprites(picture)}</div>"
        for picture in pictures
        for n in range(frames if picture.sprites else 1)
    ]
    with sync_playwright() as playwright, launch_chromium(playwright) as browser:
        page = browser.new_page(viewport={"width": width, "height": 100})
        page.set_content(_STYLE + "".join(cells))
        page.evaluate(_FREEZE)
        page.screenshot(path=path, full_page=True)
