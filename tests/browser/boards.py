"""Reading a board's real pixels."""

import time
from base64 import b64decode
from io import BytesIO

from PIL import Image, ImageChops, ImageFilter

_COLOURS = """(canvas) => {
  const data = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
  return new Set(new Uint32Array(data.buffer)).size;
}"""


def drawn(page):
    """Waits until the first board holds a real picture, and gives its canvas."""
    canvas = page.locator("[data-painted] canvas").first
    canvas.wait_for()
    wait_in(page, lambda: canvas.evaluate(_COLOURS) > 20, "a picture on the canvas")
    return canvas


def picture(page):
    return drawn(page).evaluate("(canvas) => canvas.toDataURL()")


def alike(one, other):
    """Whether two pictures are equal but for the smoothing of edges, which a clip changes a little.

    Away from an edge a pixel may differ only by rounding, and on one it must be close.
    """
    one, other = (
        Image.open(BytesIO(b64decode(url.partition(",")[2]))).convert("RGB") for url in (one, other)
    )
    if one.size != other.size:
        return False
    difference = ImageChops.difference(one, other)
    edges = ImageChops.subtract(
        *(one.filter(kind(3)) for kind in (ImageFilter.MaxFilter, ImageFilter.MinFilter))
    )
    off_edges = ImageChops.subtract(difference, edges, offset=-2).getbbox()
    return not off_edges and difference.convert("L").getextrema()[1] < 80


def shows_again(page, before):
    wait_in(page, lambda: alike(picture(page), before), "the same picture")


def wait_in(page, condition, what):
    """Waits while the page's events, and so its routes, keep running."""
    deadline = time.monotonic() + 240
    while not condition():
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        page.wait_for_timeout(50)
