"""Using an app as a person does: by mouse, finger or keyboard."""

from tests.browser.boards import drawn

LAPTOP = {"width": 1366, "height": 768}
ZOOMED = {"width": 683, "height": 384}
"""The laptop at 200%."""
PHONE = {"width": 360, "height": 740}
TABLET = {"width": 820, "height": 1180}


def idle(page):
    page.locator(".olympus:not([data-waiting], [data-settling])").wait_for()


def visit(page, address):
    page.goto(address)
    drawn(page)
    idle(page)
    return page


def button(page, name):
    return page.get_by_role("button", name=name, exact=isinstance(name, str)).first


def press(page, name):
    button(page, name).click()
    idle(page)


def click_region(page, name):
    page.locator(f'[data-region="{name}"]').click()
    idle(page)


def scores(page):
    return [int(text) for text in page.locator(".scores b").all_inner_texts()]


def tab_to(page, locator):
    """Presses Tab until the focus is there, which fails if the keyboard cannot reach it."""
    for _ in range(120):
        if locator.evaluate("(element) => element === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {locator}")


def downloaded(page, name):
    with page.expect_download() as caught:
        press(page, name)
    return caught.value.path()


def fits(page):
    """Whether nothing sticks out sideways."""
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def cut_off(page):
    """The page if it sticks out sideways, and each control that no scrolling would show whole."""
    return ["the page"] * (not fits(page)) + page.evaluate(
        """() => [...document.querySelectorAll("button, a, input, select, canvas")]
        .filter((node) => {
          if (!node.checkVisibility() || node.closest(".unseen")) return false;
          const inner = node.getBoundingClientRect();
          for (let up = node.parentElement; up; up = up.parentElement) {
            const overflow = getComputedStyle(up).overflowX, outer = up.getBoundingClientRect();
            if (overflow === "visible") continue;
            if (overflow === "auto" || overflow === "scroll") return false;
            if (inner.left < outer.left - 1 || inner.right > outer.right + 1) return true;
          }
        }).map((node) => node.ariaLabel ?? (node.textContent || node.nodeName))"""
    )


def colour_share(page, region, colour):
    """How much of a region is painted in this colour, from the canvas's own pixels."""
    return page.locator(f'[data-region="{region}"]').evaluate(
        """(region, colour) => {
          const canvas = region.parentNode.querySelector("canvas");
          const scale = canvas.width / canvas.clientWidth;
          const box = ["Left", "Top", "Width", "Height"].map((side) => region[`offset${side}`]);
          const { data } = canvas.getContext("2d").getImageData(...box.map((n) => n * scale));
          const wanted = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
          let found = 0;
          for (let at = 0; at < data.length; at += 4) {
            found += wanted.every((n, i) => data[at + i] === n);
          }
          return (4 * found) / data.length;
        }""",
        colour,
    )


def out_of_sight(page):
    """Those of a step's words, choices and main button that are cut off, covered or off screen."""
    return page.evaluate(
        """() => {
          const page = document.documentElement, found = [];
          const scrolls = page.scrollHeight > innerHeight || page.scrollWidth > innerWidth;
          if (scrolls) found.push("the page");
          const wanted = "[data-fit], .mover, .region.target, main .primary, main input";
          for (const node of document.querySelectorAll(wanted)) {
            if (!node.checkVisibility({ visibilityProperty: true })) continue;
            const { x, y, width, height, right, bottom } = node.getBoundingClientRect();
            const top = document.elementFromPoint(x + width / 2, y + height / 2);
            const outside = x < -1 || y < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
            const cut = !node.matches(".region, input")
              && node.scrollHeight > node.clientHeight + 1;
            if (outside || cut || !node.contains(top)) found.push(node.ariaLabel ?? node.innerText);
          }
          return found;
        }"""
    )
