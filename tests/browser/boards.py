"""Reading a board's real pixels."""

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


def wait_in(page, condition, what):
    """Waits while the page's events, and so its routes, keep running."""
    for _ in range(1200):
        if condition():
            return
        page.wait_for_timeout(50)
    raise AssertionError(f"Gave up waiting for {what}.")
