"""A learner in Firefox or WebKit. Scripts only find things: the clicks and keys are real."""

from playwright.sync_api import Error

from tests.browser.learner import Learner
from tests.serving import wait_for

_WATCH = """() => {
  if (window.watched) return;
  window.watched = true;
  const note = (what) => (sessionStorage.faults = `${sessionStorage.faults ?? ""}${what}\\n`);
  addEventListener("error", (event) => note(event.message));
  addEventListener("unhandledrejection", (event) => note(event.reason));
  addEventListener("securitypolicyviolation", (event) => note(event.blockedURI));
  const notice = document.getElementById("notice");
  if (notice) new MutationObserver(() => notice.open && note(notice.innerText))
    .observe(notice, { attributes: true });
}"""
_PLACE = """([selector, name]) => {
  for (const node of document.querySelectorAll(selector)) {
    const named = !name || (node.getAttribute("aria-label") ?? node.textContent).trim() === name;
    if (!named || node.disabled) continue;
    node.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = node.getBoundingClientRect();
    const middle = [x + width / 2, y + height / 2];
    if (!width || !node.contains(document.elementFromPoint(...middle))) continue;
    window.click = "awaited";
    const landed = (event) => {
      // A driver's quick clicks can count as a double click, whose second half the tutor ignores.
      window.click = node.contains(event.target) && event.detail !== 2 ? "hit" : "missed";
      if (window.click === "hit") return;
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    addEventListener("click", landed, { capture: true, once: true });
    return middle;
  }
}"""
_COLOURS = """() => {
  const canvas = document.querySelector("[data-painted] canvas");
  const pixels = canvas?.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Set(pixels && new Uint32Array(pixels.data.buffer)).size;
}"""
_CHOOSE = """(value) => {
  const list = document.querySelector(`option[value="${value}"]`).closest("select");
  list.value = value;
  for (const kind of ["input", "change"]) list.dispatchEvent(new Event(kind, { bubbles: true }));
}"""
_CATCH = """() => {
  HTMLAnchorElement.prototype.click = async function () {
    window.caught = await (await fetch(this.href)).text();
  };
}"""


class Player(Learner):
    """A target is a selector and, if that is not enough, a name."""

    def ask(self, script, value=None):
        """Nothing, while the page is being replaced."""
        try:
            return self.page.evaluate(script, value)
        except Error as fault:
            if not any(word in str(fault) for word in ("unloaded", "destroyed")):
                raise

    def visit(self, address):
        self.page.goto(address)
        self.watch()

    def watch(self):
        """From now on, notes this page's errors, and any notice that it shows."""
        self.page.evaluate(_WATCH)

    def faults(self):
        return self.page.evaluate("() => sessionStorage.faults ?? ''")

    def texts(self, selector):
        script = "(all) => [...document.querySelectorAll(all)].map((node) => node.textContent)"
        return [" ".join(text.split()) for text in self.ask(script, selector) or []]

    def sees(self, selector, text=""):
        wanted = " ".join(text.split())
        wait_for(
            lambda: any(wanted in shown for shown in self.texts(selector)), f"{selector} {text}"
        )

    def sees_a_board(self):
        wait_for(lambda: (self.ask(_COLOURS) or 0) > 20, "a picture on the canvas")

    def settle(self):
        self.sees(".olympus:not([data-waiting], [data-settling]) main")
        if self.texts(".lesson"):
            self.sees(".olympus:not([data-waiting]) [data-painted] canvas")

    def click(self, selector, name=None):
        """Again, if it missed. A driver may return before the click lands."""
        what = f"{selector} {name or ''}"

        def hit():
            self.page.mouse.click(*wait_for(lambda: self.ask(_PLACE, [selector, name]), what))
            wait_for(lambda: self.ask("() => window.click") != "awaited", f"a click on {what}")
            return self.ask("() => window.click") != "missed"

        wait_for(hit, what)

    def fill(self, selector, text):
        self.click(selector)
        self.page.keyboard.type(text)

    def choose(self, value):
        """A list that drops down is the system's, and out of a click's reach."""
        self.page.evaluate(_CHOOSE, value)
        self.settle()

    def downloaded(self, name):
        """The text that a button offers. WebDriver cannot reach the file that would be saved."""
        self.page.evaluate(_CATCH)
        self.press(self.button(name))
        return wait_for(lambda: self.ask("() => window.caught"), "a download")

    def button(self, name):
        return "button", name

    def press(self, target):
        self.settle()
        self.click(*target)
        self.settle()

    def region(self, name):
        self.press([f'[data-region="{name}"]'])

    def is_asked(self, prompt):
        self.sees(".lesson-prompt", prompt)

    def is_right(self):
        self.sees('[data-verdict="right"]')

    def enter(self, number):
        self.fill("input[type=number]", number)
